# The Competition Rules Pack, also called LRB6, with the NAF's clarifications.
format: 1
errata: 4
id: crp
name: Competition Rules Pack (LRB6)
description: Fan factor, FAME, improvement rolls and spiralling expenses, with the NAF's clarifications.
notes:
  - Inducement money follows the NAF's example. The book's own procedure is a setting.
  - Special Play cards are included, and banned until a league allows them.
include:
  - crp/skills.yaml
  - crp/races.yaml
  - crp/stars.yaml
  - options/torshov.yaml
  - options/team-rating.yaml
  - options/stadiums.yaml
  - options/expenses.yaml
gold_step: 5000

# Teams

characteristics:
  ma: {name: MA, best: 10, worst: 1}
  st: {name: ST, best: 10, worst: 1}
  ag: {name: AG, best: 10, worst: 1}
  av: {name: AV, best: 10, worst: 1}

draft: {budget: 1000000, min_players: 11, max_players: 16, starting_fans: 0, max_fans: 9, fan_price: 10000}
value: {per_fan: 10000, counts_absent: false}

staff:
  rerolls: {name: Re-roll, plural: Re-rolls, max: 8, later_multiplier: 2}
  apothecary: {name: Apothecary, plural: Apothecary, max: 1, price: 50000, apothecary: true}
  assistant_coaches: {name: Assistant coach, plural: Assistant coaches, max: 99, price: 10000}
  cheerleaders: {name: Cheerleader, plural: Cheerleaders, max: 99, price: 10000}

# Before the match

gate: {mechanic: fame, dice: 2D6}

weather:
  dice: 2D6
  table:
    - {up_to: 2, name: Sweltering Heat}
    - {up_to: 3, name: Very Sunny}
    - {up_to: 10, name: Nice}
    - {up_to: 11, name: Pouring Rain}
    - {up_to: 12, name: Blizzard}

journeymen: {up_to: 11, trait: Loner, optional: true}
petty_cash: {mechanic: answering}
finals: {winnings_multiplier: 2, petty_cash: false, hires: false}

inducements:
  keg: {name: Bloodweiser Babe, max: 2, cost: 50000}
  bribe: {name: Bribe, max: 3, cost: 100000, deals: [{teams: [Goblin], cost: 50000}]}
  extra-team-training: {name: Extra Team Training, max: 4, cost: 100000}
  halfling-master-chef: {name: Halfling Master Chef, max: 1, cost: 300000, deals: [{teams: [Halfling], cost: 100000}]}
  igor: {name: Igor, max: 1, cost: 100000, needs_no_apothecary: true, care: [regeneration]}
  wandering-apothecary:
    {name: Wandering Apothecary, max: 2, cost: 100000, needs_apothecary_access: true, care: [apothecary]}
  wizard: {name: Wizard, max: 1, cost: 150000}
  card: {name: Special Play card, max: 5, cost: 50000, group: card, banned: true}
  good-karma: {name: Good Karma card, max: 5, cost: 100000, group: card, banned: true}
  random-event: {name: Random Events card, max: 5, cost: 200000, group: card, banned: true}
  desperate-measure: {name: Desperate Measures card, max: 5, cost: 400000, group: card, banned: true}
inducement_groups: {card: 5}
mercenaries: {max: 16, surcharge: 30000, skill_price: 50000, trait: Loner}
star_hire: {max: 2, cancels_when_shared: true}

grounds:
  facilities:
    roof: {weather: Nice, summary: The weather is always nice.}
    beer-stand: {summary: A free Bloodweiser Babe.}
    infirmary: {free_inducement: [wandering-apothecary, igor]}
stadiums:
  attributes:
    apothecaries: {free_inducement: [wandering-apothecary, igor]}

# The match

events:
  touchdown: {name: Touchdown, spp: 3}
  casualty: {name: Casualty, spp: 2}
  completion: {name: Completion, spp: 1}
  interception: {name: Interception, spp: 2}
  mvp: {name: MVP, spp: 5}

mvp: {mechanic: random, nominees: 3, includes_dead: true, includes_hired: true}

casualties:
  mechanic: apothecary_first
  dice: D68
  per_niggling_injury: 0
  skill_modifiers: {}
  rolls_twice: Decay
  max_loss: 2
  all_care_skips: [star]
  results:
    badly_hurt: {up_to: 38, name: Badly Hurt}
    seriously_hurt: {up_to: 48, name: Miss Next Game, misses_next_game: true}
    serious_injury: {up_to: 52, name: Niggling Injury, misses_next_game: true, niggling: true}
    smashed_hip: {up_to: 53, name: Smashed Hip, misses_next_game: true, injury: smashed_hip}
    smashed_ankle: {up_to: 54, name: Smashed Ankle, misses_next_game: true, injury: smashed_ankle}
    concussion: {up_to: 55, name: Serious Concussion, misses_next_game: true, injury: concussion}
    fractured_skull: {up_to: 56, name: Fractured Skull, misses_next_game: true, injury: fractured_skull}
    broken_neck: {up_to: 57, name: Broken Neck, misses_next_game: true, injury: broken_neck}
    collar_bone: {up_to: 58, name: Smashed Collar Bone, misses_next_game: true, injury: collar_bone}
    dead: {up_to: 68, name: Dead, dead: true}
  # No result of this edition rolls on this table. Each names its row.
  lasting_dice: D6
  lasting:
    smashed_hip: {up_to: 1, name: Smashed Hip, characteristic: ma}
    smashed_ankle: {up_to: 2, name: Smashed Ankle, characteristic: ma}
    concussion: {up_to: 3, name: Serious Concussion, characteristic: av}
    fractured_skull: {up_to: 4, name: Fractured Skull, characteristic: av}
    broken_neck: {up_to: 5, name: Broken Neck, characteristic: ag}
    collar_bone: {up_to: 6, name: Smashed Collar Bone, characteristic: st}
  regeneration: {skill: Regeneration, target: 4}
  causes:
    block: {name: Block, earns_spp: true}
    foul: {name: Foul}
    crowd: {name: Pushed into the crowd, no_causer: true}
    dodge: {name: Failed dodge or leap, no_causer: true}
    rush: {name: Failed Go For It, no_causer: true}
    special_action: {name: "Chainsaw, bomb or stab"}
    thrown_player: {name: Hit by a thrown player}
    eaten: {name: Eaten by a team-mate, fixed_result: dead}
    other: {name: Something else}

