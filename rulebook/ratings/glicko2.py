"""Glickman's Glicko-2, with a rating period of a week. Coaches and teams are rated against their own kind."""

from collections.abc import Hashable
from math import exp, log, pi, sqrt
from typing import NamedTuple

from rulebook.ratings.system import Contender, Estimate, Pairing, Result

CENTRE = 1500.0
POINTS = 173.7178
TAU = 0.5
#: This is a newcomer's deviation, and the ceiling. Glickman's 350 predicts badly in a game with this much
#: luck.
WIDEST = 120 / POINTS
TOLERANCE = 0.000001


class Figures(NamedTuple):
    """Holds rating, deviation and volatility, on Glickman's inner scale."""

    mu: float = 0.0
    phi: float = WIDEST
    sigma: float = 0.06


class Period(NamedTuple):
    """Holds one side's figures at the start of a period, and the sums over its games since."""

    start: Figures
    #: This is Glickman's 1 / v.
    information: float = 0.0
    #: This is the sum of g (S - E).
    surprise: float = 0.0

    def with_game(self, opponent: Figures, score: float) -> "Period":
        weight = _weight(opponent.phi**2)
        expected = 1 / (1 + exp(-weight * (self.start.mu - opponent.mu)))
        return Period(
            self.start,
            self.information + weight**2 * expected * (1 - expected),
            self.surprise + weight * (score - expected),
        )

    def so_far(self) -> Figures:
        """Return the current figures without searching for a new volatility, which is slow and hardly moves
        the rest.
        """
        return self._figures(self.start.sigma)

    def closed(self) -> Figures:
        return self._figures(self._new_volatility() if self.information else self.start.sigma)

    def _figures(self, sigma: float) -> Figures:
        variance = 1 / (1 / (self.start.phi**2 + sigma**2) + self.information)
        return Figures(self.start.mu + variance * self.surprise, sqrt(variance), sigma)

    def _new_volatility(self) -> float:
        spread = self.start.phi**2 + 1 / self.information
        excess = (self.surprise / self.information) ** 2 - spread
        old = log(self.start.sigma**2)

        def slope(x: float) -> float:
            power = exp(x)
            return power * (excess - power) / (2 * (spread + power) ** 2) - (x - old) / TAU**2

        a, b = old, log(excess) if excess > 0 else old - TAU
        while excess <= 0 and slope(b) < 0:
            b -= TAU
        # The Illinois method, as in the paper.
        at_a, at_b = slope(a), slope(b)
        while abs(b - a) > TOLERANCE and at_b:
            c = a + (a - b) * at_a / (at_b - at_a)
            at_c = slope(c)
            a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
            b, at_b = c, at_c
        return exp(b / 2)


class Pool:
    """Holds the ratings of one kind of thing.

    A side's week is closed when it next plays, so idling is free.
    """

    def __init__(self) -> None:
        self.latest: dict[Hashable, tuple[int, Period]] = {}

    def of(self, key: Hashable, week: int) -> Figures:
        period = self._period(key, week)
        return period.so_far() if period.information else period.start

    def expect(self, own: Hashable, opponent: Hashable, week: int) -> float:
        first, second = self.of(own, week), self.of(opponent, week)
        return 1 / (1 + exp(-_weight(first.phi**2 + second.phi**2) * (first.mu - second.mu)))

    def learn(self, own: Hashable, opponent: Hashable, score: float, week: int) -> None:
        if own != opponent:
            first, second = self._period(own, week), self._period(opponent, week)
            self.latest[own] = week, first.with_game(second.start, score)
            self.latest[opponent] = week, second.with_game(first.start, 1 - score)

    def _period(self, key: Hashable, week: int) -> Period:
        if key not in self.latest:
            return Period(Figures())
        played, period = self.latest[key]
        if week <= played:
            return period
        mu, phi, sigma = period.closed()
        return Period(Figures(mu, min(sqrt(phi**2 + (week - played - 1) * sigma**2), WIDEST), sigma))


class Glicko2:
    def __init__(self) -> None:
        self.coaches, self.teams = Pool(), Pool()
        self.week = 0

    def expect(self, pairing: Pairing) -> float:
        return self.coaches.expect(pairing.home.coach, pairing.away.coach, self._week_of(pairing))

    def learn(self, pairing: Pairing, result: Result) -> None:
        self.week = self._week_of(pairing)
        self.coaches.learn(pairing.home.coach, pairing.away.coach, result.score, self.week)
        self.teams.learn(pairing.home.team, pairing.away.team, result.score, self.week)

    def of_coach(self, coach: Hashable) -> Estimate:
        return _shown(self.coaches.of(coach, self.week))

    def of_team(self, side: Contender) -> Estimate:
        return _shown(self.teams.of(side.team, self.week))

    def _week_of(self, pairing: Pairing) -> int:
        # Day 1 was a Monday, so a weekend's tournament falls in one period.
        return max(self.week, (pairing.day - 1) // 7)


def _weight(variance: float) -> float:
    return 1 / sqrt(1 + 3 * variance / pi**2)


def _shown(figures: Figures) -> Estimate:
    return Estimate(CENTRE + POINTS * figures.mu, POINTS * figures.phi)
