# The 2016 edition with Death Zone Seasons One and Two. It lists what differs from the Competition Rules Pack.
extends: crp
without: [skills, skill_categories, races, stars, finals]
id: bb2016
name: 2016 edition
description: The Competition Rules Pack's mechanics, with MVP nominees, expensive mistakes and a redraft.
notes:
  - No book was at hand for inducement money, the expensive mistakes table, prizes or the redraft. Check them against yours.
include:
  - bb2016/skills.yaml
  - bb2016/races.yaml
  - bb2016/stars.yaml

value: {free_skill: Disposable}
petty_cash: {mechanic: difference_only}

inducements:
  keg: {name: Bloodweiser Keg}
  card: null
  good-karma: null
  random-event: null
  desperate-measure: null
  horatio-x-schottenheim: {name: Horatio X Schottenheim, max: 1, cost: 80000, group: staff}
  fink-da-fixer:
    {name: Fink da Fixer, max: 1, cost: 50000, group: staff, only_for: [Goblin, Ogre, Orc, Underworld Denizens]}
  papa-skullbones:
    {name: Papa Skullbones, max: 1, cost: 80000, group: staff, only_for: [Chaos Chosen, Chaos Renegade, Nurgle]}
  galandril-silverwater:
    {name: Galandril Silverwater, max: 1, cost: 50000, group: staff, only_for: [Elven Union, High Elf, Wood Elf]}
  krot-shockwhisker:
    {name: Krot Shockwhisker, max: 1, cost: 80000, group: staff, only_for: [Skaven, Underworld Denizens]}
  kari-coldsteel: {name: Kari Coldsteel, max: 1, cost: 50000, group: staff, only_for: [Amazon, Dwarf, Human, Norse]}
inducement_groups: {card: null, staff: 6}
grounds:
  facilities:
    beer-stand: {summary: A free keg.}

mvp: {mechanic: nominees, nominees: 3, includes_dead: false, includes_hired: false}
raising:
  necromancer: {teams: [Necromantic Horror, Shambling Undead]}

spiralling_expenses: {enabled: false}
expensive_mistakes: {enabled: true}

off_season:
  prizes: [100000, 60000, 30000]
  redraft: {enabled: true, carries_fans: true}
