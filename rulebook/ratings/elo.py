"""Elo. Coaches and teams are each rated against their own kind."""

from collections.abc import Hashable

from rulebook.ratings.system import Contender, Estimate, Pairing, Result
from rulebook.schema.standings import Ratings


class Ladder:
    """Holds the Elo ratings of one kind of thing."""

    def __init__(self, start: float, scale: float) -> None:
        self.start, self.scale = start, scale
        self.ratings: dict[Hashable, float] = {}

    def of(self, key: Hashable) -> float:
        return self.ratings.get(key, self.start)

    def expect(self, own: Hashable, opponent: Hashable) -> float:
        # Held in, because a house rule's tiny scale could overflow the power.
        return 1 / (1 + 10 ** min((self.of(opponent) - self.of(own)) / self.scale, 300))

    def learn(self, own: Hashable, opponent: Hashable, score: float, k: float) -> None:
        if own != opponent:
            shift = k * (score - self.expect(own, opponent))
            self.ratings[own], self.ratings[opponent] = self.of(own) + shift, self.of(opponent) - shift


class Elo:
    def __init__(self, rules: Ratings) -> None:
        self.k = rules.k
        self.coaches, self.teams = Ladder(rules.start, rules.scale), Ladder(rules.start, rules.scale)

    def expect(self, pairing: Pairing) -> float:
        return self.coaches.expect(pairing.home.coach, pairing.away.coach)

    def learn(self, pairing: Pairing, result: Result) -> None:
        self.coaches.learn(pairing.home.coach, pairing.away.coach, result.score, self.k)
        self.teams.learn(pairing.home.team, pairing.away.team, result.score, self.k)

    def of_coach(self, coach: Hashable) -> Estimate:
        return Estimate(self.coaches.of(coach))

    def of_team(self, side: Contender) -> Estimate:
        return Estimate(self.teams.of(side.team))
