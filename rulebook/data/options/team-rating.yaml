# The Living Rulebook's Team Rating and its handicap table, in place of petty cash.
team_rating:
  enabled: false
  gold_per_point: 10000
  spp_per_point: 5
  per_fan: 10000
  bands:
    - {at_least: 11, rolls: 1}
    - {at_least: 26, rolls: 2}
    - {at_least: 51, rolls: 3}
    - {at_least: 76, rolls: 4}
    - {at_least: 101, rolls: 4, picks: 1}
  dice: D66
  table:
    Extra Training: {up_to: 12, summary: An extra re-roll.}
    Intensive Training: {up_to: 14, summary: One of your players has an extra primary skill today.}
    Inspiration: {up_to: 16, summary: An extra MVP for a player that you pick., extra_mvp: true}
    I Am the Greatest!: {up_to: 22, summary: Their two players with most SPP are never on the pitch at once.}
    Bad Press: {up_to: 24, summary: "Only half their fans count, rounded up.", halves_their_fans: true}
    Illegal Drugs: {up_to: 26, summary: +1 ST or +1 AG today for one of your players.}
    Morley's Revenge: {up_to: 32, summary: "D3 of their players, at random, join a drive only on 4+."}
    Smelling Salts: {up_to: 34, summary: Your players wake from a knock-out on 2+.}
    Palmed Coin: {up_to: 36, summary: The toss is yours.}
    Doom & Gloom: {up_to: 42, summary: "They start with half their re-rolls, rounded down, until half-time."}
    It Wasn't Me!: {up_to: 44, summary: "One of their players, at random, does not play."}
    That Boy's Got Talent: {up_to: 46, summary: "Field one more player of any position, whatever the limits."}
    Duh, Where Am I?: {up_to: 52, summary: You pick one of their players to have Bone-head.}
    Bribe the Ref: {up_to: 54, summary: Your first sending-off is ignored.}
    Knuckledusters: {up_to: 56, summary: Mighty Blow today for one of your players.}
    Virus: {up_to: 62, summary: Their players with a niggling injury do not play.}
    Iron Man: {up_to: 64, summary: One of your players suffers nothing worse than a stun.}
    Buzzing!: {up_to: 66, summary: "One of your players gets Jump Up and Frenzy, and may not take the ball."}
