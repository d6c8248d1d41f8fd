"""A stage as it stands, and the games that it has left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rulebook.schema.standings import Table
from rulebook.season.games import TableGame, TeamKey
from rulebook.season.rows import Figures


@dataclass(frozen=True)
class Terms:
    """Says what a fixture gives one side, where that differs from the table's own points."""

    has_joker: bool = False
    #: These are pairs of an outcome and its points.
    own_points: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Unplayed:
    """Describes a game that a forecast must simulate."""

    home: TeamKey
    away: TeamKey
    #: This is the home side's expected score.
    expected: float
    home_terms: Terms = Terms()
    away_terms: Terms = Terms()
    decides_place: int | None = None


@dataclass(frozen=True)
class SimulationInput:
    """Holds a stage's rules, its games so far and the games that it has left."""

    rules: Table
    #: These cover every team in the table. `barred` says how it will stand at the end.
    figures: Mapping[TeamKey, Figures]
    played: Sequence[TableGame]
    unplayed: Sequence[Unplayed]
    #: This is the standard deviation of each team's strength, in log odds.
    doubts: Mapping[TeamKey, float] = field(default_factory=dict)

    @property
    def teams(self) -> list[TeamKey]:
        return list(self.figures)
