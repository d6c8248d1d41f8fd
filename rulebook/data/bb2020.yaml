# Second Season, with the errata of May 2025. It lists what differs from the Third Season.
extends: bb2025
without: [skills, skill_categories, races, stars, special_rules, inducements, prayers, events, raising, advancement]
id: bb2020
name: Second Season (2020)
description: The 2020 rulebook's league rules, with the errata up to May 2025.
notes:
  - Death Zone's inducements are included, and banned until a league allows them.
include:
  - bb2020/skills.yaml
  - bb2020/races.yaml
  - bb2020/stars.yaml
  - bb2020/inducements.yaml

# Teams

skills:
  Catch: {useless_with: [No Hands, Monstrous Mouth]}
  Pile Driver: {may_reroll_with: [Ball & Chain]}
  Iron Hard Skin: {may_reroll_up_to: {av: 8}}

draft: {minority_trait: null, max_fans: 6, fan_price: 10000}
staff:
  cheerleaders: {max: 12}

special_rules:
  Bribery and Corruption:
    summary: Bribes and biased referees cost less.
  Low Cost Linemen:
    summary: Linemen's hiring fees stay out of team value.
    cheap_linemen: {keyword: Lineman, left_out_of: player_value}
  Masters of Undeath:
    summary: Once a match, a dead opponent can rise as a free Zombie.
  Vampire Lord:
    summary: Once a match, a dead opponent can join afterwards as a free Thrall.

petty_cash: {underdog_top_up: 0}

# The match

events:
  touchdown: {name: Touchdown, spp: 3}
  casualty: {name: Casualty, spp: 2}
  completion: {name: Completion, spp: 1}
  deflection: {name: Deflection, spp: 1}
  interception: {name: Interception, spp: 2}
  team_mate_throw: {name: Superb team-mate throw, spp: 1}
  team_mate_kick: {name: Superb team-mate kick, spp: 0}
  mvp: {name: MVP, spp: 4}

mvp: {mechanic: random}

casualties:
  mechanic: apothecary_first
  rerolls_void_injury: true
  own_apothecary_skips: [journeyman, recruit, raised, mercenary]
  all_care_skips: [star]
  results:
    badly_hurt: {up_to: 6}
    seriously_hurt: {up_to: 9}
  lasting:
    dislocated_hip: null
    broken_shoulder: null
    neck_injury: {up_to: 5, name: Neck Injury, characteristic: ag}
    dislocated_shoulder: {up_to: 6, name: Dislocated Shoulder, characteristic: st}
  getting_even: null
  causes:
    block: {name: "Block, Ball & Chain included"}
    dodge: {spp_skill: null}
    special_action: {spp_skill: null}
    thrown_player: {name: Hit by a thrown or kicked player, spp_skill: null}

raising:
  masters_of_undeath:
    name: Masters of Undeath
    team_rule: Masters of Undeath
    positions: [zombie-lineman]
    victim_max_stats: {st: 4}
    victim_not_skills: [Regeneration, Stunty]
    per_game: 1
    free: true
  vampire_lord:
    name: Vampire Lord
    team_rule: Vampire Lord
    plays_at_once: false
    victim_max_stats: {st: 4}
    victim_not_skills: [Regeneration, Stunty]
    per_game: 1
    free: true
  plague_ridden:
    name: Plague Ridden
    team_rule: Favoured of Nurgle
    killer_skill: Plague Ridden
    race: nurgle
    causes: [block, foul]
    victim_max_stats: {st: 4}
    victim_not_skills: [Decay, Regeneration, Stunty]
    per_game: 1
    free: false

results:
  conceded:
    touchdowns: 0
    score: takes_all
    terms: {mvps: 1}
    conceder: {keeps_spp: true}
  conceded_without_penalty: {touchdowns: 0, score: takes_all}
  walkover: {touchdowns: 1}

friendlies: {spp: true, winnings_percent: 100, injuries: true, league_rolls: true}

# After the match

winnings: {no_stalling: 0}

advancement:
  mechanic: spend_spp
  titles: [Rookie, Experienced, Veteran, Emerging Star, Star, Super Star, Legend]
  purchases:
    random_primary:
      {name: Random primary skill, gains: primary, random: true, value: 10000, spp: [3, 4, 6, 8, 10, 15]}
    chosen_primary:
      {name: Chosen primary skill, gains: primary, value: 20000, spp: [6, 8, 12, 16, 20, 30]}
    random_secondary:
      {name: Random secondary skill, gains: secondary, random: true, value: 20000, spp: [6, 8, 12, 16, 20, 30]}
    chosen_secondary:
      {name: Chosen secondary skill, gains: secondary, value: 40000, spp: [12, 14, 18, 22, 26, 40]}
    characteristic:
      {name: Characteristic, gains: characteristic, random: true, spp: [18, 20, 24, 28, 32, 50]}
  forced_by: characteristic
  characteristic_dice: D16
  characteristic_table:
    - {up_to: 7, options: [ma, av]}
    - {up_to: 13, options: [ma, pa, av]}
    - {up_to: 14, options: [ag, pa]}
    - {up_to: 15, options: [st, ag]}
    - {up_to: 16, options: [ma, st, ag, pa, av]}
  characteristic_values: {av: 10000, ma: 20000, pa: 20000, ag: 40000, st: 80000}
  max_per_characteristic: 2

hiring: {min_eligible: 0, ends: null}

expensive_mistakes:
  mishaps:
    major: {effect: lose_half}

# The season

table: {tie_breaks: [td_for, casualties_for]}

off_season:
  recovery: {after_redraft: true, leaves_niggle: true}
  redraft: {per_friendly: 20000, carries_fans: true}
