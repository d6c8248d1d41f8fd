"""Uncertain numbers, and the Kalman update that learns them from noisy weighted sums."""

from collections.abc import Hashable, Sequence


class Belief:
    """A belief is a normal distribution.

    While nothing is learned, its variance creeps back to where it began.
    """

    __slots__ = ("daily_drift", "day", "mean", "variance", "widest")

    def __init__(self, variance: float, mean: float = 0.0, yearly_drift: float = 0.0) -> None:
        self.mean, self.variance, self.widest = mean, variance, variance
        self.daily_drift = variance * yearly_drift / 365
        self.day = 0

    def variance_on(self, day: int) -> float:
        if day <= self.day:
            return self.variance
        drifted = self.variance + self.daily_drift * (day - self.day)
        return drifted if drifted < self.widest else self.widest


class Beliefs(dict[Hashable, Belief]):
    """Holds a belief for each thing of one kind.

    Asking about a stranger adds a blank one, which changes no answer.
    """

    def __init__(self, variance: float, yearly_drift: float) -> None:
        super().__init__()
        self.variance, self.yearly_drift = variance, yearly_drift

    def __missing__(self, key: Hashable) -> Belief:
        belief = self[key] = Belief(self.variance, 0.0, self.yearly_drift)
        return belief


#: A term is a belief and its weight in a sum. No belief appears twice in one sum.
Term = tuple[Belief, float]


def total(terms: Sequence[Term], day: int) -> tuple[float, float]:
    """Return the mean and the variance of the sum."""
    mean = variance = 0.0
    for belief, weight in terms:
        mean += weight * belief.mean
        variance += weight * weight * belief.variance_on(day)
    return mean, variance


def correct(terms: Sequence[Term], day: int, error: float, error_variance: float) -> None:
    """Share an error in the sum among its terms. The least certain take the most."""
    for belief, weight in terms:
        if day > belief.day:
            belief.variance, belief.day = belief.variance_on(day), day
        gain = weight * belief.variance / error_variance
        belief.mean += gain * error
        belief.variance *= 1 - gain * weight
