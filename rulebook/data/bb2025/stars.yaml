# One of a pair carries the price of both.
stars:
  akhorne-the-squirrel:
    name: Akhorne the Squirrel
    cost: 80000
    stats: {ma: 7, st: 1, ag: 2, av: 6}
    keywords: [Blitzer, Squirrel]
    skills: [Claws, Dauntless, Dodge, Frenzy, Jump Up, Loner (4+), No Ball, Sidestep, Stunty, Titchy]
    special_rule: Blind Rage
  anqi-panqi:
    name: Anqi Panqi
    cost: 190000
    stats: {ma: 7, st: 4, ag: 5, pa: 6, av: 10}
    keywords: [Blocker, Lizardman]
    skills: [Block, Grab, Loner (4+), Stand Firm, Unsteady]
    plays_for: [Lustrian Superleague]
    special_rule: Savage Blow
  barik-farblast:
    name: Barik Farblast
    cost: 80000
    stats: {ma: 6, st: 3, ag: 4, pa: 3, av: 9}
    keywords: [Dwarf, Thrower]
    skills: [Cannoneer, Hail Mary Pass, Loner (4+), Pass, Secret Weapon, Sure Hands, Thick Skull]
    plays_for: [Old World Classic, Worlds Edge Superleague]
    special_rule: Blast It!
  bilerot-vomitflesh:
    name: Bilerot Vomitflesh
    cost: 180000
    stats: {ma: 4, st: 5, ag: 4, pa: 6, av: 10}
    keywords: [Blocker, Human]
    skills: [Dirty Player, Disturbing Presence, Foul Appearance, Lone Fouler, Loner (4+), Regeneration, Unsteady]
    plays_for: [Favoured of Nurgle]
    special_rule: Putrid Regurgitation
  boa-konssstriktr:
    name: Boa Kon'ssstriktr
    cost: 180000
    stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
    keywords: [Runner, Snakeman]
    skills: [Dodge, Fend, Hypnotic Gaze, Loner (4+), Prehensile Tail, Safe Pair of Hands, Sidestep]
    plays_for: [Lustrian Superleague]
    special_rule: Look Into My Eyes
  bomber-dribblesnot:
    name: Bomber Dribblesnot
    cost: 80000
    stats: {ma: 6, st: 2, ag: 3, pa: 3, av: 8}
    keywords: [Goblin, Special]
    skills: [Accurate, Bombardier, Dodge, Loner (4+), Right Stuff, Secret Weapon, Stunty]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Kaboom!
  captain-karina-von-riesz:
    name: Captain Karina von Riesz
    cost: 230000
    stats: {ma: 7, st: 4, ag: 2, pa: 3, av: 9}
    keywords: [Runner, Vampire]
    skills: [Bloodlust (2+), Dodge, Hypnotic Gaze, Jump Up, Loner (4+), Regeneration]
    plays_for: [Sylvanian Spotlight]
    special_rule: Tasty Morsel
  cindy-piewhistle:
    name: Cindy Piewhistle
    cost: 100000
    stats: {ma: 5, st: 2, ag: 3, pa: 3, av: 7}
    keywords: [Halfling, Special]
    skills: [Accurate, Bombardier, Dodge, Loner (4+), Secret Weapon, Stunty]
    plays_for: [Halfling Thimble Cup, Old World Classic]
    special_rule: All You Can Eat
  count-luthor-von-drakenborg:
    name: Count Luthor von Drakenborg
    cost: 300000
    stats: {ma: 6, st: 5, ag: 2, pa: 3, av: 10}
    keywords: [Blocker, Vampire]
    skills: [Block, Hypnotic Gaze, Loner (4+), Regeneration, Sidestep]
    plays_for: [Sylvanian Spotlight]
    special_rule: Star of the Show
  crumbleberry:
    name: Crumbleberry
    cost: 0
    stats: {ma: 5, st: 2, ag: 3, pa: 5, av: 7}
    keywords: [Halfling, Lineman]
    skills: [Dodge, Lethal Flight, Loner (4+), Right Stuff, Stunty, Sure Hands]
    pair_with: grak
    special_rule: I'll Carry You
  deeproot-strongbranch:
    name: Deeproot Strongbranch
    cost: 280000
    stats: {ma: 2, st: 7, ag: 5, pa: 4, av: 11}
    keywords: [Big Guy, Treeman]
    skills: [Block, Bullseye, Loner (4+), Mighty Blow, Stand Firm, Strong Arm, Thick Skull, Throw Team-mate, Timmm-ber!]
    plays_for: [Woodland League]
    special_rule: Reliable
  dribl:
    name: Dribl
    cost: 230000
    stats: {ma: 8, st: 2, ag: 3, pa: 4, av: 8}
    keywords: [Skink, Special]
    skills: [Dirty Player, Dodge, Loner (4+), Quick Foul, Sidestep, Sneaky Git, Stunty]
    plays_for: [Lustrian Superleague]
    pair_with: drull
    special_rule: A Sneaky Pair
  drull:
    name: Drull
    cost: 0
    stats: {ma: 8, st: 2, ag: 3, pa: 4, av: 8}
    keywords: [Skink, Special]
    skills: [Dodge, Loner (4+), Sidestep, Stab, Stunty]
    plays_for: [Lustrian Superleague]
    pair_with: dribl
    special_rule: A Sneaky Pair
  eldril-sidewinder:
    name: Eldril Sidewinder
    cost: 220000
    stats: {ma: 8, st: 3, ag: 2, pa: 3, av: 8}
    keywords: [Catcher, Elf]
    skills: [Catch, Dodge, Hypnotic Gaze, Loner (4+), Nerves of Steel, On the Ball]
    plays_for: [Elven Kingdoms League]
    special_rule: Mesmerising Dance
  estelle-la-veneaux:
    name: Estelle la Veneaux
    cost: 190000
    stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
    keywords: [Human, Lineman]
    skills: [Disturbing Presence, Dodge, Guard, Loner (4+), Sidestep]
    plays_for: [Lustrian Superleague]
    special_rule: Baleful Hex
  fungus-the-loon:
    name: Fungus the Loon
    cost: 80000
    stats: {ma: 4, st: 7, ag: 3, av: 8}
    keywords: [Goblin, Special]
    skills: [Ball & Chain, Loner (4+), Mighty Blow, No Ball, Secret Weapon, Stunty]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Whirling Dervish
  glart-smashrip:
    name: Glart Smashrip
    cost: 175000
    stats: {ma: 5, st: 4, ag: 4, pa: 6, av: 9}
    keywords: [Blocker, Skaven]
    skills: [Block, Claws, Grab, Juggernaut, Loner (4+), Stand Firm]
    plays_for: [Underworld Challenge]
    special_rule: Frenzied Rush
  gloriel-summerbloom:
    name: Gloriel Summerbloom
    cost: 150000
    stats: {ma: 7, st: 2, ag: 2, pa: 2, av: 8}
    keywords: [Elf, Thrower]
    skills: [Accurate, Dodge, Loner (3+), Pass, Sidestep, Sure Hands]
    plays_for: [Elven Kingdoms League]
    special_rule: Shot to Nothing
  glotl-stop:
    name: Glotl Stop
    cost: 260000
    stats: {ma: 6, st: 6, ag: 5, pa: 6, av: 10}
    keywords: [Big Guy, Lizardman]
    skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow, Prehensile Tail, Stand Firm, Thick Skull]
    plays_for: [Lustrian Superleague]
    special_rule: Primal Savagery
  grak:
    name: Grak
    cost: 250000
    stats: {ma: 5, st: 5, ag: 4, pa: 4, av: 10}
    keywords: [Big Guy, Ogre]
    skills: [Bone Head, Kick Team-mate, Loner (4+), Mighty Blow, Thick Skull]
    pair_with: crumbleberry
    special_rule: I'll Carry You
  grashnak-blackhoof:
    name: Grashnak Blackhoof
    cost: 240000
    stats: {ma: 6, st: 6, ag: 4, pa: 6, av: 9}
    keywords: [Big Guy, Minotaur]
    skills: [Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull, Unchannelled Fury]
    plays_for: [Chaos Clash]
    special_rule: Gored by the Bull
  gretchen-wachter:
    name: Gretchen Wächter
    cost: 180000
    stats: {ma: 7, st: 3, ag: 2, av: 9}
    keywords: [Special, Undead, Wraith]
    skills: [Disturbing Presence, Dodge, Foul Appearance, Jump Up, Loner (4+), No Ball, Regeneration, Shadowing, Sidestep]
    plays_for: [Sylvanian Spotlight]
    special_rule: Incorporeal
  griff-oberwald:
    name: Griff Oberwald
    cost: 300000
    stats: {ma: 7, st: 4, ag: 2, pa: 3, av: 9}
    keywords: [Blitzer, Human]
    skills: [Block, Dodge, Fend, Loner (3+), Sprint, Sure Feet]
    plays_for: [Old World Classic]
    special_rule: Consummate Professional
  grim-ironjaw:
    name: Grim Ironjaw
    cost: 190000
    stats: {ma: 5, st: 4, ag: 3, pa: 6, av: 9}
    keywords: [Dwarf, Special]
    skills: [Block, Dauntless, Frenzy, Hatred (Big Guy), Loner (4+), Multiple Block, Thick Skull]
    plays_for: [Worlds Edge Superleague]
    special_rule: Slayer
  grombrindal:
    name: Grombrindal
    cost: 170000
    stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
    keywords: [Blocker, Dwarf]
    skills: [Block, Break Tackle, Dauntless, Loner (4+), Mighty Blow, Stand Firm, Sure Feet, Thick Skull]
    plays_for: [Halfling Thimble Cup, Old World Classic, Worlds Edge Superleague]
    special_rule: Wisdom of the White Dwarf
  guffle-pusmaw:
    name: Guffle Pusmaw
    cost: 150000
    stats: {ma: 5, st: 4, ag: 4, pa: 6, av: 10}
    keywords: [Blocker, Human]
    skills: [Foul Appearance, Loner (4+), Monstrous Mouth, Nerves of Steel, On the Ball, Plague Ridden]
    plays_for: [Favoured of Nurgle]
    special_rule: Quick Bite
  hakflem-skuttlespike:
    name: Hakflem Skuttlespike
    cost: 200000
    stats: {ma: 8, st: 3, ag: 2, pa: 3, av: 8}
    keywords: [Runner, Skaven]
    skills: [Dodge, Extra Arms, Loner (4+), Prehensile Tail, Two Heads]
    plays_for: [Underworld Challenge]
    special_rule: Treacherous
  helmut-wulf:
    name: Helmut Wulf
    cost: 140000
    stats: {ma: 6, st: 3, ag: 3, av: 9}
    keywords: [Human, Special]
    skills: [Chainsaw, Loner (4+), No Ball, Pro, Secret Weapon, Stand Firm]
    plays_for: [Old World Classic]
    special_rule: Old Pro
  hthark-the-unstoppable:
    name: H'thark the Unstoppable
    cost: 300000
    stats: {ma: 6, st: 6, ag: 4, pa: 6, av: 10}
    keywords: [Blitzer, Dwarf]
    skills: [Block, Break Tackle, Defensive, Juggernaut, Loner (4+), Sprint, Sure Feet, Thick Skull, Unsteady]
    plays_for: [Badlands Brawl, Favoured of Hashut]
    special_rule: Unstoppable Momentum
  ivan-the-animal-deathshroud:
    name: Ivan 'the Animal' Deathshroud
    cost: 210000
    stats: {ma: 6, st: 4, ag: 4, pa: 5, av: 9}
    keywords: [Blitzer, Human, Skeleton, Undead]
    skills: [Block, Disturbing Presence, Hatred (Dwarf), Juggernaut, Loner (4+), Regeneration, Strip Ball, Tackle]
    plays_for: [Sylvanian Spotlight]
    special_rule: Dwarven Scourge
  ivar-eriksson:
    name: Ivar Eriksson
    cost: 215000
    stats: {ma: 6, st: 4, ag: 3, pa: 4, av: 9}
    keywords: [Blitzer, Human]
    skills: [Block, Guard, Loner (4+), Tackle]
    plays_for: [Old World Classic]
    special_rule: Raiding Party
  jeremiah-kool:
    name: Jeremiah Kool
    cost: 300000
    stats: {ma: 8, st: 3, ag: 1, pa: 2, av: 9}
    keywords: [Elf, Runner]
    skills: [Block, Diving Catch, Dodge, Dump-off, Loner (4+), Nerves of Steel, On the Ball, Pass, Sidestep]
    plays_for: [Elven Kingdoms League]
    special_rule: The Flashing Blade
  jordell-freshbreeze:
    name: Jordell Freshbreeze
    cost: 280000
    stats: {ma: 8, st: 3, ag: 1, pa: 3, av: 8}
    keywords: [Blitzer, Elf]
    skills: [Block, Diving Catch, Dodge, Leap, Loner (4+), Sidestep, Steady Footing]
    plays_for: [Elven Kingdoms League, Woodland League]
    special_rule: Swift as the Breeze
  josef-bugman:
    name: Josef Bugman
    cost: 180000
    stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 9}
    keywords: [Blocker, Dwarf]
    skills: [Block, Drunkard, Fend, Loner (3+), Tackle, Taunt, Thick Skull]
    plays_for: [Old World Classic, Worlds Edge Superleague]
    special_rule: Dwarfen Grit
  karla-von-kill:
    name: Karla von Kill
    cost: 210000
    stats: {ma: 6, st: 4, ag: 3, pa: 3, av: 9}
    keywords: [Blitzer, Human]
    skills: [Block, Dauntless, Dodge, Jump Up, Loner (4+)]
    plays_for: [Lustrian Superleague, Old World Classic]
    special_rule: Indomitable
  kiroth-krakeneye:
    name: Kiroth Krakeneye
    cost: 160000
    stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 8}
    keywords: [Elf, Runner]
    skills: [Disturbing Presence, Foul Appearance, Loner (4+), On the Ball, Tackle, Tentacles]
    plays_for: [Elven Kingdoms League]
    special_rule: Black Ink
  kreek-rustgouger:
    name: Kreek Rustgouger
    cost: 180000
    stats: {ma: 4, st: 7, ag: 4, av: 10}
    keywords: [Big Guy, Skaven, Special]
    skills: [Ball & Chain, Loner (4+), Mighty Blow, No Ball, Prehensile Tail, Secret Weapon]
    plays_for: [Underworld Challenge]
    special_rule: I'll Be Back!
  lord-borak-the-despoiler:
    name: Lord Borak the Despoiler
    cost: 270000
    stats: {ma: 5, st: 5, ag: 3, pa: 5, av: 10}
    keywords: [Blocker, Human]
    skills: [Block, Dirty Player, Leader, Loner (3+), Mighty Blow, Put the Boot In, Sneaky Git]
    plays_for: [Chaos Clash]
    special_rule: Lord of Chaos
  lucien-swift:
    name: Lucien Swift
    cost: 300000
    stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 9}
    keywords: [Blitzer, Elf]
    skills: [Block, Loner (4+), Mighty Blow, Tackle]
    plays_for: [Elven Kingdoms League]
    pair_with: valen-swift
    special_rule: Working In Tandem
  maple-highgrove:
    name: Maple Highgrove
    cost: 210000
    stats: {ma: 3, st: 5, ag: 5, pa: 5, av: 11}
    keywords: [Big Guy, Treeman]
    skills: [Brawler, Grab, Loner (4+), Mighty Blow, Stand Firm, Tentacles, Thick Skull]
    plays_for: [Woodland League]
    special_rule: Vicious Vines
  max-spleenripper:
    name: Max Spleenripper
    cost: 130000
    stats: {ma: 5, st: 4, ag: 4, av: 9}
    keywords: [Human, Special]
    skills: [Chainsaw, Loner (4+), No Ball, Secret Weapon]
    plays_for: [Favoured of Khorne]
    special_rule: Maximum Carnage
  morg-n-thorg:
    name: Morg 'n' Thorg
    cost: 340000
    stats: {ma: 6, st: 6, ag: 3, pa: 4, av: 11}
    keywords: [Big Guy, Ogre]
    skills: [Block, Bullseye, Hatred (Undead), Loner (4+), Mighty Blow, Thick Skull, Throw Team-mate]
    not_for: [Sylvanian Spotlight]
    special_rule: The Ballista
  nobbla-blackwart:
    name: Nobbla Blackwart
    cost: 120000
    stats: {ma: 6, st: 2, ag: 3, av: 8}
    keywords: [Goblin, Special]
    skills: [Block, Chainsaw, Dodge, Loner (4+), No Ball, Saboteur, Secret Weapon, Stunty]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Kick 'em While They're Down!
  puggy-baconbreath:
    name: Puggy Baconbreath
    cost: 130000
    stats: {ma: 5, st: 3, ag: 3, pa: 3, av: 8}
    keywords: [Blitzer, Halfling]
    skills: [Block, Dodge, Loner (3+), Nerves of Steel, Right Stuff, Stunty]
    plays_for: [Halfling Thimble Cup, Old World Classic]
    special_rule: Halfling Luck
  rashnak-backstabber:
    name: Rashnak Backstabber
    cost: 130000
    stats: {ma: 7, st: 3, ag: 3, pa: 5, av: 8}
    keywords: [Goblin, Special]
    skills: [Loner (4+), Shadowing, Sidestep, Sneaky Git, Stab]
    plays_for: [Badlands Brawl]
    special_rule: Toxin Connoisseur
  ripper-bolgrot:
    name: Ripper Bolgrot
    cost: 250000
    stats: {ma: 5, st: 6, ag: 5, pa: 4, av: 10}
    keywords: [Big Guy, Troll]
    skills: [Bullseye, Grab, Loner (4+), Mighty Blow, Regeneration, Throw Team-mate]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Thinking Man's Troll
  rodney-roachbait:
    name: Rodney Roachbait
    cost: 70000
    stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 7}
    keywords: [Gnome, Special]
    skills: [Catch, Diving Catch, Jump Up, Loner (4+), On the Ball, Sidestep, Stunty, Wrestle]
    plays_for: [Woodland League]
    special_rule: Catch of the Day
  rowana-forestfoot:
    name: Rowana Forestfoot
    cost: 160000
    stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
    keywords: [Blocker, Gnome]
    skills: [Dodge, Dump-off, Guard, Horns, Jump Up, Leap, Loner (4+)]
    plays_for: [Woodland League]
    special_rule: Bounding Leap
  roxanna-darknail:
    name: Roxanna Darknail
    cost: 270000
    stats: {ma: 8, st: 3, ag: 1, pa: 3, av: 8}
    keywords: [Elf, Special]
    skills: [Dodge, Frenzy, Juggernaut, Jump Up, Leap, Loner (4+)]
    plays_for: [Elven Kingdoms League]
    special_rule: Slashing Nails
  rumbelow-sheepskin:
    name: Rumbelow Sheepskin
    cost: 170000
    stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 8}
    keywords: [Blitzer, Halfling]
    skills: [Block, Horns, Juggernaut, Loner (4+), Tackle, Thick Skull]
    plays_for: [Halfling Thimble Cup]
    special_rule: Ram
  scrappa-sorehead:
    name: Scrappa Sorehead
    cost: 120000
    stats: {ma: 7, st: 2, ag: 3, pa: 4, av: 8}
    keywords: [Goblin, Special]
    skills: [Dirty Player, Dodge, Loner (4+), Pogo, Right Stuff, Sprint, Stunty, Sure Feet]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Yoink!
  scyla-anfingrimm:
    name: Scyla Anfingrimm
    cost: 200000
    stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 10}
    keywords: [Big Guy, Spawn]
    skills: [Claws, Frenzy, Loner (4+), Mighty Blow, Prehensile Tail, Thick Skull, Unchannelled Fury]
    plays_for: [Favoured of Khorne]
    special_rule: Fury of the Blood God
  skitter-stab-stab:
    name: Skitter Stab-Stab
    cost: 170000
    stats: {ma: 9, st: 2, ag: 2, pa: 4, av: 8}
    keywords: [Runner, Skaven]
    skills: [Dodge, Loner (4+), Prehensile Tail, Shadowing, Stab]
    plays_for: [Underworld Challenge]
    special_rule: Master Assassin
  skrorg-snowpelt:
    name: Skrorg Snowpelt
    cost: 240000
    stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
    keywords: [Big Guy, Yhetee]
    skills: [Block, Claws, Disturbing Presence, Juggernaut, Loner (4+), Mighty Blow]
    plays_for: [Old World Classic, Worlds Edge Superleague]
    special_rule: Pump Up the Crowd
  skrull-halfheight:
    name: Skrull Halfheight
    cost: 150000
    stats: {ma: 6, st: 3, ag: 4, pa: 3, av: 9}
    keywords: [Dwarf, Skeleton, Thrower, Undead]
    skills: [Accurate, Loner (4+), Nerves of Steel, Pass, Regeneration, Sure Hands, Thick Skull]
    plays_for: [Sylvanian Spotlight, Worlds Edge Superleague]
    special_rule: Strong Passing Game
  swiftvine-glimmershard:
    name: Swiftvine Glimmershard
    cost: 110000
    stats: {ma: 7, st: 2, ag: 3, pa: 5, av: 7}
    keywords: [Special, Spite]
    skills: [Disturbing Presence, Fend, Loner (4+), Sidestep, Stab, Stunty]
    plays_for: [Woodland League]
    special_rule: Furious Outburst
  the-black-gobbo:
    name: The Black Gobbo
    cost: 210000
    stats: {ma: 6, st: 2, ag: 3, pa: 3, av: 8}
    keywords: [Goblin, Special]
    skills: [Bombardier, Disturbing Presence, Dodge, Loner (3+), Sidestep, Sneaky Git, Stab]
    plays_for: [Badlands Brawl, Underworld Challenge]
    special_rule: Sneakiest of the Lot
  the-mighty-zug:
    name: The Mighty Zug
    cost: 220000
    stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 10}
    keywords: [Blocker, Human]
    skills: [Block, Loner (4+), Mighty Blow, Unsteady]
    plays_for: [Old World Classic, Worlds Edge Superleague]
    special_rule: Crushing Blow
  thorsson-stoutmead:
    name: Thorsson Stoutmead
    cost: 170000
    stats: {ma: 6, st: 3, ag: 4, pa: 3, av: 8}
    keywords: [Human, Lineman]
    skills: [Block, Drunkard, Loner (4+), Thick Skull]
    plays_for: [Old World Classic, Worlds Edge Superleague]
    special_rule: Beer Barrel Bash
  valen-swift:
    name: Valen Swift
    cost: 0
    stats: {ma: 7, st: 3, ag: 2, pa: 2, av: 9}
    keywords: [Elf, Thrower]
    skills: [Accurate, Loner (4+), Nerves of Steel, Pass, Safe Pass, Sure Hands]
    plays_for: [Elven Kingdoms League]
    pair_with: lucien-swift
    special_rule: Working In Tandem
  varag-ghoul-chewer:
    name: Varag Ghoul-Chewer
    cost: 260000
    stats: {ma: 6, st: 5, ag: 3, pa: 5, av: 10}
    keywords: [Blocker, Orc]
    skills: [Block, Hatred (Undead), Jump Up, Loner (4+), Mighty Blow, Thick Skull, Unsteady]
    plays_for: [Badlands Brawl]
    special_rule: Krump and Smash
  wilhelm-chaney:
    name: Wilhelm Chaney
    cost: 220000
    stats: {ma: 8, st: 4, ag: 3, pa: 4, av: 9}
    keywords: [Blitzer, Undead, Werewolf]
    skills: [Catch, Claws, Frenzy, Loner (4+), Regeneration, Wrestle]
    plays_for: [Sylvanian Spotlight]
    special_rule: Savage Mauling
  willow-rosebark:
    name: Willow Rosebark
    cost: 160000
    stats: {ma: 6, st: 4, ag: 3, pa: 5, av: 9}
    keywords: [Blitzer, Dryad]
    skills: [Dauntless, Loner (4+), Sidestep, Thick Skull]
    plays_for: [Woodland League]
    special_rule: Woodland Fury
  withergrasp-doubledrool:
    name: Withergrasp Doubledrool
    cost: 170000
    stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
    keywords: [Beastman, Blocker]
    skills: [Foul Appearance, Loner (4+), Prehensile Tail, Tackle, Tentacles, Two Heads, Wrestle]
    plays_for: [Favoured of Nurgle]
    special_rule: Watch Out!
  zolcath-the-zoat:
    name: Zolcath the Zoat
    cost: 220000
    stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
    keywords: [Big Guy, Zoat]
    skills: [Disturbing Presence, Juggernaut, Loner (4+), Mighty Blow, Prehensile Tail, Regeneration, Sure Feet]
    plays_for: [Elven Kingdoms League, Lustrian Superleague]
    special_rule: Excuse me, are you a Zoat?
  zzharg-madeye:
    name: Zzharg Madeye
    cost: 130000
    stats: {ma: 4, st: 4, ag: 4, pa: 3, av: 10}
    keywords: [Dwarf, Special]
    skills: [Cannoneer, Hail Mary Pass, Loner (4+), Nerves of Steel, Secret Weapon, Thick Skull]
    plays_for: [Favoured of Hashut]
    special_rule: Blastin' Solves Everything
