"""Rating a league's games from the first to the last."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from rulebook.ratings.system import Estimate, Pairing, Result, System


class Step(NamedTuple):
    """Records a rating just after a game. Steps are stored, so their order must stay."""

    match: int
    day: int
    value: float
    deviation: float | None
    #: This is what the game changed the rating by.
    change: float


class Replay:
    """Feeds games to a rating system, and keeps each rating's history."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.teams: dict[Hashable, list[Step]] = defaultdict(list)
        self.coaches: dict[Hashable, list[Step]] = defaultdict(list)

    def play(self, match: int, pairing: Pairing, result: Result) -> None:
        home, away = pairing.home, pairing.away
        histories = [self.teams[home.team], self.teams[away.team]]
        # A game between two teams of one coach says nothing of the coach.
        if home.coach != away.coach:
            histories += [self.coaches[home.coach], self.coaches[away.coach]]
        before = self._estimates(pairing)
        self.system.learn(pairing, result)
        for history, old, new in zip(histories, before, self._estimates(pairing), strict=False):
            history.append(Step(match, pairing.day, new.value, new.deviation, new.value - old.value))

    def _estimates(self, pairing: Pairing) -> tuple[Estimate, ...]:
        home, away, system = pairing.home, pairing.away, self.system
        return (
            system.of_team(home),
            system.of_team(away),
            system.of_coach(home.coach),
            system.of_coach(away.coach),
        )
