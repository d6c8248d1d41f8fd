# The 30 official teams and the NAF's Slann. AG, PA and AV are target numbers.
races:
  amazon:
    name: Amazon
    tier: 1
    reroll_cost: 60000
    leagues: [Lustrian Superleague]
    positions:
      eagle-warrior:
        name: Eagle Warrior
        aliases: [Eagle Warrior Linewoman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Dodge]
        primary: [G]
        secondary: [A, S]
        keywords: [Human, Lineman]
      python-warrior:
        name: Python Warrior
        aliases: [Python Warrior Thrower]
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Dodge, On the Ball, Pass, Safe Pass]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Human, Thrower]
      piranha-warrior:
        name: Piranha Warrior
        aliases: [Piranha Warrior Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Hit and Run, Jump Up]
        primary: [G, A]
        secondary: [S]
        keywords: [Blitzer, Human]
      jaguar-warrior:
        name: Jaguar Warrior
        aliases: [Jaguar Warrior Blocker]
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 3, pa: 4, av: 9}
        skills: [Defensive, Dodge]
        primary: [G, S]
        secondary: [A]
        keywords: [Blocker, Human]
  black-orc:
    name: Black Orc
    tier: 3
    reroll_cost: 60000
    leagues: [Badlands Brawl]
    special_rules: [Brawlin' Brutes, Bribery and Corruption]
    positions:
      goblin-bruiser:
        name: Goblin Bruiser
        aliases: [Goblin Bruiser Lineman]
        max: 16
        cost: 45000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty, Thick Skull]
        primary: [A, D]
        secondary: [G, S, P]
        keywords: [Goblin, Lineman]
      black-orc:
        name: Black Orc
        max: 6
        cost: 90000
        stats: {ma: 4, st: 4, ag: 4, pa: 5, av: 10}
        skills: [Brawler, Grab]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blocker, Orc]
      trained-troll:
        name: Trained Troll
        max: 1
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
  bretonnian:
    name: Bretonnian
    aliases: [Bretonnia]
    tier: 2
    reroll_cost: 60000
    leagues: [Old World Classic]
    positions:
      bretonnian-squire:
        name: Bretonnian Squire
        aliases: [Squire]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Wrestle]
        primary: [G]
        secondary: [A, S]
        keywords: [Human, Lineman]
      bretonnian-knight-thrower:
        name: Bretonnian Knight Thrower
        aliases: [Knight Thrower]
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Dauntless, Nerves of Steel, Pass]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Human, Thrower]
      bretonnian-knight-catcher:
        name: Bretonnian Knight Catcher
        aliases: [Knight Catcher]
        max: 2
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Catch, Dauntless, Nerves of Steel]
        primary: [G, A]
        secondary: [S]
        keywords: [Catcher, Human]
      grail-knight:
        name: Grail Knight
        max: 2
        cost: 95000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Block, Dauntless, Steady Footing]
        primary: [G, S]
        secondary: [A]
        keywords: [Blitzer, Human]
  chaos-chosen:
    name: Chaos Chosen
    aliases: [Chaos]
    tier: 3
    reroll_cost: 50000
    leagues: [Chaos Clash]
    choices:
      alignment:
        name: Alignment
        options:
          Favoured of Hashut: []
          Favoured of Khorne: []
          Favoured of Nurgle: []
          Favoured of Slaanesh: []
          Favoured of Tzeentch: []
          Favoured of Undivided: []
    group_limits: {Big Guy: 1}
    positions:
      beastman-lineman:
        name: Beastman Lineman
        aliases: [Beastman Runner Lineman]
        max: 16
        cost: 55000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Horns, Thick Skull]
        primary: [G, M]
        secondary: [A, D, S, P]
        keywords: [Beastman, Lineman]
      chaos-chosen:
        name: Chaos Chosen
        aliases: [Chosen Blocker]
        max: 4
        cost: 100000
        stats: {ma: 5, st: 4, ag: 3, pa: 5, av: 10}
        skills: [Arm Bar]
        primary: [G, S, M]
        secondary: [A, D]
        keywords: [Blocker, Human]
      troll:
        name: Troll
        aliases: [Chaos Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
      ogre:
        name: Ogre
        aliases: [Chaos Ogre]
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A]
        keywords: [Big Guy, Ogre]
      minotaur:
        name: Minotaur
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull, Unchannelled Fury]
        primary: [S, M]
        secondary: [G, A]
        keywords: [Big Guy, Minotaur]
  chaos-dwarf:
    name: Chaos Dwarf
    tier: 1
    reroll_cost: 70000
    special_rules: [Favoured of Hashut]
    choices:
      league:
        name: League
        options:
          Badlands Brawl: []
          Chaos Clash: []
    positions:
      hobgoblin-lineman:
        name: Hobgoblin Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        primary: [D]
        secondary: [G, A, S]
        keywords: [Goblin, Lineman]
      sneaky-stabba:
        name: Sneaky Stabba
        aliases: [Hobgoblin Sneaky Stabba]
        max: 2
        cost: 60000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 8}
        skills: [Shadowing, Stab]
        primary: [G, D]
        secondary: [A, S]
        keywords: [Goblin, Special]
      chaos-dwarf-blocker:
        name: Chaos Dwarf Blocker
        max: 4
        cost: 70000
        stats: {ma: 4, st: 3, ag: 4, pa: 6, av: 10}
        skills: [Block, Iron Hard Skin, Thick Skull]
        primary: [G, S]
        secondary: [A, D, M]
        keywords: [Blocker, Dwarf]
      flamesmith:
        name: Flamesmith
        aliases: [Chaos Dwarf Flamesmith]
        max: 2
        cost: 80000
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 10}
        skills: [Brawler, Breathe Fire, Disturbing Presence, Thick Skull]
        primary: [G, S]
        secondary: [A, D, M]
        keywords: [Dwarf, Special]
      bull-centaur:
        name: Bull Centaur
        aliases: [Bull Centaur Blitzer]
        max: 2
        cost: 130000
        stats: {ma: 6, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Sprint, Sure Feet, Thick Skull, Unsteady]
        primary: [G, S]
        secondary: [A, D, M]
        keywords: [Blitzer, Dwarf]
      minotaur:
        name: Minotaur
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull, Unchannelled Fury]
        primary: [S, M]
        secondary: [G, A]
        keywords: [Big Guy, Minotaur]
  chaos-renegade:
    name: Chaos Renegade
    aliases: [Chaos Renegades, Chaos Pact]
    tier: 3
    reroll_cost: 70000
    leagues: [Chaos Clash]
    choices:
      alignment:
        name: Alignment
        options:
          Favoured of Khorne: []
          Favoured of Nurgle: []
          Favoured of Slaanesh: []
          Favoured of Tzeentch: []
          Favoured of Undivided: []
    group_limits: {Big Guy: 3}
    positions:
      renegade-human:
        name: Renegade Human
        aliases: [Renegade Human Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Animosity (All)]
        primary: [G, D, M]
        secondary: [A, S]
        keywords: [Human, Lineman]
      renegade-goblin:
        name: Renegade Goblin
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Animosity (All), Dodge, Right Stuff, Stunty]
        primary: [A, D, M]
        secondary: [G, P]
        keywords: [Goblin, Lineman]
      renegade-orc:
        name: Renegade Orc
        max: 1
        cost: 50000
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Animosity (All)]
        primary: [G, D, M]
        secondary: [A, S]
        keywords: [Lineman, Orc]
      renegade-skaven:
        name: Renegade Skaven
        max: 1
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Animosity (All)]
        primary: [G, D, M]
        secondary: [A, S]
        keywords: [Lineman, Skaven]
      renegade-dark-elf:
        name: Renegade Dark Elf
        max: 1
        cost: 65000
        stats: {ma: 6, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Animosity (All)]
        primary: [G, A, D, M]
        secondary: [S]
        keywords: [Elf, Lineman]
      renegade-human-thrower:
        name: Renegade Human Thrower
        max: 1
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Animosity (All), Pass, Sure Hands]
        primary: [G, D, P, M]
        secondary: [A, S]
        keywords: [Human, Thrower]
      troll:
        name: Troll
        aliases: [Renegade Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P, M]
        keywords: [Big Guy, Troll]
      ogre:
        name: Ogre
        aliases: [Renegade Ogre]
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (3+), Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A, M]
        keywords: [Big Guy, Ogre]
      minotaur:
        name: Minotaur
        aliases: [Renegade Minotaur]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull, Unchannelled Fury]
        primary: [S]
        secondary: [G, A, M]
        keywords: [Big Guy, Minotaur]
      rat-ogre:
        name: Rat Ogre
        aliases: [Renegade Rat Ogre]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 6, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow, Prehensile Tail]
        primary: [S]
        secondary: [G, A, M]
        keywords: [Big Guy, Skaven]
  dark-elf:
    name: Dark Elf
    tier: 1
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      dark-elf-lineman:
        name: Dark Elf Lineman
        max: 16
        cost: 65000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 3, av: 9}
        primary: [G, A]
        secondary: [D, S]
        keywords: [Elf, Lineman]
      dark-elf-runner:
        name: Dark Elf Runner
        aliases: [Runner]
        max: 2
        cost: 80000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 8}
        skills: [Dump-off, Punt]
        primary: [G, A, P]
        secondary: [D, S]
        keywords: [Elf, Runner]
      dark-elf-assassin:
        name: Dark Elf Assassin
        aliases: [Assassin]
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Hit and Run, Shadowing, Stab]
        primary: [A, D]
        secondary: [G, S]
        keywords: [Elf, Special]
      dark-elf-blitzer:
        name: Dark Elf Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 105000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Block]
        primary: [G, A]
        secondary: [D, S, P]
        keywords: [Blitzer, Elf]
      witch-elf:
        name: Witch Elf
        max: 2
        cost: 110000
        stats: {ma: 7, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Dodge, Frenzy, Jump Up]
        primary: [G, A]
        secondary: [D, S]
        keywords: [Elf, Special]
  dwarf:
    name: Dwarf
    tier: 2
    reroll_cost: 60000
    leagues: [Worlds Edge Superleague]
    special_rules: [Brawlin' Brutes, Bribery and Corruption]
    positions:
      dwarf-lineman:
        name: Dwarf Lineman
        aliases: [Dwarf Blocker Lineman]
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, pa: 5, av: 10}
        skills: [Block, Defensive, Thick Skull]
        primary: [G, D]
        secondary: [S]
        keywords: [Dwarf, Lineman]
      dwarf-runner:
        name: Dwarf Runner
        aliases: [Runner]
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Sprint, Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Dwarf, Runner]
      troll-slayer:
        name: Troll Slayer
        max: 2
        cost: 95000
        stats: {ma: 5, st: 3, ag: 4, pa: 5, av: 9}
        skills: [Block, Dauntless, Frenzy, Hatred (Troll), Thick Skull]
        primary: [G, S]
        secondary: [D]
        keywords: [Dwarf, Special]
      dwarf-blitzer:
        name: Dwarf Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 100000
        stats: {ma: 5, st: 3, ag: 4, pa: 4, av: 10}
        skills: [Block, Diving Tackle, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [P]
        keywords: [Blitzer, Dwarf]
      deathroller:
        name: Deathroller
        max: 1
        cost: 170000
        stats: {ma: 5, st: 7, ag: 5, av: 11}
        skills: [Break Tackle, Dirty Player, Juggernaut, Loner (4+), Mighty Blow, No Ball, Secret Weapon, Stand Firm]
        primary: [D, S]
        secondary: [G]
        keywords: [Big Guy, Dwarf, Special]
  elven-union:
    name: Elven Union
    aliases: [Elf Union, Elf, Pro Elf]
    tier: 2
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      elf-lineman:
        name: Elf Lineman
        aliases: [Lineman, Elven Lineman]
        max: 16
        cost: 65000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 3, av: 8}
        skills: [Fumblerooski]
        primary: [G, A]
        secondary: [S]
        keywords: [Elf, Lineman]
      elf-thrower:
        name: Elf Thrower
        aliases: [Thrower, Elven Thrower]
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 2, pa: 2, av: 8}
        skills: [Hail Mary Pass, Pass]
        primary: [G, A, P]
        secondary: [S]
        keywords: [Elf, Thrower]
      elf-catcher:
        name: Elf Catcher
        aliases: [Catcher, Elven Catcher]
        max: 2
        cost: 100000
        stats: {ma: 8, st: 3, ag: 2, pa: 4, av: 8}
        skills: [Catch, Diving Catch, Nerves of Steel]
        primary: [G, A]
        secondary: [S]
        keywords: [Catcher, Elf]
      elf-blitzer:
        name: Elf Blitzer
        aliases: [Blitzer, Elven Blitzer]
        max: 2
        cost: 115000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Block, Sidestep]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Blitzer, Elf]
  gnome:
    name: Gnome
    tier: 4
    reroll_cost: 50000
    choices:
      league:
        name: League
        options:
          Halfling Thimble Cup: []
          Woodland League: []
    positions:
      gnome-lineman:
        name: Gnome Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Jump Up, Right Stuff, Stunty, Wrestle]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Gnome, Lineman]
      woodland-fox:
        name: Woodland Fox
        max: 2
        cost: 50000
        stats: {ma: 7, st: 2, ag: 2, av: 6}
        skills: [Dodge, My Ball, Sidestep, Stunty]
        secondary: [A]
        keywords: [Animal, Runner]
      gnome-illusionist:
        name: Gnome Illusionist
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, pa: 3, av: 7}
        skills: [Jump Up, Stunty, Trickster, Wrestle]
        primary: [A, P]
        secondary: [G, D]
        keywords: [Gnome, Special]
      gnome-beastmaster:
        name: Gnome Beastmaster
        max: 2
        cost: 55000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Guard, Jump Up, Stunty, Wrestle]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Blocker, Gnome]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 2
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Treeman]
  goblin:
    name: Goblin
    tier: 4
    reroll_cost: 60000
    special_rules: [Bribery and Corruption]
    choices:
      league:
        name: League
        options:
          Badlands Brawl: []
          Underworld Challenge: []
    positions:
      goblin-lineman:
        name: Goblin Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A, D]
        secondary: [G, S, P]
        keywords: [Goblin, Lineman]
      looney:
        name: Looney
        aliases: [Loony]
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 8}
        skills: [Chainsaw, No Ball, Secret Weapon, Stunty]
        primary: [D]
        secondary: [G, A, S]
        keywords: [Goblin, Special]
      bomma:
        name: Bomma
        max: 1
        cost: 45000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Bombardier, Dodge, Secret Weapon, Stunty]
        primary: [D, P]
        secondary: [G, A, S]
        keywords: [Goblin, Special]
      ooligan:
        name: '''Ooligan'
        max: 1
        cost: 60000
        stats: {ma: 6, st: 2, ag: 3, pa: 5, av: 8}
        skills: [Dirty Player, Disturbing Presence, Dodge, Right Stuff, Stunty, Taunt]
        primary: [A, D]
        secondary: [G, S]
        keywords: [Goblin, Special]
      doom-diver:
        name: Doom Diver
        max: 1
        cost: 65000
        stats: {ma: 6, st: 2, ag: 3, pa: 6, av: 8}
        skills: [Dodge, Right Stuff, Stunty, Swoop]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Goblin, Special]
      fanatic:
        name: Fanatic
        max: 1
        cost: 70000
        stats: {ma: 3, st: 7, ag: 3, av: 8}
        skills: [Ball & Chain, No Ball, Secret Weapon, Stunty]
        primary: [D, S]
        secondary: [G, A]
        keywords: [Goblin, Special]
      pogoer:
        name: Pogoer
        max: 1
        cost: 75000
        stats: {ma: 7, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Pogo, Stunty]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Goblin, Special]
      trained-troll:
        name: Trained Troll
        max: 2
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
  halfling:
    name: Halfling
    tier: 4
    reroll_cost: 60000
    choices:
      league:
        name: League
        options:
          Halfling Thimble Cup: []
          Woodland League: []
    positions:
      halfling-hopeful:
        name: Halfling Hopeful
        aliases: [Halfling Hopeful Lineman]
        max: 16
        cost: 30000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Halfling, Lineman]
      halfling-hefty:
        name: Halfling Hefty
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, pa: 3, av: 8}
        skills: [Dodge, Fend, Stunty]
        primary: [A, P]
        secondary: [G, D, S]
        keywords: [Blocker, Halfling]
      halfling-catcher:
        name: Halfling Catcher
        max: 2
        cost: 55000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Catch, Dodge, Right Stuff, Sprint, Stunty]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Catcher, Halfling]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 2
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Treeman]
  high-elf:
    name: High Elf
    tier: 1
    reroll_cost: 50000
    leagues: [Elven Kingdoms League]
    positions:
      high-elf-lineman:
        name: High Elf Lineman
        aliases: [Lineman]
        max: 16
        cost: 65000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, pa: 3, av: 9}
        primary: [G, A]
        secondary: [S]
        keywords: [Elf, Lineman]
      phoenix-warrior:
        name: Phoenix Warrior
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 2, pa: 2, av: 9}
        skills: [Cloud Burster, Pass, Safe Pass]
        primary: [G, A, P]
        secondary: [S]
        keywords: [Elf, Thrower]
      dragon-prince:
        name: Dragon Prince
        max: 2
        cost: 110000
        stats: {ma: 8, st: 3, ag: 2, pa: 4, av: 9}
        skills: [Block, My Ball, Steady Footing]
        primary: [G, A]
        secondary: [S]
        keywords: [Blitzer, Elf, Runner]
      white-lion:
        name: White Lion
        max: 2
        cost: 110000
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 9}
        skills: [Claws, Wrestle]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Blitzer, Elf]
  human:
    name: Human
    tier: 2
    reroll_cost: 50000
    leagues: [Old World Classic]
    special_rules: [Team Captain]
    positions:
      human-lineman:
        name: Human Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        primary: [G]
        secondary: [A, D, S]
        keywords: [Human, Lineman]
      halfling-hopeful:
        name: Halfling Hopeful
        max: 3
        cost: 30000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, D, S]
        keywords: [Halfling, Lineman]
      human-catcher:
        name: Human Catcher
        aliases: [Catcher]
        max: 2
        cost: 75000
        stats: {ma: 8, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [D, S, P]
        keywords: [Catcher, Human]
      human-thrower:
        name: Human Thrower
        aliases: [Thrower]
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, D, S]
        keywords: [Human, Thrower]
      human-blitzer:
        name: Human Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block, Tackle]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blitzer, Human]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (3+), Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Ogre]
  imperial-nobility:
    name: Imperial Nobility
    tier: 2
    reroll_cost: 60000
    leagues: [Old World Classic]
    positions:
      imperial-retainer:
        name: Imperial Retainer
        aliases: [Imperial Retainer Lineman]
        max: 16
        cost: 45000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Fend]
        primary: [G]
        secondary: [A, S]
        keywords: [Human, Lineman]
      imperial-thrower:
        name: Imperial Thrower
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 2, av: 9}
        skills: [Give and Go, Pass, Pro]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Human, Thrower]
      bodyguard:
        name: Bodyguard
        max: 4
        cost: 85000
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Stand Firm, Wrestle]
        primary: [G, S]
        secondary: [A]
        keywords: [Blocker, Human]
      noble-blitzer:
        name: Noble Blitzer
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block, Catch, Pro]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Blitzer, Human]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (3+), Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Ogre]
  khorne:
    name: Khorne
    tier: 3
    reroll_cost: 60000
    leagues: [Chaos Clash]
    special_rules: [Brawlin' Brutes, Favoured of Khorne]
    positions:
      bloodborn-marauder:
        name: Bloodborn Marauder
        aliases: [Bloodborn Marauder Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Frenzy]
        primary: [G, M]
        secondary: [A, D, S]
        keywords: [Human, Lineman]
      khorngor:
        name: Khorngor
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Horns, Juggernaut, Jump Up, Thick Skull]
        primary: [G, S, M]
        secondary: [A, D, P]
        keywords: [Beastman, Runner]
      bloodseeker:
        name: Bloodseeker
        max: 4
        cost: 105000
        stats: {ma: 5, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Frenzy]
        primary: [G, S, M]
        secondary: [A, D]
        keywords: [Blocker, Human]
      bloodspawn:
        name: Bloodspawn
        max: 1
        cost: 160000
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Claws, Frenzy, Loner (4+), Mighty Blow, Unchannelled Fury]
        primary: [S, M]
        secondary: [G, A]
        keywords: [Big Guy, Spawn]
  lizardmen:
    name: Lizardmen
    aliases: [Lizardman]
    tier: 1
    reroll_cost: 70000
    leagues: [Lustrian Superleague]
    positions:
      skink-lineman:
        name: Skink Lineman
        aliases: [Skink Runner Lineman]
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 8, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Stunty]
        primary: [A]
        secondary: [G, D, S, P]
        keywords: [Lineman, Lizardman]
      chameleon-skink:
        name: Chameleon Skink
        max: 2
        cost: 70000
        stats: {ma: 7, st: 2, ag: 3, pa: 3, av: 8}
        skills: [Dodge, On the Ball, Shadowing, Stunty]
        primary: [A, P]
        secondary: [G, D, S]
        keywords: [Lizardman, Thrower]
      saurus-blocker:
        name: Saurus Blocker
        max: 6
        cost: 90000
        stats: {ma: 6, st: 4, ag: 5, pa: 6, av: 10}
        skills: [Juggernaut, Unsteady]
        primary: [G, S]
        secondary: [A]
        keywords: [Blocker, Lizardman]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 5, pa: 6, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow, Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Lizardman]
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
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, pa: 6, av: 9}
        skills: [Eye Gouge, Regeneration, Unsteady]
        primary: [G, D]
        secondary: [A, S]
        keywords: [Human, Lineman, Undead, Zombie]
      ghoul-runner:
        name: Ghoul Runner
        max: 2
        cost: 75000
        stats: {ma: 7, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Dodge, Regeneration]
        primary: [G, A]
        secondary: [D, S, P]
        keywords: [Ghoul, Runner, Undead]
      wraith:
        name: Wraith
        max: 2
        cost: 85000
        stats: {ma: 6, st: 3, ag: 3, av: 9}
        skills: [Block, Foul Appearance, No Ball, Regeneration, Sidestep]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blocker, Undead, Wraith]
      flesh-golem:
        name: Flesh Golem
        max: 2
        cost: 110000
        stats: {ma: 4, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Regeneration, Stand Firm, Thick Skull, Unsteady]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blocker, Construct, Undead]
      werewolf:
        name: Werewolf
        max: 2
        cost: 120000
        stats: {ma: 8, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Claws, Frenzy, Regeneration]
        primary: [G, A]
        secondary: [D, S, P]
        keywords: [Blitzer, Undead, Werewolf]
  norse:
    name: Norse
    tier: 1
    reroll_cost: 60000
    choices:
      league:
        name: League
        options:
          Chaos Clash: [Favoured of Khorne]
          Old World Classic: []
    positions:
      norse-raider:
        name: Norse Raider
        aliases: [Norse Raider Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Block, Drunkard, Thick Skull, Unsteady]
        primary: [G]
        secondary: [A, S, P]
        keywords: [Human, Lineman]
      beer-boar:
        name: Beer Boar
        max: 2
        cost: 20000
        stats: {ma: 5, st: 1, ag: 3, av: 6}
        skills: [Dodge, No Ball, Pick-me-up, Stunty, Titchy]
        secondary: [A]
        keywords: [Animal, Special]
      norse-berserker:
        name: Norse Berserker
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 8}
        skills: [Block, Frenzy, Jump Up]
        primary: [G, S]
        secondary: [A, P]
        keywords: [Blitzer, Human]
      valkyrie:
        name: Valkyrie
        max: 2
        cost: 95000
        stats: {ma: 7, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Catch, Dauntless, Pass, Strip Ball]
        primary: [G, A, P]
        secondary: [S]
        keywords: [Catcher, Human, Thrower]
      ulfwerener:
        name: Ulfwerener
        max: 2
        cost: 105000
        stats: {ma: 6, st: 4, ag: 4, pa: 6, av: 9}
        skills: [Frenzy, Unsteady]
        primary: [G, S]
        secondary: [A]
        keywords: [Blocker, Human]
      yhetee:
        name: Yhetee
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Claws, Disturbing Presence, Frenzy, Loner (4+), Unchannelled Fury]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Yhetee]
  nurgle:
    name: Nurgle
    aliases: [Nurgle's Rotters]
    tier: 3
    reroll_cost: 60000
    apothecary: false
    leagues: [Chaos Clash]
    special_rules: [Brawlin' Brutes, Favoured of Nurgle]
    positions:
      rotter:
        name: Rotter
        aliases: [Rotter Lineman]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 9}
        skills: [Decay, Plague Ridden]
        primary: [G, D, M]
        secondary: [A, S]
        keywords: [Human, Lineman]
      pestigor:
        name: Pestigor
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Horns, Plague Ridden, Regeneration, Steady Footing, Thick Skull]
        primary: [G, S, M]
        secondary: [A, D, P]
        keywords: [Beastman, Runner]
      bloater:
        name: Bloater
        max: 4
        cost: 110000
        stats: {ma: 4, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Disturbing Presence, Foul Appearance, Plague Ridden, Regeneration, Stand Firm, Unsteady]
        primary: [G, S, M]
        secondary: [A, D]
        keywords: [Blocker, Human]
      rotspawn:
        name: Rotspawn
        max: 1
        cost: 140000
        stats: {ma: 4, st: 5, ag: 5, pa: 6, av: 10}
        skills: [Disturbing Presence, Foul Appearance, Loner (4+), Mighty Blow, Pick-me-up, Plague Ridden, Really Stupid,
          Regeneration, Tentacles]
        primary: [S]
        secondary: [G, D, M]
        keywords: [Big Guy, Spawn]
  ogre:
    name: Ogre
    tier: 4
    reroll_cost: 70000
    special_rules: [Brawlin' Brutes, Low Cost Linemen]
    choices:
      league:
        name: League
        options:
          Badlands Brawl: []
          Worlds Edge Superleague: []
    positions:
      gnoblar-lineman:
        name: Gnoblar Lineman
        max: 16
        cost: 15000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Stunty, Titchy]
        primary: [A, D]
        secondary: [G]
        keywords: [Gnoblar, Lineman]
      ogre-blocker:
        name: Ogre Blocker
        max: 5
        cost: 140000
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A, D, P]
        keywords: [Big Guy, Blocker, Ogre]
      ogre-runt-punter:
        name: Ogre Runt Punter
        max: 1
        cost: 145000
        stats: {ma: 5, st: 5, ag: 4, pa: 4, av: 10}
        skills: [Bone Head, Kick Team-mate, Mighty Blow, Thick Skull]
        primary: [S, P]
        secondary: [G, A, D]
        keywords: [Big Guy, Ogre, Thrower]
  old-world-alliance:
    name: Old World Alliance
    tier: 1
    reroll_cost: 70000
    leagues: [Old World Classic]
    group_limits: {Big Guy: 1}
    positions:
      human-lineman:
        name: Human Lineman
        aliases: [Old World Human Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        primary: [G]
        secondary: [A, S]
        keywords: [Human, Lineman]
      halfling-hopeful:
        name: Halfling Hopeful
        aliases: [Old World Halfling Hopeful]
        max: 3
        cost: 30000
        stats: {ma: 5, st: 2, ag: 3, pa: 4, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S]
        keywords: [Halfling, Lineman]
      dwarf-lineman:
        name: Dwarf Lineman
        aliases: [Old World Dwarf Lineman, Old World Dwarf Blocker]
        max: 3
        cost: 70000
        stats: {ma: 4, st: 3, ag: 4, pa: 5, av: 10}
        skills: [Block, Defensive, Thick Skull]
        primary: [G, D]
        secondary: [S]
        keywords: [Dwarf, Lineman]
      human-catcher:
        name: Human Catcher
        aliases: [Old World Human Catcher]
        max: 1
        cost: 75000
        stats: {ma: 8, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Catcher, Human]
      human-thrower:
        name: Human Thrower
        aliases: [Old World Human Thrower]
        max: 1
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Human, Thrower]
      dwarf-runner:
        name: Dwarf Runner
        aliases: [Old World Dwarf Runner]
        max: 1
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Sprint, Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
        keywords: [Dwarf, Runner]
      human-blitzer:
        name: Human Blitzer
        aliases: [Old World Human Blitzer]
        max: 1
        cost: 85000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block, Tackle]
        primary: [G, S]
        secondary: [A]
        keywords: [Blitzer, Human]
      troll-slayer:
        name: Troll Slayer
        aliases: [Old World Dwarf Troll Slayer]
        max: 1
        cost: 95000
        stats: {ma: 5, st: 3, ag: 4, pa: 5, av: 9}
        skills: [Block, Dauntless, Frenzy, Hatred (Troll), Thick Skull]
        primary: [G, S]
        secondary: [A]
        keywords: [Dwarf, Special]
      dwarf-blitzer:
        name: Dwarf Blitzer
        aliases: [Old World Dwarf Blitzer]
        max: 1
        cost: 100000
        stats: {ma: 5, st: 3, ag: 4, pa: 4, av: 10}
        skills: [Block, Diving Tackle, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [P]
        keywords: [Blitzer, Dwarf]
      altern-forest-treeman:
        name: Altern Forest Treeman
        max: 1
        cost: 120000
        group: Big Guy
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Loner (4+), Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Treeman]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        group: Big Guy
        stats: {ma: 5, st: 5, ag: 4, pa: 5, av: 10}
        skills: [Bone Head, Loner (3+), Mighty Blow, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Ogre]
  orc:
    name: Orc
    tier: 2
    reroll_cost: 60000
    leagues: [Badlands Brawl]
    special_rules: [Brawlin' Brutes, Team Captain]
    positions:
      orc-lineman:
        name: Orc Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 5, st: 3, ag: 3, pa: 4, av: 10}
        primary: [G, S]
        secondary: [A, D]
        keywords: [Lineman, Orc]
      goblin-lineman:
        name: Goblin Lineman
        aliases: [Goblin]
        max: 4
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A, D]
        secondary: [G, S, P]
        keywords: [Goblin, Lineman]
      orc-thrower:
        name: Orc Thrower
        aliases: [Thrower]
        max: 2
        cost: 75000
        stats: {ma: 6, st: 3, ag: 3, pa: 3, av: 9}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, D, S]
        keywords: [Orc, Thrower]
      orc-blitzer:
        name: Orc Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 85000
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 10}
        skills: [Block, Break Tackle]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blitzer, Orc]
      big-un-blocker:
        name: Big Un Blocker
        aliases: [Big Un]
        max: 2
        cost: 95000
        stats: {ma: 5, st: 4, ag: 4, pa: 6, av: 10}
        skills: [Mighty Blow, Taunt, Thick Skull, Unsteady]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blocker, Orc]
      troll:
        name: Troll
        aliases: [Untrained Troll]
        max: 1
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
  shambling-undead:
    name: Shambling Undead
    aliases: [Undead]
    tier: 2
    reroll_cost: 70000
    apothecary: false
    leagues: [Sylvanian Spotlight]
    special_rules: [Masters of Undeath]
    positions:
      skeleton-lineman:
        name: Skeleton Lineman
        aliases: [Undead Skeleton Lineman]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 8}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, D, S]
        keywords: [Human, Lineman, Skeleton, Undead]
      zombie-lineman:
        name: Zombie Lineman
        aliases: [Undead Zombie Lineman]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 4, pa: 6, av: 9}
        skills: [Eye Gouge, Regeneration, Unsteady]
        primary: [G, D]
        secondary: [A, S]
        keywords: [Human, Lineman, Undead, Zombie]
      ghoul-runner:
        name: Ghoul Runner
        aliases: [Undead Ghoul Runner]
        max: 2
        cost: 75000
        stats: {ma: 7, st: 3, ag: 3, pa: 3, av: 8}
        skills: [Dodge, Regeneration]
        primary: [G, A]
        secondary: [D, S, P]
        keywords: [Ghoul, Runner, Undead]
      wight-blitzer:
        name: Wight Blitzer
        max: 2
        cost: 95000
        stats: {ma: 6, st: 3, ag: 3, pa: 5, av: 9}
        skills: [Block, Regeneration, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blitzer, Human, Skeleton, Undead]
      mummy:
        name: Mummy
        max: 2
        cost: 125000
        stats: {ma: 3, st: 5, ag: 5, pa: 6, av: 10}
        skills: [Mighty Blow, Regeneration]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Blocker, Human, Undead]
  skaven:
    name: Skaven
    tier: 2
    reroll_cost: 50000
    leagues: [Underworld Challenge]
    positions:
      skaven-clanrat:
        name: Skaven Clanrat
        aliases: [Skaven Clanrat Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        primary: [G, D]
        secondary: [A, S, M]
        keywords: [Lineman, Skaven]
      skaven-thrower:
        name: Skaven Thrower
        aliases: [Thrower]
        max: 2
        cost: 80000
        stats: {ma: 7, st: 3, ag: 3, pa: 2, av: 8}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, D, S, M]
        keywords: [Skaven, Thrower]
      gutter-runner:
        name: Gutter Runner
        max: 2
        cost: 85000
        stats: {ma: 9, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Dodge, Stab]
        primary: [G, A, D]
        secondary: [S, M]
        keywords: [Runner, Skaven]
      skaven-blitzer:
        name: Skaven Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 8, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Block, Strip Ball]
        primary: [G, S]
        secondary: [A, D, M]
        keywords: [Blitzer, Skaven]
      rat-ogre:
        name: Rat Ogre
        max: 1
        cost: 150000
        stats: {ma: 6, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow, Prehensile Tail]
        primary: [S]
        secondary: [G, A, M]
        keywords: [Big Guy, Skaven]
  slann:
    name: Slann
    aliases: [Slann 2025]
    reroll_cost: 50000
    leagues: [Lustrian Superleague]
    positions:
      slann-lineman:
        name: Slann Lineman
        aliases: [Lineman]
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Pogo]
        primary: [G]
        secondary: [A, S]
        keywords: [Lineman, Lizardman]
      slann-catcher:
        name: Slann Catcher
        aliases: [Catcher]
        max: 2
        cost: 80000
        stats: {ma: 7, st: 2, ag: 2, pa: 3, av: 8}
        skills: [Diving Catch, On the Ball, Pogo, Very Long Legs]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Catcher, Lizardman]
      slann-blitzer:
        name: Slann Blitzer
        aliases: [Blitzer]
        max: 2
        cost: 100000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Diving Tackle, Hit and Run, Jump Up, Pogo]
        primary: [G, A, S]
        secondary: [P]
        keywords: [Blitzer, Lizardman]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 5, pa: 6, av: 10}
        skills: [Bone Head, Loner (4+), Mighty Blow, Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Lizardman]
  snotling:
    name: Snotling
    tier: 4
    reroll_cost: 70000
    leagues: [Underworld Challenge]
    special_rules: [Bribery and Corruption, Low Cost Linemen, Swarming]
    positions:
      snotling-lineman:
        name: Snotling Lineman
        max: 16
        cost: 15000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Dodge, Insignificant, Right Stuff, Sidestep, Stunty, Titchy]
        primary: [A, D]
        secondary: [G]
        keywords: [Lineman, Snotling]
      fun-hoppa:
        name: Fun-hoppa
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Dodge, Pogo, Right Stuff, Sidestep, Stunty]
        primary: [A, D]
        secondary: [G]
        keywords: [Snotling, Special]
      stilty-runna:
        name: Stilty Runna
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Dodge, Right Stuff, Sidestep, Sprint, Stunty]
        primary: [A, D]
        secondary: [G]
        keywords: [Runner, Snotling]
      fungus-flinga:
        name: Fungus Flinga
        max: 2
        cost: 30000
        stats: {ma: 5, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Bombardier, Dodge, Right Stuff, Secret Weapon, Sidestep, Stunty, Titchy]
        primary: [A, D, P]
        secondary: [G]
        keywords: [Snotling, Special]
      pump-wagon:
        name: Pump Wagon
        max: 2
        cost: 100000
        stats: {ma: 5, st: 5, ag: 5, pa: 6, av: 9}
        skills: [Dirty Player, Juggernaut, Mighty Blow, Really Stupid, Stand Firm]
        primary: [D, S]
        secondary: [G, A]
        keywords: [Big Guy, Snotling, Special]
      trained-troll:
        name: Trained Troll
        max: 2
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
  tomb-kings:
    name: Tomb Kings
    aliases: [Khemri, Khemri Tomb Kings]
    tier: 2
    reroll_cost: 60000
    apothecary: false
    leagues: [Sylvanian Spotlight]
    special_rules: [Masters of Undeath]
    positions:
      skeleton-lineman:
        name: Skeleton Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 4, pa: 6, av: 8}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, D, S]
        keywords: [Human, Lineman, Skeleton, Undead]
      tomb-kings-thrower:
        name: Tomb Kings Thrower
        aliases: [Anointed Thrower]
        max: 2
        cost: 65000
        stats: {ma: 6, st: 3, ag: 4, pa: 3, av: 9}
        skills: [Pass, Regeneration, Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, D, S]
        keywords: [Human, Skeleton, Thrower, Undead]
      tomb-kings-blitzer:
        name: Tomb Kings Blitzer
        aliases: [Anointed Blitzer]
        max: 2
        cost: 85000
        stats: {ma: 6, st: 3, ag: 4, pa: 5, av: 9}
        skills: [Block, Regeneration, Thick Skull]
        primary: [G, S]
        secondary: [A, D]
        keywords: [Blitzer, Human, Skeleton, Undead]
      tomb-guardian:
        name: Tomb Guardian
        max: 4
        cost: 115000
        stats: {ma: 4, st: 5, ag: 5, pa: 6, av: 10}
        skills: [Brawler, Decay, Regeneration]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Blocker, Human, Undead]
  underworld-denizens:
    name: Underworld Denizens
    aliases: [Underworld]
    tier: 1
    reroll_cost: 70000
    leagues: [Underworld Challenge]
    special_rules: [Bribery and Corruption]
    group_limits: {Big Guy: 1}
    positions:
      goblin-lineman:
        name: Goblin Lineman
        aliases: [Underworld Goblin Lineman]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, pa: 4, av: 8}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A, D, M]
        secondary: [G, S, P]
        keywords: [Goblin, Lineman]
      snotling-lineman:
        name: Snotling Lineman
        aliases: [Underworld Snotling]
        max: 6
        cost: 15000
        stats: {ma: 5, st: 1, ag: 3, pa: 4, av: 6}
        skills: [Dodge, Insignificant, Right Stuff, Sidestep, Stunty, Titchy]
        primary: [A, D, M]
        secondary: [G]
        keywords: [Lineman, Snotling]
      skaven-clanrat:
        name: Skaven Clanrat
        max: 3
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, pa: 4, av: 8}
        skills: [Animosity (Goblin)]
        primary: [G, D, M]
        secondary: [A, S]
        keywords: [Lineman, Skaven]
      skaven-thrower:
        name: Skaven Thrower
        max: 1
        cost: 80000
        stats: {ma: 7, st: 3, ag: 3, pa: 2, av: 8}
        skills: [Animosity (Goblin), Pass, Sure Hands]
        primary: [G, P, M]
        secondary: [A, D, S]
        keywords: [Skaven, Thrower]
      gutter-runner:
        name: Gutter Runner
        max: 1
        cost: 85000
        stats: {ma: 9, st: 2, ag: 2, pa: 4, av: 8}
        skills: [Animosity (Goblin), Dodge, Stab]
        primary: [G, A, D, M]
        secondary: [S]
        keywords: [Runner, Skaven]
      skaven-blitzer:
        name: Skaven Blitzer
        max: 1
        cost: 90000
        stats: {ma: 8, st: 3, ag: 3, pa: 4, av: 9}
        skills: [Animosity (Goblin), Block, Strip Ball]
        primary: [G, S, M]
        secondary: [A, D]
        keywords: [Blitzer, Skaven]
      troll:
        name: Troll
        aliases: [Underworld Troll]
        max: 1
        cost: 115000
        group: Big Guy
        stats: {ma: 4, st: 5, ag: 5, pa: 5, av: 10}
        skills: [Always Hungry, Loner (4+), Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]
        primary: [S, M]
        secondary: [G, A, P]
        keywords: [Big Guy, Troll]
      rat-ogre:
        name: Rat Ogre
        aliases: [Mutant Rat Ogre]
        max: 1
        cost: 150000
        group: Big Guy
        stats: {ma: 6, st: 5, ag: 4, pa: 6, av: 9}
        skills: [Animal Savagery, Frenzy, Loner (4+), Mighty Blow, Prehensile Tail]
        primary: [S, M]
        secondary: [G, A]
        keywords: [Big Guy, Skaven]
  vampire:
    name: Vampire
    tier: 2
    reroll_cost: 60000
    leagues: [Sylvanian Spotlight]
    special_rules: [Masters of Undeath]
    positions:
      thrall-lineman:
        name: Thrall Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, pa: 4, av: 8}
        primary: [G]
        secondary: [A, S]
        keywords: [Human, Lineman, Thrall]
      vampire-runner:
        name: Vampire Runner
        max: 2
        cost: 100000
        stats: {ma: 8, st: 3, ag: 2, pa: 3, av: 8}
        skills: [Bloodlust (2+), Hypnotic Gaze, Regeneration]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Runner, Undead, Vampire]
      vampire-thrower:
        name: Vampire Thrower
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 2, pa: 2, av: 9}
        skills: [Bloodlust (2+), Hypnotic Gaze, Pass, Regeneration]
        primary: [G, A, P]
        secondary: [S]
        keywords: [Thrower, Undead, Vampire]
      vampire-blitzer:
        name: Vampire Blitzer
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 2, pa: 4, av: 9}
        skills: [Bloodlust (3+), Hypnotic Gaze, Juggernaut, Regeneration]
        primary: [G, A, S]
        keywords: [Blitzer, Undead, Vampire]
      vargheist:
        name: Vargheist
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 4, pa: 6, av: 10}
        skills: [Bloodlust (3+), Claws, Frenzy, Loner (4+), Regeneration]
        primary: [S]
        secondary: [G, A]
        keywords: [Big Guy, Undead, Vampire]
  wood-elf:
    name: Wood Elf
    tier: 1
    reroll_cost: 50000
    choices:
      league:
        name: League
        options:
          Elven Kingdoms League: []
          Woodland League: []
    positions:
      wood-elf-lineman:
        name: Wood Elf Lineman
        max: 16
        cost: 65000
        lineman: true
        stats: {ma: 7, st: 3, ag: 2, pa: 3, av: 8}
        primary: [G, A]
        secondary: [S]
        keywords: [Elf, Lineman]
      wood-elf-thrower:
        name: Wood Elf Thrower
        aliases: [Thrower]
        max: 2
        cost: 85000
        stats: {ma: 7, st: 3, ag: 2, pa: 2, av: 8}
        skills: [Pass, Safe Pair of Hands]
        primary: [G, A, P]
        secondary: [S]
        keywords: [Elf, Thrower]
      wood-elf-catcher:
        name: Wood Elf Catcher
        aliases: [Catcher]
        max: 2
        cost: 90000
        stats: {ma: 8, st: 2, ag: 2, pa: 3, av: 8}
        skills: [Catch, Dodge, Sprint]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Catcher, Elf]
      loren-forest-treeman:
        name: Loren Forest Treeman
        max: 1
        cost: 120000
        stats: {ma: 2, st: 6, ag: 5, pa: 5, av: 11}
        skills: [Loner (4+), Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate]
        primary: [S]
        secondary: [G, A, P]
        keywords: [Big Guy, Treeman]
      wardancer:
        name: Wardancer
        max: 2
        cost: 130000
        stats: {ma: 8, st: 3, ag: 2, pa: 3, av: 8}
        skills: [Block, Dodge, Leap]
        primary: [G, A]
        secondary: [S, P]
        keywords: [Blitzer, Elf]
