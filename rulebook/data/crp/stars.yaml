# One of a pair carries the price of both.
stars:
  barik-farblast:
    name: Barik Farblast
    cost: 60000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Hail Mary Pass, Loner, Pass, Secret Weapon, Strong Arm, Sure Hands, Thick Skull]
    plays_for: [Dwarf]
  bertha-bigfist:
    name: Bertha Bigfist
    cost: 290000
    stats: {ma: 6, st: 5, ag: 2, av: 9}
    skills: [Bone-head, Break Tackle, Dodge, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
    plays_for: [Amazon, Halfling, Ogre]
  bomber-dribblesnot:
    name: Bomber Dribblesnot
    cost: 60000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Accurate, Bombardier, Dodge, Loner, Right Stuff, Secret Weapon, Stunty]
    plays_for: [Chaos Pact, Goblin, Ogre, Orc, Underworld]
  boomer-eziasson:
    name: Boomer Eziasson
    cost: 60000
    stats: {ma: 4, st: 3, ag: 2, av: 9}
    skills: [Accurate, Block, Bombardier, Loner, Secret Weapon, Thick Skull]
    plays_for: [Dwarf, Norse]
  brick-farth:
    name: Brick Far'th
    cost: 290000
    stats: {ma: 5, st: 5, ag: 2, av: 9}
    skills: [Bone-head, Loner, Mighty Blow, Nerves of Steel, Strong Arm, Thick Skull, Throw Team-Mate]
    plays_for: [Chaos, Nurgle, Ogre]
    pair_with: grotty
  count-luthor-von-drakenborg:
    name: Count Luthor von Drakenborg
    cost: 390000
    stats: {ma: 6, st: 5, ag: 4, av: 9}
    skills: [Block, Hypnotic Gaze, Loner, Regeneration, Side Step]
    plays_for: [Necromantic, Undead, Vampire]
  crazy-igor:
    name: Crazy Igor
    cost: 120000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Dauntless, Loner, Regeneration, Thick Skull]
    plays_for: [Chaos Pact, Vampire]
  deeproot-strongbranch:
    name: Deeproot Strongbranch
    cost: 300000
    stats: {ma: 2, st: 7, ag: 1, av: 10}
    skills: [Block, Loner, Mighty Blow, Stand Firm, Strong Arm, Thick Skull, Throw Team-Mate]
    plays_for: [Halfling]
  dolfar-longstride:
    name: Dolfar Longstride
    cost: 150000
    stats: {ma: 7, st: 3, ag: 4, av: 7}
    skills: [Diving Catch, Hail Mary Pass, Kick, Kick-Off Return, Loner, Pass Block]
    plays_for: [Bretonnian, Elf, High Elf, Wood Elf]
  eldril-sidewinder:
    name: Eldril Sidewinder
    cost: 200000
    stats: {ma: 8, st: 3, ag: 4, av: 7}
    skills: [Catch, Dodge, Hypnotic Gaze, Loner, Nerves of Steel, Pass Block]
    plays_for: [Dark Elf, Elf, High Elf, Wood Elf]
  fezglitch:
    name: Fezglitch
    cost: 100000
    stats: {ma: 4, st: 7, ag: 3, av: 7}
    skills: [Ball & Chain, Disturbing Presence, Foul Appearance, Loner, No Hands, Secret Weapon]
    plays_for: [Skaven, Underworld]
  flint-churnblade:
    name: Flint Churnblade
    cost: 130000
    stats: {ma: 5, st: 3, ag: 2, av: 8}
    skills: [Block, Chainsaw, Loner, Secret Weapon, Thick Skull]
    plays_for: [Dwarf]
  fungus-the-loon:
    name: Fungus the Loon
    cost: 80000
    stats: {ma: 4, st: 7, ag: 3, av: 7}
    skills: [Ball & Chain, Loner, Mighty Blow, No Hands, Secret Weapon, Stunty]
    plays_for: [Goblin]
  furious-george:
    name: Furious George
    cost: 170000
    stats: {ma: 7, st: 3, ag: 3, av: 7}
    skills: [Catch, Dodge, Extra Arms, Loner, Pass Block, Strip Ball, Wrestle]
    plays_for: [Simyin]
  glart-smashrip-jr:
    name: Glart Smashrip Jr.
    cost: 210000
    stats: {ma: 7, st: 4, ag: 3, av: 8}
    skills: [Block, Claw, Juggernaut, Loner]
    plays_for: [Skaven, Underworld]
  grashnak-blackhoof:
    name: Grashnak Blackhoof
    cost: 310000
    stats: {ma: 6, st: 6, ag: 2, av: 8}
    skills: [Frenzy, Horns, Loner, Mighty Blow, Thick Skull]
    plays_for: [Chaos, Chaos Dwarf, Daemons of Khorne, Nurgle]
  griff-oberwald:
    name: Griff Oberwald
    cost: 320000
    stats: {ma: 7, st: 4, ag: 4, av: 8}
    skills: [Block, Dodge, Fend, Loner, Sprint, Sure Feet]
    plays_for: [Bretonnian, Human]
  grim-ironjaw:
    name: Grim Ironjaw
    cost: 220000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Block, Dauntless, Frenzy, Loner, Multiple Block, Thick Skull]
    plays_for: [Dwarf]
  grotty:
    name: Grotty
    cost: 0
    stats: {ma: 6, st: 2, ag: 4, av: 7}
    skills: [Dodge, Loner, Right Stuff, Stunty]
    plays_for: [Chaos, Nurgle, Ogre]
    pair_with: brick-farth
  hack-enslash:
    name: Hack Enslash
    cost: 120000
    stats: {ma: 6, st: 3, ag: 2, av: 7}
    skills: [Chainsaw, Loner, Regeneration, Secret Weapon, Side Step]
    plays_for: [Khemri, Necromantic, Undead]
  hakflem-skuttlespike:
    name: Hakflem Skuttlespike
    cost: 200000
    stats: {ma: 9, st: 3, ag: 4, av: 7}
    skills: [Dodge, Extra Arms, Loner, Prehensile Tail, Two Heads]
    plays_for: [Skaven]
  headsplitter:
    name: Headsplitter
    cost: 340000
    stats: {ma: 6, st: 6, ag: 3, av: 8}
    skills: [Frenzy, Loner, Mighty Blow, Prehensile Tail]
    plays_for: [Skaven]
  helmut-wulf:
    name: Helmut Wulf
    cost: 110000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Chainsaw, Loner, Secret Weapon, Stand Firm]
    plays_for: [Amazon, Human, Lizardmen, Norse, Slann, Vampire]
  hemlock:
    name: Hemlock
    cost: 170000
    stats: {ma: 8, st: 2, ag: 3, av: 7}
    skills: [Block, Dodge, Jump Up, Loner, Side Step, Stab, Stunty]
    plays_for: [Lizardmen, Slann]
  horkon-heartripper:
    name: Horkon Heartripper
    cost: 210000
    stats: {ma: 7, st: 3, ag: 4, av: 7}
    skills: [Dodge, Leap, Loner, Multiple Block, Shadowing, Stab]
    plays_for: [Dark Elf]
  hthark-the-unstoppable:
    name: H'thark the Unstoppable
    cost: 330000
    stats: {ma: 6, st: 5, ag: 2, av: 9}
    skills: [Block, Break Tackle, Juggernaut, Loner, Sprint, Sure Feet, Thick Skull]
    plays_for: [Chaos Dwarf]
  hubris-rakarth:
    name: Hubris Rakarth
    cost: 260000
    stats: {ma: 7, st: 4, ag: 4, av: 8}
    skills: [Block, Dirty Player, Jump Up, Loner, Mighty Blow, Strip Ball]
    plays_for: [Dark Elf, Elf]
  humerus-carpal:
    name: Humerus Carpal
    cost: 130000
    stats: {ma: 7, st: 2, ag: 3, av: 7}
    skills: [Catch, Dodge, Loner, Nerves of Steel, Regeneration]
    plays_for: [Khemri]
  icepelt-hammerblow:
    name: Icepelt Hammerblow
    cost: 330000
    stats: {ma: 5, st: 6, ag: 1, av: 8}
    skills: [Claw, Disturbing Presence, Frenzy, Loner, Regeneration, Thick Skull]
    plays_for: [Norse]
  ithaca-benoin:
    name: Ithaca Benoin
    cost: 220000
    stats: {ma: 7, st: 3, ag: 3, av: 7}
    skills: [Accurate, Dump-Off, Loner, Nerves of Steel, Pass, Regeneration, Sure Hands]
    plays_for: [Dark Elf, Khemri]
  j-earlice:
    name: J Earlice
    cost: 180000
    stats: {ma: 8, st: 3, ag: 3, av: 7}
    skills: [Catch, Diving Catch, Dodge, Loner, Sprint]
    plays_for: [Necromantic, Undead, Vampire]
  jordell-freshbreeze:
    name: Jordell Freshbreeze
    cost: 260000
    stats: {ma: 8, st: 3, ag: 5, av: 7}
    skills: [Block, Diving Catch, Dodge, Leap, Loner, Side Step]
    plays_for: [Elf, Wood Elf]
  king-boombastic:
    name: King Boombastic
    cost: 270000
    stats: {ma: 6, st: 5, ag: 1, av: 9}
    skills: [Break Tackle, Grab, Juggernaut, Loner, Mighty Blow, Wild Animal]
    plays_for: [Simyin]
  lewdgrip-whiparm:
    name: Lewdgrip Whiparm
    cost: 150000
    stats: {ma: 6, st: 3, ag: 3, av: 9}
    skills: [Loner, Pass, Strong Arm, Sure Hands, Tentacles]
    plays_for: [Chaos, Chaos Pact, Nurgle]
  lord-borak-the-despoiler:
    name: Lord Borak the Despoiler
    cost: 300000
    stats: {ma: 5, st: 5, ag: 3, av: 9}
    skills: [Block, Dirty Player, Loner, Mighty Blow]
    plays_for: [Chaos, Nurgle]
  lottabottol:
    name: Lottabottol
    cost: 220000
    stats: {ma: 8, st: 3, ag: 3, av: 8}
    skills: [Catch, Diving Tackle, Jump Up, Leap, Loner, Pass Block, Shadowing, Very Long Legs]
    plays_for: [Lizardmen, Slann]
  max-spleenripper:
    name: Max Spleenripper
    cost: 130000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Chainsaw, Loner, Secret Weapon]
    plays_for: [Chaos, Nurgle]
  mighty-zug:
    name: Mighty Zug
    cost: 260000
    stats: {ma: 4, st: 5, ag: 2, av: 9}
    skills: [Block, Loner, Mighty Blow]
    plays_for: [Bretonnian, Human]
  morg-n-thorg:
    name: Morg 'n' Thorg
    cost: 430000
    stats: {ma: 6, st: 6, ag: 3, av: 10}
    skills: [Block, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
    plays_for: [Amazon, Bretonnian, Chaos, Chaos Dwarf, Chaos Pact, Daemons of Khorne, Dark Elf, Dwarf, Elf, Goblin, Halfling,
      High Elf, Human, Lizardmen, Norse, Nurgle, Ogre, Orc, Skaven, Slann, Underworld, Vampire, Wood Elf]
  nobbla-blackwart:
    name: Nobbla Blackwart
    cost: 130000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Block, Chainsaw, Dodge, Loner, Secret Weapon, Stunty]
    plays_for: [Chaos Dwarf, Goblin, Ogre, Underworld]
  prince-moranion:
    name: Prince Moranion
    cost: 230000
    stats: {ma: 7, st: 4, ag: 4, av: 8}
    skills: [Block, Dauntless, Loner, Tackle, Wrestle]
    plays_for: [Elf, High Elf]
  puggy-baconbreath:
    name: Puggy Baconbreath
    cost: 140000
    stats: {ma: 5, st: 3, ag: 3, av: 6}
    skills: [Block, Dodge, Loner, Nerves of Steel, Right Stuff, Stunty]
    plays_for: [Halfling, Human]
  quetzal-leap:
    name: Quetzal Leap
    cost: 250000
    stats: {ma: 8, st: 2, ag: 4, av: 7}
    skills: [Catch, Diving Catch, Fend, Kick-Off Return, Leap, Loner, Nerves of Steel, Very Long Legs]
    plays_for: [Lizardmen, Slann]
  ramtut-iii:
    name: Ramtut III
    cost: 380000
    stats: {ma: 5, st: 6, ag: 1, av: 9}
    skills: [Break Tackle, Loner, Mighty Blow, Regeneration, Wrestle]
    plays_for: [Khemri, Necromantic, Undead]
  rashnak-backstabber:
    name: Rashnak Backstabber
    cost: 200000
    stats: {ma: 7, st: 3, ag: 3, av: 7}
    skills: [Dodge, Loner, Side Step, Sneaky Git, Stab]
    plays_for: [Chaos Dwarf]
  ripper:
    name: Ripper
    cost: 270000
    stats: {ma: 4, st: 6, ag: 1, av: 9}
    skills: [Grab, Loner, Mighty Blow, Regeneration, Throw Team-Mate]
    plays_for: [Goblin, Orc]
  roxanna-darknail:
    name: Roxanna Darknail
    cost: 250000
    stats: {ma: 8, st: 3, ag: 5, av: 7}
    skills: [Dodge, Frenzy, Juggernaut, Jump Up, Leap, Loner]
    plays_for: [Amazon, Dark Elf]
  scrappa-sorehead:
    name: Scrappa Sorehead
    cost: 150000
    stats: {ma: 7, st: 2, ag: 3, av: 7}
    skills: [Dirty Player, Dodge, Leap, Loner, Right Stuff, Sprint, Stunty, Sure Feet, Very Long Legs]
    plays_for: [Goblin, Ogre, Orc]
  setekh:
    name: Setekh
    cost: 220000
    stats: {ma: 6, st: 4, ag: 2, av: 8}
    skills: [Block, Break Tackle, Juggernaut, Loner, Regeneration, Strip Ball]
    plays_for: [Khemri, Necromantic, Undead]
  sinnedbad:
    name: Sinnedbad
    cost: 80000
    stats: {ma: 6, st: 3, ag: 2, av: 7}
    skills: [Block, Jump Up, Loner, Pass Block, Regeneration, Secret Weapon, Side Step, Stab]
    plays_for: [Khemri, Undead]
  skitter-stab-stab:
    name: Skitter Stab-Stab
    cost: 160000
    stats: {ma: 9, st: 2, ag: 4, av: 7}
    skills: [Dodge, Loner, Prehensile Tail, Shadowing, Stab]
    plays_for: [Skaven, Underworld]
  slibli:
    name: Slibli
    cost: 250000
    stats: {ma: 7, st: 4, ag: 1, av: 9}
    skills: [Block, Grab, Guard, Loner, Stand Firm]
    plays_for: [Lizardmen, Slann]
  soaren-hightower:
    name: Soaren Hightower
    cost: 180000
    stats: {ma: 6, st: 3, ag: 4, av: 8}
    skills: [Fend, Kick-Off Return, Loner, Pass, Safe Throw, Strong Arm, Sure Hands]
    plays_for: [High Elf]
  ugroth-bolgrot:
    name: Ugroth Bolgrot
    cost: 100000
    stats: {ma: 5, st: 3, ag: 3, av: 9}
    skills: [Chainsaw, Loner, Secret Weapon]
    plays_for: [Chaos Pact, Orc]
  varag-ghoul-chewer:
    name: Varag Ghoul-Chewer
    cost: 290000
    stats: {ma: 6, st: 4, ag: 3, av: 9}
    skills: [Block, Jump Up, Loner, Mighty Blow, Thick Skull]
    plays_for: [Orc]
  wilhelm-chaney:
    name: Wilhelm Chaney
    cost: 240000
    stats: {ma: 8, st: 4, ag: 3, av: 8}
    skills: [Catch, Claw, Frenzy, Loner, Regeneration, Wrestle]
    plays_for: [Necromantic, Norse, Vampire]
  willow-rosebark:
    name: Willow Rosebark
    cost: 150000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Dauntless, Loner, Side Step, Thick Skull]
    plays_for: [Amazon, Bretonnian, Halfling, Wood Elf]
  zara-the-slayer:
    name: Zara the Slayer
    cost: 270000
    stats: {ma: 6, st: 4, ag: 3, av: 8}
    skills: [Block, Dauntless, Dodge, Jump Up, Loner, Stab, Stakes]
    plays_for: [Amazon, Bretonnian, Dwarf, Halfling, High Elf, Human, Norse, Wood Elf]
  zzharg-madeye:
    name: Zzharg Madeye
    cost: 90000
    stats: {ma: 4, st: 4, ag: 3, av: 9}
    skills: [Hail Mary Pass, Loner, Pass, Secret Weapon, Strong Arm, Sure Hands, Tackle, Thick Skull]
    plays_for: [Chaos Dwarf, Chaos Pact]
