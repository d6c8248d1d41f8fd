"""From an expected score to the chances of each result, scoreline and casualty count.

The constants are fitted to real games by scripts/fit_chances.py.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

MOST_TOUCHDOWNS = 7
MOST_CASUALTIES = 12
#: Bigger leads are too rare to say anything about.
WIDEST_LEAD = 4
#: This is each score's weight among the wins or the draws of equals, as [higher][lower]. It is a table
#: because the two sides' scores are far from independent: they receive in turn, and the clock allows few
#: drives.
EVEN_SCORES = (
    (1.13,),
    (9.92, 6.86),
    (8.9, 8.54, 1.09),
    (2.53, 1.08, 0.431, 0.0557),
    (0.503, 0.187, 0.067, 0.0149, 0.00412),
    (0.0752, 0.0562, 0.0106, 0.0, 0.0, 0.0),
    (0.0217, 0.00125, 0.00152, 0.00176, 0.0, 0.0, 0.00206),
    (0.00295, 0.000986, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
)


class Shape(NamedTuple):
    """Holds the fitted constants that turn an expected score into chances."""

    #: In Davidson's model, a draw is this many times the geometric mean of a win and a loss.
    draws: float = 0.605
    #: This says how much wider a favourite's wins are, and how much narrower its losses.
    touchdown_tilt: float = 0.298
    #: A side's casualties are negative binomial, with this mean in a draw.
    casualty_mean: float = 1.89
    casualty_growth: float = 0.124
    casualty_size: float = 6.49


FITTED = Shape()


class Chances(NamedTuple):
    win: float
    draw: float
    loss: float


def chances(expected: float, shape: Shape = FITTED) -> Chances:
    """Return the chances of a win, a draw and a loss. A win plus half a draw is the expected score."""
    # The root of draw² = draws² x win x loss, in the form that stays exact near 0 and 1.
    evenness = expected * (1 - expected)
    draw = 4 * evenness / (1 + sqrt(1 + 4 * evenness * (4 / shape.draws**2 - 1)))
    return Chances(max(expected - draw / 2, 0.0), draw, max(1 - expected - draw / 2, 0.0))


def scorelines(
    expected: float, shape: Shape = FITTED, even: Sequence[Sequence[float]] = EVEN_SCORES
) -> list[list[float]]:
    """Return the chance of each score, as [home touchdowns][away touchdowns]. Its totals are `chances`."""
    held = min(max(expected, 0.01), 0.99)
    tilt = exp(shape.touchdown_tilt * log(held / (1 - held)))
    counts = range(MOST_TOUCHDOWNS + 1)
    weights = [
        [even[max(home, away)][min(home, away)] * tilt ** (home - away) for away in counts] for home in counts
    ]
    totals = [0.0, 0.0, 0.0]
    for home in counts:
        for away in counts:
            totals[_outcome(home, away)] += weights[home][away]
    scales = [chance / total for chance, total in zip(chances(expected, shape), totals, strict=True)]
    return [[weights[home][away] * scales[_outcome(home, away)] for away in counts] for home in counts]


def casualties(lead: int, shape: Shape = FITTED) -> list[float]:
    """Return the chance that a side causes 0, 1, 2... casualties.

    A side that is behind has a negative lead.
    """
    mean = shape.casualty_mean * exp(shape.casualty_growth * min(max(lead, -WIDEST_LEAD), WIDEST_LEAD))
    weights = [1.0]
    for count in range(MOST_CASUALTIES):
        weights.append(
            weights[-1] * (count + shape.casualty_size) / (count + 1) * mean / (mean + shape.casualty_size)
        )
    total = sum(weights)
    return [weight / total for weight in weights]


def _outcome(home: int, away: int) -> int:
    """Return the index in `Chances` of this score's outcome."""
    return 0 if home > away else 1 if home == away else 2
