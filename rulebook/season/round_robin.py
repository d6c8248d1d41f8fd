"""Fixtures in which everyone meets everyone."""

from collections.abc import Sequence
from typing import TypeVar

Entrant = TypeVar("Entrant")


def round_robin(entrants: Sequence[Entrant], legs: int = 1) -> list[list[tuple[Entrant, Entrant]]]:
    """Rounds of (home, away) pairs.

    In each leg a team's home and away games differ by one at most, and it is never at home or away
    three rounds running. With an odd number, each team rests once. A second leg mirrors the first.
    """
    circle = len(entrants) - 1 + len(entrants) % 2
    first_leg = []
    for turn in range(circle):
        pairs = [(turn, circle) if turn % 2 else (circle, turn)] if circle < len(entrants) else []
        for distance in range(1, circle // 2 + 1):
            ahead, behind = (turn + distance) % circle, (turn - distance) % circle
            pairs.append((ahead, behind) if distance % 2 else (behind, ahead))
        first_leg.append([(entrants[home], entrants[away]) for home, away in pairs])
    return [
        [(away, home) if leg % 2 else (home, away) for home, away in pairs]
        for leg in range(legs)
        for pairs in first_leg
    ]
