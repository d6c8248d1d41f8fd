"""Fitting new games into a round robin that is under way, in as few rounds as can be found."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

#: The search gives a number of rounds up after this many steps, which bounds its work.
STEPS = 20_000
#: Of this many ways to fit the games, the one that moves the fewest is taken.
WAYS_COMPARED = 30


@dataclass(frozen=True)
class Slot:
    """Describes a game that needs a round, or already has one."""

    teams: tuple[int, int]
    #: This is none for a new game.
    round: int | None = None
    can_move: bool = True


def fit(games: Sequence[Slot], first_round: int) -> list[int]:
    """Return the round of each game.

    None goes before `first_round`, or into a round in which a team plays.
    """
    random, last, spare = Random(0), _fewest_rounds(games, first_round), 0
    while True:
        search = _Search(games, range(first_round, last + spare + 1), random)
        if ways := [way for _attempt in range(WAYS_COMPARED) if (way := search.attempt())]:
            return min(ways, key=lambda way: _upheaval(games, way))
        spare = spare + 1 if spare < 3 else 2 * spare


def _fewest_rounds(games: Sequence[Slot], first_round: int) -> int:
    """Return a lower bound on the last round.

    Each team needs a round for each game, and a round has room for only so many.
    """
    ahead = [game for game in games if game.round is None or game.round >= first_round]
    counts = Counter(team for game in ahead for team in game.teams)
    needed = max(*counts.values(), -(-len(ahead) // (len(counts) // 2)))
    return max(first_round + needed - 1, *(game.round or 0 for game in ahead))


def _upheaval(games: Sequence[Slot], rounds: list[int]) -> tuple[int, int]:
    """Count how often two teams meet in two rounds running, and how many games have moved."""
    meetings = {(frozenset(game.teams), number) for game, number in zip(games, rounds, strict=True)}
    moved = sum(game.round not in (None, number) for game, number in zip(games, rounds, strict=True))
    return sum((teams, number + 1) in meetings for teams, number in meetings), moved


class _Search:
    """Searches for a round for every game.

    A game with no round free for both teams pushes another out, which then looks for a round itself.
    """

    def __init__(self, games: Sequence[Slot], numbers: range, random: Random) -> None:
        self.games, self.numbers, self.random, self.steps_left = games, numbers, random, STEPS + len(games)

    def attempt(self) -> list[int] | None:
        if self.steps_left <= 0:
            return None
        self.steps_left -= len(self.games)
        self.rounds = [game.round or 0 for game in self.games]
        #: This holds each team's games by round. A commissioner may have given it two.
        self.booked: dict[int, dict[int, list[int]]] = defaultdict(dict)
        for index, game in enumerate(self.games):
            if game.round:
                self._book(index, game.round)
        waiting = [index for index, game in enumerate(self.games) if game.round is None][::-1]
        while waiting and self.steps_left > 0:
            self.steps_left -= 1
            index = waiting.pop()
            if not (options := self._options(index)):
                return None
            number = self._choose(index, options)
            for other in options[number]:
                self._unbook(other)
                waiting.append(other)
            self._book(index, number)
        return None if waiting else self.rounds

    def _options(self, index: int) -> dict[int, list[int]]:
        """Return each round that the game can go into, with the games that must then leave."""
        home, away = (self.booked[team] for team in self.games[index].teams)
        free = [number for number in self.numbers if number not in home or number not in away]
        in_the_way = {number: home.get(number) or away.get(number) or [] for number in free}
        return {
            number: others
            for number, others in in_the_way.items()
            if all(self.games[other].can_move for other in others)
        }

    def _choose(self, index: int, options: dict[int, list[int]]) -> int:
        if empty := [number for number, others in options.items() if not others]:
            return min(empty, key=lambda number: (number != self.games[index].round, number))
        # A game that is still where it was drawn is disturbed less readily.
        weights = [1 if self.games[others[0]].round == number else 8 for number, others in options.items()]
        return self.random.choices(list(options), weights)[0]

    def _book(self, index: int, number: int) -> None:
        self.rounds[index] = number
        for team in self.games[index].teams:
            self.booked[team].setdefault(number, []).append(index)

    def _unbook(self, index: int) -> None:
        for team in self.games[index].teams:
            own = self.booked[team]
            own[self.rounds[index]].remove(index)
            if not own[self.rounds[index]]:
                del own[self.rounds[index]]
