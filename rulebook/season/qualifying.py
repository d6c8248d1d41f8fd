"""Which teams go from earlier stages into a later one. Feeds are stored, so no field may be renamed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rulebook.inputs import Id, Input, Whole
from rulebook.season.rows import Row

Place = Annotated[Whole, Field(ge=1, le=1024)]


class Feed(Input):
    """Names the places that qualify, such as 1 to 2 of each division, or the best two of those in place 3."""

    stages: list[Id] = Field(min_length=1, max_length=64)
    first: Place = 1
    last: Place
    best: Place | None = Field(None, description="Only this many of them go on.")


@dataclass(frozen=True)
class Qualifier:
    """Names a team that goes on to a later stage, and the place that it did so from."""

    stage: int
    place: int
    row: Row
    #: The team is then level on every tie-break with one that is left out.
    is_contested: bool


def qualifiers(feeds: Sequence[Feed], tables: Mapping[int, Sequence[Row]]) -> list[Qualifier]:
    """Return the qualifiers in seeding order: by feed, then by place, and between stages by what each team
    did in a game.
    """
    found: dict[object, Qualifier] = {}
    for feed in feeds:
        offered = []
        for stage in feed.stages:
            eligible = [row for row in tables[stage] if not row.figures.barred]
            for place, row in enumerate(eligible[feed.first - 1 : feed.last], start=feed.first):
                is_contested = any(other.rank == row.rank for other in eligible[feed.last :])
                offered.append(Qualifier(stage, place, row, is_contested))
        offered = [each for each in offered if each.row.team not in found]
        offered.sort(key=lambda each: (each.place, *_merit(each.row)))
        for each in offered[: feed.best]:
            found.setdefault(each.row.team, each)
    return list(found.values())


def _merit(row: Row) -> list[float]:
    """Return a sort key from the team's averages per game, since divisions differ in size.

    Lower is better.
    """
    totals = (row.points, row.td_difference, row.td_for, row.casualty_difference)
    return [-(row.score or 0), *(-total / max(row.played, 1) for total in totals), -row.figures.coin_toss]
