"""Times one Swiss round for a large field against networkx's matching on the full graph.

python -m benchmarks.swiss [TEAMS]
"""

import sys
from dataclasses import replace
from random import Random
from time import perf_counter

import networkx

from rulebook.season import swiss

ROUNDS_PLAYED = 5
AIM = 20


def field(size: int) -> list[swiss.Contender]:
    """Return a ranked field, after some rounds of random results."""
    random, teams = Random(1), [swiss.Contender(key) for key in range(size)]
    for _round in range(ROUNDS_PLAYED):
        by_key = {team.key: team for team in teams}
        for home, away in swiss.pair_round(teams):
            if away is not None:
                points = random.choice([(3, 0), (3, 0), (1, 1), (0, 3), (0, 3)])
                for key, other, gain in ((home, away, points[0]), (away, home, points[1])):
                    by_key[key] = replace(
                        by_key[key], points=by_key[key].points + gain, met=[*by_key[key].met, other]
                    )
        teams = sorted(by_key.values(), key=lambda team: -team.points)
    return teams


def main(size: int) -> int:
    ranked = field(size)
    started = perf_counter()
    pairs = swiss.pair_round(ranked)
    ours = perf_counter() - started

    cost = {(one, other): each for one, other, each in swiss.costs(ranked, size)}
    ceiling, graph = max(cost.values()) + 1, networkx.Graph()
    graph.add_weighted_edges_from((*pair, ceiling - each) for pair, each in cost.items())
    started = perf_counter()
    best = networkx.max_weight_matching(graph, maxcardinality=True)
    theirs = perf_counter() - started

    rank = {team.key: place for place, team in enumerate(ranked)}
    own_cost = sum(
        cost[min(ends), max(ends)]
        for ends in ([rank[home], size if away is None else rank[away]] for home, away in pairs)
    )
    least = sum(cost[min(pair), max(pair)] for pair in best)
    print(f"{size} teams, round {ROUNDS_PLAYED + 1}")
    print(f"Torshov:  {ours:8.3f} s, pairing cost {own_cost}")
    print(f"networkx: {theirs:8.3f} s, pairing cost {least}")
    print(f"{theirs / ours:.0f} times as fast; the aim is {AIM}")
    return theirs < AIM * ours


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 512))
