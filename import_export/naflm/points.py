"""A tournament's points system. NAFLM keeps it in a settings file, so it is inferred from the points."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy

from import_export.naflm.tables import TeamTotal

#: Where a few results fit several systems, the first of these is taken.
_USUAL = [(3, 1, 0), (3, 2, 1), (6, 3, 1), (2, 1, 0), (5, 2, 0), (5, 3, 1), (4, 2, 1)]
_MOST_POINTS = 10_000


class System(NamedTuple):
    win: int = 3
    draw: int = 1
    loss: int = 0

    def points(self, total: TeamTotal) -> int:
        return self.win * total.won + self.draw * total.draw + self.loss * total.lost


def system_of(totals: list[TeamTotal]) -> System | None:
    """The one that explains most teams' points, with or without NAFLM's bonus and sportsmanship points."""
    totals = [each for each in totals if each.pts is not None and each.won + each.draw + each.lost]
    if not any(each.pts for each in totals):
        return None
    count, best = max(_candidates(totals), key=lambda pair: pair[0])
    return best if 2 * count > len(totals) else None


def _candidates(totals: list[TeamTotal]) -> Iterator[tuple[int, System]]:
    records = numpy.array([(each.won, each.draw, each.lost) for each in totals], dtype=float)
    for bonus, sporting in product((0, 1), repeat=2):
        points = numpy.array([(each.pts or 0) - bonus * each.bonus - sporting * each.smp for each in totals])
        fitted = numpy.linalg.lstsq(records, points, rcond=None)[0].round()
        for system in (*_USUAL, tuple(int(each) for each in fitted)):
            if _MOST_POINTS >= system[0] >= system[1] >= system[2] >= -_MOST_POINTS and system[0] > system[2]:
                yield int((records @ system == points).sum()), System(*system)


def tie_breaks(ranking_system: int) -> list[str]:
    """As in the settings that NAFLM comes with, as far as Torshov has them."""
    return ["td_for"] if ranking_system == 1 else ["td_difference", "casualty_difference"]
