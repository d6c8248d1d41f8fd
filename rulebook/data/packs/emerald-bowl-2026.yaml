format: 1
name: Emerald Bowl 2026
version: As inferred
ruleset: bb2025
confidence: >-
  The figures are inferred from the checks that BBRosterVisualizer ran on the event's rosters. The real list of
  stars may be longer, and Rashnak Backstabber is our reading of a misspelt name.

skill_unit: gold
skills:
  primary: 20000
  secondary: 30000
  max_per_player: 1

tiers:
  - number: 1
    races: [Amazon, Lizardmen, Necromantic Horror, Old World Alliance, Wood Elf]
    packages:
      - {team_gold: 1150000, flowing_funds: 110000, max_secondaries: 0}
  - number: 2
    races: [Dark Elf, Norse, Orc, Shambling Undead, Skaven, Tomb Kings, Underworld Denizens]
    packages:
      - {team_gold: 1150000, flowing_funds: 130000, max_secondaries: 0}
  - number: 3
    races: [Bretonnian, Dwarf, Elven Union, High Elf, Human, Nurgle, Slann, Vampire]
    packages:
      - {team_gold: 1150000, flowing_funds: 140000, max_secondaries: 1}
  - number: 4
    races: [Black Orc, Chaos Chosen, Chaos Dwarf, Chaos Renegade, Gnome, Goblin, Imperial Nobility, Khorne]
    packages:
      - {team_gold: 1150000, flowing_funds: 150000, max_secondaries: 2}
  - number: 5
    races: [Halfling, Ogre, Snotling]
    packages:
      - {team_gold: 1150000, flowing_funds: 170000, max_secondaries: 3, max_stars: 2}

stars:
  classes:
    - stars:
        [Akhorne the Squirrel, Barik Farblast, Fungus the Loon, Glart Smashrip, Grak, Crumbleberry, Grim Ironjaw,
         Grombrindal, Puggy Baconbreath, Rashnak Backstabber, Rodney Roachbait, Rumbelow Sheepskin,
         Scrappa Sorehead, Swiftvine Glimmershard]

inducements:
  Blitzer's Best Keg: null
  Bribe: 3
  Halfling Master Chef: null
  Mortuary Assistant: null
  Part-time Assistant Coach: null
  Plague Doctor: null
  Riotous Rookies: null
  Team Mascot: null
  Temp Agency Cheerleader: null

squads:
  size: 2
  min_tier_sum: 3
  pool_by_tier_sum: {4: 25000, 5: 35000, 6: 40000, 7: 50000, 8: 60000, 9: 70000, 10: 90000}
  all_must_draw: true
