"""A ranking system. NAFLM keeps it in a settings file, so it is inferred from its number and the points."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy

from import_export.naflm.tables import TeamTotal
from rulebook.text import _

#: NAFLM's tie-breaks use these counters, which the editions lack.
KILLS, SPORTSMANSHIP = "kills", "sportsmanship"
#: These are the numbers of three of the systems that NAFLM comes with.
BY_TOUCHDOWNS_SCORED, POINTS_FOR_TOUCHDOWNS, NO_POINTS = 1, 2, 3
_MOST_POINTS = 10_000


class System(NamedTuple):
    """Gives the points for a win, a draw and a loss."""

    win: int = 3
    draw: int = 1
    loss: int = 0

    def __str__(self) -> str:
        return f"{self.win}, {self.draw}, {self.loss}"

    def points(self, total: TeamTotal) -> int:
        return self.win * total.won + self.draw * total.draw + self.loss * total.lost


#: Where a few results fit several systems, the first of these is taken.
USUAL = [
    System(*each) for each in [(3, 1, 0), (3, 2, 1), (6, 3, 1), (2, 1, 0), (5, 2, 0), (5, 3, 1), (4, 2, 1)]
]
#: These are keyed by their numbers in the settings that NAFLM comes with.
SHIPPED = {1: System(3, 2, 1), 4: System(6, 3, 1), 5: System(3, 1, 0)}


def system_of(totals: list[TeamTotal], number: int = 0) -> System | None:
    """Return the system that explains most teams' points, with or without NAFLM's bonus and sportsmanship
    points.
    """
    totals = [each for each in totals if each.pts is not None and each.won + each.draw + each.lost]
    if not any(each.pts for each in totals):
        return None
    count, best = max(_candidates(totals, SHIPPED.get(number, System())), key=lambda pair: pair[0])
    return best if 2 * count > len(totals) else None


def _candidates(totals: list[TeamTotal], likely: System) -> Iterator[tuple[int, System]]:
    records = numpy.array([(each.won, each.draw, each.lost) for each in totals], dtype=float)
    for bonus, sporting in product((0, 1), repeat=2):
        points = numpy.array([(each.pts or 0) - bonus * each.bonus - sporting * each.smp for each in totals])
        fitted = numpy.linalg.lstsq(records, points, rcond=None)[0].round()
        for system in (likely, *USUAL, tuple(int(each) for each in fitted)):
            if _MOST_POINTS >= system[0] >= system[1] >= system[2] >= -_MOST_POINTS and system[0] > system[2]:
                yield int((records @ system == points).sum()), System(*system)


def by_results(system: System, number: int, has_sportsmanship: bool) -> dict[str, Any]:
    """Return the changes to an edition's `table` for a system that gives points for results."""
    if number != BY_TOUCHDOWNS_SCORED:
        return {**system._asdict(), "tie_breaks": ["td_difference", "casualty_difference"]}
    if not has_sportsmanship:
        return {**system._asdict(), "tie_breaks": ["td_for"]}
    return {**system._asdict(), "tie_breaks": ["td_for", "formula"], "tie_break_formula": f"-{SPORTSMANSHIP}"}


def by_touchdowns() -> dict[str, Any]:
    """Return the table settings for two points a touchdown scored and one off for each conceded, then kills,
    then MVPs.
    """
    bonuses = {
        "scored": {"name": _("Touchdowns scored"), "counts": "touchdowns", "each": True, "points": 2},
        "conceded": {
            "name": _("Touchdowns conceded"),
            "counts": "touchdowns_against",
            "each": True,
            "points": -1,
        },
    }
    ties = {"tie_breaks": ["formula"], "tie_break_formula": f"1000 * {KILLS} + mvp"}
    return {**System(0, 0, 0)._asdict(), "bonuses": bonuses, **ties}


def by_difference(has_sportsmanship: bool) -> dict[str, Any]:
    if not has_sportsmanship:
        return {"formula": "td_difference", "tie_breaks": []}
    return {"formula": "td_difference", "tie_breaks": ["formula"], "tie_break_formula": SPORTSMANSHIP}
