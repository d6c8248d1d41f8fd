"""Games as a file has them, whatever its format. An import stores them, so no field may be renamed."""

from dataclasses import dataclass, field
from datetime import date

from rulebook.match.past import Deed
from rulebook.schema.standings import Bonus
from rulebook.text import listing

#: These are in no reader's language, since a later import knows its tables by their names.
PLAY_OFFS, TOURNAMENT = "Play-offs", "Tournament"


@dataclass(slots=True)
class Side:
    """Holds one team's part in a game, as a file has it."""

    team: str
    coach: str = ""
    race: str = ""
    #: This is none in a game that is still to be played.
    touchdowns: int | None = None
    casualties: int | None = None
    #: The value is as it was written, so perhaps in thousands.
    value: int | None = None
    #: These points were given, or with a minus docked.
    bonus: int = 0
    conceded: bool = False
    #: A side that forfeited did not turn up.
    forfeited: bool = False
    #: This marks a side that went through, though the score does not say so.
    won: bool = False
    #: These are keyed as the league's counters are.
    counters: dict[str, int] = field(default_factory=dict)
    naf_number: int | None = None
    #: These three are as `PastSide` has them, and go by the ids of the league's players.
    players: list[str] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    suffered: dict[str, str] = field(default_factory=dict)

    @property
    def gave_up(self) -> bool:
        return self.conceded or self.forfeited


@dataclass(slots=True)
class FileGame:
    #: This is a text such as "games.csv: Line", to be followed by `line`.
    source: str
    line: int
    home: Side
    away: Side
    season: str = ""
    competition: str = ""
    division: str = ""
    round: str = ""
    #: This is "play_off" or "tournament" for a game that is not in the season's table.
    apart: str = ""
    date_text: str = ""
    day: date | None = None
    #: The status is as it was written, such as "Postponed".
    status: str = ""
    #: The uploader has then said that the game decides its play-offs.
    is_the_final: bool = False
    #: These are the row's numbers that are not read, such as its own. They tell a rematch from a repeat.
    other_numbers: str = ""
    #: This is the game's id in the tool that wrote the file, such as "fumbbl:4501234". A later import knows
    #: it by this.
    source_id: str = ""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.home, self.away

    @property
    def is_played(self) -> bool:
        return self.home.touchdowns is not None

    @property
    def table_names(self) -> tuple[str, str, str]:
        """Return the names of the game's season, competition and stage."""
        competition = [self.competition, TOURNAMENT if self.apart == "tournament" else ""]
        stage = [self.division, PLAY_OFFS if self.apart == "play_off" else ""]
        return self.season, listing(filter(None, competition)), listing(filter(None, stage))

    def about(self, cause: str) -> str:
        return f"{self.source} {self.line}: {cause}."


@dataclass(frozen=True)
class ListedTeam:
    name: str
    coach: str
    race: str
    season: str


@dataclass
class FileResults:
    games: list[FileGame] = field(default_factory=list)
    #: These are wins with no opponent. The team is at home in each.
    byes: list[FileGame] = field(default_factory=list)
    teams: list[ListedTeam] = field(default_factory=list)
    #: These are the points for each lead, by season.
    scorings: dict[str, dict[int, int]] = field(default_factory=dict)
    #: These are the bonus points that go with those, by season and then by their keys.
    bonuses: dict[str, dict[str, Bonus]] = field(default_factory=dict)
    #: The files then say that the season goes on, so a game with no score is a fixture.
    is_running: bool = False


def in_gold(value: int | None) -> int | None:
    """Convert a written team value to gold.

    A team of 1,100,000 is also written as 1100, and in older editions as 110.
    """
    if not value or value < 40:
        return None
    return value * (10_000 if value < 400 else 1000 if value < 10_000 else 1)
