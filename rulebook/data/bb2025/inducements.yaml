inducements:
  prayer: {name: Prayer to Nuffle, max: 3, cost: 10000, gives_prayer: true}
  part-time-assistant-coach: {name: Part-time Assistant Coach, max: 5, cost: 20000}
  temp-agency-cheerleader: {name: Temp Agency Cheerleader, max: 5, cost: 5000}
  team-mascot: {name: Team Mascot, max: 1, cost: 25000}
  weather-mage: {name: Weather Mage, max: 1, cost: 25000}
  keg: {name: Blitzer's Best Keg, max: 2, cost: 50000}
  bribe:
    name: Bribe
    max: 3
    cost: 100000
    deals: [{teams: [Bribery and Corruption], cost: 50000, max: 6}]
  extra-team-training: {name: Extra Team Training, max: 8, cost: 100000}
  mortuary-assistant:
    {name: Mortuary Assistant, max: 1, cost: 100000, only_for: [Masters of Undeath], care: [regeneration]}
  plague-doctor:
    {name: Plague Doctor, max: 1, cost: 100000, only_for: [Favoured of Nurgle], care: [apothecary, regeneration]}
  riotous-rookies:
    {name: Riotous Rookies, max: 1, cost: 150000, only_for: [Low Cost Linemen], extra_journeymen: 2D3+1}
  wandering-apothecary:
    {name: Wandering Apothecary, max: 2, cost: 100000, needs_apothecary_access: true, care: [apothecary]}
  halfling-master-chef:
    name: Halfling Master Chef
    max: 1
    cost: 300000
    deals: [{teams: [Halfling], cost: 100000}]
  dodgy-league-rep:
    name: Dodgy League Rep (referee)
    group: referee
    max: 1
    cost: 120000
    deals: [{teams: [Bribery and Corruption], cost: 80000}]
  josef-bugman: {name: Josef Bugman (coaching staff), max: 1, cost: 100000, group: staff, not_with_star: josef-bugman}
  sports-wizard: {name: Sports-Wizard, max: 1, cost: 150000, group: wizard}

inducement_groups: {staff: 2, wizard: 1, referee: 1}
mercenaries: {max: 3, surcharge: 30000, skill_price: 50000, trait: Loner (4+)}
star_hire: {max: 2}

prayers:
  dice: D16
  table:
    Treacherous Trapdoor: {roll: 1}
    Friends with the Ref: {roll: 2}
    Stiletto: {roll: 3}
    Iron Man: {roll: 4}
    Knuckle Dusters: {roll: 5}
    Bad Habits: {roll: 6}
    Greasy Cleats: {roll: 7}
    Blessing of Nuffle: {roll: 8}
    Moles Under the Pitch: {roll: 9}
    Perfect Passing: {roll: 10, spp: {completion: 2}}
    Dazzling Catching: {roll: 11, spp: {catch: 1}}
    Fan Interaction: {roll: 12, casualty_spp: {crowd: 2}}
    Fouling Frenzy: {roll: 13, casualty_spp: {foul: 2}}
    Throw a Rock: {roll: 14}
    Under Scrutiny: {roll: 15}
    Intensive Training: {roll: 16}
