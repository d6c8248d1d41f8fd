# A skill with no category is a trait.
skill_categories:
  G:
    name: General
    random_order: [Block, Dauntless, Fend, Frenzy, Kick, Pro, Steady Footing, Strip Ball, Sure Hands, Tackle, Taunt, Wrestle]
  A:
    name: Agility
    random_order: [Catch, Diving Catch, Diving Tackle, Dodge, Defensive, Hit and Run, Jump Up, Leap, Safe Pair of Hands, Sidestep,
      Sprint, Sure Feet]
  D:
    name: Devious
    random_order: [Dirty Player, Eye Gouge, Fumblerooski, Lethal Flight, Lone Fouler, Pile Driver, Put the Boot In, Quick
        Foul, Saboteur, Shadowing, Sneaky Git, Violent Innovator]
  S:
    name: Strength
    random_order: [Arm Bar, Brawler, Break Tackle, Bullseye, Grab, Guard, Juggernaut, Mighty Blow, Multiple Block, Stand Firm,
      Strong Arm, Thick Skull]
  P:
    name: Passing
    random_order: [Accurate, Cannoneer, Cloud Burster, Dump-off, Give and Go, Hail Mary Pass, Leader, Nerves of Steel, On
        the Ball, Pass, Punt, Safe Pass]
  M:
    name: Mutation
    random_order: [Big Hand, Claws, Disturbing Presence, Extra Arms, Foul Appearance, Horns, Iron Hard Skin, Monstrous Mouth,
      Prehensile Tail, Tentacles, Two Heads, Very Long Legs]
skills:
  Block: {category: G, elite: true}
  Dauntless: {category: G}
  Fend: {category: G}
  Frenzy:
    category: G
    compulsory: true
    incompatible_with: [Ball & Chain, Grab, Hit and Run, Multiple Block]
  Kick: {category: G}
  Pro: {category: G}
  Steady Footing:
    category: G
    incompatible_with: [Ball & Chain]
  Strip Ball: {category: G}
  Sure Hands: {category: G}
  Tackle: {category: G}
  Taunt: {category: G}
  Wrestle: {category: G}
  Catch: {category: A}
  Diving Catch: {category: A}
  Diving Tackle:
    category: A
    incompatible_with: [Ball & Chain]
  Dodge: {category: A, elite: true}
  Defensive: {category: A}
  Hit and Run:
    category: A
    incompatible_with: [Ball & Chain, Frenzy]
    aliases: [Hit & Run]
  Jump Up: {category: A}
  Leap:
    category: A
    incompatible_with: [Ball & Chain, Pogo]
  Safe Pair of Hands: {category: A}
  Sidestep:
    category: A
    aliases: [Side Step]
  Sprint: {category: A}
  Sure Feet: {category: A}
  Dirty Player: {category: D}
  Eye Gouge:
    category: D
    incompatible_with: [Ball & Chain]
  Fumblerooski:
    category: D
    aliases: [Fumblerooskie]
  Lethal Flight:
    category: D
    requires_any: [Right Stuff]
  Lone Fouler: {category: D}
  Pile Driver: {category: D}
  Put the Boot In: {category: D}
  Quick Foul: {category: D}
  Saboteur:
    category: D
    requires_any: [Secret Weapon]
  Shadowing:
    category: D
    incompatible_with: [Ball & Chain]
  Sneaky Git: {category: D}
  Violent Innovator:
    category: D
    requires_any: [Ball & Chain, Bombardier, Breathe Fire, Chainsaw, Hypnotic Gaze, Kick Team-mate, Projectile Vomit, Stab]
  Arm Bar: {category: S}
  Brawler: {category: S}
  Break Tackle: {category: S}
  Bullseye:
    category: S
    requires_any: [Throw Team-mate]
  Grab:
    category: S
    incompatible_with: [Ball & Chain, Frenzy]
  Guard: {category: S, elite: true}
  Juggernaut: {category: S}
  Mighty Blow: {category: S, elite: true}
  Multiple Block:
    category: S
    incompatible_with: [Ball & Chain, Frenzy]
  Stand Firm: {category: S}
  Strong Arm:
    category: S
    requires_any: [Throw Team-mate]
  Thick Skull: {category: S}
  Accurate: {category: P}
  Cannoneer: {category: P}
  Cloud Burster: {category: P}
  Dump-off:
    category: P
    aliases: [Dump Off]
  Give and Go:
    category: P
    aliases: [Running Pass]
  Hail Mary Pass: {category: P}
  Leader: {category: P}
  Nerves of Steel: {category: P}
  On the Ball:
    category: P
    incompatible_with: [Ball & Chain]
  Pass: {category: P}
  Punt: {category: P}
  Safe Pass:
    category: P
    aliases: [Safe Throw]
  Big Hand: {category: M}
  Claws:
    category: M
    aliases: [Claw, Claw/Claws]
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
  Ball & Chain:
    compulsory: true
    incompatible_with: [Diving Tackle, Eye Gouge, Frenzy, Grab, Hit and Run, Leap, Multiple Block, On the Ball, Shadowing,
      Steady Footing]
    aliases: [Ball and Chain]
  Bloodlust:
    compulsory: true
    parameter: X+
    aliases: [Blood Lust]
  Bombardier: {}
  Bone Head:
    compulsory: true
    aliases: [Bone-head, Bonehead]
  Breathe Fire: {}
  Chainsaw: {compulsory: true}
  Decay: {compulsory: true}
  Drunkard: {compulsory: true}
  Hatred: {compulsory: true, parameter: X}
  Hypnotic Gaze: {}
  Insignificant: {compulsory: true}
  Kick Team-mate: {}
  Loner: {compulsory: true, parameter: X+}
  My Ball: {compulsory: true}
  No Ball:
    compulsory: true
    aliases: [No Hands]
  Pick-me-up: {}
  Plague Ridden:
    aliases: [Nurgle's Rot]
  Pogo:
    incompatible_with: [Leap]
    aliases: [Pogo Stick]
  Projectile Vomit: {}
  Really Stupid: {compulsory: true}
  Regeneration: {}
  Right Stuff: {compulsory: true}
  Secret Weapon: {compulsory: true}
  Stab: {}
  Stunty: {compulsory: true}
  Swoop: {}
  Take Root: {compulsory: true}
  Throw Team-mate: {}
  Timmm-ber!:
    aliases: [Timmm-ber]
  Titchy: {compulsory: true}
  Trickster: {}
  Unchannelled Fury:
    compulsory: true
    aliases: [Unchanneled Fury]
  Unsteady: {compulsory: true}
