"""A plain search for the positive numbers that make a loss least."""

from collections.abc import Callable, Sequence


def least(
    loss: Callable[[dict[str, float]], float],
    start: dict[str, float],
    steps: Sequence[float],
    worthwhile: float,
) -> dict[str, float]:
    """Scale one number at a time by each step, and keep a move only if it gains something worthwhile."""
    best, lowest = start, loss(start)
    for step in steps:
        before = None
        while best != before:
            before = best
            for name in start:
                for factor in (step, 1 / step):
                    trial = best | {name: float(f"{best[name] * factor:.3g}")}
                    if (value := loss(trial)) < lowest - worthwhile:
                        best, lowest = trial, value
                        break
    return best
