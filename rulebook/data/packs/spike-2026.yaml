format: 1
name: Spike! 2026
version: As transcribed
ruleset: bb2025
confidence: >-
  The figures have one source, bb-tournament-validator, which read the stars' table from a picture. Three are our
  own reading: an elite secondary costs 2.5 points, a star costs gold as well as points, and a pair is taxed once.
  Ask the organiser before you rely on them.

skill_unit: points
skills:
  primary: 1
  secondary: 2
  elite_surcharge: 0.5

tiers:
  - number: 1
    races: [Old World Alliance]
    packages:
      - {team_gold: 1100000, skill_purse: 6, max_stars: 2}
      - {team_gold: 1070000, skill_purse: 7, max_stars: 2}
      - {team_gold: 1130000, skill_purse: 5, max_stars: 2}
  - number: 2
    races:
      [Amazon, Dark Elf, High Elf, Lizardmen, Necromantic Horror, Orc, Shambling Undead, Skaven,
       Underworld Denizens, Wood Elf]
    packages:
      - {team_gold: 1105000, skill_purse: 7, max_stars: 2}
      - {team_gold: 1075000, skill_purse: 8, max_stars: 2}
      - {team_gold: 1135000, skill_purse: 6, max_stars: 2}
  - number: 3
    races: [Dwarf, Human, Norse, Nurgle]
    packages:
      - {team_gold: 1110000, skill_purse: 8, max_stars: 2}
      - {team_gold: 1080000, skill_purse: 9, max_stars: 2}
      - {team_gold: 1140000, skill_purse: 7, max_stars: 2}
  - number: 4
    races: [Chaos Chosen, Chaos Dwarf, Chaos Renegade, Elven Union, Imperial Nobility, Tomb Kings, Vampire]
    packages:
      - {team_gold: 1120000, skill_purse: 9, max_stars: 2}
      - {team_gold: 1090000, skill_purse: 10, max_stars: 2}
      - {team_gold: 1150000, skill_purse: 8, max_stars: 2}
  - number: 5
    races: [Black Orc, Bretonnian, Khorne, Snotling]
    packages:
      - {team_gold: 1130000, skill_purse: 10, max_stars: 2}
      - {team_gold: 1100000, skill_purse: 11, max_stars: 2}
      - {team_gold: 1160000, skill_purse: 9, max_stars: 2}
  - number: 6
    races: [Gnome, Goblin, Halfling, Ogre]
    packages:
      - {team_gold: 1140000, skill_purse: 11, max_stars: 2}
      - {team_gold: 1110000, skill_purse: 12, max_stacked: null, max_stars: 2}
      - {team_gold: 1170000, skill_purse: 10, max_stars: 2}

