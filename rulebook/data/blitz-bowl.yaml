# The Final Fantasy d20 mini-game. What its pages do not give is the Competition Rules Pack's, at a tenth of the price.
extends: crp
without: [skills, skill_categories, races, stars, inducements, inducement_groups, raising, advancement, finals]
divide_gold_by: 10
id: blitz-bowl
name: Blitz Bowl
description: A variant from the Final Fantasy d20 role-playing game, not the boxed game. Some tables are stand-ins.
notes:
  - The SPP prices of skills are stand-ins to edit. They are the Second Season's.
  - What an improvement adds to a player's value is a stand-in to edit. It is a tenth of the Competition Rules Pack's.
  - The teams are stand-ins to edit. They are Torshov's own, since the game's lists were not found.
  - So are the tables for a random skill and a random characteristic.
  - Staff, inducements, winnings, casualties and the MVP follow the Competition Rules Pack, at a tenth of its prices.
currency: gil
gold_step: 1000
include:
  - blitz-bowl/skills.yaml
  - blitz-bowl/races.yaml

staff:
  apothecary: {name: White Mage, plural: White Mage}

inducements:
  keg: {name: Potion, max: 2, cost: 5000}
  bribe: {name: Bribe, max: 3, cost: 10000}
  extra-team-training: {name: Extra Team Training, max: 4, cost: 10000}
  wandering-apothecary:
    {name: Wandering White Mage, max: 2, cost: 10000, needs_apothecary_access: true, care: [apothecary]}
  wizard: {name: Black Mage, max: 1, cost: 15000}
star_hire: {max: 0}
grounds:
  facilities:
    beer-stand: {summary: A free potion.}
    infirmary: {summary: A free Wandering White Mage., free_inducement: [wandering-apothecary]}
stadiums:
  attributes:
    apothecaries: {summary: A free Wandering White Mage., free_inducement: [wandering-apothecary]}

casualties:
  rolls_twice: null
  regeneration: {skill: Photosynthesis, weathers: [Nice, Very Sunny, Sweltering Heat]}
  causes:
    special_action: {name: "Chainsaw, bomb, stab or gun"}

advancement:
  mechanic: spend_spp
  titles: [Rookie, Experienced, Level 3, Level 4, Level 5, Level 6, Level 7]
  experienced_at: 6
  purchases:
    chosen_primary: {name: Primary skill, gains: primary, value: 2000, spp: [6, 8, 12, 16, 20, 30]}
    random_primary:
      {name: Random primary skill, gains: primary, random: true, value: 2000, spp: [3, 4, 6, 8, 10, 15]}
    chosen_secondary: {name: Secondary skill, gains: secondary, value: 3000, spp: [12, 14, 18, 22, 26, 40]}
    random_secondary:
      {name: Random secondary skill, gains: secondary, random: true, value: 3000, spp: [6, 8, 12, 16, 20, 30]}
    characteristic:
      {name: Random characteristic, gains: characteristic, random: true, spp: [18, 20, 24, 28, 32, 50]}
  random_die: D16
  characteristic_dice: D16
  characteristic_table:
    - {up_to: 13, options: [ma, av]}
    - {up_to: 14, options: [ag]}
    - {up_to: 15, options: [st, ag]}
    - {up_to: 16, options: [ma, st, ag, av]}
  characteristic_values: {ma: 3000, av: 3000, ag: 4000, st: 5000}
  max_per_characteristic: 2
  limit_counts_injuries: true

off_season:
  redraft: {per_touchdown: 1000, per_casualty: 0}
