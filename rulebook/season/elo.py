"""Elo ratings, and the handicap that follows from two coaches' ratings."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.schema.pre_match import Handicap
from rulebook.schema.standings import Elo
from rulebook.text import _, gold


@dataclass
class Rating:
    value: float
    games: int = 0
    #: What the latest game changed it by.
    change: float = 0


def expected_score(rules: Elo, own: float, opponent: float) -> float:
    return 1 / (1 + 10 ** ((opponent - own) / rules.scale))


def rate(rules: Elo, games: Iterable[tuple[int, int, float]]) -> dict[int, Rating]:
    """Each game is the two sides' ids and the first one's score: 1, 0.5 or 0. They are in order of play."""
    ratings: dict[int, Rating] = {}
    for first_id, second_id, score in games:
        if first_id == second_id:
            continue
        first, second = (ratings.setdefault(each, Rating(rules.start)) for each in (first_id, second_id))
        shift = rules.k * (score - expected_score(rules, first.value, second.value))
        for rating, change in ((first, shift), (second, -shift)):
            rating.value += change
            rating.change = change
            rating.games += 1
    return ratings


def handicap_for(rules: Handicap, expected: float) -> int:
    return max((band.gold for band in rules.bands if expected < band.below), default=0)


def handicap(rules: Handicap, elo: Elo, own: Rating, opponent: Rating) -> tuple[int, str]:
    """The gold that the first coach gets, and why."""
    if not rules.enabled:
        return 0, ""
    if min(own.games, opponent.games) < rules.min_games:
        return 0, _("No handicap until both coaches have {count} rated games.").format(count=rules.min_games)
    expected = expected_score(elo, own.value, opponent.value)
    amount = handicap_for(rules, expected)
    message = _(
        "Coach rating {own:.0f} against {opponent:.0f} gives an expected score of {expected:.3f}: {amount}."
    )
    shown = gold(amount) if amount else _("no handicap")
    return amount, message.format(own=own.value, opponent=opponent.value, expected=expected, amount=shown)
