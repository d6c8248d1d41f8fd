format: 1
name: EuroBowl 2026
version: Final
ruleset: bb2025
confidence: >-
  Three transcriptions agree: Blood Bowl Sideline, bb-tournament-validator and blood-bayes. The organisers' own
  document was not seen.

skill_unit: gold
skills:
  primary: 20000
  secondary: 40000
  elite_surcharge: 10000
  stack_surcharge: 10000
  stacks_hold_secondaries: false

tiers:
  - number: 1
    races: [Old World Alliance, Orc, Wood Elf]
    packages:
      - {team_gold: 1070000, skill_purse: 120000, flowing_funds: 10000, max_secondaries: 3, max_stacked: 3}
  - number: 2
    races: [Amazon, Skaven, Underworld Denizens]
    packages:
      - {team_gold: 1070000, skill_purse: 140000, flowing_funds: 20000, max_secondaries: 3, max_stacked: 3}
  - number: 3
    races: [Dark Elf, High Elf, Human, Lizardmen, Shambling Undead, Vampire]
    packages:
      - {team_gold: 1080000, skill_purse: 160000, flowing_funds: 30000, max_secondaries: 3, max_stacked: 3}
  - number: 4
    races: [Necromantic Horror, Norse, Nurgle, Slann, Tomb Kings]
    packages:
      - {team_gold: 1100000, skill_purse: 190000, flowing_funds: 30000, max_secondaries: 3, max_stacked: 3}
  - number: 5
    races: [Chaos Chosen, Chaos Dwarf, Dwarf, Elven Union, Imperial Nobility, Snotling]
    packages:
      - {team_gold: 1120000, skill_purse: 220000, flowing_funds: 30000, max_secondaries: 3, max_stacked: 3, max_stars: 2}
  - number: 6
    races: [Black Orc, Bretonnian, Chaos Renegade, Gnome, Goblin, Halfling, Khorne]
    packages:
      - {team_gold: 1140000, skill_purse: 240000, flowing_funds: 40000, max_secondaries: 3, max_stacked: 3, max_stars: 2}
  - number: 7
    races: [Ogre]
    packages:
      - {team_gold: 1150000, skill_purse: 270000, flowing_funds: 50000, max_secondaries: 3, max_stacked: 3, max_stars: 2}

stars:
  banned:
    [Bomber Dribblesnot, Cindy Piewhistle, Dribl, Drull, Estelle la Veneaux, Griff Oberwald, Hakflem Skuttlespike,
     H'thark the Unstoppable, Ivan 'the Animal' Deathshroud, Jeremiah Kool, Jordell Freshbreeze, Morg 'n' Thorg,
     Roxanna Darknail]
  classes:
    - name: Legend
      stars:
        [Deeproot Strongbranch, Grak, Crumbleberry, Ivar Eriksson, Kreek Rustgouger, Lord Borak the Despoiler,
         Lucien Swift, Valen Swift, Maple Highgrove, Ripper Bolgrot, Skitter Stab-Stab, Skrorg Snowpelt,
         Zolcath the Zoat]
      tax_by_tier: {5: 100000, 6: 80000, 7: 80000}
      max: 1
    - name: Veteran
      tax_by_tier: {5: 50000, 6: 40000, 7: 40000}
  may_mix_classes: false
  bar_secondaries: true
  bar_stacks: true

inducements:
  Blitzer's Best Keg: null
  Bribe: null
  Dodgy League Rep (referee): null
  Halfling Master Chef: null
  Mortuary Assistant: null
  Plague Doctor: null
  Riotous Rookies: null
  Team Mascot: null
  Wandering Apothecary: null
  Weather Mage: null
