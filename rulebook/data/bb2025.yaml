# Third Season, with the errata of November 2025 and May 2026.
format: 1
errata: 4
id: bb2025
name: Third Season (2025)
description: The 2025 rulebook's league rules, with the errata up to May 2026.
include:
  - bb2025/skills.yaml
  - bb2025/races.yaml
  - bb2025/stars.yaml
  - bb2025/inducements.yaml
  - options/torshov.yaml
  - options/team-rating.yaml
  - options/stadiums.yaml
  - options/expenses.yaml
gold_step: 5000

# Teams

characteristics:
  ma: {name: MA, best: 9, worst: 1}
  st: {name: ST, best: 8, worst: 1}
  ag: {name: AG, best: 1, worst: 6, target: true}
  pa: {name: PA, best: 1, worst: 6, target: true}
  av: {name: AV, best: 11, worst: 3, target: true}

draft:
  budget: 1000000
  min_players: 11
  max_players: 16
  minority_trait: Insignificant
  starting_fans: 1
  max_fans: 3
  fan_price: 5000

staff:
  rerolls: {name: Re-roll, plural: Re-rolls, max: 8, later_multiplier: 2, droppable: false}
  apothecary: {name: Apothecary, plural: Apothecary, max: 1, price: 50000, apothecary: true}
  assistant_coaches: {name: Assistant coach, plural: Assistant coaches, max: 6, price: 10000}
  cheerleaders: {name: Cheerleader, plural: Cheerleaders, max: 6, price: 10000}

special_rules:
  Brawlin' Brutes:
    summary: A casualty earns 3 SPP and a touchdown 2.
    spp: {casualty: 3, touchdown: 2}
  Bribery and Corruption:
    summary: Bribes and biased referees cost less.
  Low Cost Linemen:
    summary: Linemen's hiring fees stay out of current team value.
    cheap_linemen: {keyword: Lineman, left_out_of: current_value}
  Masters of Undeath:
    summary: Once a match, a dead opponent can rise as a free lineman.
  Swarming:
    summary: Extra linemen can join a drive. It does not touch the books.
  Team Captain:
    summary: One player can be captain, and has Pro at no cost.
    captain: {skill: Pro, not_keywords: [Big Guy]}

# Before the match

gate: {mechanic: fan_factor, dice: D3}

weather:
  dice: 2D6
  table:
    - {up_to: 2, name: Sweltering Heat}
    - {up_to: 3, name: Very Sunny}
    - {up_to: 10, name: Perfect Conditions}
    - {up_to: 11, name: Pouring Rain}
    - {up_to: 12, name: Blizzard}

journeymen: {up_to: 11, trait: Loner (4+)}
petty_cash: {mechanic: difference_plus_spending, underdog_top_up: 50000}

# The match

events:
  touchdown: {name: Touchdown, spp: 3}
  casualty: {name: Casualty, spp: 2}
  completion: {name: Completion, spp: 1}
  interception: {name: Interception, spp: 2}
  team_mate_throw: {name: Superb team-mate throw, spp: 1}
  landing: {name: Safe landing, spp: 1}
  catch: {name: Catch, spp: 0}
  mvp: {name: MVP, spp: 4}

mvp: {mechanic: nominees, nominees: 6}

casualties:
  mechanic: regeneration_first
  dice: D16
  per_niggling_injury: 1
  skill_modifiers: {Decay: 1}
  results:
    badly_hurt: {up_to: 8, name: Badly Hurt}
    seriously_hurt: {up_to: 10, name: Seriously Hurt, misses_next_game: true}
    serious_injury: {up_to: 12, name: Serious Injury, misses_next_game: true, niggling: true}
    lasting_injury: {up_to: 14, name: Lasting Injury, misses_next_game: true, lasting: true}
    dead: {up_to: 16, name: Dead, dead: true}
  lasting_dice: D6
  lasting:
    head_injury: {up_to: 2, name: Head Injury, characteristic: av}
    smashed_knee: {up_to: 3, name: Smashed Knee, characteristic: ma}
    broken_arm: {up_to: 4, name: Broken Arm, characteristic: pa}
    dislocated_hip: {up_to: 5, name: Dislocated Hip, characteristic: ag}
    broken_shoulder: {up_to: 6, name: Broken Shoulder, characteristic: st}
  regeneration: {skill: Regeneration, target: 4}
  getting_even:
    target: 4
    trait: Hatred
    not_keywords: [Big Guy, Blitzer, Blocker, Catcher, Lineman, Runner, Special, Thrower]
  causes:
    block: {name: Block, earns_spp: true}
    foul: {name: Foul}
    crowd: {name: Pushed into the crowd, no_causer: true}
    dodge: {name: "Failed dodge, leap or jump", spp_skill: Arm Bar, no_causer: true}
    rush: {name: Failed rush, no_causer: true}
    special_action: {name: Special action, spp_skill: Violent Innovator}
    thrown_player: {name: Hit by a thrown player, spp_skill: Lethal Flight}
    eaten: {name: Eaten by a team-mate, fixed_result: dead}
    other: {name: Something else}

