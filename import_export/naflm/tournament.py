"""A tournament, with what is worked out about it."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from import_export.naflm import tables as rows
from import_export.naflm.values import LONG_AGO
from rulebook import loader
from rulebook.schema import Ruleset
from rulebook.schema.standings import Table


@dataclass
class Tournament:
    """Holds a NAFLM tournament with its games, scoring and podium."""

    row: rows.Tour
    played: list[rows.Match]
    unplayed: list[rows.Match]
    name: str = ""
    is_over: bool = False
    #: These are NAFLM's line for each team that has played.
    totals: list[rows.TeamTotal] = field(default_factory=list)
    #: These are changes to the edition's `table`.
    scoring: dict[str, Any] = field(default_factory=dict)
    #: The points then fit a ranking system that NAFLM comes with, so its tie-breaks are taken to apply.
    is_shipped_system: bool = False
    #: This is what NAFLM gave each team besides the points for its results.
    extra_points: dict[int, int] = field(default_factory=dict)
    #: This lists teams, the champion first, where prizes, a final or an answer say so.
    podium: list[int] = field(default_factory=list)
    #: These teams get the title once the tournament is over, by the podium or else by the table.
    champions: list[int] = field(default_factory=list)

    @property
    def last_active(self) -> datetime:
        times = [each.date_played or each.date_created for each in self.played + self.unplayed]
        return max(filter(None, [self.row.date_created, *times]), default=LONG_AGO)

    @cached_property
    def teams(self) -> set[int]:
        """Return the teams that have played in the tournament."""
        return {team for match in self.played for team in (match.team1_id, match.team2_id)}

    def table(self, book: Ruleset) -> Table:
        return Table.model_validate(loader.merge(book.table.model_dump(), self.scoring))
