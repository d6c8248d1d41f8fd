"""A game between two of a league's teams, in the terms in which games are compared."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from import_export.files.cells import whole_number
from import_export.results.formats.sheet.words import round_in
from import_export.results.games import FileGame, Side


@lru_cache(1024)
def _number_of(round: str) -> int | None:
    number = whole_number(round.removesuffix(".")) or round_in(round)
    return number if number and 0 < number < 1000 else None


@dataclass(eq=False)
class Meeting:
    """Holds a game between two of the league's teams, in a form that can be compared with others."""

    #: The game has the teams' names as they were written.
    game: FileGame
    home: str
    away: str
    #: This is a key of the season's name, or blank for a friendly outside any season.
    season: str = ""
    stage_id: int | None = None

    def __str__(self) -> str:
        score = "{}–{}".format(*self.score) if self.score else "–"
        return f"{self.home} {score} {self.away}"

    @property
    def sides(self) -> dict[str, Side]:
        return {self.home: self.game.home, self.away: self.game.away}

    @property
    def score(self) -> tuple[int, int] | None:
        home, away = self.game.home.touchdowns, self.game.away.touchdowns
        return None if home is None else (home, away or 0)

    @property
    def round(self) -> int | None:
        return _number_of(self.game.round)

    @property
    def day(self) -> date | None:
        return self.game.day

    @property
    def teams(self) -> tuple[str, str]:
        return min(self.home, self.away), max(self.home, self.away)

    @property
    def result(self) -> Hashable:
        """Return the teams and the score in a form that is the same whichever team is named first."""
        return self.teams, self.score and (self.score if self.home < self.away else self.score[::-1])

    @property
    def likeness(self) -> Hashable:
        return self.home, self.result, self.round, self.day

    @property
    def winner(self) -> str | None:
        home, away = ((not side.gave_up, side.touchdowns or 0, side.won) for side in self.game.sides)
        if home == away or not (home[0] or away[0]):
            return None
        return self.home if home > away else self.away

    def opponent_of(self, team: str) -> str:
        return self.away if team == self.home else self.home
