# Plain words for each setting of a ruleset, by the class in `rulebook.schema` that has it. A hint follows " | ".
topics:
  Teams: draft value races staff skills skill_categories special_rules characteristics
  Before the match: gate weather journeymen petty_cash inducements stars star_hire mercenaries prayers finals
  The match: events mvp casualties raising results friendlies
  After the match: winnings spiralling_expenses fans quitting advancement scouts hiring expensive_mistakes
  Options: grounds handicap team_rating stadiums sponsors
  The season: table rating off_season

options:
  Ruleset.post_match_steps:
    winnings: Winnings
    winnings_reroll: Winnings re-roll
    spiralling_expenses: Spiralling expenses
    residency: Residency
    fans: Fans
    injuries: Injuries
    quitting: Quitting
    training: Training
    advancement: Advancement
    scouts: Scouts
    eviction: Eviction
    sponsor_dues: Sponsor dues
    new_sponsor: New sponsor
    hiring: Hiring
    stadium: Stadium
    building: Building
    expensive_mistakes: Expensive mistakes
  Gate.mechanic: {fan_factor: Fans and a roll, fame: "Fans and a roll, in thousands, with FAME"}
  PettyCash.mechanic:
    difference_plus_spending: The difference, and what the favourite spends
    difference_only: Only the difference
    answering: The difference, and each team gets what the other spends
    declared: Both first move gold from the treasury, and it adds to their value
  Mvp.mechanic: {nominees: Drawn among nominees, random: Drawn among all who played, chosen: Chosen by the coach}
  Casualties.mechanic: {regeneration_first: Regeneration comes first, apothecary_first: The apothecary comes first}
  Winnings.mechanic: {attendance: By the attendance, fame: A roll and FAME, formula: By a formula}
  Fans.mechanic: {dedicated_fans: No roll after a draw, fan_factor: "A roll after every match, and it must beat the fans"}
  Advancement.mechanic: {spend_spp: SPP are spent, thresholds: A roll at each threshold of SPP, one_a_match: "No SPP: one player learns a skill after each match"}
  Terms.winnings: {usual: As usual, whole_gate: The whole gate, both: Both teams', fixed: The fixed sum}
  Terms.fans: {usual: Roll as usual, desert: Some desert, unchanged: No change}
  ResultKind.outcome: {score: By the score, one_concedes: One side concedes, both_lose: Both lose, draw: A draw}
  ResultKind.score:
    to_nil: The loser's touchdowns are taken away
    takes_all: The winner gets the loser's touchdowns and one more
    lead_by_one: The winner is raised to a lead of one
  Ratings.mechanic: {torshov: Torshov, elo: Elo, naf: NAF Elo, glicko2: Glicko-2}
  Friendlies.points: {none: None, usual: As for a fixture, fixed: The same for both sides}
  CheapLinemen.left_out_of: {current_value: Current value only, player_value: Team value and current value}
  Mishap.effect:
    none: Nothing
    lose_dice: Lose the roll
    keep_half: Keep half, rounded down
    lose_half: Lose half, rounded down
    keep_dice: Keep only the roll

Keyed: {name: Name}
Band: {up_to: Highest roll of this row}

Ruleset:
  name: Name of these rules
  description: Description
  notes: Notes | One on each line. They are shown with the rules.
  currency: Currency | Empty means gold.
  gold_step: Smallest step of gold
  characteristics: Characteristics
  skill_categories: Skill categories
  skills: Skills | Ban one, or add your own.
  special_rules: Special rules
  races: Teams and positions | Change prices, ban a team, or add your own.
  stars: Stars | Change prices, ban one, or add your own.
  staff: Re-rolls and staff
  draft: Drafting | Budget, starting grant and squad limits.
  value: Team value | Bank rule, value cap, and what injuries take off.
  gate: The crowd
  weather: Weather
  journeymen: Journeymen
  petty_cash: Petty cash
  inducements: Inducements | Change prices, ban one, or add your own.
  inducement_groups: "Limits on groups of inducements | One on each line, such as “wizard: 1”."
  mercenaries: Mercenaries
  star_hire: Hiring stars
  prayers: Prayers
  grounds: Home grounds | Tiers and facilities.
  handicap: Coach handicap
  finals: Semi-finals and finals
  team_rating: Team Rating | With the handicap table.
  stadiums: Stadiums | Attributes, residency and ownership.
  sponsors: Sponsors
  events: SPP by event
  mvp: MVP
  casualties: Casualties | The tables, and SPP by cause.
  raising: Raising the dead
  results: Kinds of result
  friendlies: Friendlies
  post_match_steps: Order of the post-match | A step whose rule is switched off is left out anyway.
  winnings: Winnings
  spiralling_expenses: Spiralling expenses
  fans: Fans
  quitting: Players who quit
  advancement: Advancement | SPP prices and values.
  scouts: Professional offers
  hiring: Hiring and firing
  expensive_mistakes: Expensive mistakes
  table: Points and tie-breaks
  rating: Ratings | The system that rates teams and coaches.
  off_season: Between seasons | Prizes, recovery and redraft.

Characteristic: {best: Best figure, worst: Worst figure, target: "Written as a target, such as 3+"}
SkillCategory: {random_order: Skills in the order of the random table}
Skill:
  summary: What it does in this league | Rosters and the rules reference show it. Leave it empty for the book’s rule.
  category: Category | With none, it cannot be learned.
  elite: Elite
  compulsory: Must be used
  parameter: Kind of figure in brackets
  incompatible_with: Cannot be held with
  requires_any: Needs one of
  aliases: Other names
  banned: Banned | No one can learn it. Players who start with it keep it.
  useless_with: Rolled again for a player with
  may_reroll_with: May be rolled again for a player with
  may_reroll_up_to: May be rolled again up to
Profile:
  cost: Price
  stats: Characteristics
  skills: Starting skills
  keywords: Keywords
  primary: Primary categories
  secondary: Secondary categories
  group: Group | Such as Big Guy, for a limit that positions share.
Position: {max: Most in a team, lineman: Lineman | Journeymen come from these., aliases: Other names}
Star:
  plays_for: Plays for | Teams, leagues or special rules. Empty means anyone.
  not_for: Never plays for
  pair_with: Hired together with
  special_rule: Special rule
  banned: Banned
DraftChoice: {options: "Options | One on each line. After a colon come any rules that it brings."}
Race:
  tier: Tier
  banned: Banned | No new team can be of this race.
  reroll_cost: Price of a re-roll
  extra_budget: Extra budget
  apothecary: May hire an apothecary
  leagues: Leagues
  special_rules: Special rules
  choices: Picked at the draft
  group_limits: "Limits on groups of positions | One on each line, such as “Big Guy: 1”."
  aliases: Other names
  positions: Positions
Captaincy: {skill: The captain's skill, not_keywords: Keywords that bar a captain}
CheapLinemen: {keyword: Keyword of those players, left_out_of: Their fees are left out of}
SpecialRule: {summary: Summary, spp: SPP in place of the usual, captain: Captain, cheap_linemen: Cheap linemen}
StaffItem:
  plural: Name of several
  max: Most in a team
  price: Price | Empty means the team's price of a re-roll.
  multiplier: Multiplier on the price and value
  later_multiplier: Further multiplier after the draft
  droppable: Can be let go
  only_at_draft: Can be bought only in a draft or redraft
  apothecary: Treats casualties
Draft:
  budget: Budget for a new team
  grant: Starting grant | Paid into the treasury after the draft.
  min_players: Fewest players at the draft
  max_players: Most players
  max_specialists: Most players who are not linemen | Empty means no limit.
  counts_absent_specialists: Those who miss the next game count toward that
  lineman_keyword: Keyword that counts as a lineman for that | Empty means only the positions that journeymen come from.
  minority_trait: Trait that at most half a new team may have
  starting_fans: Free fans
  max_fans: Most fans at the draft
  fan_price: Price of a fan
Value:
  per_fan: Value of each fan
  counts_absent: Absent players count in full team value
  bank_threshold: Bank rule | Treasury above this counts in team value. Empty means none.
  cap: Cap on team value | No purchase may take a team above it. Empty means none.
  free_skill: Skill that leaves a hiring fee out of team value | Empty means none.
  per_lost_point: Value lost with each point of

Gate: {mechanic: Counted as, dice: Dice for each team}
WeatherRow: {name: Name}
Weather: {dice: Dice, table: Table}
Journeymen: {up_to: They fill the team up to, trait: Their trait, optional: A coach may go without}
PettyCash:
  mechanic: The underdog gets
  underdog_top_up: Most that the underdog may add | Only with the first way.
Finals: {winnings_multiplier: Multiplier on gate and winnings, petty_cash: There is petty cash, hires: Stars and mercenaries can be hired}
Deal: {teams: "For | Teams, leagues or special rules.", cost: Price, max: Most in a match}
Inducement:
  max: Most in a match
  cost: Price
  banned: Banned
  group: Group
  only_for: Only for | Teams, leagues or special rules. Empty means anyone.
  only_tiers: Only for these tiers
  needs_no_apothecary: Only for teams barred from an apothecary
  needs_apothecary_access: Only for teams allowed an apothecary
  deals: Other terms for some teams
  care: Can be used once as
  gives_prayer: Gives a prayer
  extra_journeymen: Dice for extra journeymen
  not_with_star: Not together with this star
Mercenaries: {max: Most in a match, surcharge: Added to the position's price, skill_price: Price of a skill, trait: Their trait}
StarHire: {max: Most stars in a match, cancels_when_shared: A star whom both teams hire plays for neither}
Prayer: {roll: Roll, one_drive: Lasts one drive, spp: SPP in place of the usual, casualty_spp: SPP for a casualty by}
Prayers: {dice: Dice, per_unspent: One for each unspent sum of | Empty means that they must be bought., table: Table}
GroundTier:
  name: Name
  total_price: Total price | An upgrade costs the difference.
  fan_factor: Host's extra fan factor
  winnings: Host's extra winnings
  slots: Room for facilities
  fans: Fans gained for good | In all, counting lower tiers.
  only_for: Only for
  not_for: Not for
Facility:
  price: Price
  summary: Summary
  weather: Fixes the weather as
  winnings_dice: Dice for extra winnings
  winnings_per_pip: Gold for each pip
  free_inducement: Free inducement | The first of these that the team could buy.
Grounds:
  enabled: Switched on
  tiers: Tiers
  facilities: Facilities
  free_inducement_percent: Share of a free inducement that counts in value, in percent
  counts_in_value: The ground counts in team value
Ratings:
  mechanic: Rating system | Every game is rated again when it changes. Torshov predicts real games best.
  start: Elo's starting rating
  scale: Elo's scale | The lead that makes the odds ten to one.
  k: Elo's K | The most that one game can move a rating.
HandicapBand: {below: Expected score under, gold: Handicap}
Handicap: {enabled: Switched on, min_games: Rated games that both coaches need, bands: Bands}
RatingBand: {at_least: From a difference of, rolls: Rolls, picks: Picks}
HandicapResult: {summary: Summary, extra_mvp: Gives an extra MVP, halves_their_fans: Halves the opponent's fans}
TeamRating:
  enabled: Switched on | It takes the place of petty cash.
  gold_per_point: Gold for each point
  spp_per_point: SPP for each point
  per_fan: Worth of each fan
  bands: Number of rolls
  dice: Dice
  table: Handicap table

Attribute:
  summary: Summary
  fan_factor: Extra fan factor for both teams
  fans_may_leave: Fans may walk out
  free_inducement: Free inducement | The first of these that the team could buy.
  free_count: Number of them
  shared_winnings_dice: One roll for both teams' winnings
  own_winnings_dice: Each team's own roll for winnings
  inducement_dice: Roll for inducement money
  discount_dice: Roll for a discount on famous hires
StadiumKind: {name: Name, attributes: Attributes in the order of the die}
FanBonus: {at_least: From this many fans, bonus: Bonus}
Residency:
  dice: Dice for applying
  win: Bonus for a win
  loss: Bonus for a loss
  sponsor: Bonus for a sponsor
  major_sponsor: Bonus for a major sponsor
  fan_bonuses: Bonuses for fans | Only the highest counts.
  for_winnings_from: Accepted for the winnings from
  free_from: Accepted for free from
  leaving_fee: Fee for leaving
  host_fan_factor: Host's extra fan factor
  visitor_gold: Visitor's inducement money
  eviction_dice: Dice for eviction
  eviction_bribe: Price of each point off that roll
Sale: {gold: Fixed sum, dice: Dice for more}
Ownership:
  price: Price of a stadium
  instalment: An instalment costs
  instalment_worth: It adds to the fund
  takings_dice: Dice for the owner's takings
  sale_dice: Dice for a sale
  sale: Proceeds of a sale
Stadiums:
  enabled: Switched on
  per_pip: Gold for each pip
  dice: Dice for the kind of stadium
  kinds: Kinds
  attributes: Attributes
  residency: Residency
  ownership: Ownership
Sponsor:
  summary: Summary
  one_time: Pays only once
  major: Major | A team can have one.
  pays_dice: Dice for what it pays
  costs: Taken from each match's winnings
  not_for: Not for
  bars_characteristics: No one may improve
  insures_dead: Insures the dead
  rerolls_skills: Lets random skills be rolled again
Sponsors:
  enabled: Switched on
  per_pip: Gold for each pip
  dice: Dice for finding one
  target: Total needed
  win: Bonus for a win
  play_off: Bonus in a knock-out
  renewal_target: Total needed between seasons | A D6 and the team's fans.
  deals: Deals

EventKind: {spp: SPP}
Mvp:
  mechanic: The MVP is
  nominees: Number of nominees
  includes_dead: The dead can be MVP
  includes_hired: Stars and mercenaries are in the draw
Cause:
  earns_spp: Earns SPP
  spp: SPP | Empty means those of any casualty.
  spp_skill: Earns SPP only with this skill
  fixed_result: Always ends in
  no_causer: No player causes it | The report asks who did only where someone could gain by it.
CasualtyResult:
  misses_next_game: Misses the next game
  niggling: Gives a niggling injury
  lasting: Rolls for a lasting injury
  injury: Gives this lasting injury
  dead: Dead
LastingInjury: {characteristic: Lowers}
Regeneration: {skill: Skill, target: Roll needed, weathers: Only in this weather | None ticked means any.}
GettingEven: {target: Roll needed, trait: Trait gained, not_keywords: Keywords that cannot be hated}
InjuryRoll:
  casualty_from: Lowest roll that is a casualty
  casualty_from_with: "The same, for a player with a skill | One on each line, such as “Stunty: 9”."
  patch_up: Roll that an apothecary needs
Casualties:
  mechanic: Order
  dice: Dice
  injury_roll: Injury roll | It takes the place of the casualty roll.
  per_niggling_injury: Added for each niggling injury
  skill_modifiers: "Added for skills | One on each line, such as “Decay: 1”."
  rolls_twice: Skill that means two rolls
  max_loss: Most that a characteristic can fall | Empty means down to the worst figure.
  rerolls_void_injury: A lasting injury that changes nothing is rolled again
  own_apothecary_skips: The team's own apothecary does not treat
  all_care_skips: No one treats
  results: Casualty table
  lasting_dice: Dice for a lasting injury
  lasting: Lasting injuries
  regeneration: Regeneration
  getting_even: Getting even
  causes: SPP by cause
Raising:
  team_rule: Needs this special rule
  teams: Only for these teams
  race: Rises as a player of | None means the team's own race.
  positions: Rises as | The key of a position. Empty lets the coach pick a lineman.
  plays_at_once: Joins during the match
  killer_skill: The killer needs this skill
  causes: Only by these causes
  victim_max_stats: The victim has at most
  victim_not_skills: The victim lacks these skills
  victim_not_keywords: The victim lacks these keywords
  per_game: Most in a match
  free: Free to keep
Terms:
  points: Points | Empty means those for the outcome.
  bonuses: Can earn bonus points
  mvps: MVPs
  winnings: Winnings
  gold: Fixed sum
  gold_dice: Dice that multiply it
  keeps_spp: Keeps the match's SPP
  fans: Fans
  players_may_quit: Experienced players may quit
ResultKind:
  played: The match was played
  outcome: Outcome
  touchdowns: Touchdowns, at least
  score: Score after a concession
  awarded_touchdowns_earn_spp: Awarded touchdowns earn SPP
  terms: The winner, or both
  conceder: The side that concedes
Friendlies:
  points: Points
  fixed_points: Points for both sides
  spp: SPP for what players do
  mvps: MVPs
  winnings_percent: Share of the usual winnings, in percent
  injuries: Injuries stand, and missed games are served
  league_rolls: Rolls for fans and expensive mistakes
  max_per_season: Most in a season | Empty means any number.
  different_coaches: Each must be against a different coach
  outside_division: Each must be against a team of another division

Winnings:
  mechanic: Worked out
  base: For playing
  per_fan: For each point of attendance | Only when worked out by the attendance.
  per_fan_whole_gate: The same, when the opponent concedes
  per_touchdown: For each touchdown
  no_stalling: For not stalling
  win_or_draw: For a win or a draw
  dice: Dice | For a roll and FAME, or for a formula.
  per_pip: For each pip and each point of FAME | Only when worked out by a roll and FAME.
  winner_rerolls: The winner may roll again
  formula: >-
    Formula | Such as (roll + fame + won) * 10000. It also knows attendance, fan_factor, fans, touchdowns,
    touchdowns_against, casualties, drew, lost, stalled and team_value. It replaces the sums above.
SpirallingExpenses: {enabled: Switched on, start: From a value of, step: Size of a step, per_step: Paid for each step}
Fans:
  mechanic: Gained and lost
  name: What they are called
  dice: Dice
  win_dice: Dice after a win | Empty means the same.
  min: Fewest
  max: Most
  desertion_dice: Dice for deserters | Empty means that one deserts.
Quitting: {min_advancements: From this many advancements, min_spp: From this many SPP, dice: Dice, up_to: Quits on at most}
Purchase:
  gains: Gains
  random: Random
  named_candidates: Skills that the coaches name for the die | With 0, a random skill comes from the table.
  spp: Price in SPP | For the first advancement, the second, and so on.
  value: Value of a skill
  first_value: Value as a player's first advancement | Empty means the same.
CharacteristicRow: {options: Options}
Advancement:
  mechanic: How SPP work
  titles: Titles | From no advancement to the most allowed.
  thresholds: Thresholds of SPP
  experienced_at: SPP that earn the second title | No advancement can be bought with fewer. Empty means that the first advancement earns it.
  purchases: Prices and values
  forced_by: A player must advance on affording
  random_candidates: Random skills to pick from
  random_die: One die for a random skill | Empty means two D6.
  elite_value: Extra value of an elite skill
  characteristic_dice: Dice for a characteristic
  characteristic_table: Characteristic table
  characteristic_values: Value of an improvement
  max_per_characteristic: Most improvements of one characteristic
  limit_counts_injuries: A point lost to injury can be gained again
  skips_casualties: A casualty cannot be the one who learns a skill | Only where there are no SPP.
Scouts:
  enabled: Switched on
  dice: Dice | A player gets an offer on a roll of no more than the skills that they have learned.
  keeping_adds: Rise in value of a player who is paid to stay | Empty means that no one can be.
Hiring:
  allows_firing: Players can be fired
  min_eligible: Firing must leave this many fit players
  ends: "What each action ends | One on each line, such as “fire: hire”. They are hire, fire, staff and keep."
  temporary_retirement: Players can retire for the season
  keeps_at_list_price: Journeymen are kept at the position's price
Mishap: {effect: Effect, dice: Dice, per_pip: Gold for each pip}
MistakeBand: {at_least: From a treasury of, results: "Mishap for each roll, lowest first"}
ExpensiveMistakes: {mechanic: Worked out by, enabled: Switched on, dice: Dice, mishaps: Mishaps, bands: Table}

Bonus:
  enabled: Switched on
  counts: Counts | touchdowns, touchdowns_against, casualties, all_casualties, an event or a counter.
  causes: Only these causes
  at_least: At least
  at_most: At most
  points: Points
  each: The points are for each one
  cap: Most that count in a game
Margin:
  lead: Lead | 2 is a win by two or more. -1, with more points than a loss, is a loss by only one.
  points: Points
  exact: Only for exactly this lead
Zones:
  promotion: Promotion places
  play_offs: Play-off places
  relegation: Relegation places
  automatic: Zones that follow from the divisions and later stages
Table:
  win: Win
  draw: Draw
  loss: Loss
  margins: Points by margin
  bonuses: Bonus points
  bonuses_only_break_ties: Bonus points stay out of the total
  best_of: Only the best games count | Empty means all.
  jokers: Jokers for each team
  formula: Ranking formula
  tie_breaks: Tie-breaks
  tie_break_formula: Tie-break formula
  forfeits_in_head_to_head: Forfeits count head to head
  awarded_touchdowns_count: Awarded touchdowns count
  zones: Zones
Recovery:
  dice: Dice
  target: Roll needed
  apothecary_bonus: Bonus for an apothecary
  after_redraft: Rolled after the redraft is paid for
  leaves_niggle: A characteristic that comes back leaves a niggling injury
  called_up_on: A player who has learned a skill leaves on at most | With 0, no one does.
Redraft:
  mechanic: Budget by
  enabled: Switched on
  base: Base
  per_game: For each fixture
  per_friendly: For each friendly
  per_win: For each win
  per_draw: For each draw
  per_touchdown: For each touchdown
  per_casualty: For each casualty
  carries_fans: Fans come through for free, and no more can be bought
  cap: Cap | Empty means none.
  agent_fee: Agent's fee for each season
  retirement_dice: Dice for wanting to retire | Empty means that everyone has an agent.
  kept_choices: Draft choices that never change
OffSeason: {prizes: Prizes | From first place down., trophy_staff: The trophy gives one, recovery: Recovery, redraft: Redraft}
