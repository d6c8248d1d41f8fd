"""What a rating system says of a coming game. It is stored, so no field may be renamed."""

from bisect import bisect_left
from math import exp, log, sqrt

from pydantic import BaseModel

from rulebook.ratings.system import Estimate, Pairing, System

#: These are logarithms of the home team's value over the other's. A gap's effect levels off before the outer
#: ones.
_RATIOS = (-0.5, -0.25, -0.12, 0, 0.12, 0.25, 0.5)
_SUREST = 0.999


class Outlook(BaseModel):
    """Holds a coming game's ratings and its expected score."""

    #: Each pair has the home side first.
    teams: tuple[Estimate, Estimate]
    coaches: tuple[Estimate, Estimate]
    #: This is the home side's expected score at rising ratios of value, since the batch does not run for a
    #: purchase.
    curve: list[tuple[float, float]]

    def expected(self, home_value: int, away_value: int) -> float:
        ratio = _ratio(home_value, away_value)
        above = bisect_left(self.curve, (ratio,))
        if above in (0, len(self.curve)):
            return self.curve[-1 if above else 0][1]
        (low, at_low), (high, at_high) = self.curve[above - 1 : above + 1]
        return at_low + (at_high - at_low) * (ratio - low) / (high - low)

    def swapped(self) -> "Outlook":
        curve = [(-ratio, 1 - expected) for ratio, expected in reversed(self.curve)]
        return Outlook(teams=self.teams[::-1], coaches=self.coaches[::-1], curve=curve)


def outlook(system: System, pairing: Pairing) -> Outlook:
    """Ask a rating system about a coming game."""
    home, away = pairing.home, pairing.away
    mean = sqrt((home.value or 0) * (away.value or 0))

    def expected_at(ratio: float) -> float:
        values = (round(mean * exp(half)) for half in (ratio / 2, -ratio / 2))
        first, second = (side._replace(value=value) for side, value in zip((home, away), values, strict=True))
        return system.expect(pairing._replace(home=first, away=second))

    curve = {_ratio(home.value or 0, away.value or 0): (now := system.expect(pairing))}
    # Most systems take no notice of value.
    if mean and expected_at(_RATIOS[0] * 2) != now:
        curve = {ratio: expected_at(ratio) for ratio in _RATIOS} | curve
    return Outlook(
        teams=(system.of_team(home), system.of_team(away)),
        coaches=(system.of_coach(home.coach), system.of_coach(away.coach)),
        curve=sorted((ratio, min(max(each, 1 - _SUREST), _SUREST)) for ratio, each in curve.items()),
    )


def _ratio(home: int, away: int) -> float:
    return log(home / away) if home > 0 and away > 0 else 0
