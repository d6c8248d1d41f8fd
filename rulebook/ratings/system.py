"""What every rating system is told, and what it answers."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol


class Contender(NamedTuple):
    """Describes one side of a game, as it is known before the kick-off."""

    coach: Hashable
    race: str
    #: A history file names no teams.
    team: Hashable | None = None
    #: This is the team's current value in gold, where that is known.
    value: int | None = None


class Pairing(NamedTuple):
    """Describes a game before it is played."""

    home: Contender
    away: Contender
    #: This is the date's ordinal.
    day: int
    #: Its competition has this many coaches.
    field: int = 2


class Result(NamedTuple):
    #: This is the home side's score: 1, 0.5 or 0. After a concession it need not follow from the touchdowns.
    score: float
    home_touchdowns: int
    away_touchdowns: int
    home_casualties: int | None = None
    away_casualties: int | None = None


class Estimate(NamedTuple):
    """Holds a rating, and how uncertain it is."""

    value: float
    #: This is one standard deviation, on the scale of the value. The Elo systems have none.
    deviation: float | None = None


class System(Protocol):
    """Every rating system implements this.

    Games come in the order of play. Only `learn` changes anything, and anyone may be asked about.
    """

    def expect(self, pairing: Pairing) -> float:
        """Return the home side's expected score, with a draw as 0.5."""

    def learn(self, pairing: Pairing, result: Result) -> None: ...

    def of_coach(self, coach: Hashable) -> Estimate: ...

    def of_team(self, side: Contender) -> Estimate: ...