raising:
  masters_of_undeath:
    name: Masters of Undeath
    team_rule: Masters of Undeath
    victim_max_stats: {st: 4}
    victim_not_skills: [Stunty]
    per_game: 1
    free: true
  plague_ridden:
    name: Plague Ridden
    killer_skill: Plague Ridden
    causes: [block]
    victim_not_skills: [Decay, Regeneration, Stunty]
    victim_not_keywords: [Big Guy]
    per_game: 1
    free: false

results:
  played: {name: Played to the end}
  conceded:
    name: Conceded
    outcome: one_concedes
    touchdowns: 2
    terms: {mvps: 2, winnings: whole_gate}
    conceder:
      {bonuses: false, mvps: 0, winnings: fixed, keeps_spp: false, fans: desert, players_may_quit: true}
  conceded_without_penalty:
    name: Conceded without penalty
    outcome: one_concedes
    touchdowns: 2
  walkover:
    name: Walkover
    played: false
    outcome: one_concedes
    touchdowns: 2
    terms: {bonuses: false, mvps: 2, winnings: fixed, gold: 10000, gold_dice: D6}
    conceder: {bonuses: false, mvps: 0, winnings: fixed}
  double_forfeit:
    name: Double forfeit
    played: false
    outcome: both_lose
    terms: {bonuses: false, mvps: 0, winnings: fixed}
  ruled_draw:
    name: Ruled draw
    played: false
    outcome: draw
    terms: {bonuses: false, mvps: 0, winnings: fixed}

# After the match

# A step whose rule is switched off is left out.
post_match_steps:
  [winnings, winnings_reroll, spiralling_expenses, residency, fans, injuries, quitting, advancement, eviction,
   sponsor_dues, new_sponsor, hiring, stadium, building, expensive_mistakes]

winnings:
  mechanic: attendance
  per_fan: 5000
  per_fan_whole_gate: 10000
  per_touchdown: 10000
  no_stalling: 10000

fans: {mechanic: dedicated_fans, name: Dedicated fans, dice: D6, min: 1, max: 7, desertion_dice: D3}
quitting: {min_advancements: 3, dice: D6, up_to: 3}

advancement:
  mechanic: spend_spp
  titles: [Rookie, Experienced, Veteran, Emerging Star, Star, Superstar, Legend]
  purchases:
    random_primary:
      {name: Random primary skill, gains: primary, random: true, value: 20000, spp: [3, 4, 6, 8, 10, 15]}
    chosen_primary:
      {name: Chosen primary skill, gains: primary, value: 20000, spp: [6, 8, 12, 16, 20, 30]}
    chosen_secondary:
      {name: Chosen secondary skill, gains: secondary, value: 40000, spp: [10, 12, 16, 20, 24, 34]}
    characteristic:
      {name: Characteristic, gains: characteristic, random: true, spp: [14, 16, 20, 24, 28, 38]}
  forced_by: characteristic
  random_candidates: 2
  elite_value: 10000
  characteristic_dice: D8
  characteristic_table:
    - {up_to: 1, options: [av]}
    - {up_to: 2, options: [av, pa]}
    - {up_to: 4, options: [av, ma, pa]}
    - {up_to: 5, options: [ma, pa]}
    - {up_to: 6, options: [ag, ma]}
    - {up_to: 7, options: [ag, st]}
    - {up_to: 8, options: [ma, st, ag, pa, av]}
  characteristic_values: {av: 10000, ma: 20000, pa: 20000, ag: 30000, st: 60000}
  max_per_characteristic: 2

hiring:
  min_eligible: 11
  # The book's order is hire, fire, staff, journeymen. These are the two places where it changes
  # what a coach can end up with.
  ends: {fire: [hire], keep: [fire]}
  temporary_retirement: true

expensive_mistakes:
  mechanic: table
  dice: D6
  mishaps:
    averted: {name: Crisis Averted, effect: none}
    minor: {name: Minor Incident, effect: lose_dice, dice: D3, per_pip: 10000}
    major: {name: Major Incident, effect: keep_half}
    catastrophe: {name: Catastrophe, effect: keep_dice, dice: 2D6, per_pip: 10000}
  bands:
    - {at_least: 100000, results: [minor, averted, averted, averted, averted, averted]}
    - {at_least: 200000, results: [minor, minor, averted, averted, averted, averted]}
    - {at_least: 300000, results: [major, minor, minor, averted, averted, averted]}
    - {at_least: 400000, results: [major, major, minor, minor, averted, averted]}
    - {at_least: 500000, results: [catastrophe, major, major, minor, minor, averted]}
    - {at_least: 600000, results: [catastrophe, catastrophe, major, major, minor, minor]}

# The season

table:
  win: 3
  draw: 1
  loss: 0
  bonuses:
    touchdowns: {name: Three or more touchdowns, enabled: false, counts: touchdowns, at_least: 3}
    shut_out: {name: No touchdown conceded, enabled: false, counts: touchdowns_against, at_most: 0}
    casualties: {name: Three or more casualties, enabled: false, counts: casualties, at_least: 3}
  tie_breaks: [td_difference, td_for, casualties_for]

off_season:
  prizes: [100000, 60000, 30000]
  trophy_staff: rerolls
  recovery: {dice: D6, target: 4, apothecary_bonus: 1}
  redraft:
    mechanic: season_record
    base: 1000000
    per_game: 20000
    per_win: 20000
    per_draw: 10000
    cap: 1300000
    agent_fee: 20000
    kept_choices: [alignment]

rating: {mechanic: torshov}
