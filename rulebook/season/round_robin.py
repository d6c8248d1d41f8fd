"""Fixtures in which everyone meets everyone."""

from collections.abc import Sequence
from itertools import count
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


def missing_fixtures(
    newcomer: int, rivals: Sequence[int], booked: Sequence[tuple[int, int, int]], legs: int, first_round: int
) -> list[tuple[int, int, int]]:
    """The round, host and guest of each game that a late entry lacks. `booked` has the same shape.

    Each goes in the first round from `first_round` in which both teams are free, or in a new round.
    """
    games = list(booked)

    def free_round(rival: int) -> int:
        busy = {number for number, *teams in games if newcomer in teams or rival in teams}
        return next(number for number in count(first_round) if number not in busy)

    def home_surplus(team: int) -> int:
        return sum((home == team) - (away == team) for _number, home, away in games)

    for leg in range(legs):
        due = [rival for rival in rivals if sum({newcomer, rival} == {*game[1:]} for game in games) <= leg]
        # Those with a rest coming go first, so that no one else takes its round.
        for rival in sorted(due, key=free_round):
            hosts = [home for _number, home, away in games if {home, away} == {newcomer, rival}]
            home, away = sorted((newcomer, rival), key=lambda team: (hosts.count(team), home_surplus(team)))
            games.append((free_round(rival), home, away))
    return games[len(booked) :]
