# A skill with no category cannot be learned.
skill_categories:
  G:
    name: General
    random_order: [Block, Dauntless, Dirty Player, Fend, Frenzy, Kick, Pro, Shadowing, Strip Ball, Sure Hands, Tackle, Wrestle]
  A:
    name: Agility
    random_order: [Catch, Diving Catch, Diving Tackle, Dodge, Defensive, Jump Up, Leap, Safe Pair of Hands, Sidestep, Sneaky
        Git, Sprint, Sure Feet]
  S:
    name: Strength
    random_order: [Arm Bar, Brawler, Break Tackle, Grab, Guard, Juggernaut, Mighty Blow, Multiple Block, Pile Driver, Stand
        Firm, Strong Arm, Thick Skull]
  P:
    name: Passing
    random_order: [Accurate, Cannoneer, Cloud Burster, Dump-off, Fumblerooskie, Hail Mary Pass, Leader, Nerves of Steel, On
        the Ball, Pass, Running Pass, Safe Pass]
  M:
    name: Mutation
    random_order: [Big Hand, Claws, Disturbing Presence, Extra Arms, Foul Appearance, Horns, Iron Hard Skin, Monstrous Mouth,
      Prehensile Tail, Tentacles, Two Heads, Very Long Legs]
skills:
  Block: {category: G}
  Dauntless: {category: G}
  Dirty Player: {category: G, parameter: +X}
  Fend: {category: G}
  Frenzy: {category: G, compulsory: true, incompatible_with: [Ball & Chain, Grab]}
  Kick: {category: G}
  Pro: {category: G}
  Shadowing: {category: G, incompatible_with: [Ball & Chain]}
  Strip Ball: {category: G}
  Sure Hands: {category: G}
  Tackle: {category: G}
  Wrestle: {category: G}
  Catch: {category: A}
  Diving Catch: {category: A}
  Diving Tackle: {category: A, incompatible_with: [Ball & Chain]}
  Dodge: {category: A}
  Defensive: {category: A}
  Jump Up: {category: A}
  Leap: {category: A, incompatible_with: [Ball & Chain, Pogo Stick]}
  Safe Pair of Hands: {category: A}
  Sidestep: {category: A, aliases: [Side Step]}
  Sneaky Git: {category: A}
  Sprint: {category: A}
  Sure Feet: {category: A}
  Arm Bar: {category: S}
  Brawler: {category: S}
  Break Tackle: {category: S}
  Grab: {category: S, incompatible_with: [Ball & Chain, Frenzy]}
  Guard: {category: S}
  Juggernaut: {category: S}
  Mighty Blow: {category: S, parameter: +X}
  Multiple Block: {category: S, incompatible_with: [Ball & Chain]}
  Pile Driver: {category: S}
  Stand Firm: {category: S}
  Strong Arm: {category: S, requires_any: [Throw Team-mate]}
  Thick Skull: {category: S}
  Accurate: {category: P}
  Cannoneer: {category: P}
  Cloud Burster: {category: P}
  Dump-off: {category: P, aliases: [Dump Off]}
  Fumblerooskie: {category: P, aliases: [Fumblerooski]}
  Hail Mary Pass: {category: P}
  Leader: {category: P}
  Nerves of Steel: {category: P}
  On the Ball: {category: P, incompatible_with: [Ball & Chain]}
  Pass: {category: P}
  Running Pass: {category: P}
  Safe Pass: {category: P, aliases: [Safe Throw]}
  Big Hand: {category: M}
  Claws: {category: M, aliases: [Claw, Claw/Claws]}
  Disturbing Presence: {category: M, compulsory: true}
  Extra Arms: {category: M}
  Foul Appearance: {category: M, compulsory: true}
  Horns: {category: M}
  Iron Hard Skin: {category: M}
  Monstrous Mouth: {category: M}
  Prehensile Tail: {category: M}
  Tentacles: {category: M}
  Two Heads: {category: M}
  Very Long Legs: {category: M}
  Always Hungry: {compulsory: true}
  Animal Savagery: {compulsory: true}
  Animosity: {compulsory: true, parameter: X}
  Ball & Chain: {compulsory: true, incompatible_with: [Diving Tackle, Frenzy, Grab, Leap, Multiple Block, On the Ball, Shadowing],
    aliases: [Ball and Chain]}
  Bloodlust: {compulsory: true, parameter: X+, aliases: [Blood Lust]}
  Bombardier: {}
  Bone Head: {compulsory: true, aliases: [Bone-head, Bonehead]}
  Breathe Fire: {}
  Chainsaw: {compulsory: true}
  Decay: {compulsory: true}
  Drunkard: {compulsory: true}
  Hit and Run: {aliases: [Hit & Run]}
  Hypnotic Gaze: {}
  Kick Team-mate: {}
  Loner: {compulsory: true, parameter: X+}
  My Ball: {compulsory: true}
  No Hands: {compulsory: true}
  Pick-me-up: {}
  Plague Ridden: {aliases: [Nurgle's Rot]}
  Pogo Stick: {incompatible_with: [Leap]}
  Projectile Vomit: {}
  Really Stupid: {compulsory: true}
  Regeneration: {}
  Right Stuff: {compulsory: true}
  Secret Weapon: {compulsory: true}
  Stab: {}
  Stunty: {compulsory: true}
  Swarming: {}
  Swoop: {}
  Take Root: {compulsory: true}
  Throw Team-mate: {}
  Timmm-ber!: {aliases: [Timmm-ber]}
  Titchy: {compulsory: true}
  Trickster: {}
  Unchannelled Fury: {compulsory: true, aliases: [Unchanneled Fury]}
