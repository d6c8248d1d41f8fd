"""Next season's divisions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Division:
    """Holds a division's final order, and how many teams go up and down."""

    #: These are in the order of the division's table.
    teams: Sequence[int]
    up: int
    down: int


def line_up(
    divisions: Sequence[Division], leavers: Collection[int], newcomers: Sequence[int]
) -> list[list[int]]:
    """Return each division's teams, the top division first.

    A vacancy goes to the next best team below, and newcomers start at the bottom.
    """
    moved: set[int] = set(leavers)
    lines: list[list[int]] = []
    dropping: list[int] = []
    for level, division in enumerate(divisions):
        below = divisions[level + 1 :]
        safe = len(division.teams) - (division.down if below else 0)
        staying = [team for team in division.teams[: max(safe, 0)] if team not in moved]
        relegated = [team for team in division.teams if team not in moved and team not in staying]
        waiting = [team for lower in below for team in lower.teams if team not in moved]
        vacancies = len(division.teams) - len(dropping) - len(staying)
        promoted = waiting[: max(vacancies, below[0].up if below else 0)]
        lines.append([*dropping, *staying, *promoted])
        moved.update(promoted)
        dropping = relegated
    lines[-1] += newcomers
    return lines
