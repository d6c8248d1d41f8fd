format: 1
name: NAF World Cup 2027
version: Draft 2.1
ruleset: bb2025
confidence: >-
  This is a draft, and may change. Three transcriptions agree: Blood Bowl Sideline, bb-tournament-validator and
  EuroBowl27Builder. The last one differs twice, in giving Black Orcs no stars and every team three bribes at most.
  The organisers' own document was not seen.
notes:
  - A star whom both sides of a game have hired plays for neither.

skill_unit: spp
skills:
  primary: 6
  secondary: 10
  elite_surcharge: 2
  stack_surcharge: 2

tiers:
  - races: [Amazon, High Elf, Orc, Skaven, Underworld Denizens]
    packages:
      - {team_gold: 1080000, skill_purse: 44}
  - races: [Shambling Undead]
    packages:
      - {team_gold: 1080000, skill_purse: 52, max_stacked: 1}
  - races: [Snotling]
    packages:
      - {team_gold: 1080000, skill_purse: 60, max_stars: 2}
  - races: [Dark Elf, Old World Alliance]
    packages:
      - {team_gold: 1100000, skill_purse: 44}
  - races: [Nurgle]
    packages:
      - {team_gold: 1100000, skill_purse: 52}
  - races: [Human]
    packages:
      - {team_gold: 1100000, skill_purse: 58, max_stacked: 1}
  - races: [Lizardmen, Wood Elf]
    packages:
      - {team_gold: 1140000, skill_purse: 44}
  - races: [Imperial Nobility, Tomb Kings]
    packages:
      - {team_gold: 1140000, skill_purse: 58, max_stacked: 1}
  - races: [Chaos Chosen]
    packages:
      - {team_gold: 1140000, skill_purse: 58, max_stacked: 2}
  - races: [Chaos Renegade]
    packages:
      - {team_gold: 1140000, skill_purse: 66, max_stars: 2}
  - races: [Necromantic Horror]
    packages:
      - {team_gold: 1160000, skill_purse: 52}
  - races: [Bretonnian]
    packages:
      - {team_gold: 1160000, skill_purse: 58, max_stacked: 1, max_stars: 2}
  - races: [Goblin]
    packages:
      - {team_gold: 1160000, skill_purse: 60, max_stars: 2}
  - races: [Black Orc]
    packages:
      - {team_gold: 1160000, skill_purse: 60, max_stacked: 2, max_stars: 2}
  - races: [Slann]
    packages:
      - {team_gold: 1180000, skill_purse: 52, max_stacked: 1}
  - races: [Chaos Dwarf]
    packages:
      - {team_gold: 1180000, skill_purse: 58, max_stacked: 2}
  - races: [Elven Union]
    packages:
      - {team_gold: 1180000, skill_purse: 60}
  - races: [Halfling]
    packages:
      - {team_gold: 1180000, skill_purse: 60, max_stars: 2}
  - races: [Ogre]
    packages:
      - {team_gold: 1180000, skill_purse: 66, max_stacked: 2, max_stars: 2}
  - races: [Vampire]
    packages:
      - {team_gold: 1200000, skill_purse: 44}
  - races: [Khorne]
    packages:
      - {team_gold: 1200000, skill_purse: 58}
  - races: [Gnome]
    packages:
      - {team_gold: 1200000, skill_purse: 58, max_stars: 2}
  - races: [Norse]
    packages:
      - {team_gold: 1200000, skill_purse: 58, max_stacked: 2, max_stars: 2}
  - races: [Dwarf]
    packages:
      - {team_gold: 1200000, skill_purse: 60, max_stacked: 2}

stars:
  banned:
    [Cindy Piewhistle, Deeproot Strongbranch, Grak, Crumbleberry, Griff Oberwald, Hakflem Skuttlespike,
     H'thark the Unstoppable, Ivar Eriksson, Jordell Freshbreeze, Lord Borak the Despoiler, Maple Highgrove,
     Morg 'n' Thorg, Ripper Bolgrot, Skitter Stab-Stab, Skrorg Snowpelt, Varag Ghoul-Chewer]
  count_toward_minimum: false
  tax_by_total_price:
    - {at_least: 0, tax: 18}
    - {at_least: 200000, tax: 24}
    - {at_least: 300000, tax: 32}
  inducement_caps:
    - {star_skill: Secret Weapon, inducement: Bribe, max: 2}

inducements:
  Blitzer's Best Keg: null
  Bribe: null
  Halfling Master Chef: null
  Riotous Rookies: null
  Team Mascot: null

squads: {size: 6, races_differ: true, stars_differ: true}
