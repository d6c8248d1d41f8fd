# Death Zone's stadiums, residency and sponsors.
stadiums:
  enabled: false
  per_pip: 10000
  dice: 2D6
  kinds:
    - {up_to: 3, name: Unusual Playing Surface, attributes: [water, slope, ice, astrogranite, uneven, stone]}
    - {up_to: 5, name: Rough & Ready, attributes: [officials, stands, trapdoors, markings, exposure, dungeons]}
    - {up_to: 8, name: Ordinary}
    - {up_to: 10, name: Luxury, attributes: [stalls, spectacle, studio, apothecaries, enclosed, seating]}
    - {up_to: 12, name: Local Crowd, attributes: [maniacs, rabble, hecklers, pacifists, fickle, solemn]}
  attributes:
    water: {name: Ankle-deep Water, summary: "Falls hurt less, but a stun can linger."}
    slope: {name: Sloping Pitch, summary: "The ball drifts downhill, and players rush once more that way."}
    ice: {name: Ice, summary: "The ball slides, and so does anyone who falls."}
    astrogranite: {name: Astrogranite, summary: Armour rolls get +1. A 4+ saves a failed rush.}
    uneven: {name: Uneven Footing, summary: "MA is one lower, down to 3, with one more rush."}
    stone: {name: Solid Stone, summary: "Armour rolls get +1, and the ball bounces further."}
    officials:
      {name: Apathetic Officials, summary: A free bribe in each half., free_inducement: [bribe], free_count: 2}
    stands:
      {name: Appalling Stands, summary: "After a drive, each team loses a fan factor on a 1.", fans_may_leave: true}
    trapdoors: {name: Uncovered Trapdoors, summary: Stepping on a trapdoor is like being pushed into the crowd.}
    markings: {name: Unclear Markings, summary: Set-up is less strict.}
    exposure:
      {name: Desperate for Exposure, summary: One roll adds to both teams' winnings., shared_winnings_dice: D6}
    dungeons: {name: Poorly-built Dungeons, summary: "After a drive, a sent-off player is back on 5+."}
    stalls:
      {name: Integrated Merchandise Stalls, summary: Each team rolls for extra winnings., own_winnings_dice: D3}
    spectacle:
      {name: Reputation for Spectacle, summary: Both teams get money for inducements., inducement_dice: 2D6}
    studio: {name: Broadcast Studio, summary: Famous names and mercenaries come cheaper., discount_dice: D3}
    apothecaries:
      name: On-site Apothecaries
      summary: A free Wandering Apothecary, or the team's own equivalent.
      free_inducement: [wandering-apothecary, mortuary-assistant, plague-doctor]
    enclosed: {name: Enclosed Pitch, summary: No one ends up in the crowd.}
    seating: {name: Deluxe Seating, summary: Later drives may bring a re-roll.}
    maniacs: {name: Ale-fuelled Maniacs, summary: Kick-off events are wilder.}
    rabble: {name: Boisterous Rabble, summary: "+1 fan factor each, and +1 to injuries by the crowd.", fan_factor: 1}
    hecklers: {name: Know-it-all Hecklers, summary: The referee spots more fouls.}
    pacifists: {name: Bunch of Pacifists, summary: The crowd sometimes leaves a player unhurt.}
    fickle:
      {name: Fickle Fans, summary: "After a drive, a 1 costs both teams a fan factor.", fans_may_leave: true}
    solemn: {name: Solemn and Silent, summary: "Cheerleaders count for nothing, and the crowd hurts no one."}
  residency:
    dice: D6
    win: 1
    loss: -1
    sponsor: 1
    major_sponsor: 2
    fan_bonuses: [{at_least: 4, bonus: 1}, {at_least: 7, bonus: 2}]
    for_winnings_from: 6
    free_from: 9
    leaving_fee: 50000
    host_fan_factor: 1
    visitor_gold: 50000
    eviction_dice: D6
    eviction_bribe: 30000
  ownership:
    price: 250000
    instalment: 70000
    instalment_worth: 50000
    takings_dice: D3
    sale_dice: D6
    sale: [{up_to: 1, dice: 2D6}, {up_to: 5, gold: 100000, dice: 2D6}, {up_to: 6, gold: 250000}]

sponsors:
  enabled: false
  per_pip: 10000
  dice: D16
  target: 20
  win: 3
  play_off: 2
  renewal_target: 9
  deals:
    one-time: {name: A one-time deal, summary: Pays once., one_time: true, pays_dice: D6}
    ongoing: {name: An ongoing deal, summary: Pays after every match., pays_dice: D3}
    mcmurtys:
      name: McMurty's Burger Emporium
      summary: An extra re-roll in each match, but no one improves MA or AG.
      major: true
      bars_characteristics: [ma, ag]
    farblast:
      name: Farblast & Sons
      summary: One lineman plays with Bombardier, Loner and Secret Weapon, for a share of the winnings.
      major: true
      costs: 20000
      not_for: [Dark Elf, Elf, Elven Union, High Elf, Wood Elf]
    star-insurance:
      name: Star Insurance Guild
      summary: Pays half the value of the dead, and may then send a bill.
      major: true
      insures_dead: true
    steelhelms:
      name: Steelhelm's Sporting Emporium
      summary: A random skill can be rolled again, but any new skill risks an injury.
      major: true
      rerolls_skills: true
