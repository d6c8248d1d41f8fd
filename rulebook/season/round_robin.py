"""Fixtures in which everyone meets everyone."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

Entrant = TypeVar("Entrant")
Rounds = list[list[tuple[Entrant, Entrant]]]

SHUFFLES_TRIED = 100


def round_robin(entrants: Sequence[Entrant], legs: int = 1) -> Rounds[Entrant]:
    """Return rounds of (home, away) pairs.

    In each leg a team's home and away games differ by one at most, and it is never at home or away three
    rounds running. With an odd number, each team rests once. A second leg mirrors the first.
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


def with_second_half_reshuffled(rounds: Rounds[Entrant], random: Random) -> Rounds[Entrant]:
    """Return the second half's rounds in another order, in which no two teams meet twice running.

    Of several such orders, it is the one with the fewest runs of three games at home or away.
    """
    half = len(rounds) // 2
    if half < 3:
        return rounds
    orders: list[list[int]] = []
    while len(orders) < SHUFFLES_TRIED:
        order = random.sample(range(half, 2 * half), half)
        if order != sorted(order) and order[0] != 2 * half - 1:
            orders.append([*range(half), *order])
    hosts = [{home for home, _away in pairs} for pairs in rounds]
    guests = [{away for _home, away in pairs} for pairs in rounds]

    def runs(order: list[int]) -> int:
        threes = list(zip(order, order[1:], order[2:], strict=False))
        return sum(len(at[one] & at[two] & at[three]) for at in (hosts, guests) for one, two, three in threes)

    return [rounds[number] for number in min(orders, key=runs)]


def missing_games(
    newcomer: int, rivals: Sequence[int], booked: Sequence[tuple[int, int]], legs: int
) -> list[tuple[int, int]]:
    """Return the host and guest of each game that a team lacks, leg by leg. `booked` has the same shape."""
    hosted, surplus, missing = Counter(booked), Counter(home for home, _away in booked), []
    surplus.subtract(away for _home, away in booked)
    for leg in range(legs):
        for rival in rivals:
            either_way = (newcomer, rival), (rival, newcomer)
            if sum(hosted[game] for game in either_way) <= leg:
                home, away = min(either_way, key=lambda game: (hosted[game], surplus[game[0]]))
                hosted[home, away] += 1
                surplus.update({home: 1, away: -1})
                missing.append((home, away))
    return missing
