# AG, PA and AV are target numbers.
races:
  amazon:
    name: Amazon
    tier: 1
    reroll_cost: 60000
    leagues: [Lustrian Superleague]
    positions:
      eagle-warrior-linewoman:
        name: Eagle Warrior Linewoman
        aliases: [Eagle Warrior]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Dodge]
        primary: [G]
        secondary: [A, S]
      python-warrior-thrower:
        name: Python Warrior Thrower
        aliases: [Python Warrior]
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Dodge, On the Ball, Pass, Safe Pass]
        primary: [G, P]
        secondary: [A, S]
      piranha-warrior-blitzer:
        name: Piranha Warrior Blitzer
        aliases: [Piranha Warrior]
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 5, av: 8}
        skills: [Dodge, Hit and Run, Jump Up]
        primary: [G, A]
        secondary: [S]
      jaguar-warrior-blocker:
        name: Jaguar Warrior Blocker
        aliases: [Jaguar Warrior]
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 3, pa: 5, av: 9}
        skills: [Defensive, Dodge]
        primary: [G, S]
        secondary: [A]
  black-orc:
    name: Black Orc
    tier: 2
    reroll_cost: 60000
    leagues: [Badlands Brawl]
    special_rules: [Bribery and Corruption]
    positions:
      goblin-bruiser-lineman:
        name: Goblin Bruiser Lineman
        aliases: [Goblin Bruiser]
        max: 12
        cost: 45000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty, Thick Skull]
        primary: [A]
        secondary: [G, S, P]
      black-orc:
        name: Black Orc
        max: 6
        cost: 90000
        stats: {ma: 4, st: 4, ag: 4, pa: 5, av: 10}
        skills: [Brawler, Grab]
        primary: [G, S]
        secondary: [A, P]
      trained-troll:
        name: Trained Troll
        max: 1
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (3+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
  chaos-chosen:
    name: Chaos Chosen
    aliases: [Chaos]
    tier: 2
    reroll_cost: 60000
    choices:
      alignment:
        name: Alignment
        options:
          Favoured of Chaos Undivided: []
          Favoured of Hashut: []
          Favoured of Khorne: []
          Favoured of Nurgle: []
          Favoured of Slaanesh: []
          Favoured of Tzeentch: []
    group_limits: {Big Guy: 1}
    positions:
      beastman-runner-lineman:
        name: Beastman Runner Lineman
        aliases: [Beastman Lineman, Beastman Runner]
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Horns]
        primary: [G, S, M]
        secondary: [A, P]
      chosen-blocker:
        name: Chosen Blocker
        aliases: [Chaos Chosen]
        max: 4
        cost: 100000
        stats: {ma: 5, st: 4, ag: 3, pa: 5, av: 10}
        primary: [G, S, M]
        secondary: [A]
      chaos-troll:
        name: Chaos Troll
        aliases: [Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A]
      chaos-ogre:
        name: Chaos Ogre
        aliases: [Ogre]
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A]
      minotaur:
        name: Minotaur
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow (+1), Thick Skull, Unchannelled Fury]
        primary: [S, M]
        secondary: [G, A]
  chaos-dwarf:
    name: Chaos Dwarf
    tier: 1
    reroll_cost: 70000
    leagues: [Badlands Brawl]
    special_rules: [Favoured of Hashut]
    positions:
      hobgoblin-lineman:
        name: Hobgoblin Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        primary: [G]
        secondary: [A, S]
      hobgoblin-sneaky-stabba:
        name: Hobgoblin Sneaky Stabba
        aliases: [Sneaky Stabba]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 8}
        skills: [Shadowing, Stab]
        primary: [G]
        secondary: [A, S]
      chaos-dwarf-blocker:
        name: Chaos Dwarf Blocker
        max: 4
        cost: 70000
        stats: {ma: 4, st: 3, ag: 4, pa: 6, av: 10}
        skills: [Block, Iron Hard Skin, Thick Skull]
        primary: [G, S]
        secondary: [A, M]
      chaos-dwarf-flamesmith:
        name: Chaos Dwarf Flamesmith
        aliases: [Flamesmith]
        max: 2
        cost: 80000
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 10}
        skills: [Brawler, Breathe Fire, Disturbing Presence, Thick Skull]
        primary: [G, S]
        secondary: [A, M]
      bull-centaur-blitzer:
        name: Bull Centaur Blitzer
        aliases: [Bull Centaur]
        max: 2
        cost: 130000
        stats: {ma: 6, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Sprint, Sure Feet, Thick Skull]
        primary: [G, S]
        secondary: [A, M]
      minotaur:
        name: Minotaur
        aliases: [Renegade Minotaur, Enslaved Minotaur]
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 4, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow (+1), Thick Skull, Unchannelled Fury]
        primary: [S]
        secondary: [G, A, M]
  chaos-renegade:
    name: Chaos Renegade
    aliases: [Chaos Renegades, Chaos Pact]
    tier: 2
    reroll_cost: 70000
    choices:
      alignment:
        name: Alignment
        options:
          Favoured of Chaos Undivided: []
          Favoured of Hashut: []
          Favoured of Khorne: []
          Favoured of Nurgle: []
          Favoured of Slaanesh: []
          Favoured of Tzeentch: []
    group_limits: {Big Guy: 3}
    positions:
      renegade-human-lineman:
        name: Renegade Human Lineman
        aliases: [Human Lineman, Renegade Human]
        max: 12
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        primary: [G, M]
        secondary: [A, S]
      renegade-goblin:
        name: Renegade Goblin
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Animosity (All), Dodge, Right Stuff, Stunty]
        primary: [A, M]
        secondary: [G, P]
      renegade-orc:
        name: Renegade Orc
        max: 1
        cost: 50000
        stats: {ma: 5, st: 3, ag: 3, pa: 5, av: 10}
        skills: [Animosity (All)]
        primary: [G, M]
        secondary: [A, S]
      renegade-skaven:
        name: Renegade Skaven
        max: 1
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Animosity (All)]
        primary: [G, M]
        secondary: [A, S]
      renegade-human-thrower:
        name: Renegade Human Thrower
        max: 1
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Animosity (All), Pass, Safe Pair of Hands]
        primary: [G, P, M]
        secondary: [A, S]
      renegade-dark-elf:
        name: Renegade Dark Elf
        max: 1
        cost: 75000
        stats: {ma: 6, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Animosity (All)]
        primary: [G, A, M]
        secondary: [S, P]
      renegade-troll:
        name: Renegade Troll
        aliases: [Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, M]
      renegade-ogre:
        name: Renegade Ogre
        aliases: [Ogre]
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A, M]
      renegade-minotaur:
        name: Renegade Minotaur
        aliases: [Minotaur]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow (+1), Thick Skull, Unchannelled Fury]
        primary: [S]
        secondary: [G, A, M]
      renegade-rat-ogre:
        name: Renegade Rat Ogre
        aliases: [Rat Ogre]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 6, st: 5, ag: 4, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow (+1), Prehensile Tail]
        primary: [S]
        secondary: [G, A, M]
  dark-elf:
    name: Dark Elf
    tier: 1
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      dark-elf-lineman:
        name: Dark Elf Lineman
        max: 12
        cost: 70000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 4, av: 9}
        primary: [G, A]
        secondary: [S]
      runner:
        name: Runner
        aliases: [Dark Elf Runner]
        max: 2
        cost: 80000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 8}
        skills: [Dump-off]
        primary: [G, A, P]
        secondary: [S]
      assassin:
        name: Assassin
        aliases: [Dark Elf Assassin]
        max: 2
        cost: 85000
        stats: {ma: 7, st: 3, ag: 2, pa: 5, av: 8}
        skills: [Shadowing, Stab]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        aliases: [Dark Elf Blitzer]
        max: 4
        cost: 100000
        stats: {ma: 7, st: 3, ag: 2, pa: 4, av: 9}
        skills: [Block]
        primary: [G, A]
        secondary: [S, P]
      witch-elf:
        name: Witch Elf
        max: 2
        cost: 110000
        stats: {ma: 7, st: 3, ag: 2, pa: 5, av: 8}
        skills: [Dodge, Frenzy, Jump Up]
        primary: [G, A]
        secondary: [S, P]
  dwarf:
    name: Dwarf
    tier: 1
    reroll_cost: 50000
    leagues: [Old World Classic, Worlds Edge Superleague]
    positions:
      dwarf-blocker-lineman:
        name: Dwarf Blocker Lineman
        aliases: [Dwarf Lineman]
        max: 12
        cost: 70000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, pa: 5, av: 10}
        skills: [Block, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [A]
      blitzer:
        name: Blitzer
        aliases: [Dwarf Blitzer]
        max: 2
        cost: 80000
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Block, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      runner:
        name: Runner
        aliases: [Dwarf Runner]
        max: 2
        cost: 85000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
      troll-slayer:
        name: Troll Slayer
        max: 2
        cost: 95000
        stats: {ma: 5, st: 3, ag: 4, av: 9}
        skills: [Block, Dauntless, Frenzy, Thick Skull]
        primary: [G, S]
        secondary: [A]
      deathroller:
        name: Deathroller
        max: 1
        cost: 170000
        stats: {ma: 4, st: 7, ag: 5, av: 11}
        skills: [Break Tackle, Dirty Player (+2), Juggernaut, Loner (5+), Mighty Blow (+1), No Hands, Secret Weapon, Stand
            Firm]
        primary: [S]
        secondary: [G, A]
  elven-union:
    name: Elven Union
    aliases: [Elf Union, Elf, Pro Elf]
    tier: 2
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      lineman:
        name: Lineman
        aliases: [Union Lineman, Elf Lineman]
        max: 12
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 4, av: 8}
        primary: [G, A]
        secondary: [S]
      thrower:
        name: Thrower
        aliases: [Union Thrower, Elf Thrower]
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 2, pa: 2, av: 8}
        skills: [Pass]
        primary: [G, A, P]
        secondary: [S]
      catcher:
        name: Catcher
        aliases: [Union Catcher, Elf Catcher]
        max: 4
        cost: 100000
        stats: {ma: 8, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Catch, Nerves of Steel]
        primary: [G, A]
        secondary: [S]
      blitzer:
        name: Blitzer
        aliases: [Union Blitzer, Elf Blitzer]
        max: 2
        cost: 115000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Block, Sidestep]
        primary: [G, A]
        secondary: [S, P]
  gnome:
    name: Gnome
    tier: 3
    reroll_cost: 50000
    leagues: [Halfling Thimble Cup]
    positions:
      gnome-lineman:
        name: Gnome Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Jump Up, Right Stuff, Stunty, Wrestle]
        primary: [A]
        secondary: [G, S]
      gnome-illusionist:
        name: Gnome Illusionist
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, pa: 3, av: 7}
        skills: [Jump Up, Stunty, Trickster, Wrestle]
        primary: [A, P]
        secondary: [G]
      woodland-fox:
        name: Woodland Fox
        max: 2
        cost: 50000
        stats: {ma: 7, st: 2, ag: 2, av: 6}
        skills: [Dodge, My Ball, Sidestep, Stunty]
        secondary: [A]
      gnome-beastmaster:
        name: Gnome Beastmaster
        max: 2
        cost: 55000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Guard, Jump Up, Stunty, Wrestle]
        primary: [A]
        secondary: [G, S]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 2
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Mighty Blow (+1), Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
  goblin:
    name: Goblin
    tier: 3
    reroll_cost: 60000
    leagues: [Badlands Brawl, Underworld Challenge]
    special_rules: [Bribery and Corruption]
    positions:
      goblin-lineman:
        name: Goblin Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      looney:
        name: Looney
        aliases: [Loony]
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 8}
        skills: [Chainsaw, Secret Weapon, Stunty]
        primary: [A]
        secondary: [G, S]
      bomma:
        name: Bomma
        max: 1
        cost: 45000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Bombardier, Dodge, Secret Weapon, Stunty]
        primary: [A, P]
        secondary: [G, S]
      doom-diver:
        name: Doom Diver
        max: 1
        cost: 60000
        stats: {ma: 6, st: 2, ag: 3, pa: 6, av: 8}
        skills: [Right Stuff, Stunty, Swoop]
        primary: [A]
        secondary: [G, S]
      ooligan:
        name: '''Ooligan'
        max: 1
        cost: 65000
        stats: {ma: 6, st: 2, ag: 3, pa: 6, av: 8}
        skills: [Dirty Player (+1), Disturbing Presence, Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      fanatic:
        name: Fanatic
        max: 1
        cost: 70000
        stats: {ma: 3, st: 7, ag: 3, av: 8}
        skills: [Ball & Chain, No Hands, Secret Weapon, Stunty]
        primary: [S]
        secondary: [G, A]
      pogoer:
        name: Pogoer
        max: 1
        cost: 75000
        stats: {ma: 7, st: 2, ag: 3, pa: 5, av: 8}
        skills: [Dodge, Pogo Stick, Stunty]
        primary: [A]
        secondary: [G, S, P]
      trained-troll:
        name: Trained Troll
        max: 2
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (3+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
  halfling:
    name: Halfling
    tier: 3
    reroll_cost: 60000
    leagues: [Halfling Thimble Cup, Old World Classic]
    positions:
      halfling-hopeful-lineman:
        name: Halfling Hopeful Lineman
        aliases: [Halfling Hopeful]
        max: 16
        cost: 30000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S]
      halfling-hefty:
        name: Halfling Hefty
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, pa: 3, av: 8}
        skills: [Dodge, Fend, Stunty]
        primary: [A, P]
        secondary: [G, S]
      halfling-catcher:
        name: Halfling Catcher
        max: 2
        cost: 55000
        stats: {ma: 5, st: 2, ag: 3, pa: 5, av: 7}
        skills: [Catch, Dodge, Right Stuff, Sprint, Stunty]
        primary: [A]
        secondary: [G, S]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 2
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Mighty Blow (+1), Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
  high-elf:
    name: High Elf
    tier: 1
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      lineman:
        name: Lineman
        aliases: [High Elf Lineman]
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 4, av: 9}
        primary: [G, A]
        secondary: [S, P]
      catcher:
        name: Catcher
        aliases: [High Elf Catcher]
        max: 4
        cost: 90000
        stats: {ma: 8, st: 3, ag: 2, pa: 5, av: 8}
        skills: [Catch]
        primary: [G, A]
        secondary: [S]
      thrower:
        name: Thrower
        aliases: [High Elf Thrower]
        max: 2
        cost: 100000
        stats: {ma: 6, st: 3, ag: 2, pa: 2, av: 9}
        skills: [Cloud Burster, Pass, Safe Pass]
        primary: [G, A, P]
        secondary: [S]
      blitzer:
        name: Blitzer
        aliases: [High Elf Blitzer]
        max: 2
        cost: 100000
        stats: {ma: 7, st: 3, ag: 2, pa: 4, av: 9}
        skills: [Block]
        primary: [G, A]
        secondary: [S, P]
  human:
    name: Human
    tier: 2
    reroll_cost: 50000
    leagues: [Old World Classic]
    positions:
      human-lineman:
        name: Human Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        primary: [G]
        secondary: [A, S]
      halfling-hopeful:
        name: Halfling Hopeful
        aliases: [Halfling Hopeful Lineman]
        max: 3
        cost: 30000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S]
      catcher:
        name: Catcher
        aliases: [Human Catcher]
        max: 4
        cost: 65000
        stats: {ma: 8, st: 2, ag: 3, pa: 5, av: 8}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        aliases: [Human Thrower]
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 2, av: 9}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      blitzer:
        name: Blitzer
        aliases: [Human Blitzer]
        max: 4
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
  imperial-nobility:
    name: Imperial Nobility
    tier: 2
    reroll_cost: 70000
    leagues: [Old World Classic]
    positions:
      imperial-retainer-lineman:
        name: Imperial Retainer Lineman
        aliases: [Imperial Lineman, Imperial Retainer]
        max: 12
        cost: 45000
        lineman: true
        stats: {ma: 6, st: 3, ag: 4, pa: 4, av: 8}
        skills: [Fend]
        primary: [G]
        secondary: [A, S]
      imperial-thrower:
        name: Imperial Thrower
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Pass, Running Pass]
        primary: [G, P]
        secondary: [A, S]
      bodyguard:
        name: Bodyguard
        max: 4
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 9}
        skills: [Stand Firm, Wrestle]
        primary: [G, S]
        secondary: [A]
      noble-blitzer:
        name: Noble Blitzer
        max: 2
        cost: 105000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block, Catch]
        primary: [G, A]
        secondary: [S, P]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
  khorne:
    name: Khorne
    tier: 2
    reroll_cost: 60000
    special_rules: [Favoured of Khorne]
    positions:
      bloodborn-marauder-lineman:
        name: Bloodborn Marauder Lineman
        aliases: [Bloodborn Marauder]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Frenzy]
        primary: [G, M]
        secondary: [A, S]
      khorngor:
        name: Khorngor
        max: 4
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Horns, Juggernaut]
        primary: [G, S, M]
        secondary: [A, P]
      bloodseeker:
        name: Bloodseeker
        max: 4
        cost: 110000
        stats: {ma: 5, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Frenzy]
        primary: [G, S, M]
        secondary: [A]
      bloodspawn:
        name: Bloodspawn
        max: 1
        cost: 160000
        stats: {ma: 5, st: 5, ag: 4, av: 9}
        skills: [Claws, Frenzy, Loner (4+), Mighty Blow (+1), Unchannelled Fury]
        primary: [S, M]
        secondary: [G, A]
  lizardmen:
    name: Lizardmen
    aliases: [Lizardman]
    tier: 1
    reroll_cost: 70000
    leagues: [Lustrian Superleague]
    positions:
      skink-runner-lineman:
        name: Skink Runner Lineman
        aliases: [Skink Lineman]
        max: 12
        cost: 60000
        lineman: true
        stats: {ma: 8, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Stunty]
        primary: [A]
        secondary: [G, S, P]
      chameleon-skink:
        name: Chameleon Skink
        max: 2
        cost: 70000
        stats: {ma: 7, st: 2, ag: 3, pa: 3, av: 8}
        skills: [Dodge, On the Ball, Shadowing, Stunty]
        primary: [A]
        secondary: [G, S, P]
      saurus-blocker:
        name: Saurus Blocker
        max: 6
        cost: 85000
        stats: {ma: 6, st: 4, ag: 5, pa: 6, av: 10}
        primary: [G, S]
        secondary: [A]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A]
  necromantic-horror:
    name: Necromantic Horror
    aliases: [Necromantic]
    tier: 2
    reroll_cost: 70000
    apothecary: false
    leagues: [Sylvanian Spotlight]
    special_rules: [Masters of Undeath]
    positions:
      zombie-lineman:
        name: Zombie Lineman
        aliases: [Zombie]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, av: 9}
        skills: [Regeneration]
        primary: [G]
        secondary: [A, S]
      ghoul-runner:
        name: Ghoul Runner
        max: 2
        cost: 75000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Dodge]
        primary: [G, A]
        secondary: [S, P]
      wraith:
        name: Wraith
        max: 2
        cost: 95000
        stats: {ma: 6, st: 3, ag: 3, av: 9}
        skills: [Block, Foul Appearance, No Hands, Regeneration, Sidestep]
        primary: [G, S]
        secondary: [A]
      flesh-golem:
        name: Flesh Golem
        max: 2
        cost: 115000
        stats: {ma: 4, st: 4, ag: 4, av: 10}
        skills: [Regeneration, Stand Firm, Thick Skull]
        primary: [G, S]
        secondary: [A]
      werewolf:
        name: Werewolf
        max: 2
        cost: 125000
        stats: {ma: 8, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Claws, Frenzy, Regeneration]
        primary: [G, A]
        secondary: [S, P]
  norse:
    name: Norse
    tier: 1
    reroll_cost: 60000
    choices:
      alignment:
        name: Alignment
        options:
          Favoured of Chaos Undivided: []
          Favoured of Khorne: []
          Old World Classic: []
    positions:
      norse-raider-lineman:
        name: Norse Raider Lineman
        aliases: [Norse Raider]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Block, Drunkard, Thick Skull]
        primary: [G]
        secondary: [A, S, P]
      beer-boar:
        name: Beer Boar
        aliases: [Beer Boars]
        max: 2
        cost: 20000
        stats: {ma: 5, st: 1, ag: 3, av: 6}
        skills: [Dodge, No Hands, Pick-me-up, Stunty, Titchy]
        secondary: [A]
      norse-berserker:
        name: Norse Berserker
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 8}
        skills: [Block, Frenzy, Jump Up]
        primary: [G, S]
        secondary: [A, P]
      valkyrie:
        name: Valkyrie
        max: 2
        cost: 95000
        stats: {ma: 7, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Catch, Dauntless, Pass, Strip Ball]
        primary: [G, A, P]
        secondary: [S]
      ulfwerener:
        name: Ulfwerener
        max: 2
        cost: 105000
        stats: {ma: 6, st: 4, ag: 4, av: 9}
        skills: [Frenzy]
        primary: [G, S]
        secondary: [A]
      yhetee:
        name: Yhetee
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, av: 9}
        skills: [Claws, Disturbing Presence, Frenzy, Loner (4+), Unchannelled Fury]
        primary: [S]
        secondary: [G, A]
  nurgle:
    name: Nurgle
    aliases: [Nurgle's Rotters]
    tier: 2
    reroll_cost: 70000
    apothecary: false
    special_rules: [Favoured of Nurgle]
    positions:
      rotter-lineman:
        name: Rotter Lineman
        aliases: [Rotter]
        max: 12
        cost: 35000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 9}
        skills: [Decay, Plague Ridden]
        primary: [G, M]
        secondary: [A, S]
      pestigor:
        name: Pestigor
        max: 4
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Horns, Plague Ridden, Regeneration]
        primary: [G, S, M]
        secondary: [A, P]
      bloater:
        name: Bloater
        max: 4
        cost: 115000
        stats: {ma: 4, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Disturbing Presence, Foul Appearance, Plague Ridden, Regeneration]
        primary: [G, S, M]
        secondary: [A]
      rotspawn:
        name: Rotspawn
        max: 1
        cost: 140000
        stats: {ma: 4, st: 5, ag: 5, av: 10}
        skills: [Disturbing Presence, Foul Appearance, Loner (4+), Mighty Blow (+1), Plague Ridden, Really Stupid, Regeneration,
          Tentacles]
        primary: [S]
        secondary: [G, A, M]
  ogre:
    name: Ogre
    tier: 3
    reroll_cost: 70000
    leagues: [Badlands Brawl, Old World Classic]
    special_rules: [Low Cost Linemen]
    positions:
      gnoblar-lineman:
        name: Gnoblar Lineman
        max: 16
        cost: 15000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, pa: 5, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Stunty, Titchy]
        primary: [A]
        secondary: [G]
        keywords: [Lineman]
      ogre-blocker:
        name: Ogre Blocker
        max: 5
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
      ogre-runt-punter:
        name: Ogre Runt Punter
        max: 1
        cost: 145000
        stats: {ma: 5, st: 5, ag: 4, pa: 4, av: 10}
        skills: [Bone Head, Kick Team-mate, Mighty Blow (+1), Thick Skull]
        primary: [S, P]
        secondary: [G, A]
  old-world-alliance:
    name: Old World Alliance
    tier: 2
    reroll_cost: 70000
    leagues: [Old World Classic]
    group_limits: {Big Guy: 1}
    positions:
      old-world-human-lineman:
        name: Old World Human Lineman
        aliases: [Human Lineman]
        max: 12
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        primary: [G]
        secondary: [A, S]
      old-world-halfling-hopeful:
        name: Old World Halfling Hopeful
        aliases: [Halfling Hopeful]
        max: 2
        cost: 30000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Animosity (Dwarfs and Humans), Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S]
      old-world-human-catcher:
        name: Old World Human Catcher
        aliases: [Human Catcher]
        max: 1
        cost: 65000
        stats: {ma: 8, st: 2, ag: 3, pa: 5, av: 8}
        skills: [Animosity (Dwarfs and Halflings), Catch, Dodge]
        primary: [G, A]
        secondary: [S]
      old-world-dwarf-blocker:
        name: Old World Dwarf Blocker
        aliases: [Dwarf Blocker]
        max: 2
        cost: 75000
        stats: {ma: 4, st: 3, ag: 4, pa: 5, av: 10}
        skills: [Arm Bar, Brawler, Loner (3+), Thick Skull]
        primary: [G, S]
        secondary: [A]
      old-world-human-thrower:
        name: Old World Human Thrower
        aliases: [Human Thrower]
        max: 1
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Animosity (Dwarfs and Halflings), Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      old-world-dwarf-blitzer:
        name: Old World Dwarf Blitzer
        aliases: [Dwarf Blitzer]
        max: 1
        cost: 80000
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Block, Loner (3+), Thick Skull]
        primary: [G, S]
        secondary: [A]
      old-world-dwarf-runner:
        name: Old World Dwarf Runner
        aliases: [Dwarf Runner]
        max: 1
        cost: 85000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Loner (3+), Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
      old-world-human-blitzer:
        name: Old World Human Blitzer
        aliases: [Human Blitzer]
        max: 1
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Animosity (Dwarfs and Halflings), Block]
        primary: [G, S]
        secondary: [A]
      old-world-dwarf-troll-slayer:
        name: Old World Dwarf Troll Slayer
        aliases: [Dwarf Troll Slayer]
        max: 1
        cost: 95000
        stats: {ma: 5, st: 3, ag: 4, av: 9}
        skills: [Block, Dauntless, Frenzy, Loner (3+), Thick Skull]
        primary: [G, S]
        secondary: [A]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 1
        cost: 120000
        group: Big Guy
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Loner (4+), Mighty Blow (+1), Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
  orc:
    name: Orc
    tier: 2
    reroll_cost: 60000
    leagues: [Badlands Brawl]
    positions:
      orc-lineman:
        name: Orc Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Animosity (Orc Linemen)]
        primary: [G]
        secondary: [A, S]
      goblin:
        name: Goblin
        aliases: [Goblin Lineman]
        max: 4
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S]
      thrower:
        name: Thrower
        aliases: [Orc Thrower]
        max: 2
        cost: 65000
        stats: {ma: 5, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Animosity (All), Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      blitzer:
        name: Blitzer
        aliases: [Orc Blitzer]
        max: 4
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Animosity (All), Block]
        primary: [G, S]
        secondary: [A, P]
      big-un-blocker:
        name: Big Un Blocker
        aliases: [Big Un]
        max: 4
        cost: 90000
        stats: {ma: 5, st: 4, ag: 4, av: 10}
        skills: [Animosity (Big Un Blockers)]
        primary: [G, S]
        secondary: [A]
      untrained-troll:
        name: Untrained Troll
        aliases: [Troll]
        max: 1
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
  shambling-undead:
    name: Shambling Undead
    aliases: [Undead]
    tier: 1
    reroll_cost: 70000
    apothecary: false
    leagues: [Sylvanian Spotlight]
    special_rules: [Masters of Undeath]
    positions:
      skeleton-lineman:
        name: Skeleton Lineman
        max: 12
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 8}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, S]
      zombie-lineman:
        name: Zombie Lineman
        max: 12
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, av: 9}
        skills: [Regeneration]
        primary: [G]
        secondary: [A, S]
      ghoul-runner:
        name: Ghoul Runner
        max: 4
        cost: 75000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Dodge]
        primary: [G, A]
        secondary: [S, P]
      wight-blitzer:
        name: Wight Blitzer
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 9}
        skills: [Block, Regeneration]
        primary: [G, S]
        secondary: [A, P]
      mummy:
        name: Mummy
        max: 2
        cost: 125000
        stats: {ma: 3, st: 5, ag: 5, av: 10}
        skills: [Mighty Blow (+1), Regeneration]
        primary: [S]
        secondary: [G, A]
  skaven:
    name: Skaven
    tier: 1
    reroll_cost: 50000
    leagues: [Underworld Challenge]
    positions:
      skaven-clanrat-lineman:
        name: Skaven Clanrat Lineman
        aliases: [Skaven Lineman, Skaven Clanrat, Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        primary: [G]
        secondary: [A, S, M]
      thrower:
        name: Thrower
        aliases: [Skaven Thrower]
        max: 2
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 2, av: 8}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S, M]
      gutter-runner:
        name: Gutter Runner
        max: 4
        cost: 85000
        stats: {ma: 9, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Dodge]
        primary: [G, A]
        secondary: [S, P, M]
      blitzer:
        name: Blitzer
        aliases: [Skaven Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 5, av: 9}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P, M]
      rat-ogre:
        name: Rat Ogre
        max: 1
        cost: 150000
        stats: {ma: 6, st: 5, ag: 4, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow (+1), Prehensile Tail]
        primary: [S]
        secondary: [G, A, M]
  slann:
    name: Slann
    tier: 2
    reroll_cost: 50000
    leagues: [Lustrian Superleague]
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Pogo Stick, Very Long Legs]
        primary: [G]
        secondary: [A, S]
      catcher:
        name: Catcher
        max: 4
        cost: 80000
        stats: {ma: 7, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Diving Catch, Pogo Stick, Very Long Legs]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        max: 4
        cost: 110000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Diving Tackle, Jump Up, Pogo Stick, Very Long Legs]
        primary: [G, A, S]
        secondary: [P]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow (+1), Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A]
  snotling:
    name: Snotling
    tier: 3
    reroll_cost: 60000
    leagues: [Underworld Challenge]
    special_rules: [Bribery and Corruption, Low Cost Linemen]
    positions:
      snotling-lineman:
        name: Snotling Lineman
        max: 16
        cost: 15000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, pa: 5, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Stunty, Swarming, Titchy]
        primary: [A]
        secondary: [G]
        keywords: [Lineman]
      fun-hoppa:
        name: Fun-Hoppa
        aliases: [Fun Hopper]
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, pa: 5, av: 6}
        skills: [Dodge, Pogo Stick, Right Stuff, Sidestep, Stunty]
        primary: [A]
        secondary: [G]
      stilty-runna:
        name: Stilty Runna
        aliases: [Stilty Runner]
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, pa: 5, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Sprint, Stunty]
        primary: [A]
        secondary: [G]
      fungus-flinga:
        name: Fungus Flinga
        aliases: [Fungus Flinger]
        max: 2
        cost: 30000
        stats: {ma: 5, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Bombardier, Dodge, Right Stuff, Secret Weapon, Sidestep, Stunty]
        primary: [A, P]
        secondary: [G]
      pump-wagon:
        name: Pump Wagon
        max: 2
        cost: 105000
        stats: {ma: 4, st: 5, ag: 5, av: 9}
        skills: [Dirty Player (+1), Juggernaut, Mighty Blow (+1), Really Stupid, Secret Weapon, Stand Firm]
        primary: [S]
        secondary: [G, A]
      trained-troll:
        name: Trained Troll
        max: 2
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (3+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
  tomb-kings:
    name: Tomb Kings
    aliases: [Khemri, Khemri Tomb Kings]
    tier: 2
    reroll_cost: 70000
    apothecary: false
    leagues: [Sylvanian Spotlight]
    positions:
      skeleton-lineman:
        name: Skeleton Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 8}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, S]
      anointed-thrower:
        name: Anointed Thrower
        aliases: [Tomb Kings Thrower]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 4, pa: 3, av: 8}
        skills: [Pass, Regeneration, Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A]
      anointed-blitzer:
        name: Anointed Blitzer
        aliases: [Tomb Kings Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 4, pa: 6, av: 9}
        skills: [Block, Regeneration, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      tomb-guardian:
        name: Tomb Guardian
        max: 4
        cost: 100000
        stats: {ma: 4, st: 5, ag: 5, av: 10}
        skills: [Decay, Regeneration]
        primary: [S]
        secondary: [G, A]
  underworld-denizens:
    name: Underworld Denizens
    aliases: [Underworld]
    tier: 1
    reroll_cost: 70000
    leagues: [Underworld Challenge]
    special_rules: [Bribery and Corruption]
    group_limits: {Big Guy: 1}
    positions:
      underworld-goblin-lineman:
        name: Underworld Goblin Lineman
        aliases: [Goblin Lineman]
        max: 12
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A, M]
        secondary: [G, S]
      underworld-snotling:
        name: Underworld Snotling
        aliases: [Snotling Lineman, Underworld Snotlings]
        max: 6
        cost: 15000
        stats: {ma: 5, st: 1, ag: 3, pa: 5, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Stunty, Titchy]
        primary: [A, M]
        secondary: [G]
      skaven-clanrat:
        name: Skaven Clanrat
        aliases: [Underworld Clanrats]
        max: 3
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Animosity (Underworld Goblin Linemen)]
        primary: [G, M]
        secondary: [A, S]
      skaven-thrower:
        name: Skaven Thrower
        aliases: [Underworld Thrower]
        max: 1
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 2, av: 8}
        skills: [Animosity (Underworld Goblin Linemen), Pass, Sure Hands]
        primary: [G, P, M]
        secondary: [A, S]
      gutter-runner:
        name: Gutter Runner
        aliases: [Underworld Gutter Runner]
        max: 1
        cost: 85000
        stats: {ma: 9, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Animosity (Underworld Goblin Linemen), Dodge]
        primary: [G, A, M]
        secondary: [S, P]
      skaven-blitzer:
        name: Skaven Blitzer
        aliases: [Underworld Blitzer]
        max: 1
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 5, av: 9}
        skills: [Animosity (Underworld Goblin Linemen), Block]
        primary: [G, S, M]
        secondary: [A, P]
      underworld-troll:
        name: Underworld Troll
        aliases: [Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow (+1), Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A, P]
      mutant-rat-ogre:
        name: Mutant Rat Ogre
        aliases: [Rat Ogre]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 6, st: 5, ag: 4, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow (+1), Prehensile Tail]
        primary: [S, M]
        secondary: [G, A]
  vampire:
    name: Vampire
    tier: 2
    reroll_cost: 60000
    leagues: [Sylvanian Spotlight]
    special_rules: [Vampire Lord]
    positions:
      thrall-lineman:
        name: Thrall Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        primary: [G]
        secondary: [A, S]
      vampire-runner:
        name: Vampire Runner
        max: 2
        cost: 100000
        stats: {ma: 8, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Bloodlust (2+), Hypnotic Gaze, Regeneration]
        primary: [G, A]
        secondary: [S, P]
      vampire-blitzer:
        name: Vampire Blitzer
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 2, pa: 5, av: 9}
        skills: [Bloodlust (3+), Hypnotic Gaze, Juggernaut, Regeneration]
        primary: [G, A, S]
      vampire-thrower:
        name: Vampire Thrower
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 2, pa: 2, av: 9}
        skills: [Bloodlust (2+), Hypnotic Gaze, Pass, Regeneration]
        primary: [G, A, P]
        secondary: [S]
      vargheist:
        name: Vargheist
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 4, av: 10}
        skills: [Bloodlust (3+), Claws, Frenzy, Loner (4+), Regeneration]
        primary: [S]
        secondary: [G, A]
  wood-elf:
    name: Wood Elf
    tier: 1
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      wood-elf-lineman:
        name: Wood Elf Lineman
        aliases: [Lineman]
        max: 12
        cost: 70000
        lineman: true
        stats: {ma: 7, st: 3, ag: 2, pa: 4, av: 8}
        primary: [G, A]
        secondary: [S]
      catcher:
        name: Catcher
        aliases: [Wood Elf Catcher]
        max: 4
        cost: 90000
        stats: {ma: 8, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        aliases: [Wood Elf Thrower]
        max: 2
        cost: 95000
        stats: {ma: 7, st: 3, ag: 2, pa: 2, av: 8}
        skills: [Pass]
        primary: [G, A, P]
        secondary: [S]
      loren-forest-treeman:
        name: Loren Forest Treeman
        aliases: [Treeman]
        max: 1
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Loner (4+), Mighty Blow (+1), Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
      wardancer:
        name: Wardancer
        max: 2
        cost: 125000
        stats: {ma: 8, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Block, Dodge, Leap]
        primary: [G, A]
        secondary: [S, P]
