# The Sevens preset, from Death Zone. The lists under `only` take the place of the league's.
summary: >-
  Death Zone's Sevens: 7 to 11 players on 600k. No SPP or lasting injuries: one player learns a random skill after
  each match, and skilled players may turn professional.
only: [casualties.results, prayers.table, advancement.purchases]
changes:
  draft:
    budget: 600000
    min_players: 7
    max_players: 11
    max_specialists: 4
    counts_absent_specialists: true
    max_fans: 6
    fan_price: 20000
  staff:
    rerolls: {max: 6, multiplier: 2, later_multiplier: 1, only_at_draft: true}
    apothecary: {price: 80000}
    assistant_coaches: {max: 3, price: 20000}
    cheerleaders: {max: 6, price: 20000}

  journeymen: {up_to: 7, trait: Loner (5+)}
  star_hire: {max: 0}
  inducements:
    temp-agency-cheerleader: {max: 2, cost: 30000}
    part-time-assistant-coach: {max: 1, cost: 30000}
    keg: {}
    desperate-measure: {name: Desperate Measure, max: 5, cost: 50000}
    special-play: {}
    extra-team-training: {max: 8, cost: 150000}
    bribe: {}
    wandering-apothecary: {}
    mortuary-assistant: {}
    plague-doctor: {}
    halfling-master-chef: {deals: [{teams: [Halfling Thimble Cup], cost: 100000}]}
  prayers:
    dice: D8
    table:
      Treacherous Trapdoor: {roll: 1}
      Friends with the Ref: {roll: 2}
      Stiletto: {roll: 3}
      Iron Man: {roll: 4}
      Knuckle Dusters: {roll: 5}
      Bad Habits: {roll: 6}
      Greasy Cleats: {roll: 7}
      Blessed Statue of Nuffle: {roll: 8}

  casualties:
    dice: 2D6
    injury_roll: {casualty_from: 10, casualty_from_with: {Stunty: 9}, patch_up: 4}
    per_niggling_injury: 0
    skill_modifiers: {Decay: null}
    own_apothecary_skips: []
    results:
      badly_hurt: {up_to: 10, name: Badly Hurt}
      seriously_hurt: {up_to: 11, name: Seriously Hurt, misses_next_game: true}
      dead: {up_to: 12, name: Dead, dead: true}

  post_match_steps:
    [winnings, winnings_reroll, spiralling_expenses, residency, fans, injuries, quitting, scouts, training, advancement,
     eviction, sponsor_dues, new_sponsor, hiring, stadium, building, expensive_mistakes]
  scouts: {enabled: true, dice: D6}
  advancement:
    mechanic: one_a_match
    purchases:
      random_primary: {first_value: 10000, value: 20000}
      random_secondary: {first_value: 20000, value: 30000}
      characteristic: {}
    forced_by: null

  off_season:
    redraft: {base: 600000, cap: null}
