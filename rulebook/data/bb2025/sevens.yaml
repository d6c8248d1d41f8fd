# The Sevens preset, from Spike! Journal 22. The lists under `only` take the place of the league's.
summary: >-
  The Sevens of Spike! 22: 7 to 11 players on 600k. No SPP, firing or lasting injuries: one player learns a skill
  after each match, and skilled players get offers that you must match.
only: [casualties.results, prayers.table, advancement.purchases]
changes:
  draft:
    budget: 600000
    min_players: 7
    max_players: 11
    max_specialists: 4
    counts_absent_specialists: true
    lineman_keyword: Lineman
    max_fans: 5
    fan_price: 20000
  staff:
    rerolls: {max: 6, price: 100000, multiplier: 1, later_multiplier: 1}
    apothecary: {price: 80000, droppable: false}
    assistant_coaches: {max: 3, price: 20000, droppable: false}
    cheerleaders: {max: 3, price: 20000, droppable: false}
  skills:
    Leader: {banned: true}
    Pro: {banned: true}

  journeymen: {up_to: 7, trait: Loner (5+)}
  star_hire: {max: 0}
  mercenaries: {max: 0}
  inducements:
    prayer: {max: 2, cost: 5000}
    part-time-assistant-coach: {max: 2, cost: 15000}
    temp-agency-cheerleader: {max: 2, cost: 15000}
    keg: {}
    bribe: {max: 2, deals: [{teams: [Bribery and Corruption], cost: 50000}]}
    extra-team-training: {max: 6, cost: 125000}
    mortuary-assistant: {}
    plague-doctor: {}
    wandering-apothecary: {max: 1}
    halfling-master-chef: {}
    desperate-measure: {name: Desperate Measure, max: 5, cost: 50000}
  prayers:
    dice: D8
    table:
      Treacherous Trapdoor: {roll: 1}
      Stiletto: {roll: 2}
      Iron Man: {roll: 3}
      Knuckle Dusters: {roll: 4}
      Blessing of Nuffle: {roll: 5}
      Moles Under the Pitch: {roll: 6}
      Under Scrutiny: {roll: 7}
      Intensive Training: {roll: 8}

  casualties:
    dice: 2D6
    injury_roll: {casualty_from: 10, casualty_from_with: {Stunty: 9}, patch_up: 4}
    per_niggling_injury: 0
    skill_modifiers: {Decay: null}
    results:
      badly_hurt: {up_to: 10, name: Badly Hurt}
      seriously_hurt: {up_to: 11, name: Seriously Hurt, misses_next_game: true}
      dead: {up_to: 12, name: Dead, dead: true}

  post_match_steps:
    [winnings, winnings_reroll, spiralling_expenses, residency, fans, injuries, quitting, training, advancement, scouts,
     eviction, sponsor_dues, new_sponsor, hiring, stadium, building, expensive_mistakes]
  fans: {max: 5}
  advancement:
    mechanic: one_a_match
    skips_casualties: true
    purchases:
      random_primary: {name: Named primary skill, named_candidates: 3, first_value: 10000, value: 20000}
      random_secondary: {name: Random secondary skill, gains: secondary, random: true, first_value: 20000, value: 30000}
      characteristic: {}
    forced_by: null
    elite_value: 0
  scouts: {enabled: true, dice: D6, keeping_adds: 15000}
  hiring: {min_eligible: 7, allows_firing: false, temporary_retirement: false}

  off_season:
    recovery: {called_up_on: 1}
    redraft: {base: 600000, per_game: 0, per_win: 10000, per_draw: 0, cap: 750000}