stars:
  classes:
    - stars: [Akhorne the Squirrel]
      tax_by_tier: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}
    - stars: [Anqi Panqi, Glotl Stop]
      tax_by_tier: {2: 3}
    - stars: [Barik Farblast]
      tax_by_tier: {1: 0, 3: 0, 4: 0, 5: 0, 6: 0}
    - stars: [Bilerot Vomitflesh]
      tax_by_tier: {3: 3, 4: 3}
    - stars: [Boa Kon'ssstriktr]
      tax_by_tier: {2: 2}
    - stars: [Bomber Dribblesnot]
      tax_by_tier: {5: 9, 6: 10}
    - stars: [Captain Karina von Riesz, Eldril Sidewinder, Jeremiah Kool, Wilhelm Chaney, Zolcath the Zoat]
      tax_by_tier: {2: 4, 4: 4}
    - stars: [Cindy Piewhistle]
      tax_by_tier: {6: 10}
    - stars: [Count Luthor von Drakenborg, Ivan 'the Animal' Deathshroud]
      tax_by_tier: {2: 5, 4: 5}
    - stars: [Deeproot Strongbranch]
      tax_by_tier: {2: 4, 6: 4}
    - stars: [Dribl, Drull]
      tax_by_tier: {2: 5}
    - stars: [Estelle la Veneaux, Skitter Stab-Stab]
      tax_by_tier: {2: 4}
    - stars: [Fungus the Loon]
      tax_by_tier: {2: 3, 4: 3, 5: 3, 6: 3}
    - stars: [Glart Smashrip]
      tax_by_tier: {2: 4, 5: 5, 6: 5}
    - stars: [Gloriel Summerbloom]
      tax_by_tier: {2: 2, 4: 2}
    - stars: [Grak, Crumbleberry]
      tax_by_tier: {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3}
    - stars: [Grashnak Blackhoof]
      tax_by_tier: {3: 3, 4: 3, 5: 3}
    - stars: [Gretchen Wächter]
      tax_by_tier: {2: 1, 4: 1}
    - stars: [Griff Oberwald]
      tax_by_tier: {3: 8, 4: 8, 5: 9}
    - stars: [Grim Ironjaw]
      tax_by_tier: {3: 4, 6: 4}
    - stars: [Grombrindal, Josef Bugman, Puggy Baconbreath, The Mighty Zug]
      tax_by_tier: {1: 3, 3: 3, 4: 3, 5: 3, 6: 3}
    - stars: [Guffle Pusmaw, Withergrasp Doubledrool]
      tax_by_tier: {3: 2, 4: 2}
    - stars: [H'thark the Unstoppable]
      tax_by_tier: {2: 5, 4: 5, 5: 6, 6: 7}
    - stars: [Hakflem Skuttlespike]
      tax_by_tier: {2: 6}
    - stars: [Helmut Wulf]
      tax_by_tier: {1: 3, 3: 3, 4: 3, 5: 3}
    - stars: [Ivar Eriksson]
      tax_by_tier: {1: 4, 3: 4, 4: 4, 5: 4}
    - stars: [Jordell Freshbreeze]
      tax_by_tier: {2: 3, 4: 3, 6: 5}
    - stars: [Karla von Kill]
      tax_by_tier: {1: 3, 2: 3, 3: 3, 4: 3, 5: 3}
    - stars: [Kiroth Krakeneye, Lucien Swift, Valen Swift, Roxanna Darknail]
      tax_by_tier: {2: 3, 4: 3}
    - stars: [Kreek Rustgouger]
      tax_by_tier: {2: 5, 5: 5, 6: 5}
    - stars: [Lord Borak the Despoiler]
      tax_by_tier: {3: 4, 4: 4, 5: 4}
    - stars: [Maple Highgrove]
      tax_by_tier: {2: 5, 6: 4}
    - stars: [Max Spleenripper]
      tax_by_tier: {4: 3, 5: 3}
    - stars: [Morg 'n' Thorg]
      tax_by_tier: {3: 8, 4: 8, 5: 9, 6: 9}
    - stars: [Nobbla Blackwart, Varag Ghoul-Chewer]
      tax_by_tier: {2: 4, 4: 5, 5: 5, 6: 5}
    - stars: [Rashnak Backstabber, Scrappa Sorehead]
      tax_by_tier: {2: 2, 4: 2, 5: 2, 6: 2}
    - stars: [Ripper Bolgrot]
      tax_by_tier: {2: 4, 4: 4, 5: 4, 6: 4}
    - stars: [Rodney Roachbait, Swiftvine Glimmershard]
      tax_by_tier: {2: 2, 6: 2}
    - stars: [Rowana Forestfoot]
      tax_by_tier: {2: 3, 6: 3}
    - stars: [Rumbelow Sheepskin]
      tax_by_tier: {6: 3}
    - stars: [Scyla Anfingrimm]
      tax_by_tier: {4: 4, 5: 4}
    - stars: [Skrorg Snowpelt]
      tax_by_tier: {1: 5, 3: 5, 4: 5, 5: 6, 6: 6}
    - stars: [Skrull Halfheight]
      tax_by_tier: {2: 0, 3: 0, 4: 0, 6: 0}
    - stars: [The Black Gobbo]
      tax_by_tier: {2: 6, 4: 7, 5: 7, 6: 8}
    - stars: [Thorsson Stoutmead]
      tax_by_tier: {1: 5, 3: 5, 4: 5, 5: 5, 6: 6}
    - stars: [Willow Rosebark]
      tax_by_tier: {2: 1, 6: 1}
    - stars: [Zzharg Madeye]
      tax_by_tier: {4: 2, 5: 2}

inducements:
  Blitzer's Best Keg: null
  Bribe: null
  Dodgy League Rep (referee): null
  Extra Team Training: null
  Halfling Master Chef: null
  Part-time Assistant Coach: null
  Team Mascot: null
  Temp Agency Cheerleader: null
  Weather Mage: null
