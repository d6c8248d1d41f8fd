"""A team as a file has it. None means that the file does not say."""

from dataclasses import dataclass, field

MAX_TEAMS = 2000
MAX_PLAYERS = 99
#: Skills or injuries of one player, with the starting skills.
MAX_MARKS = 40
#: What is kept of a race, position, skill or injury.
MAX_WORD = 80


@dataclass
class WrittenSkill:
    #: A skill, or an increase such as "+MA".
    name: str
    random: bool | None = None
    #: What it adds to the player's value.
    cost: int | None = None


@dataclass
class WrittenPosition:
    """A row of the file's own price list."""

    name: str
    cost: int
    stats: dict[str, int] = field(default_factory=dict)
    skills: list[str] = field(default_factory=list)
    primary: list[str] = field(default_factory=list)
    secondary: list[str] = field(default_factory=list)


@dataclass
class WrittenPlayer:
    position: str
    name: str = ""
    number: int | None = None
    #: Gained skills, perhaps with starting skills among them.
    skills: list[WrittenSkill] = field(default_factory=list)
    #: "primary" or "secondary" for each skill that was rolled, in a file that does not say which they are.
    rolled: list[str] | None = None
    starting_skills: list[str] = field(default_factory=list)
    injuries: list[str] = field(default_factory=list)
    misses_next_game: bool = False
    #: For the rest of the season.
    retired: bool = False
    captain: bool = False
    is_journeyman: bool = False
    #: Dead, fired, or hired for one match.
    is_gone: bool = False
    seasons: int = 0
    #: Under a heading that does not say whether they are earned or unspent.
    spp: int | None = None
    spp_unspent: int | None = None
    spp_earned: int | None = None
    spp_spent: int | None = None
    #: Games, and each kind of event.
    record: dict[str, int] = field(default_factory=dict)
    stats: dict[str, int] = field(default_factory=dict)
    value: int | None = None
    listed_as: WrittenPosition | None = None
    #: The id to give the player, for an importer that must find them again.
    id: str = ""


@dataclass
class WrittenTeam:
    #: The file, and the place in it.
    source: str
    name: str = ""
    #: What to call a team that has no name.
    stand_in_name: str = ""
    race: str = ""
    coach: str = ""
    #: Leagues and special rules, among which may be those that the team picked.
    affiliations: list[str] = field(default_factory=list)
    treasury: int | None = None
    fans: int | None = None
    staff: dict[str, int] = field(default_factory=dict)
    ground: int = 0
    facilities: list[str] = field(default_factory=list)
    fund: int = 0
    team_value: int | None = None
    current_value: int | None = None
    reroll_cost: int | None = None
    players: list[WrittenPlayer] = field(default_factory=list)
    #: The stars and inducements that the file lists apart from the players.
    hired: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class UnknownColumn:
    heading: str
    #: The first of its cells that hold anything.
    sample: list[str]
    #: The columns and labels of its table that are known.
    beside: set[str]


@dataclass
class Found:
    """All that the files of one import hold."""

    teams: list[WrittenTeam] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unknown_columns: list[UnknownColumn] = field(default_factory=list)
    #: Those that hold players and were not read.
    hidden_sheets: list[str] = field(default_factory=list)
