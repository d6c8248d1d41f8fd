# A primary category is open to any improvement roll, and a secondary one to a double.
races:
  amazon:
    name: Amazon
    reroll_cost: 50000
    positions:
      tribal-linewoman:
        name: Tribal Linewoman
        aliases: [Linewoman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Dodge]
        primary: [G]
        secondary: [A, S, P]
      eagle-warrior-thrower:
        name: Eagle Warrior Thrower
        aliases: [Thrower]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Dodge, Pass]
        primary: [G, P]
        secondary: [A, S]
      piranha-warrior-catcher:
        name: Piranha Warrior Catcher
        aliases: [Catcher]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      koka-kalim-blitzer:
        name: Koka Kalim Blitzer
        aliases: [Blitzer]
        max: 4
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Block, Dodge]
        primary: [G, S]
        secondary: [A, P]
  bretonnian:
    name: Bretonnian
    aliases: [Bretonnia]
    reroll_cost: 70000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 2, av: 7}
        skills: [Fend]
        primary: [G]
        secondary: [A, S, P]
      yeoman:
        name: Yeoman
        max: 4
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Wrestle]
        primary: [G, S]
        secondary: [A, P]
      blitzer:
        name: Blitzer
        max: 4
        cost: 110000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Block, Catch, Dauntless]
        primary: [G, A, P]
        secondary: [S]
  chaos-chosen:
    name: Chaos Chosen
    aliases: [Chaos]
    reroll_cost: 60000
    positions:
      beastman-runner:
        name: Beastman Runner
        aliases: [Beastman]
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Horns]
        primary: [G, S, M]
        secondary: [A, P]
      chosen-blocker:
        name: Chosen Blocker
        aliases: [Chaos Warrior]
        max: 4
        cost: 100000
        stats: {ma: 5, st: 4, ag: 3, av: 9}
        primary: [G, S, M]
        secondary: [A, P]
      minotaur:
        name: Minotaur
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 2, av: 8}
        skills: [Frenzy, Horns, Loner, Mighty Blow, Thick Skull, Wild Animal]
        primary: [S, M]
        secondary: [G, A, P]
  chaos-dwarf:
    name: Chaos Dwarf
    reroll_cost: 70000
    positions:
      hobgoblin-runner:
        name: Hobgoblin Runner
        aliases: [Hobgoblin]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        primary: [G]
        secondary: [A, S, P]
      chaos-dwarf-blocker:
        name: Chaos Dwarf Blocker
        max: 6
        cost: 70000
        stats: {ma: 4, st: 3, ag: 2, av: 9}
        skills: [Block, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [A, P, M]
      bull-centaur-blitzer:
        name: Bull Centaur Blitzer
        aliases: [Bull Centaur]
        max: 2
        cost: 130000
        stats: {ma: 6, st: 4, ag: 2, av: 9}
        skills: [Sprint, Sure Feet, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      enslaved-minotaur:
        name: Enslaved Minotaur
        aliases: [Minotaur]
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 2, av: 8}
        skills: [Frenzy, Horns, Loner, Mighty Blow, Thick Skull, Wild Animal]
        primary: [S]
        secondary: [G, A, P, M]
  chaos-renegade:
    name: Chaos Renegade
    aliases: [Chaos Renegades, Chaos Pact]
    reroll_cost: 70000
    positions:
      renegade-human-lineman:
        name: Renegade Human Lineman
        aliases: [Marauder]
        max: 12
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        primary: [G, S, P, M]
        secondary: [A]
      renegade-goblin:
        name: Renegade Goblin
        aliases: [Goblin Renegade]
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Animosity, Dodge, Right Stuff, Stunty]
        primary: [A, M]
        secondary: [G, S, P]
      renegade-skaven-lineman:
        name: Renegade Skaven Lineman
        aliases: [Skaven Renegade]
        max: 1
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Animosity]
        primary: [G, M]
        secondary: [A, S, P]
      renegade-orc-lineman:
        name: Renegade Orc Lineman
        max: 1
        cost: 50000
        stats: {ma: 5, st: 3, ag: 3, av: 9}
        skills: [Animosity]
        primary: [G, M]
        secondary: [A, S, P]
      renegade-dark-elf-lineman:
        name: Renegade Dark Elf Lineman
        aliases: [Dark Elf Renegade]
        max: 1
        cost: 70000
        stats: {ma: 6, st: 3, ag: 4, av: 8}
        skills: [Animosity]
        primary: [G, A, M]
        secondary: [S, P]
      troll:
        name: Troll
        aliases: [Chaos Troll]
        max: 1
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P, M]
      ogre:
        name: Ogre
        aliases: [Chaos Ogre]
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P, M]
      minotaur:
        name: Minotaur
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 2, av: 8}
        skills: [Frenzy, Horns, Loner, Mighty Blow, Thick Skull, Wild Animal]
        primary: [S]
        secondary: [G, A, P, M]
  daemons-of-khorne:
    name: Daemons of Khorne
    aliases: [Khorne]
    reroll_cost: 70000
    positions:
      pit-fighter:
        name: Pit Fighter
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Frenzy]
        primary: [G, P]
        secondary: [A, S]
      bloodletter-daemon:
        name: Bloodletter Daemon
        max: 4
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Horns, Juggernaut, Regeneration]
        primary: [G, A, S]
        secondary: [P]
      khorne-herald:
        name: Khorne Herald
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Frenzy, Horns, Juggernaut]
        primary: [G, S]
        secondary: [A, P]
      bloodthirster:
        name: Bloodthirster
        max: 1
        cost: 180000
        stats: {ma: 6, st: 5, ag: 1, av: 9}
        skills: [Claw, Frenzy, Horns, Juggernaut, Loner, Regeneration, Wild Animal]
        primary: [S]
        secondary: [G, A, P]
  dark-elf:
    name: Dark Elf
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 6, st: 3, ag: 4, av: 8}
        primary: [G, A]
        secondary: [S, P]
      runner:
        name: Runner
        max: 2
        cost: 80000
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        skills: [Dump-Off]
        primary: [G, A, P]
        secondary: [S]
      assassin:
        name: Assassin
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 4, av: 7}
        skills: [Shadowing, Stab]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        max: 4
        cost: 100000
        stats: {ma: 7, st: 3, ag: 4, av: 8}
        skills: [Block]
        primary: [G, A]
        secondary: [S, P]
      witch-elf:
        name: Witch Elf
        max: 2
        cost: 110000
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        skills: [Dodge, Frenzy, Jump Up]
        primary: [G, A]
        secondary: [S, P]
  dwarf:
    name: Dwarf
    reroll_cost: 50000
    positions:
      blocker:
        name: Blocker
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 4, st: 3, ag: 2, av: 9}
        skills: [Block, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      runner:
        name: Runner
        max: 2
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
      blitzer:
        name: Blitzer
        max: 2
        cost: 80000
        stats: {ma: 5, st: 3, ag: 3, av: 9}
        skills: [Block, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      troll-slayer:
        name: Troll Slayer
        max: 2
        cost: 90000
        stats: {ma: 5, st: 3, ag: 2, av: 8}
        skills: [Block, Dauntless, Frenzy, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      deathroller:
        name: Deathroller
        max: 1
        cost: 160000
        stats: {ma: 4, st: 7, ag: 1, av: 10}
        skills: [Break Tackle, Dirty Player, Juggernaut, Loner, Mighty Blow, No Hands, Secret Weapon, Stand Firm]
        primary: [S]
        secondary: [G, A, P]
  elven-union:
    name: Elven Union
    aliases: [Elf Union, Elf, Pro Elf]
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 4, av: 7}
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 4, av: 7}
        skills: [Pass]
        primary: [G, A, P]
        secondary: [S]
      catcher:
        name: Catcher
        max: 4
        cost: 100000
        stats: {ma: 8, st: 3, ag: 4, av: 7}
        skills: [Catch, Nerves of Steel]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        max: 2
        cost: 110000
        stats: {ma: 7, st: 3, ag: 4, av: 8}
        skills: [Block, Side Step]
        primary: [G, A]
        secondary: [S, P]
  goblin:
    name: Goblin
    reroll_cost: 60000
    positions:
      goblin:
        name: Goblin
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      bomma:
        name: Bomma
        aliases: [Bombardier]
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Bombardier, Dodge, Secret Weapon, Stunty]
        primary: [A]
        secondary: [G, S, P]
      looney:
        name: Looney
        aliases: [Loony]
        max: 1
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Chainsaw, Secret Weapon, Stunty]
        primary: [A]
        secondary: [G, S, P]
      doom-diver:
        name: Doom Diver
        max: 1
        cost: 60000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Right Stuff, Stunty, Swoop]
        primary: [A]
        secondary: [G, S, P]
      pogoer:
        name: Pogoer
        max: 1
        cost: 70000
        stats: {ma: 7, st: 2, ag: 3, av: 7}
        skills: [Dodge, Leap, Stunty, Very Long Legs]
        primary: [A]
        secondary: [G, S, P]
      fanatic:
        name: Fanatic
        max: 1
        cost: 70000
        stats: {ma: 3, st: 7, ag: 3, av: 7}
        skills: [Ball & Chain, No Hands, Secret Weapon, Stunty]
        primary: [S]
        secondary: [G, A, P]
      ooligan:
        name: '''Ooligan'
        max: 1
        cost: 70000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Disturbing Presence, Dodge, Fan Favourite, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      troll:
        name: Troll
        max: 2
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  halfling:
    name: Halfling
    reroll_cost: 60000
    positions:
      halfling-hopeful:
        name: Halfling Hopeful
        aliases: [Halfling]
        max: 16
        cost: 30000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, av: 6}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      halfling-catcher:
        name: Halfling Catcher
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, av: 6}
        skills: [Catch, Dodge, Right Stuff, Sprint, Stunty]
        primary: [A]
        secondary: [G, S, P]
      halfling-hefty:
        name: Halfling Hefty
        max: 2
        cost: 50000
        stats: {ma: 5, st: 2, ag: 3, av: 7}
        skills: [Dodge, Fend, Stunty]
        primary: [A, P]
        secondary: [G, S]
      treeman:
        name: Treeman
        max: 2
        cost: 120000
        stats: {ma: 2, st: 6, ag: 1, av: 10}
        skills: [Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-Mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P]
  high-elf:
    name: High Elf
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 6, st: 3, ag: 4, av: 8}
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 4, av: 8}
        skills: [Pass, Safe Throw]
        primary: [G, A, P]
        secondary: [S]
      catcher:
        name: Catcher
        max: 4
        cost: 90000
        stats: {ma: 8, st: 3, ag: 4, av: 7}
        skills: [Catch]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        max: 2
        cost: 100000
        stats: {ma: 7, st: 3, ag: 4, av: 8}
        skills: [Block]
        primary: [G, A]
        secondary: [S, P]
  human:
    name: Human
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        primary: [G]
        secondary: [A, S, P]
      catcher:
        name: Catcher
        max: 4
        cost: 60000
        stats: {ma: 8, st: 2, ag: 3, av: 7}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      blitzer:
        name: Blitzer
        max: 4
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  lizardmen:
    name: Lizardmen
    aliases: [Lizardman]
    reroll_cost: 60000
    positions:
      skink-runner:
        name: Skink Runner
        aliases: [Skink]
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 8, st: 2, ag: 3, av: 7}
        skills: [Dodge, Stunty]
        primary: [A]
        secondary: [G, S, P]
      chameleon-skink:
        name: Chameleon Skink
        max: 2
        cost: 70000
        stats: {ma: 7, st: 2, ag: 3, av: 7}
        skills: [Dodge, Pass Block, Shadowing, Stunty]
        primary: [A]
        secondary: [G, S, P]
      saurus-blocker:
        name: Saurus Blocker
        aliases: [Saurus]
        max: 6
        cost: 80000
        stats: {ma: 6, st: 4, ag: 1, av: 9}
        primary: [G, S]
        secondary: [A, P]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 1, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A, P]
  necromantic-horror:
    name: Necromantic Horror
    aliases: [Necromantic]
    reroll_cost: 70000
    apothecary: false
    positions:
      zombie:
        name: Zombie
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 2, av: 8}
        skills: [Regeneration]
        primary: [G]
        secondary: [A, S, P]
      ghoul-runner:
        name: Ghoul Runner
        aliases: [Ghoul]
        max: 2
        cost: 70000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Dodge]
        primary: [G, A]
        secondary: [S, P]
      wight-blitzer:
        name: Wight Blitzer
        aliases: [Wight]
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Block, Regeneration]
        primary: [G, S]
        secondary: [A, P]
      flesh-golem:
        name: Flesh Golem
        max: 2
        cost: 110000
        stats: {ma: 4, st: 4, ag: 2, av: 9}
        skills: [Regeneration, Stand Firm, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      werewolf:
        name: Werewolf
        aliases: [Necromantic Werewolf]
        max: 2
        cost: 120000
        stats: {ma: 8, st: 3, ag: 3, av: 8}
        skills: [Claw, Frenzy, Regeneration]
        primary: [G, A]
        secondary: [S, P]
  norse:
    name: Norse
    reroll_cost: 60000
    positions:
      norse-lineman:
        name: Norse Lineman
        aliases: [Lineman]
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Block]
        primary: [G]
        secondary: [A, S, P]
      norse-thrower:
        name: Norse Thrower
        aliases: [Thrower]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Block, Pass]
        primary: [G, P]
        secondary: [A, S]
      norse-runner:
        name: Norse Runner
        aliases: [Catcher]
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Block, Dauntless]
        primary: [G, A]
        secondary: [S, P]
      norse-berserker:
        name: Norse Berserker
        aliases: [Berserker, Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Block, Frenzy, Jump Up]
        primary: [G, S]
        secondary: [A, P]
      ulfwerenar:
        name: Ulfwerenar
        aliases: [Norse Werewolf]
        max: 2
        cost: 110000
        stats: {ma: 6, st: 4, ag: 2, av: 8}
        skills: [Frenzy]
        primary: [G, S]
        secondary: [A, P]
      yhetee:
        name: Yhetee
        aliases: [Snow Troll]
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 1, av: 8}
        skills: [Claw, Disturbing Presence, Frenzy, Loner, Wild Animal]
        primary: [S]
        secondary: [G, A, P]
  nurgle:
    name: Nurgle
    aliases: [Nurgle's Rotters]
    reroll_cost: 70000
    apothecary: false
    positions:
      rotter:
        name: Rotter
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 3, av: 8}
        skills: [Decay, Nurgle's Rot]
        primary: [G, M]
        secondary: [A, S, P]
      pestigor:
        name: Pestigor
        max: 4
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Horns, Nurgle's Rot, Regeneration]
        primary: [G, S, M]
        secondary: [A, P]
      bloater:
        name: Bloater
        aliases: [Nurgle Warrior]
        max: 4
        cost: 110000
        stats: {ma: 4, st: 4, ag: 2, av: 9}
        skills: [Disturbing Presence, Foul Appearance, Nurgle's Rot, Regeneration]
        primary: [G, S, M]
        secondary: [A, P]
      rotspawn:
        name: Rotspawn
        aliases: [Beast of Nurgle]
        max: 1
        cost: 140000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Disturbing Presence, Foul Appearance, Loner, Mighty Blow, Nurgle's Rot, Really Stupid, Regeneration, Tentacles]
        primary: [S]
        secondary: [G, A, P, M]
  ogre:
    name: Ogre
    reroll_cost: 70000
    positions:
      gnoblar:
        name: Gnoblar
        aliases: [Snotling]
        max: 16
        cost: 20000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, av: 5}
        skills: [Disposable, Dodge, Right Stuff, Side Step, Stunty, Titchy]
        primary: [A]
        secondary: [G, S, P]
      ogre:
        name: Ogre
        max: 5
        cost: 140000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Mighty Blow, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
      runt-punter:
        name: Runt Punter
        max: 1
        cost: 150000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Kick Team-Mate, Mighty Blow, Thick Skull]
        primary: [S, P]
        secondary: [G, A]
  old-world-alliance:
    name: Old World Alliance
    reroll_cost: 70000
    positions:
      human-lineman:
        name: Human Lineman
        max: 12
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Animosity]
        primary: [G]
        secondary: [A, S, P]
      halfling-hopeful:
        name: Halfling Hopeful
        max: 2
        cost: 30000
        stats: {ma: 5, st: 2, ag: 3, av: 6}
        skills: [Dodge, Loner, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      human-catcher:
        name: Human Catcher
        max: 1
        cost: 60000
        stats: {ma: 8, st: 2, ag: 3, av: 7}
        skills: [Animosity, Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      human-thrower:
        name: Human Thrower
        max: 1
        cost: 70000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Animosity, Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      dwarf-blocker:
        name: Dwarf Blocker
        max: 2
        cost: 70000
        stats: {ma: 4, st: 3, ag: 2, av: 9}
        skills: [Block, Loner, Tackle, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      dwarf-runner:
        name: Dwarf Runner
        max: 1
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Loner, Sure Hands, Thick Skull]
        primary: [G, P]
        secondary: [A, S]
      dwarf-blitzer:
        name: Dwarf Blitzer
        max: 1
        cost: 80000
        stats: {ma: 5, st: 3, ag: 3, av: 9}
        skills: [Block, Loner, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      human-blitzer:
        name: Human Blitzer
        max: 1
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Animosity, Block]
        primary: [G, S]
        secondary: [A, P]
      troll-slayer:
        name: Troll Slayer
        aliases: [Dwarf Troll Slayer]
        max: 1
        cost: 90000
        stats: {ma: 5, st: 3, ag: 2, av: 8}
        skills: [Block, Dauntless, Frenzy, Loner, Thick Skull]
        primary: [G, S]
        secondary: [A, P]
      ogre:
        name: Ogre
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  orc:
    name: Orc
    reroll_cost: 60000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 5, st: 3, ag: 3, av: 9}
        primary: [G]
        secondary: [A, S, P]
      goblin:
        name: Goblin
        max: 4
        cost: 40000
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 70000
        stats: {ma: 5, st: 3, ag: 3, av: 8}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      black-orc-blocker:
        name: Black Orc Blocker
        max: 4
        cost: 80000
        stats: {ma: 4, st: 4, ag: 2, av: 9}
        primary: [G, S]
        secondary: [A, P]
      blitzer:
        name: Blitzer
        max: 4
        cost: 80000
        stats: {ma: 6, st: 3, ag: 3, av: 9}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P]
      troll:
        name: Troll
        max: 1
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  shambling-undead:
    name: Shambling Undead
    aliases: [Undead]
    reroll_cost: 70000
    apothecary: false
    positions:
      skeleton:
        name: Skeleton
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 2, av: 7}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, S, P]
      zombie:
        name: Zombie
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 4, st: 3, ag: 2, av: 8}
        skills: [Regeneration]
        primary: [G]
        secondary: [A, S, P]
      ghoul:
        name: Ghoul
        aliases: [Ghoul Runner]
        max: 4
        cost: 70000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Dodge]
        primary: [G, A]
        secondary: [S, P]
      wight:
        name: Wight
        aliases: [Wight Blitzer]
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Block, Regeneration]
        primary: [G, S]
        secondary: [A, P]
      mummy:
        name: Mummy
        max: 2
        cost: 120000
        stats: {ma: 3, st: 5, ag: 1, av: 9}
        skills: [Mighty Blow, Regeneration]
        primary: [S]
        secondary: [G, A, P]
  simyin:
    name: Simyin
    aliases: [Apes of Wrath]
    reroll_cost: 60000
    positions:
      bonobo:
        name: Bonobo
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        skills: [Extra Arms]
        primary: [G]
        secondary: [A, S, P]
      orangutan:
        name: Orangutan
        max: 2
        cost: 70000
        stats: {ma: 5, st: 3, ag: 3, av: 8}
        skills: [Extra Arms, Strong Arm]
        primary: [G, P]
        secondary: [A, S]
      chimpanzee:
        name: Chimpanzee
        max: 2
        cost: 80000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Extra Arms, Wrestle]
        primary: [G, A]
        secondary: [S, P]
      gorilla:
        name: Gorilla
        max: 4
        cost: 100000
        stats: {ma: 5, st: 4, ag: 2, av: 8}
        skills: [Extra Arms, Grab]
        primary: [A, S]
        secondary: [G, P]
      silverback:
        name: Silverback
        max: 1
        cost: 140000
        stats: {ma: 5, st: 5, ag: 1, av: 9}
        skills: [Extra Arms, Grab, Loner, Mighty Blow, Wild Animal]
        primary: [S]
        secondary: [G, A, P]
  skaven:
    name: Skaven
    reroll_cost: 60000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 50000
        lineman: true
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        primary: [G]
        secondary: [A, S, P, M]
      thrower:
        name: Thrower
        max: 2
        cost: 70000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S, M]
      gutter-runner:
        name: Gutter Runner
        max: 4
        cost: 80000
        stats: {ma: 9, st: 2, ag: 4, av: 7}
        skills: [Dodge, Weeping Dagger]
        primary: [G, A]
        secondary: [S, P, M]
      blitzer:
        name: Blitzer
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P, M]
      rat-ogre:
        name: Rat Ogre
        max: 1
        cost: 150000
        stats: {ma: 6, st: 5, ag: 2, av: 8}
        skills: [Frenzy, Loner, Mighty Blow, Prehensile Tail, Wild Animal]
        primary: [S]
        secondary: [G, A, P, M]
  slann:
    name: Slann
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 60000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Leap, Very Long Legs]
        primary: [G]
        secondary: [A, S, P]
      catcher:
        name: Catcher
        max: 4
        cost: 80000
        stats: {ma: 7, st: 2, ag: 4, av: 7}
        skills: [Diving Catch, Leap, Very Long Legs]
        primary: [G, A]
        secondary: [S, P]
      blitzer:
        name: Blitzer
        max: 4
        cost: 110000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Diving Tackle, Jump Up, Leap, Very Long Legs]
        primary: [G, A, S]
        secondary: [P]
      kroxigor:
        name: Kroxigor
        max: 1
        cost: 140000
        stats: {ma: 6, st: 5, ag: 1, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Prehensile Tail, Thick Skull]
        primary: [S]
        secondary: [G, A, P]
  snotling:
    name: Snotling
    reroll_cost: 60000
    positions:
      snotling:
        name: Snotling
        max: 16
        cost: 20000
        lineman: true
        stats: {ma: 5, st: 1, ag: 3, av: 5}
        skills: [Disposable, Dodge, Right Stuff, Side Step, Stunty, Swarming, Titchy]
        primary: [A]
        secondary: [G, S, P]
      fun-hoppa:
        name: Fun-hoppa
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, av: 5}
        skills: [Dodge, Leap, Right Stuff, Side Step, Stunty, Very Long Legs]
        primary: [A]
        secondary: [G, S, P]
      stilty-runna:
        name: Stilty Runna
        max: 2
        cost: 20000
        stats: {ma: 6, st: 1, ag: 3, av: 5}
        skills: [Dodge, Right Stuff, Side Step, Sprint, Stunty]
        primary: [A]
        secondary: [G, S, P]
      fungus-flinga:
        name: Fungus Flinga
        max: 2
        cost: 30000
        stats: {ma: 5, st: 1, ag: 3, av: 5}
        skills: [Bombardier, Dodge, Right Stuff, Secret Weapon, Side Step, Stunty]
        primary: [A, P]
        secondary: [G, S]
      pump-wagon:
        name: Pump Wagon
        max: 2
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Dirty Player, Juggernaut, Mighty Blow, Really Stupid, Secret Weapon, Stand Firm]
        primary: [S]
        secondary: [G, A, P]
      troll:
        name: Troll
        max: 2
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  tomb-kings:
    name: Tomb Kings
    aliases: [Khemri, Khemri Tomb Kings]
    reroll_cost: 70000
    apothecary: false
    positions:
      skeleton-lineman:
        name: Skeleton Lineman
        aliases: [Skeleton]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 5, st: 3, ag: 2, av: 7}
        skills: [Regeneration, Thick Skull]
        primary: [G]
        secondary: [A, S, P]
      anointed-thrower:
        name: Anointed Thrower
        aliases: [Thro-Ra]
        max: 2
        cost: 70000
        stats: {ma: 6, st: 3, ag: 2, av: 7}
        skills: [Pass, Regeneration, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      anointed-blitzer:
        name: Anointed Blitzer
        aliases: [Blitz-Ra]
        max: 2
        cost: 90000
        stats: {ma: 6, st: 3, ag: 2, av: 8}
        skills: [Block, Regeneration]
        primary: [G, S]
        secondary: [A, P]
      tomb-guardian:
        name: Tomb Guardian
        max: 4
        cost: 100000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Decay, Regeneration]
        primary: [S]
        secondary: [G, A, P]
  underworld-denizens:
    name: Underworld Denizens
    aliases: [Underworld]
    reroll_cost: 70000
    positions:
      goblin:
        name: Goblin
        aliases: [Underworld Goblin]
        max: 12
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 2, ag: 3, av: 7}
        skills: [Dodge, Right Stuff, Stunty]
        primary: [A, M]
        secondary: [G, S, P]
      skaven-lineman:
        name: Skaven Lineman
        max: 3
        cost: 50000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Animosity]
        primary: [G, M]
        secondary: [A, S, P]
      skaven-thrower:
        name: Skaven Thrower
        max: 1
        cost: 70000
        stats: {ma: 7, st: 3, ag: 3, av: 7}
        skills: [Animosity, Pass, Sure Hands]
        primary: [G, P, M]
        secondary: [A, S]
      gutter-runner:
        name: Gutter Runner
        max: 1
        cost: 80000
        stats: {ma: 9, st: 2, ag: 4, av: 7}
        skills: [Animosity, Dodge, Weeping Dagger]
        primary: [G, A]
        secondary: [S, P, M]
      skaven-blitzer:
        name: Skaven Blitzer
        max: 1
        cost: 90000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Animosity, Block]
        primary: [G, S, M]
        secondary: [A, P]
      troll:
        name: Troll
        aliases: [Warpstone Troll]
        max: 1
        cost: 110000
        stats: {ma: 4, st: 5, ag: 1, av: 9}
        skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-Mate]
        primary: [S, M]
        secondary: [G, A, P]
  vampire:
    name: Vampire
    reroll_cost: 70000
    positions:
      thrall-lineman:
        name: Thrall Lineman
        aliases: [Thrall]
        max: 16
        cost: 40000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 7}
        primary: [G]
        secondary: [A, S, P]
      vampire-blitzer:
        name: Vampire Blitzer
        aliases: [Vampire]
        max: 6
        cost: 110000
        stats: {ma: 6, st: 4, ag: 4, av: 8}
        skills: [Blood Lust, Hypnotic Gaze, Regeneration]
        primary: [G, A, S]
        secondary: [P]
  wood-elf:
    name: Wood Elf
    reroll_cost: 50000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 70000
        lineman: true
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        primary: [G, A]
        secondary: [S, P]
      catcher:
        name: Catcher
        max: 4
        cost: 90000
        stats: {ma: 8, st: 2, ag: 4, av: 7}
        skills: [Catch, Dodge, Sprint]
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 90000
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        skills: [Pass]
        primary: [G, A, P]
        secondary: [S]
      wardancer:
        name: Wardancer
        max: 2
        cost: 120000
        stats: {ma: 8, st: 3, ag: 4, av: 7}
        skills: [Block, Dodge, Leap]
        primary: [G, A]
        secondary: [S, P]
      treeman:
        name: Treeman
        max: 1
        cost: 120000
        stats: {ma: 2, st: 6, ag: 1, av: 10}
        skills: [Loner, Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
