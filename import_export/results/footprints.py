"""What an import of results added to its league, so that it can be taken back.

A league has one writer at a time and ids only rise, so in each table the import's rows are those of the
league between two ids.
"""

from datetime import datetime
from typing import Any

from django.db.models import Max, QuerySet
from pydantic import BaseModel

from competitions.models import Award, Competition, Entrant, Stage
from leagues.models import League
from matches.models import Match
from teams.models import IMPORTED, Entry


class Unplayed(BaseModel):
    """What a fixture lost when it got its result."""

    needs_winner: bool
    kick_off_at: datetime | None


class Footprint(BaseModel):
    #: The league's highest id in each table.
    before: dict[str, int] = {}
    after: dict[str, int] = {}
    #: The fixtures that got a result, by their ids.
    filled: dict[int, Unplayed] = {}
    #: The seasons that were finished when the import ended.
    finished: list[int] = []

    def begin(self, league: League) -> None:
        self.before = _highest(league)

    def note_filled(self, match: Match) -> None:
        self.filled[match.pk] = Unplayed(needs_winner=match.needs_winner, kick_off_at=match.agreed_kick_off)

    def end(self, league: League) -> None:
        self.after = _highest(league)
        self.finished = list(league.seasons.exclude(final_rules=None).values_list("pk", flat=True))


class Rows:
    """A footprint's rows as they are today. Some may have been deleted since."""

    def __init__(self, league: League, footprint: Footprint) -> None:
        self.league, self.footprint, self._tables = league, footprint, _tables(league)

    def made(self, table: str) -> QuerySet[Any]:
        first, last = self.footprint.before[table] + 1, self.footprint.after[table]
        return self._tables[table].filter(pk__gte=first, pk__lte=last)

    def later(self, table: str) -> QuerySet[Any]:
        return self._tables[table].filter(pk__gt=self.footprint.after[table])

    def others(self, table: str) -> QuerySet[Any]:
        return self._tables[table].exclude(
            pk__range=(self.footprint.before[table] + 1, self.footprint.after[table])
        )

    @property
    def results(self) -> QuerySet[Match]:
        """The matches that it gave a result, new or not."""
        return self.league.matches.filter(
            pk__in=self.made("entries").filter(kind=IMPORTED).values("match_id")
        )

    @property
    def matches(self) -> QuerySet[Match]:
        return self.made("matches") | self.results


def _tables(league: League) -> dict[str, QuerySet[Any]]:
    """The keys are stored, and so must stay."""
    return {
        "coaches": league.members.all(),
        "teams": league.teams.all(),
        "entries": Entry.objects.filter(team__league=league),
        "matches": league.matches.all(),
        "seasons": league.seasons.all(),
        "competitions": Competition.objects.filter(season__league=league),
        "stages": Stage.objects.filter(season__league=league),
        "entrants": Entrant.objects.filter(stage__season__league=league),
        "awards": Award.objects.filter(entrant__stage__season__league=league),
    }


def _highest(league: League) -> dict[str, int]:
    return {name: rows.aggregate(last=Max("pk"))["last"] or 0 for name, rows in _tables(league).items()}
