"""Pairing a dump's rows with a league's, where no record says which is which."""

from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

Ours = TypeVar("Ours", bound=Hashable)
#: Marks tell a row from others, the surest first. None stands for a mark that the row lacks.
Marks = Sequence[Hashable]


def paired(theirs: Mapping[int, Marks], ours: Mapping[Ours, Marks]) -> dict[int, Ours]:
    """Pair their rows with ours, giving each of ours out once.

    Rows with the same mark are paired in their order.
    """
    found: dict[int, Ours] = {}
    for place in range(max(map(len, theirs.values()), default=0)):
        taken = set(found.values())
        waiting: dict[Hashable, deque[Ours]] = defaultdict(deque)
        for own, marks in ours.items():
            if own not in taken and marks[place] is not None:
                waiting[marks[place]].append(own)
        for key, marks in theirs.items():
            if key not in found and (alike := waiting.get(marks[place])):
                found[key] = alike.popleft()
    return found
