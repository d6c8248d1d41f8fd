"""Fits the chances of results, scorelines and casualties to histories, by maximum likelihood.

Usage: python -m scripts.fit_chances HISTORY...
"""

import sys
from collections import Counter, defaultdict
from math import log
from pathlib import Path

from import_export.results.histories import read_history
from rulebook.ratings.backtest import predictions
from rulebook.ratings.chances import MOST_CASUALTIES, MOST_TOUCHDOWNS, Shape, casualties, scorelines
from rulebook.ratings.torshov import Torshov
from scripts.search import least

ROUNDS = 6


def main(paths: list[Path]) -> None:
    scores: Counter[tuple[float, int, int]] = Counter()
    injuries: Counter[tuple[int, int]] = Counter()
    for path in paths:
        history = read_history([path])
        for (expected, _), (_, result) in zip(predictions(Torshov(), history), history, strict=True):
            home, away = result.home_touchdowns, result.away_touchdowns
            scores[round(expected, 2), min(home, MOST_TOUCHDOWNS), min(away, MOST_TOUCHDOWNS)] += 1
            for lead, caused in (
                (home - away, result.home_casualties),
                (away - home, result.away_casualties),
            ):
                if caused is not None:
                    injuries[lead, min(caused, MOST_CASUALTIES)] += 1

    even = [[1.0] * (higher + 1) for higher in range(MOST_TOUCHDOWNS + 1)]

    def loss(values: dict[str, float]) -> float:
        shape = Shape(**values)
        grids = {expected: scorelines(expected, shape, even) for expected in {key[0] for key in scores}}
        of_scores = sum(
            count * log(grids[expected][home][away]) for (expected, home, away), count in scores.items()
        )
        return -of_scores - sum(
            count * log(casualties(lead, shape)[caused]) for (lead, caused), count in injuries.items()
        )

    values = dict.fromkeys(Shape._fields, 0.5)
    for _ in range(ROUNDS):
        even = rescaled(even, Shape(**values), scores)
        values = least(loss, values, (1.5, 1.1, 1.02, 1.005), 0.01)
    print(Shape(**values))
    print(tuple(tuple(float(f"{weight:.3g}") for weight in row) for row in even))


def rescaled(
    even: list[list[float]], shape: Shape, scores: Counter[tuple[float, int, int]]
) -> list[list[float]]:
    """Take one step of iterative scaling: each score's weight moves by how often it was seen against
    predicted.
    """
    seen: Counter[tuple[int, int]] = Counter()
    games: Counter[float] = Counter()
    for (expected, home, away), count in scores.items():
        seen[max(home, away), min(home, away)] += count
        games[expected] += count
    predicted: defaultdict[tuple[int, int], float] = defaultdict(float)
    for expected, count in games.items():
        for home, row in enumerate(scorelines(expected, shape, even)):
            for away, chance in enumerate(row):
                predicted[max(home, away), min(home, away)] += count * chance
    return [
        [weight * seen[higher, lower] / (predicted[higher, lower] or 1) for lower, weight in enumerate(row)]
        for higher, row in enumerate(even)
    ]


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or sys.exit(__doc__))
