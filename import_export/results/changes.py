"""What an import of results will do to a league."""

from dataclasses import dataclass, field
from typing import NamedTuple

from competitions.models import MAIN_COMPETITION
from import_export.results.known import KnownMatch
from import_export.results.meetings import Meeting
from rulebook.schema.standings import Bonus
from rulebook.text import listing


class TableName(NamedTuple):
    """Identifies a table, by the names that `history.stage` takes."""

    season: str
    competition: str = ""
    stage: str = ""

    def __str__(self) -> str:
        competition = "" if self.competition == MAIN_COMPETITION else self.competition
        return listing(filter(None, (self.season, competition, self.stage)))


@dataclass(eq=False)
class Row(Meeting):
    """Holds a file's game with the table that it goes into, and the match that it updates, if any."""

    place: TableName = field(default=TableName(""))
    #: This match gets the row's result. With none, one is made.
    twin: KnownMatch | None = None
    #: These two are by team, where the files say. A race is a key of the league's.
    coaches: dict[str, str] = field(default_factory=dict)
    races: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class NewTeam:
    coach: str
    race: str


@dataclass
class Changes:
    """Holds all that an import of results would add, change or remove."""

    known: list[KnownMatch]
    #: These rows are new, are for a fixture, or change a result.
    games: list[Row] = field(default_factory=list)
    fixtures: list[Row] = field(default_factory=list)
    byes: list[Row] = field(default_factory=list)
    #: These imported games are no longer in the file, and are to go.
    vanished: list[KnownMatch] = field(default_factory=list)
    vanished_byes: list[int] = field(default_factory=list)
    #: These teams are listed for a season, whether or not they played.
    entries: list[tuple[TableName, str]] = field(default_factory=list)
    teams: dict[str, NewTeam] = field(default_factory=dict)
    #: These are the points for each lead, by the key of a season's name.
    scorings: dict[str, dict[int, int]] = field(default_factory=dict)
    bonuses: dict[str, dict[str, Bonus]] = field(default_factory=dict)
    #: This lists every table that gets something, the oldest season first and in each the main table first.
    places: list[TableName] = field(default_factory=list)
    seasons_to_finish: list[str] = field(default_factory=list)
    #: This maps present names to new ones.
    team_names: dict[str, str] = field(default_factory=dict)
    season_names: dict[str, str] = field(default_factory=dict)

    @property
    def new_games(self) -> list[Row]:
        return [row for row in self.games if not row.twin]

    @property
    def changed_games(self) -> list[Row]:
        return [row for row in self.games if row.twin and row.twin.score]