raising:
  necromancer:
    name: Raising the dead
    teams: [Necromantic, Undead]
    positions: [zombie]
    victim_max_stats: {st: 4}
    victim_not_skills: [Regeneration, Stunty]
    per_game: 1
    free: true
  nurgles_rot:
    name: Nurgle's Rot
    killer_skill: Nurgle's Rot
    race: nurgle
    causes: [block, foul]
    plays_at_once: false
    victim_max_stats: {st: 4}
    victim_not_skills: [Decay, Regeneration, Stunty]
    per_game: 16
    free: true

results:
  played: {name: Played to the end}
  conceded:
    name: Conceded
    outcome: one_concedes
    score: lead_by_one
    awarded_touchdowns_earn_spp: false
    terms: {mvps: 2, winnings: both}
    conceder: {bonuses: false, mvps: 0, winnings: fixed, fans: desert, players_may_quit: true}
  conceded_without_penalty:
    {name: Conceded without penalty, outcome: one_concedes, score: lead_by_one, awarded_touchdowns_earn_spp: false}
  walkover:
    name: Walkover
    played: false
    outcome: one_concedes
    touchdowns: 2
    awarded_touchdowns_earn_spp: false
    terms: &nothing {bonuses: false, mvps: 0, winnings: fixed, fans: unchanged}
    conceder: *nothing
  double_forfeit: {name: Double forfeit, played: false, outcome: both_lose, terms: *nothing}
  ruled_draw: {name: Ruled draw, played: false, outcome: draw, terms: *nothing}

friendlies: {spp: true, mvps: true, winnings_percent: 100, injuries: true, league_rolls: true}

# After the match

post_match_steps:
  [advancement, winnings, winnings_reroll, spiralling_expenses, residency, fans, injuries, quitting, eviction,
   sponsor_dues, new_sponsor, hiring, stadium, building, expensive_mistakes]

winnings: {mechanic: fame, dice: D6, per_pip: 10000, win_or_draw: 10000, winner_rerolls: true}
spiralling_expenses: {enabled: true}
fans: {mechanic: fan_factor, name: Fan factor, dice: 2D6, win_dice: 3D6, min: 0, max: 18}
quitting: {min_spp: 51, dice: D6, up_to: 3}

advancement:
  mechanic: thresholds
  titles: [Rookie, Experienced, Veteran, Emerging Star, Star, Super Star, Legend]
  thresholds: [6, 16, 31, 51, 76, 176]
  purchases:
    improvement: {name: Improvement roll, gains: characteristic, random: true}
    normal: {name: Normal skill, gains: primary, value: 20000}
    double: {name: Skill on a double, gains: secondary, value: 30000}
  forced_by: improvement
  characteristic_dice: 2D6
  characteristic_table:
    - {up_to: 9, options: []}
    - {up_to: 10, options: [ma, av]}
    - {up_to: 11, options: [ag]}
    - {up_to: 12, options: [st]}
  characteristic_values: {ma: 30000, av: 30000, ag: 40000, st: 50000}
  max_per_characteristic: 2
  limit_counts_injuries: true

hiring: {keeps_at_list_price: true}

# These two came with the 2016 edition, and are here for a league that wants them.
expensive_mistakes:
  mechanic: table
  enabled: false
  dice: D6
  mishaps:
    averted: {name: Crisis Averted, effect: none}
    minor: {name: Minor Incident, effect: lose_dice, dice: D3, per_pip: 10000}
    major: {name: Major Incident, effect: lose_half}
    catastrophe: {name: Catastrophe, effect: keep_dice, dice: 2D6, per_pip: 10000}
  bands:
    - {at_least: 100000, results: [minor, averted, averted, averted, averted, averted]}
    - {at_least: 200000, results: [minor, minor, averted, averted, averted, averted]}
    - {at_least: 300000, results: [major, minor, minor, averted, averted, averted]}
    - {at_least: 400000, results: [catastrophe, major, minor, minor, averted, averted]}
    - {at_least: 500000, results: [catastrophe, catastrophe, major, minor, minor, averted]}

off_season:
  prizes: [0]
  trophy_staff: rerolls
  recovery: {dice: D6, target: 4, apothecary_bonus: 1}
  redraft:
    mechanic: season_record
    enabled: false
    base: 1000000
    per_game: 10000
    per_touchdown: 5000
    per_casualty: 5000
    agent_fee: 20000
    retirement_dice: D6

table:
  win: 3
  draw: 1
  loss: 0
  bonuses:
    touchdowns: {name: Three or more touchdowns, enabled: false, counts: touchdowns, at_least: 3}
    shut_out: {name: No touchdown conceded, enabled: false, counts: touchdowns_against, at_most: 0}
    casualties: {name: Three or more casualties, enabled: false, counts: casualties, at_least: 3}
  tie_breaks: [td_difference, td_for, casualties_for]

rating: {mechanic: torshov}
