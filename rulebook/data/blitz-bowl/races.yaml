# Starter teams of Torshov's own. They are stand-ins for the game's lists.
races:
  hume:
    name: Hume
    reroll_cost: 5000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 5000
        lineman: true
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        primary: [G]
        secondary: [A, S, P]
      catcher:
        name: Catcher
        max: 4
        cost: 7000
        stats: {ma: 8, st: 2, ag: 3, av: 7}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      thrower:
        name: Thrower
        max: 2
        cost: 7000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Pass, Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      blitzer:
        name: Blitzer
        max: 4
        cost: 9000
        stats: {ma: 7, st: 3, ag: 3, av: 8}
        skills: [Block]
        primary: [G, S]
        secondary: [A, P]
      gunner:
        name: Gunner
        max: 1
        cost: 8000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Gun Arm, Secret Weapon]
        primary: [G, P]
        secondary: [A, S]
      gigas:
        name: Gigas
        max: 1
        cost: 15000
        stats: {ma: 5, st: 5, ag: 2, av: 9}
        skills: [Bone-head, Loner, Mighty Blow, Thick Skull, Throw Team-Mate]
        primary: [S]
        secondary: [G, A, P]
  bangaa:
    name: Bangaa
    reroll_cost: 6000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 5000
        lineman: true
        stats: {ma: 5, st: 3, ag: 3, av: 9}
        primary: [G]
        secondary: [A, S, P]
      runner:
        name: Runner
        max: 2
        cost: 7000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Sure Hands]
        primary: [G, P]
        secondary: [A, S]
      bruiser:
        name: Bruiser
        max: 4
        cost: 8000
        stats: {ma: 4, st: 4, ag: 2, av: 9}
        primary: [G, S]
        secondary: [A, P, M]
      dragoon:
        name: Dragoon
        max: 2
        cost: 10000
        stats: {ma: 6, st: 3, ag: 3, av: 9}
        skills: [Block, Leap]
        primary: [G, S]
        secondary: [A, P]
  viera:
    name: Viera
    reroll_cost: 5000
    positions:
      lineman:
        name: Lineman
        max: 16
        cost: 7000
        lineman: true
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        primary: [G, A]
        secondary: [S, P]
      archer:
        name: Archer
        max: 2
        cost: 9000
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        skills: [Pass]
        primary: [G, A, P]
        secondary: [S]
      scout:
        name: Scout
        max: 4
        cost: 9000
        stats: {ma: 8, st: 2, ag: 4, av: 7}
        skills: [Catch, Dodge]
        primary: [G, A]
        secondary: [S, P]
      fencer:
        name: Fencer
        max: 2
        cost: 11000
        stats: {ma: 7, st: 3, ag: 4, av: 7}
        skills: [Block, Side Step]
        primary: [G, A]
        secondary: [S, P]
  mandragora:
    name: Mandragora
    reroll_cost: 7000
    positions:
      sprout:
        name: Sprout
        max: 16
        cost: 4000
        lineman: true
        stats: {ma: 5, st: 2, ag: 3, av: 7}
        skills: [Dodge, Photosynthesis, Right Stuff, Stunty]
        primary: [A]
        secondary: [G, S, P, M]
      bloom:
        name: Bloom
        max: 4
        cost: 7000
        stats: {ma: 6, st: 3, ag: 3, av: 8}
        skills: [Photosynthesis]
        primary: [G]
        secondary: [A, S, P, M]
      bramble:
        name: Bramble
        max: 2
        cost: 9000
        stats: {ma: 5, st: 4, ag: 2, av: 8}
        skills: [Grab, Photosynthesis]
        primary: [G, S]
        secondary: [A, P, M]
      treant:
        name: Treant
        max: 2
        cost: 13000
        stats: {ma: 2, st: 6, ag: 1, av: 10}
        skills: [Mighty Blow, Photosynthesis, Stand Firm, Take Root, Throw Team-Mate, Timmm-ber!]
        primary: [S]
        secondary: [G, A, P, M]
