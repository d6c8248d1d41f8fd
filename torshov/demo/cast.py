"""The demo's invented teams, coaches and players."""

#: Each row is a team, its race, its coach and its colour. The first coach has the demo's login.
TEAMS = [
    ("Tramline Tigers", "human", "Coach Sample", "#c96a00"),
    ("Sawmill Smashers", "orc", "Coach Placeholder", "#1e7a46"),
    ("Foundry Hammers", "dwarf", "Coach Mockup", "#3d4a5c"),
    ("Birch Grove Dancers", "wood-elf", "Coach Specimen", "#5f9e2f"),
    ("Graveyard Shift", "shambling-undead", "Coach Stand-in", "#7a3bb0"),
    ("Culvert Scurriers", "skaven", "Coach Dummy", "#8a5a2b"),
    ("Icehouse Raiders", "norse", "Coach Template", "#1d5fb8"),
    ("Hothouse Geckos", "lizardmen", "Coach Example", "#0f7b86"),
    ("Second Breakfast", "halfling", "Coach Pretend", "#d9a400"),
    ("Midnight Daggers", "dark-elf", "Coach Figment", "#a81f63"),
    ("Compost Kings", "nurgle", "Coach Fable", "#6b7a1e"),
    ("Riverside Rapids", "amazon", "Coach Make-believe", "#b3261e"),
]
FIRST_NAMES = [
    "Brass", "Turnip", "Soot", "Gravel", "Pickle", "Thistle", "Anvil", "Biscuit", "Cinder", "Nettle", "Rivet",
    "Mossy", "Flint", "Gristle", "Pepper", "Tallow", "Bramble", "Copper", "Dumpling", "Ember",
]  # fmt: skip
LAST_NAMES = [
    "Elbows", "Longshanks", "Fumbles", "Two-Boots", "the Late", "Shinsplint", "Halfback", "Knuckles",
    "Mudlark", "Offside", "Quickstep", "Thunder", "No-Neck", "Bootlace", "Sidestep", "the Lucky",
]  # fmt: skip
DESCRIPTION = "A **fictional** league that shows Torshov at work. Every coach, team and result is made up."
WRITE_UPS = [
    "We had a plan. It lasted until **turn two**.\n\nAfter that the dice took over, and nobody "
    "in the stands asked for their money back.",
    "A long afternoon in the mud.\n\n- The line held.\n- The apothecary earned every coin.\n- "
    "The ball was *mostly* incidental.",
]
NEWS = [
    (
        "Two divisions this winter",
        "The top six of the autumn's Swiss make up **Division 1**. Two go up and two go down.",
    ),
    (
        "The Frost Cup is under way",
        "A level tie goes to extra time, and then to a shoot-out. Bring spare dice.",
    ),
]
