"""Pairing a Swiss round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rulebook.season.matching import Pair, cheapest_pairs

#: At first a team is offered only this many of those below it, which is what makes a large field fast.
NEAREST = 16
# Each kind of cost outweighs any sum of the next: a rematch, club-mates, a gap in points, a gap in rank.
_POINTS = 10**7
_CLUB_MATES = 10**20
_REMATCH = 10**24


@dataclass(frozen=True)
class Contender:
    """Holds what Swiss pairing needs to know of a team."""

    key: int
    points: int = 0
    #: This holds the key of each opponent so far, once for each game.
    met: Sequence[int] = ()
    byes: int = 0
    #: This marks a late entry that has yet to play. It gets no bye while anyone else can.
    is_new: bool = False
    #: This is home games less away games.
    home_surplus: int = 0
    #: Teams that share one of these are kept apart.
    clubs: frozenset[str] = field(default_factory=frozenset)


def pair_round(ranked: Sequence[Contender]) -> list[tuple[int, int | None]]:
    """Return home and away keys from the top table down. A bye comes last, with None for its opponent."""
    size, reach = len(ranked) + len(ranked) % 2, NEAREST
    while True:
        cost_of = {(one, other): cost for one, other, cost in costs(ranked, reach)}
        pairs = cheapest_pairs(size, ((*pair, cost) for pair, cost in cost_of.items()))
        is_clean = 2 * len(pairs) == size and all(cost_of[pair] < _CLUB_MATES for pair in pairs)
        if is_clean or reach >= size:
            return [
                _with_host(ranked, pair) for pair in sorted(pairs, key=lambda pair: pair[1] == len(ranked))
            ]
        reach *= 4


def costs(ranked: Sequence[Contender], reach: int) -> Iterator[tuple[int, int, int]]:
    """Yield the cost of each pair of ranks within `reach`.

    With an odd number, the rank after the last is the bye.
    """
    for one, upper in enumerate(ranked):
        for other in range(one + 1, min(one + 1 + reach, len(ranked))):
            lower = ranked[other]
            yield (
                one,
                other,
                (
                    _REMATCH * upper.met.count(lower.key) ** 2
                    + (_CLUB_MATES if upper.clubs & lower.clubs else 0)
                    + _POINTS * _gap(upper, lower) ** 2
                    + (other - one) ** 2
                ),
            )
    if len(ranked) % 2:
        fewest = min((each.is_new, each.byes) for each in ranked)
        due = [rank for rank, each in enumerate(ranked) if (each.is_new, each.byes) == fewest]
        for above, rank in enumerate(reversed(due[-reach:])):
            # The lowest who is due one gets it, unless that would force a rematch or club-mates on others.
            yield rank, len(ranked), above * _CLUB_MATES // (10 * len(ranked))


def _gap(one: Contender, other: Contender) -> int:
    return min(abs(one.points - other.points), 1000)


def _with_host(ranked: Sequence[Contender], pair: Pair) -> tuple[int, int | None]:
    if pair[1] == len(ranked):
        return ranked[pair[0]].key, None
    home, away = sorted((ranked[rank] for rank in pair), key=lambda each: each.home_surplus)
    return home.key, away.key
