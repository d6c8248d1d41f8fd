"""Measuring a rating system by what it says of each game before it learns the result."""

from collections.abc import Iterable, Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from rulebook.ratings.chances import Chances, chances
from rulebook.ratings.system import Pairing, Result, System

#: These are the edges of the calibration bands, in the favourite's expected score.
EDGES = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 1.0)
#: This keeps the loss of a wrong certainty finite.
LEAST_CHANCE = 1e-15


class Prediction(NamedTuple):
    """Pairs a game's expected score with its real one."""

    expected: float
    score: float


class Band(NamedTuple):
    """Sums up the games with a similar favourite, from the favourite's side."""

    lowest: float
    highest: float
    games: int
    predicted: Chances
    observed: Chances


def predictions(
    system: System, history: Iterable[tuple[Pairing, Result]], first_day: int = 0
) -> list[Prediction]:
    """Predict each game before learning its result. Games before the first day are only learned from."""
    made = []
    for pairing, result in history:
        if pairing.day >= first_day:
            made.append(Prediction(system.expect(pairing), result.score))
        system.learn(pairing, result)
    return made


def log_loss(made: Sequence[Prediction]) -> float:
    return -fmean(
        score * log(max(expected, LEAST_CHANCE)) + (1 - score) * log(max(1 - expected, LEAST_CHANCE))
        for expected, score in made
    )


def brier(made: Sequence[Prediction]) -> float:
    """Return the Brier score, which is the mean squared error of the predictions."""
    return fmean((expected - score) ** 2 for expected, score in made)


def calibration(made: Sequence[Prediction]) -> list[Band]:
    """Compare predicted and observed results in each band that has games."""
    by_band: dict[int, list[Prediction]] = {}
    for each in made:
        favourite = each if each.expected >= 0.5 else Prediction(1 - each.expected, 1 - each.score)
        by_band.setdefault(sum(favourite.expected >= edge for edge in EDGES[1:-1]), []).append(favourite)
    return [
        Band(
            EDGES[place],
            EDGES[place + 1],
            len(games),
            Chances(*map(fmean, zip(*(chances(game.expected) for game in games), strict=True))),
            Chances(*(fmean(game.score == score for game in games) for score in (1, 0.5, 0))),
        )
        for place, games in sorted(by_band.items())
    ]
