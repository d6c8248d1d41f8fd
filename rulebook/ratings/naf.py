"""The NAF's Elo, which rates a coach with one race and weighs a game by the size of its event."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from math import sqrt

from rulebook.ratings.elo import Ladder
from rulebook.ratings.system import Contender, Estimate, Pairing, Result

START = 150.0
SCALE = 150.0
LARGEST_FIELD = 32


class Naf:
    def __init__(self) -> None:
        self.ladder = Ladder(START, SCALE)
        self.games_by_race: defaultdict[Hashable, Counter[str]] = defaultdict(Counter)

    def expect(self, pairing: Pairing) -> float:
        return self.ladder.expect(_key(pairing.home), _key(pairing.away))

    def learn(self, pairing: Pairing, result: Result) -> None:
        k = 2 * sqrt(min(pairing.field, LARGEST_FIELD))
        self.ladder.learn(_key(pairing.home), _key(pairing.away), result.score, k)
        for side in (pairing.home, pairing.away):
            self.games_by_race[side.coach][side.race] += 1

    def of_coach(self, coach: Hashable) -> Estimate:
        """Return the mean of the coach's races, weighted by games played.

        The NAF itself has no such figure.
        """
        games = self.games_by_race.get(coach)
        if not games:
            return Estimate(START)
        total = sum(count * self.ladder.of((coach, race)) for race, count in games.items())
        return Estimate(total / games.total())

    def of_team(self, side: Contender) -> Estimate:
        return Estimate(self.ladder.of(_key(side)))


def _key(side: Contender) -> Hashable:
    return side.coach, side.race
