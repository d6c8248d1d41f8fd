"""Games as a file has them, whatever its format."""

from dataclasses import dataclass, field
from datetime import date

from import_export.results.names import team_key
from rulebook.text import _


@dataclass(slots=True)
class Side:
    team: str
    coach: str = ""
    race: str = ""
    #: None in a game that is still to be played.
    touchdowns: int | None = None
    casualties: int | None = None
    #: As it is written, so perhaps in thousands.
    value: int | None = None
    #: Points given, or with a minus docked.
    bonus: int = 0
    conceded: bool = False
    #: It did not turn up.
    forfeited: bool = False
    #: After a level score.
    won: bool = False
    #: By the keys of the league's counters.
    counters: dict[str, int] = field(default_factory=dict)
    naf_number: int | None = None

    @property
    def gave_up(self) -> bool:
        return self.conceded or self.forfeited


@dataclass(slots=True)
class FileGame:
    #: Such as "games.csv: Line", to be followed by `line`.
    source: str
    line: int
    home: Side
    away: Side
    season: str = ""
    competition: str = ""
    division: str = ""
    round: str = ""
    #: "play_off" or "tournament" for a game that is not in the season's table.
    apart: str = ""
    date_text: str = ""
    day: date | None = None
    #: As it is written, such as "Postponed".
    status: str = ""
    #: What the tool that wrote the file calls it, such as "fumbbl:4501234". It is how a repeat knows it.
    source_id: str = ""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.home, self.away

    @property
    def is_played(self) -> bool:
        return self.home.touchdowns is not None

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
    teams: list[ListedTeam] = field(default_factory=list)
    #: The points for each lead, by season.
    scorings: dict[str, dict[int, int]] = field(default_factory=dict)
    #: The files say that the season goes on, so a game with no score is a fixture.
    is_running: bool = False


def apart_names() -> dict[str, str]:
    return {"play_off": _("Play-offs"), "tournament": _("Tournament")}


def refuse_playing_itself(games: list[FileGame], problems: list[str]) -> None:
    for game in games:
        if team_key(game.home.team) == team_key(game.away.team):
            problems.append(game.about(_("{team} cannot play itself").format(team=game.home.team[:60])))
