inducements:
  temp-agency-cheerleader: {name: Temp Agency Cheerleader, max: 4, cost: 20000}
  part-time-assistant-coach: {name: Part-time Assistant Coach, max: 3, cost: 20000}
  weather-mage: {name: Weather Mage, max: 1, cost: 30000}
  keg: {name: Bloodweiser Keg, max: 2, cost: 50000}
  special-play: {name: Special Play, max: 5, cost: 100000}
  extra-team-training: {name: Extra Team Training, max: 8, cost: 100000}
  bribe: {name: Bribe, max: 3, cost: 100000, deals: [{teams: [Bribery and Corruption], cost: 50000}]}
  wandering-apothecary:
    {name: Wandering Apothecary, max: 2, cost: 100000, needs_apothecary_access: true, care: [apothecary]}
  mortuary-assistant:
    {name: Mortuary Assistant, max: 1, cost: 100000, only_for: [Sylvanian Spotlight], care: [regeneration]}
  plague-doctor: {name: Plague Doctor, max: 1, cost: 100000, only_for: [Favoured of Nurgle], care: [regeneration]}
  riotous-rookies:
    {name: Riotous Rookies, max: 1, cost: 100000, only_for: [Low Cost Linemen], extra_journeymen: 2D3+1}
  halfling-master-chef: {name: Halfling Master Chef, max: 1, cost: 300000, deals: [{teams: [Halfling], cost: 100000}]}
  josef-bugman: {name: Josef Bugman (coaching staff), max: 1, cost: 100000, group: staff}
  sports-wizard: {name: Hireling Sports-Wizard, max: 1, cost: 150000, group: wizard}
  biased-referee:
    {name: Biased Referee, max: 1, cost: 120000, group: referee, deals: [{teams: [Bribery and Corruption], cost: 80000}]}

  # Death Zone
  ayleen-andar:
    {name: Ayleen Andar, max: 1, cost: 100000, group: staff, banned: true}
  fink-da-fixer:
    name: Fink da Fixer
    max: 1
    cost: 90000
    group: staff
    only_for: [Badlands Brawl, Underworld Challenge]
    banned: true
  galandril-silverwater:
    {name: Galandril Silverwater, max: 1, cost: 40000, group: staff, only_for: [Elven Kingdoms League], banned: true}
  kari-coldsteel:
    name: Kari Coldsteel
    max: 1
    cost: 50000
    group: staff
    only_for: [Elven Kingdoms League, Lustrian Superleague, Old World Classic, Worlds Edge Superleague]
    banned: true
  krot-shockwhisker:
    {name: Krot Shockwhisker, max: 1, cost: 70000, group: staff, only_for: [Underworld Challenge], banned: true}
  mungo-spinecracker:
    name: Mungo Spinecracker
    max: 1
    cost: 80000
    group: staff
    only_for: [Badlands Brawl, Old World Classic, Underworld Challenge]
    banned: true
  papa-skullbones:
    name: Papa Skullbones
    max: 1
    cost: 80000
    group: staff
    only_for: [Favoured of Chaos Undivided, Favoured of Hashut, Favoured of Khorne, Favoured of Nurgle, Favoured of Slaanesh, Favoured of Tzeentch, Underworld Challenge]
    banned: true
  professor-fronkelheim:
    {name: Professor Frönkelheim, max: 1, cost: 130000, group: staff, only_for: [Sylvanian Spotlight], banned: true}
  schielund-scharlitan:
    {name: Schielund Scharlitan, max: 1, cost: 90000, group: staff, banned: true}
  asur-high-mage:
    {name: Asur High Mage, max: 1, cost: 150000, group: wizard, only_for: [Elven Kingdoms League], banned: true}
  chaos-sorcerer:
    name: Chaos Sorcerer
    max: 1
    cost: 150000
    group: wizard
    only_for: [Favoured of Chaos Undivided, Favoured of Hashut, Favoured of Khorne, Favoured of Nurgle, Favoured of Slaanesh, Favoured of Tzeentch, Underworld Challenge]
    banned: true
  druchii-sports-sorceress:
    name: Druchii Sports Sorceress
    max: 1
    cost: 150000
    group: wizard
    only_for: [Elven Kingdoms League, Favoured of Chaos Undivided, Favoured of Hashut, Favoured of Khorne, Favoured of Nurgle, Favoured of Slaanesh, Favoured of Tzeentch]
    banned: true
  horatio-x-schottenheim:
    {name: Horatio X. Schottenheim, max: 1, cost: 80000, group: wizard, banned: true}
  horticulturalist-of-nurgle:
    name: Horticulturalist of Nurgle
    max: 1
    cost: 150000
    group: wizard
    only_for: [Favoured of Nurgle, Underworld Challenge]
    banned: true
  night-goblin-shaman:
    name: Night Goblin Shaman
    max: 1
    cost: 150000
    group: wizard
    only_for: [Badlands Brawl, Underworld Challenge]
    banned: true
  ogre-firebelly:
    {name: Ogre Firebelly, max: 1, cost: 150000, group: wizard, only_for: [Badlands Brawl], banned: true}
  slann-mage-priest:
    {name: Slann Mage-Priest, max: 1, cost: 200000, group: wizard, only_for: [Lustrian Superleague], banned: true}
  sports-necrotheurge:
    {name: Sports Necrotheurge, max: 1, cost: 150000, group: wizard, only_for: [Sylvanian Spotlight], banned: true}
  warlock-engineer:
    {name: Warlock Engineer, max: 1, cost: 150000, group: wizard, only_for: [Underworld Challenge], banned: true}
  wicked-witch:
    name: Wicked Witch
    max: 1
    cost: 150000
    group: wizard
    only_for: [Old World Classic, Sylvanian Spotlight, Underworld Challenge]
    banned: true
  jorm-the-ogre:
    name: Jorm the Ogre
    max: 1
    cost: 120000
    group: referee
    deals: [{teams: [Bribery and Corruption], cost: 80000}]
    banned: true
  ranulf-red-hokuli:
    name: Ranulf 'Red' Hokuli
    max: 1
    cost: 130000
    group: referee
    only_for: [Lustrian Superleague, Old World Classic]
    banned: true
  thoron-korensson:
    {name: Thoron Korensson, max: 1, cost: 120000, group: referee, only_for: [Worlds Edge Superleague], banned: true}
  the-trundlefoot-triplets:
    name: The Trundlefoot Triplets
    max: 1
    cost: 80000
    group: referee
    deals: [{teams: [Halfling Thimble Cup], cost: 40000}]
    banned: true
  bottles-of-heady-brew:
    {name: Bottles of Heady Brew, max: 3, cost: 40000, only_tiers: [3], banned: true}
  cavorting-nurglings:
    {name: Cavorting Nurglings, max: 3, cost: 30000, only_for: [Favoured of Nurgle], banned: true}
  dwarfen-runesmith:
    name: Dwarfen Runesmith
    max: 1
    cost: 50000
    only_for: [Old World Classic, Worlds Edge Superleague]
    banned: true
  halfling-hot-pot:
    name: Halfling Hot Pot
    max: 1
    cost: 80000
    only_for: [Halfling Thimble Cup, Old World Classic]
    deals: [{teams: [Halfling Thimble Cup], cost: 60000}]
    banned: true
  master-of-ballistics:
    name: Master of Ballistics
    max: 1
    cost: 40000
    only_for: [Halfling Thimble Cup, Old World Classic]
    deals: [{teams: [Halfling Thimble Cup], cost: 30000}]
    banned: true
  medicinal-unguent:
    {name: Medicinal Unguent, max: 1, cost: 60000, banned: true}
  team-mascot:
    {name: Team Mascot, max: 1, cost: 30000, banned: true}
  waaagh-drummer:
    {name: Waaagh! Drummer, max: 1, cost: 50000, only_for: [Badlands Brawl], banned: true}

mercenaries: {max: 16}
star_hire: {cancels_when_shared: true}

prayers:
  dice: D16
  per_unspent: 50000
  table:
    Treacherous Trapdoor: {roll: 1}
    Friends with the Ref: {roll: 2}
    Stiletto: {roll: 3}
    Iron Man: {roll: 4}
    Knuckle Dusters: {roll: 5}
    Bad Habits: {roll: 6}
    Greasy Cleats: {roll: 7}
    Blessed Statue of Nuffle: {roll: 8}
    Moles under the Pitch: {roll: 9}
    Perfect Passing: {roll: 10, spp: {completion: 2}}
    Fan Interaction: {roll: 11, one_drive: true, casualty_spp: {crowd: 2}}
    Necessary Violence: {roll: 12, one_drive: true, spp: {casualty: 3}}
    Fouling Frenzy: {roll: 13, one_drive: true, casualty_spp: {foul: 2}}
    Throw a Rock: {roll: 14}
    Under Scrutiny: {roll: 15}
    Intensive Training: {roll: 16}
