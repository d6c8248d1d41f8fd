"""The handicap that follows from two coaches' ratings."""

from math import log, pi, sqrt
from typing import NamedTuple

from rulebook.messages import Gold, Text, message
from rulebook.ratings import naf
from rulebook.ratings.system import Estimate
from rulebook.schema.pre_match import Handicap
from rulebook.schema.standings import Ratings


class RatedCoach(NamedTuple):
    rating: Estimate
    games: int


def scale_of(rules: Ratings) -> float:
    """Return the lead in rating points that makes the odds ten to one."""
    return {"elo": rules.scale, "naf": naf.SCALE}.get(rules.mechanic, 400)


def expected_score(rules: Ratings, own: Estimate, opponent: Estimate) -> float:
    """Return the expected score by Elo's formula.

    A lead counts for less the less sure the two ratings are, as in Glicko.
    """
    variance = sum(((each.deviation or 0) * log(10) / scale_of(rules)) ** 2 for each in (own, opponent))
    lead = (own.value - opponent.value) / sqrt(1 + 3 * variance / pi**2)
    return 1 / (1 + 10 ** min(-lead / scale_of(rules), 300))


def handicap_for(rules: Handicap, expected: float) -> int:
    return max((band.gold for band in rules.bands if expected < band.below), default=0)


def handicap(
    rules: Handicap, system: Ratings, own: RatedCoach | None, opponent: RatedCoach | None
) -> tuple[int, Text]:
    """Return the gold that the first coach gets, and why. None is a coach with no rated game."""
    if not rules.enabled:
        return 0, ""
    if own is None or opponent is None or min(own.games, opponent.games) < rules.min_games:
        return 0, message("handicap_needs_games", count=max(rules.min_games, 1))
    expected = expected_score(system, own.rating, opponent.rating)
    amount = handicap_for(rules, expected)
    return amount, message(
        "handicap_from_ratings",
        own=f"{own.rating.value:.0f}",
        opponent=f"{opponent.rating.value:.0f}",
        expected=f"{expected:.3f}",
        amount=Gold(amount) if amount else message("handicap_not_due"),
    )
