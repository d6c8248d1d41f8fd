# One of a pair carries the price of both.
stars:
  anqi-panqi:
    name: Anqi Panqi
    cost: 210000
    stats: {ma: 7, st: 4, ag: 1, av: 9}
    skills: [Block, Grab, Loner, Stand Firm]
    plays_for: [Lizardmen]
  asperon-thorn:
    name: Asperon Thorn
    cost: 160000
    stats: {ma: 6, st: 3, ag: 4, av: 8}
    skills: [Hail Mary Pass, Kick-Off Return, Loner, Pass, Safe Throw, Sure Hands]
    plays_for: [Dark Elf, Elven Union, High Elf]
  barik-farblast:
    name: Barik Farblast
    cost: 60000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Hail Mary Pass, Loner, Pass, Secret Weapon, Strong Arm, Sure Hands, Thick Skull]
    plays_for: [Dwarf, Old World Alliance]
  bertha-bigfist:
    name: Bertha Bigfist
    cost: 290000
    stats: {ma: 6, st: 5, ag: 2, av: 9}
    skills: [Bone-head, Break Tackle, Dodge, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
    plays_for: [Amazon, Halfling, Ogre, Simyin]
  big-jobo-hairyfoot:
    name: Big Jobo Hairyfoot
    cost: 120000
    stats: {ma: 4, st: 3, ag: 2, av: 8}
    skills: [Dirty Player, Loner, Stand Firm, Stunty, Tackle, Wrestle]
    plays_for: [Halfling, Ogre]
  bilerot-vomitflesh:
    name: Bilerot Vomitflesh
    cost: 180000
    stats: {ma: 4, st: 5, ag: 2, av: 9}
    skills: [Dirty Player, Disturbing Presence, Foul Appearance, Loner]
    plays_for: [Chaos Chosen, Nurgle]
  bob-bifford:
    name: Bob Bifford
    cost: 380000
    stats: {ma: 5, st: 6, ag: 2, av: 10}
    skills: [Block, Break Tackle, Juggernaut, Loner, Mighty Blow, Multiple Block, Thick Skull, Throw Team-Mate]
    plays_for: [Amazon, Bretonnian, Chaos Chosen, Chaos Dwarf, Chaos Renegade, Daemons of Khorne, Dark Elf, Dwarf, Elven Union,
      Goblin, Halfling, High Elf, Human, Lizardmen, Necromantic Horror, Norse, Nurgle, Ogre, Old World Alliance, Orc, Shambling
        Undead, Simyin, Skaven, Slann, Tomb Kings, Underworld Denizens, Vampire, Wood Elf]
  bo-gallante:
    name: Bo Gallante
    cost: 160000
    stats: {ma: 8, st: 3, ag: 4, av: 7}
    skills: [Dodge, Loner, Side Step, Sprint, Sure Feet]
    plays_for: [High Elf]
  bomber-dribblesnot:
    name: Bomber Dribblesnot
    cost: 60000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Accurate, Bombardier, Dodge, Loner, Right Stuff, Secret Weapon, Stunty]
    plays_for: [Chaos Renegade, Goblin, Ogre, Orc, Snotling, Underworld Denizens]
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
    plays_for: [Chaos Chosen, Daemons of Khorne, Nurgle, Ogre]
    pair_with: grotty
  bryce-the-slice-cambuel:
    name: Bryce 'The Slice' Cambuel
    cost: 130000
    stats: {ma: 5, st: 3, ag: 2, av: 8}
    skills: [Chainsaw, Loner, Regeneration, Secret Weapon, Stand Firm, Thick Skull]
    plays_for: [Shambling Undead, Tomb Kings]
  bulla-shardhorn:
    name: Bulla Shardhorn
    cost: 230000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Block, Extra Arms, Foul Appearance, Horns, Loner, Nurgle's Rot, Regeneration, Stab, Two Heads]
    plays_for: [Nurgle]
  captain-colander:
    name: Captain Colander
    cost: 100000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Catch, Disturbing Presence, Dodge, Fend, Jump Up, Loner, Regeneration, Right Stuff, Side Step, Stunty]
    plays_for: [Halfling]
  cindy-piewhistle:
    name: Cindy Piewhistle
    cost: 50000
    stats: {ma: 5, st: 2, ag: 3, av: 6}
    skills: [Accurate, Bombardier, Dodge, Loner, Secret Weapon, Stunty]
    plays_for: [Halfling]
  count-luthor-von-drakenborg:
    name: Count Luthor von Drakenborg
    cost: 390000
    stats: {ma: 6, st: 5, ag: 4, av: 9}
    skills: [Block, Hypnotic Gaze, Loner, Regeneration, Side Step]
    plays_for: [Necromantic Horror, Shambling Undead, Vampire]
  crazy-igor:
    name: Crazy Igor
    cost: 120000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Dauntless, Loner, Regeneration, Thick Skull]
    plays_for: [Chaos Renegade, Vampire]
  crumbleberry:
    name: Crumbleberry
    cost: 0
    stats: {ma: 5, st: 2, ag: 3, av: 6}
    skills: [Dodge, Loner, Right Stuff, Stunty, Sure Hands]
    pair_with: grak
  curnoth-darkwold:
    name: Curnoth Darkwold
    cost: 240000
    stats: {ma: 7, st: 3, ag: 4, av: 7}
    skills: [Dodge, Frenzy, Jump Up, Leap, Loner, Wrestle]
    plays_for: [Wood Elf]
  deeproot-strongbranch:
    name: Deeproot Strongbranch
    cost: 300000
    stats: {ma: 2, st: 7, ag: 1, av: 10}
    skills: [Block, Loner, Mighty Blow, Stand Firm, Strong Arm, Thick Skull, Throw Team-Mate, Timmm-ber!]
    plays_for: [Halfling, Simyin]
  dolfar-longstride:
    name: Dolfar Longstride
    cost: 150000
    stats: {ma: 7, st: 3, ag: 4, av: 7}
    skills: [Diving Catch, Hail Mary Pass, Kick, Kick-Off Return, Loner, Pass Block]
    plays_for: [Bretonnian, Elven Union, High Elf, Wood Elf]
  dribl:
    name: Dribl
    cost: 190000
    stats: {ma: 8, st: 2, ag: 3, av: 7}
    skills: [Dirty Player, Dodge, Loner, Side Step, Sneaky Git, Stunty]
    plays_for: [Lizardmen]
    pair_with: drull
  drull:
    name: Drull
    cost: 0
    stats: {ma: 8, st: 2, ag: 3, av: 7}
    skills: [Dodge, Loner, Side Step, Stab, Stunty]
    plays_for: [Lizardmen]
    pair_with: dribl
  eldril-sidewinder:
    name: Eldril Sidewinder
    cost: 200000
    stats: {ma: 8, st: 3, ag: 4, av: 7}
    skills: [Catch, Dodge, Hypnotic Gaze, Loner, Nerves of Steel, Pass Block]
    plays_for: [Dark Elf, Elven Union, High Elf, Wood Elf]
  elijah-doom:
    name: Elijah Doom
    cost: 190000
    stats: {ma: 6, st: 3, ag: 4, av: 9}
    skills: [Fend, Guard, Loner, Stand Firm, Wrestle]
    plays_for: [Dark Elf, Elven Union]
  fezglitch:
    name: Fezglitch
    cost: 100000
    stats: {ma: 4, st: 7, ag: 3, av: 7}
    skills: [Ball & Chain, Disturbing Presence, Foul Appearance, Loner, No Hands, Secret Weapon]
    plays_for: [Skaven, Underworld Denizens]
  flint-churnblade:
    name: Flint Churnblade
    cost: 130000
    stats: {ma: 5, st: 3, ag: 2, av: 8}
    skills: [Block, Chainsaw, Loner, Secret Weapon, Thick Skull]
    plays_for: [Dwarf, Old World Alliance]
  frank-n-stein:
    name: Frank 'n' Stein
    cost: 270000
    stats: {ma: 4, st: 5, ag: 1, av: 9}
    skills: [Break Tackle, Loner, Mighty Blow, Regeneration, Stand Firm, Thick Skull]
    plays_for: [Human, Necromantic Horror, Shambling Undead]
  fungus-the-loon:
    name: Fungus the Loon
    cost: 80000
    stats: {ma: 4, st: 7, ag: 3, av: 7}
    skills: [Ball & Chain, Loner, Mighty Blow, No Hands, Secret Weapon, Stunty]
    plays_for: [Goblin, Snotling]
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
    plays_for: [Skaven, Underworld Denizens]
  glart-smashrip-sr:
    name: Glart Smashrip Sr.
    cost: 190000
    stats: {ma: 5, st: 4, ag: 2, av: 8}
    skills: [Block, Claw, Grab, Juggernaut, Loner, Stand Firm]
    plays_for: [Skaven, Underworld Denizens]
  gloriel-summerbloom:
    name: Gloriel Summerbloom
    cost: 160000
    stats: {ma: 7, st: 2, ag: 4, av: 7}
    skills: [Accurate, Dodge, Loner, Pass, Side Step, Sure Hands]
    plays_for: [Wood Elf]
  glotl-stop:
    name: Glotl Stop
    cost: 360000
    stats: {ma: 6, st: 6, ag: 1, av: 9}
    skills: [Frenzy, Loner, Mighty Blow, Piling On, Prehensile Tail, Thick Skull, Wild Animal]
    plays_for: [Amazon, Lizardmen]
  gobbler-grimlich:
    name: Gobbler Grimlich
    cost: 230000
    stats: {ma: 5, st: 4, ag: 2, av: 9}
    skills: [Big Hand, Disturbing Presence, Leap, Loner, Monstrous Mouth, Regeneration, Tentacles, Very Long Legs]
    plays_for: [Chaos Chosen, Chaos Renegade, Underworld Denizens]
  grak:
    name: Grak
    cost: 300000
    stats: {ma: 5, st: 5, ag: 2, av: 9}
    skills: [Bone-head, Kick Team-Mate, Loner, Mighty Blow, Thick Skull]
    pair_with: crumbleberry
  gral-blodschuker:
    name: G'Ral Blodschuker
    cost: 160000
    stats: {ma: 7, st: 3, ag: 3, av: 7}
    skills: [Catch, Dodge, Loner, Sure Feet, Wrestle]
    plays_for: [Necromantic Horror, Shambling Undead, Vampire]
  grashnak-blackhoof:
    name: Grashnak Blackhoof
    cost: 310000
    stats: {ma: 6, st: 6, ag: 2, av: 8}
    skills: [Frenzy, Horns, Loner, Mighty Blow, Thick Skull]
    plays_for: [Chaos Chosen, Chaos Dwarf, Daemons of Khorne, Nurgle]
  gretchen-wachter-the-blood-bowl-widow:
    name: Gretchen Wächter 'The Blood Bowl Widow'
    cost: 280000
    stats: {ma: 7, st: 3, ag: 4, av: 8}
    skills: [Disturbing Presence, Dodge, Foul Appearance, Jump Up, Loner, No Hands, Regeneration, Shadowing, Side Step]
    plays_for: [Necromantic Horror, Shambling Undead, Vampire]
  griff-oberwald:
    name: Griff Oberwald
    cost: 320000
    stats: {ma: 7, st: 4, ag: 4, av: 8}
    skills: [Block, Dodge, Fend, Loner, Sprint, Sure Feet]
    plays_for: [Bretonnian, Human, Old World Alliance]
  grim-ironjaw:
    name: Grim Ironjaw
    cost: 220000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Block, Dauntless, Frenzy, Loner, Multiple Block, Thick Skull]
    plays_for: [Dwarf, Old World Alliance]
  grotty:
    name: Grotty
    cost: 0
    stats: {ma: 6, st: 2, ag: 4, av: 7}
    skills: [Dodge, Loner, Right Stuff, Stunty]
    plays_for: [Chaos Chosen, Daemons of Khorne, Nurgle, Ogre]
    pair_with: brick-farth
  guffle-pusmaw:
    name: Guffle Pusmaw
    cost: 210000
    stats: {ma: 5, st: 3, ag: 4, av: 9}
    skills: [Foul Appearance, Loner, Monstrous Mouth, Nurgle's Rot]
    plays_for: [Chaos Chosen, Chaos Renegade, Nurgle]
  hack-enslash:
    name: Hack Enslash
    cost: 120000
    stats: {ma: 6, st: 3, ag: 2, av: 7}
    skills: [Chainsaw, Loner, Regeneration, Secret Weapon, Side Step]
    plays_for: [Necromantic Horror, Shambling Undead, Tomb Kings]
  hakflem-skuttlespike:
    name: Hakflem Skuttlespike
    cost: 200000
    stats: {ma: 9, st: 3, ag: 4, av: 7}
    skills: [Dodge, Extra Arms, Loner, Prehensile Tail, Two Heads]
    plays_for: [Skaven, Snotling]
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
    plays_for: [Amazon, Human, Lizardmen, Norse, Old World Alliance, Slann, Snotling, Vampire]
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
    plays_for: [Dark Elf, Elven Union]
  humerus-carpal:
    name: Humerus Carpal
    cost: 130000
    stats: {ma: 7, st: 2, ag: 3, av: 7}
    skills: [Catch, Dodge, Loner, Nerves of Steel, Regeneration]
    plays_for: [Tomb Kings]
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
    plays_for: [Dark Elf, Tomb Kings]
  ivan-the-animal-deathshroud:
    name: Ivan 'The Animal' Deathshroud
    cost: 230000
    stats: {ma: 6, st: 4, ag: 2, av: 8}
    skills: [Block, Disturbing Presence, Juggernaut, Loner, Regeneration, Strip Ball, Tackle]
    plays_for: [Necromantic Horror, Shambling Undead, Tomb Kings]
  j-earlice:
    name: J Earlice
    cost: 180000
    stats: {ma: 8, st: 3, ag: 3, av: 7}
    skills: [Catch, Diving Catch, Dodge, Loner, Sprint]
    plays_for: [Necromantic Horror, Shambling Undead, Vampire]
  jeremiah-kool:
    name: Jeremiah Kool
    cost: 390000
    stats: {ma: 8, st: 3, ag: 5, av: 8}
    skills: [Block, Diving Catch, Dodge, Dump-Off, Kick-Off Return, Loner, Nerves of Steel, Pass, Side Step]
    plays_for: [Dark Elf]
  jordell-freshbreeze:
    name: Jordell Freshbreeze
    cost: 260000
    stats: {ma: 8, st: 3, ag: 5, av: 7}
    skills: [Block, Diving Catch, Dodge, Leap, Loner, Side Step]
    plays_for: [Elven Union, Wood Elf]
  karla-von-kill:
    name: Karla von Kill
    cost: 220000
    stats: {ma: 6, st: 4, ag: 3, av: 8}
    skills: [Block, Dauntless, Dodge, Jump Up, Loner]
    plays_for: [Amazon, Halfling, Human, Norse, Old World Alliance]
  king-boombastic:
    name: King Boombastic
    cost: 270000
    stats: {ma: 6, st: 5, ag: 1, av: 9}
    skills: [Break Tackle, Grab, Juggernaut, Loner, Mighty Blow, Wild Animal]
    plays_for: [Simyin]
  kiroth-krakeneye:
    name: Kiroth Krakeneye
    cost: 170000
    stats: {ma: 7, st: 3, ag: 4, av: 8}
    skills: [Disturbing Presence, Foul Appearance, Loner, Pass Block, Tackle, Tentacles]
    plays_for: [Dark Elf, Elven Union]
  kreek-rustgouger:
    name: Kreek Rustgouger
    cost: 130000
    stats: {ma: 5, st: 7, ag: 2, av: 9}
    skills: [Ball & Chain, Loner, Mighty Blow, No Hands, Prehensile Tail, Secret Weapon]
    plays_for: [Skaven, Underworld Denizens]
  lewdgrip-whiparm:
    name: Lewdgrip Whiparm
    cost: 160000
    stats: {ma: 6, st: 3, ag: 3, av: 9}
    skills: [Dodge, Loner, Pass, Strong Arm, Sure Hands, Tentacles]
    plays_for: [Chaos Chosen, Chaos Renegade, Daemons of Khorne, Nurgle]
  lord-borak-the-despoiler:
    name: Lord Borak the Despoiler
    cost: 300000
    stats: {ma: 5, st: 5, ag: 3, av: 9}
    skills: [Block, Dirty Player, Loner, Mighty Blow]
    plays_for: [Chaos Chosen, Daemons of Khorne, Nurgle]
  lottabottol:
    name: Lottabottol
    cost: 220000
    stats: {ma: 8, st: 3, ag: 3, av: 8}
    skills: [Catch, Diving Tackle, Jump Up, Leap, Loner, Pass Block, Shadowing, Very Long Legs]
    plays_for: [Lizardmen, Slann]
  lucien-swift:
    name: Lucien Swift
    cost: 390000
    stats: {ma: 7, st: 3, ag: 4, av: 8}
    skills: [Block, Loner, Mighty Blow, Tackle]
    plays_for: [Elven Union, High Elf, Wood Elf]
    pair_with: valen-swift
  madcap-miggz:
    name: Madcap Miggz
    cost: 170000
    stats: {ma: 6, st: 4, ag: 3, av: 8}
    skills: [Break Tackle, Claw, Leap, Loner, No Hands, Very Long Legs, Wild Animal]
    plays_for: [Goblin, Snotling, Underworld Denizens]
  maple-highgrove:
    name: Maple Highgrove
    cost: 300000
    stats: {ma: 3, st: 5, ag: 1, av: 10}
    skills: [Grab, Loner, Mighty Blow, Stand Firm, Tentacles, Thick Skull]
    plays_for: [Wood Elf]
  max-spleenripper:
    name: Max Spleenripper
    cost: 130000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Chainsaw, Loner, Secret Weapon]
    plays_for: [Chaos Chosen, Daemons of Khorne, Nurgle]
  mighty-zug:
    name: Mighty Zug
    cost: 260000
    stats: {ma: 4, st: 5, ag: 2, av: 9}
    skills: [Block, Loner, Mighty Blow]
    plays_for: [Bretonnian, Human, Old World Alliance]
  mordrix-hex:
    name: Mordrix Hex
    cost: 230000
    stats: {ma: 7, st: 3, ag: 4, av: 7}
    skills: [Block, Dauntless, Dodge, Fend, Frenzy, Loner, Mighty Blow]
    plays_for: [Dark Elf]
  morg-n-thorg:
    name: Morg 'n' Thorg
    cost: 430000
    stats: {ma: 6, st: 6, ag: 3, av: 10}
    skills: [Block, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
    plays_for: [Amazon, Bretonnian, Chaos Chosen, Chaos Dwarf, Chaos Renegade, Daemons of Khorne, Dark Elf, Dwarf, Elven Union,
      Goblin, Halfling, High Elf, Human, Lizardmen, Norse, Nurgle, Ogre, Old World Alliance, Orc, Simyin, Skaven, Slann, Snotling,
      Underworld Denizens, Vampire, Wood Elf]
  neddley-verruca:
    name: Neddley Verruca
    cost: 70000
    stats: {ma: 5, st: 2, ag: 3, av: 6}
    skills: [Dodge, Leap, Loner, Secret Weapon, Stab, Stunty, Very Long Legs]
    plays_for: [Halfling]
  nobbla-blackwart:
    name: Nobbla Blackwart
    cost: 130000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Block, Chainsaw, Dodge, Loner, Secret Weapon, Stunty]
    plays_for: [Chaos Dwarf, Goblin, Ogre, Snotling, Underworld Denizens]
  prince-moranion:
    name: Prince Moranion
    cost: 230000
    stats: {ma: 7, st: 4, ag: 4, av: 8}
    skills: [Block, Dauntless, Loner, Tackle, Wrestle]
    plays_for: [Elven Union, High Elf]
  puggy-baconbreath:
    name: Puggy Baconbreath
    cost: 140000
    stats: {ma: 5, st: 3, ag: 3, av: 6}
    skills: [Block, Dodge, Loner, Nerves of Steel, Right Stuff, Stunty]
    plays_for: [Halfling, Human, Old World Alliance, Simyin]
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
    plays_for: [Necromantic Horror, Shambling Undead, Tomb Kings]
  rashnak-backstabber:
    name: Rashnak Backstabber
    cost: 200000
    stats: {ma: 7, st: 3, ag: 3, av: 7}
    skills: [Dodge, Loner, Side Step, Sneaky Git, Stab]
    plays_for: [Chaos Dwarf]
  rasta-tailspike:
    name: Rasta Tailspike
    cost: 110000
    stats: {ma: 8, st: 3, ag: 3, av: 7}
    skills: [Catch, Extra Arms, Loner]
    plays_for: [Skaven]
  ripper-bolgrot:
    name: Ripper Bolgrot
    cost: 270000
    stats: {ma: 4, st: 6, ag: 1, av: 9}
    skills: [Grab, Loner, Mighty Blow, Regeneration, Throw Team-Mate]
    plays_for: [Goblin, Orc, Snotling]
  rotten-rick-bupkeis:
    name: '''Rotten'' Rick Bupkeis'
    cost: 110000
    stats: {ma: 4, st: 3, ag: 2, av: 8}
    skills: [Dirty Player, Loner, Regeneration, Sneaky Git]
    plays_for: [Necromantic Horror, Shambling Undead]
  roxanna-darknail:
    name: Roxanna Darknail
    cost: 250000
    stats: {ma: 8, st: 3, ag: 5, av: 7}
    skills: [Dodge, Frenzy, Juggernaut, Jump Up, Leap, Loner]
    plays_for: [Amazon, Dark Elf]
  rumbelow-sheepskin:
    name: Rumbelow Sheepskin
    cost: 170000
    stats: {ma: 6, st: 3, ag: 3, av: 7}
    skills: [Block, Horns, Juggernaut, Loner, No Hands, Tackle, Thick Skull]
    plays_for: [Halfling]
  scrappa-sorehead:
    name: Scrappa Sorehead
    cost: 150000
    stats: {ma: 7, st: 2, ag: 3, av: 7}
    skills: [Dirty Player, Dodge, Leap, Loner, Right Stuff, Sprint, Stunty, Sure Feet, Very Long Legs]
    plays_for: [Goblin, Ogre, Orc, Snotling]
  scyla-anfingrimm:
    name: Scyla Anfingrimm
    cost: 250000
    stats: {ma: 5, st: 5, ag: 1, av: 9}
    skills: [Claw, Frenzy, Loner, Prehensile Tail, Thick Skull, Wild Animal]
    plays_for: [Chaos Chosen, Norse]
  setekh:
    name: Setekh
    cost: 220000
    stats: {ma: 6, st: 4, ag: 2, av: 8}
    skills: [Block, Break Tackle, Juggernaut, Loner, Regeneration, Strip Ball]
    plays_for: [Necromantic Horror, Shambling Undead, Tomb Kings]
  sinnedbad:
    name: Sinnedbad
    cost: 80000
    stats: {ma: 6, st: 3, ag: 2, av: 7}
    skills: [Block, Jump Up, Loner, Pass Block, Regeneration, Secret Weapon, Side Step, Stab]
    plays_for: [Shambling Undead, Tomb Kings]
  skitter-stab-stab:
    name: Skitter Stab-Stab
    cost: 160000
    stats: {ma: 9, st: 2, ag: 4, av: 7}
    skills: [Dodge, Loner, Prehensile Tail, Shadowing, Stab]
    plays_for: [Skaven, Underworld Denizens]
  skrull-halfheight:
    name: Skrull Halfheight
    cost: 190000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Accurate, Loner, Nerves of Steel, Pass, Regeneration, Sure Hands, Thick Skull]
    plays_for: [Shambling Undead, Tomb Kings]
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
  swiftvine-glimmershard:
    name: Swiftvine Glimmershard
    cost: 130000
    stats: {ma: 7, st: 2, ag: 3, av: 6}
    skills: [Disturbing Presence, Fend, Loner, Side Step, Stab, Stunty]
    plays_for: [Wood Elf]
  throttlesnot-the-impaler:
    name: Throttlesnot 'The Impaler'
    cost: 100000
    stats: {ma: 6, st: 2, ag: 3, av: 7}
    skills: [Dirty Player, Dodge, Leap, Loner, Regeneration, Secret Weapon, Stab, Stunty]
    plays_for: [Necromantic Horror, Shambling Undead]
  tolly-glocklinger:
    name: Tolly Glocklinger
    cost: 110000
    stats: {ma: 3, st: 7, ag: 2, av: 9}
    skills: [Ball & Chain, Disturbing Presence, Foul Appearance, Loner, No Hands, Nurgle's Rot, Secret Weapon, Stand Firm]
    plays_for: [Nurgle]
  ugroth-bolgrot:
    name: Ugroth Bolgrot
    cost: 100000
    stats: {ma: 5, st: 3, ag: 3, av: 9}
    skills: [Chainsaw, Loner, Secret Weapon]
    plays_for: [Chaos Renegade, Orc, Snotling]
  valen-swift:
    name: Valen Swift
    cost: 0
    stats: {ma: 7, st: 3, ag: 5, av: 7}
    skills: [Accurate, Loner, Nerves of Steel, Pass, Safe Throw, Sure Hands]
    plays_for: [Elven Union, High Elf, Wood Elf]
    pair_with: lucien-swift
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
    plays_for: [Necromantic Horror, Norse, Vampire]
  willow-rosebark:
    name: Willow Rosebark
    cost: 150000
    stats: {ma: 5, st: 4, ag: 3, av: 8}
    skills: [Dauntless, Loner, Side Step, Thick Skull]
    plays_for: [Amazon, Bretonnian, Halfling, Simyin, Wood Elf]
  withergrasp-doubledrool:
    name: Withergrasp Doubledrool
    cost: 170000
    stats: {ma: 6, st: 3, ag: 3, av: 8}
    skills: [Loner, Prehensile Tail, Tackle, Tentacles, Two Heads, Wrestle]
    plays_for: [Chaos Chosen, Chaos Renegade, Nurgle]
  zara-the-slayer:
    name: Zara the Slayer
    cost: 270000
    stats: {ma: 6, st: 4, ag: 3, av: 8}
    skills: [Block, Dauntless, Dodge, Jump Up, Loner, Stab, Stakes]
    plays_for: [Amazon, Bretonnian, Dwarf, Halfling, High Elf, Human, Norse, Simyin, Wood Elf]
  zolcath-the-zoat:
    name: Zolcath the Zoat
    cost: 280000
    stats: {ma: 5, st: 5, ag: 2, av: 9}
    skills: [Disturbing Presence, Juggernaut, Loner, Mighty Blow, Prehensile Tail, Regeneration, Sure Feet]
    plays_for: [Amazon, Lizardmen, Wood Elf]
  zzharg-madeye:
    name: Zzharg Madeye
    cost: 90000
    stats: {ma: 4, st: 4, ag: 3, av: 9}
    skills: [Hail Mary Pass, Loner, Pass, Secret Weapon, Strong Arm, Sure Hands, Tackle, Thick Skull]
    plays_for: [Chaos Dwarf, Chaos Renegade]
