"""A team as a file has it. None means that the file does not say."""

from dataclasses import dataclass, field

from rulebook.messages import Text

MAX_TEAMS = 2000
MAX_PLAYERS = 99
#: This limits one player's skills or injuries, with the starting skills.
MAX_MARKS = 40
#: This much is kept of the name of a race, position, skill or injury.
MAX_WORD = 80


@dataclass
class WrittenSkill:
    #: This names a skill, or an increase such as "+MA".
    name: str
    random: bool | None = None
    #: The skill adds this to the player's value.
    cost: int | None = None


@dataclass
class WrittenPosition:
    """Holds a row of the file's own price list."""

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
    #: These are gained skills, perhaps with starting skills among them.
    skills: list[WrittenSkill] = field(default_factory=list)
    #: This holds "primary" or "secondary" for each skill that was rolled, in a file that does not say which
    #: they are.
    rolled: list[str] | None = None
    starting_skills: list[str] = field(default_factory=list)
    injuries: list[str] = field(default_factory=list)
    misses_next_game: bool = False
    #: The player is then retired for the rest of the season.
    retired: bool = False
    captain: bool = False
    is_journeyman: bool = False
    #: The player is then dead, fired, or hired for one match.
    is_gone: bool = False
    seasons: int = 0
    #: These SPP stood under a heading that does not say whether they are earned or unspent.
    spp: int | None = None
    spp_unspent: int | None = None
    spp_earned: int | None = None
    spp_spent: int | None = None
    #: This counts games, and each kind of event.
    record: dict[str, int] = field(default_factory=dict)
    stats: dict[str, int] = field(default_factory=dict)
    value: int | None = None
    listed_as: WrittenPosition | None = None
    #: This is the id to give the player, for an importer that must find them again.
    id: str = ""


@dataclass
class WrittenTeam:
    #: This names the file, and the place in it.
    source: str
    name: str = ""
    #: A team that has no name is called this.
    stand_in_name: str = ""
    race: str = ""
    coach: str = ""
    #: These are leagues and special rules, among which may be those that the team picked.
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
    #: These are the stars and inducements that the file lists apart from the players.
    hired: list[str] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)


@dataclass
class UnknownColumn:
    heading: str
    #: These are the column's first cells that hold anything.
    sample: list[str]
    #: These are the known columns and labels of its table.
    beside: set[str]


@dataclass
class FoundTeams:
    """Collects all that the files of one import hold."""

    teams: list[WrittenTeam] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unknown_columns: list[UnknownColumn] = field(default_factory=list)
    #: These hidden sheets hold players, and were not read.
    hidden_sheets: list[str] = field(default_factory=list)
