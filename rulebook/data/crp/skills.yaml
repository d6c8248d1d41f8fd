# A skill with no category cannot be learned.
skill_categories:
  G:
    name: General
  A:
    name: Agility
  S:
    name: Strength
  P:
    name: Passing
  M:
    name: Mutation
skills:
  Block: {category: G}
  Dauntless: {category: G}
  Dirty Player: {category: G}
  Fend: {category: G}
  Frenzy: {category: G, incompatible_with: [Ball & Chain, Grab]}
  Kick: {category: G}
  Kick-Off Return: {category: G, incompatible_with: [Ball & Chain], aliases: [Kick Off Return]}
  Pass Block: {category: G, incompatible_with: [Ball & Chain]}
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
  Jump Up: {category: A}
  Leap: {category: A, incompatible_with: [Ball & Chain]}
  Side Step: {category: A, aliases: [Sidestep]}
  Sneaky Git: {category: A}
  Sprint: {category: A}
  Sure Feet: {category: A}
  Break Tackle: {category: S}
  Grab: {category: S, incompatible_with: [Frenzy]}
  Guard: {category: S}
  Juggernaut: {category: S}
  Mighty Blow: {category: S}
  Multiple Block: {category: S}
  Piling On: {category: S}
  Stand Firm: {category: S}
  Strong Arm: {category: S}
  Thick Skull: {category: S}
  Accurate: {category: P}
  Dump-Off: {category: P, aliases: [Dump Off]}
  Hail Mary Pass: {category: P}
  Leader: {category: P}
  Nerves of Steel: {category: P}
  Pass: {category: P}
  Safe Throw: {category: P}
  Big Hand: {category: M}
  Claw: {category: M, aliases: [Claws, Claw/Claws]}
  Disturbing Presence: {category: M}
  Extra Arms: {category: M}
  Foul Appearance: {category: M}
  Horns: {category: M}
  Prehensile Tail: {category: M}
  Tentacles: {category: M}
  Two Heads: {category: M}
  Very Long Legs: {category: M}
  Always Hungry: {}
  Animosity: {}
  Ball & Chain: {incompatible_with: [Diving Tackle, Frenzy, Kick-Off Return, Leap, Pass Block, Shadowing], aliases: [Ball and Chain]}
  Blood Lust: {aliases: [Bloodlust]}
  Bombardier: {}
  Bone-head: {aliases: [Bone Head, Bonehead]}
  Chainsaw: {}
  Decay: {}
  Fan Favourite: {}
  Hypnotic Gaze: {}
  Loner: {}
  No Hands: {}
  Nurgle's Rot: {}
  Really Stupid: {}
  Regeneration: {}
  Right Stuff: {}
  Secret Weapon: {}
  Stab: {}
  Stakes: {}
  Stunty: {}
  Take Root: {}
  Throw Team-Mate: {}
  Titchy: {}
  Wild Animal: {}
