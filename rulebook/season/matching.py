"""Pairing everyone off at the least cost."""

from collections.abc import Iterable

import rustworkx

Pair = tuple[int, int]


def cheapest_pairs(size: int, costs: Iterable[tuple[int, int, int]]) -> list[Pair]:
    """Return as many pairs of 0..size-1 as `costs` allows, and of those the cheapest.

    Each has its lower first.
    """
    edges = list(costs)
    ceiling = max((cost for _one, _other, cost in edges), default=0) + 1
    graph: rustworkx.PyGraph = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(one, other, ceiling - cost) for one, other, cost in edges])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
