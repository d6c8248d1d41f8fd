"""Drawing a knock-out: seeded, by lot, or with the seeds picking their opponents.

A team is its seed, from 1. `divisions` maps the seeds that are to be kept apart to where they came from.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from rulebook.season.matching import cheapest_pairs

#: A pairing is the home and the away seed. None is a bye.
Pairing = tuple[int, int | None]
Divisions = Mapping[int, object]
_SAME_DIVISION = 10**12


def round_count(size: int) -> int:
    return max(size - 1, 1).bit_length()


def bye_count(size: int) -> int:
    """Return the number of byes. All of them are in the first round, so that every later one is full."""
    return 2 ** round_count(size) - size


def seeded(size: int, divisions: Divisions) -> list[Pairing]:
    """Pair the seeds in bracket order, so that the top two can meet only in the final.

    The top seeds get the byes.
    """
    half, hosts = 2 ** round_count(size) // 2, [1]
    while len(hosts) < half:
        hosts = [seed for host in hosts for seed in (host, 2 * len(hosts) + 1 - host)]
    opponents = {host: 2 * half + 1 - host for host in range(bye_count(size) + 1, half + 1)}
    if any(_clash(divisions, *pair) for pair in opponents.items()):
        costs = (
            (host, guest, _SAME_DIVISION * _clash(divisions, host, guest) + (guest - usual) ** 2)
            for host, usual in opponents.items()
            for guest in opponents.values()
        )
        opponents = dict(cheapest_pairs(size + 1, costs))
    return [(host, opponents.get(host)) for host in hosts]


def by_lot(seeds: Sequence[int], divisions: Divisions, random: Random) -> list[Pairing]:
    hat = random.sample(seeds, len(seeds))
    resting, hat = hat[: bye_count(len(hat))], hat[bye_count(len(hat)) :]
    pairs = list(zip(hat[::2], hat[1::2], strict=True))
    if any(_clash(divisions, *pair) for pair in pairs):
        costs = (
            (one, other, _SAME_DIVISION * _clash(divisions, hat[one], hat[other]) + other - one)
            for one, other in combinations(range(len(hat)), 2)
        )
        pairs = [(hat[one], hat[other]) for one, other in cheapest_pairs(len(hat), costs)]
    return [*pairs, *((seed, None) for seed in resting)]


def pick_options(unpaired: Sequence[int], divisions: Divisions, picks_any: bool) -> list[int]:
    """Return the opponents that the best unpaired seed may pick.

    No pick forces division rivals on the later seeds.
    """
    picker, *others = sorted(unpaired)
    lower_half = others[len(others) // 2 :]
    offered = others if picks_any else lower_half

    def clashes(pick: int) -> int:
        rest = [seed for seed in others if seed != pick]
        forced = 0
        for division in {divisions[seed] for seed in rest if seed in divisions}:
            # A division meets itself only where it fills more than half of the places that are left.
            forced += max(0, sum(divisions.get(seed) == division for seed in rest) - len(rest) // 2)
        return _clash(divisions, picker, pick) + forced

    counted = {pick: clashes(pick) for pick in offered}
    return [pick for pick in offered if counted[pick] == min(counted.values())]


def _clash(divisions: Divisions, one: int, other: int) -> bool:
    return one in divisions and divisions[one] == divisions.get(other)
