"""Where a procedure gets its dice from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.text import _

Value = TypeVar("Value", bound=Hashable)
Faces = tuple[int, ...]
#: House rules can put any dice on a table. This bounds the faces of one roll, and the branches of them all.
MOST_WAYS = 10_000


class TooManyWays(RuleError):
    def __init__(self) -> None:
        message = _("These dice can fall in more than {limit:,} ways, which is too many to work out.")
        super().__init__("too_many_ways", message.format(limit=MOST_WAYS))


class Roller(Protocol):
    """Supplies a procedure's dice, either at random or by following every branch."""

    def roll(self, label: str, dice: str, read: Callable[[Faces], Value]) -> Value:
        """Roll the dice.

        `read` keeps only what matters of the faces, and must always read a label's dice the same way.
        """

    def follow(self, state: Hashable, part: "Callable[[Roller], Value]") -> Value:
        """Run a part of the procedure. `state` is all that the part depends on, so equal ones merge."""


@cache
def throws(notation: str) -> tuple[Faces, ...]:
    """Return every way in which the dice can fall."""
    dice = Dice.parse(notation)
    faces = [range(1, dice.sides_at(place) + 1) for place in range(dice.count)]
    if prod(map(len, faces)) > MOST_WAYS:
        raise TooManyWays
    return tuple(product(*faces))


def total(notation: str, faces: Faces) -> int:
    return Dice.parse(notation).total(faces)


class Throw(NamedTuple):
    label: str
    faces: Faces


class RandomRoller:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.thrown: list[Throw] = []

    def roll(self, label: str, dice: str, read: Callable[[Faces], Value]) -> Value:
        self.thrown.append(Throw(label, self.random.choice(throws(dice))))
        return read(self.thrown[-1].faces)

    def follow(self, state: Hashable, part: Callable[[Roller], Value]) -> Value:
        return part(self)


class _Walker:
    """Takes the branches of `path`, and then the first of each further fork."""

    def __init__(self, forks: dict[Hashable, list[tuple[Any, Fraction]]]) -> None:
        self.forks = forks
        #: For each fork so far, this holds its branches, the one taken, and the chance of coming that far.
        self.path: list[tuple[list[tuple[Any, Fraction]], int, Fraction]] = []
        self.depth = 0

    def roll(self, label: str, dice: str, read: Callable[[Faces], Value]) -> Value:
        if (label, dice) not in self.forks:
            counts = Counter(map(read, throws(dice)))
            self.forks[label, dice] = [(value, Fraction(n, counts.total())) for value, n in counts.items()]
        return self._take(self.forks[label, dice])

    def follow(self, state: Hashable, part: Callable[[Roller], Value]) -> Value:
        if state not in self.forks:
            self.forks[state] = list(_walk(part, _Walker(self.forks)).items())
        return self._take(self.forks[state])

    def _take(self, branches: list[tuple[Any, Fraction]]) -> Any:
        if self.depth == len(self.path):
            self.path.append((branches, 0, self.chance * branches[0][1]))
        self.depth += 1
        return branches[self.path[self.depth - 1][1]][0]

    @property
    def chance(self) -> Fraction:
        return self.path[-1][2] if self.path else Fraction(1)

    def move_on(self) -> bool:
        """Move to the next path, and return whether there was one."""
        self.depth = 0
        while self.path:
            branches, taken, _chance = self.path.pop()
            if taken + 1 < len(branches):
                self.path.append((branches, taken + 1, self.chance * branches[taken + 1][1]))
                return True
        return False


def chances_of(procedure: Callable[[Roller], Value]) -> dict[Value, Fraction]:
    return _walk(procedure, _Walker({}))


def _walk(procedure: Callable[[Roller], Value], walker: _Walker) -> dict[Value, Fraction]:
    found: dict[Value, Fraction] = defaultdict(Fraction)
    for _path in range(MOST_WAYS):
        outcome = procedure(walker)
        found[outcome] += walker.chance
        if not walker.move_on():
            return dict(found)
    raise TooManyWays
