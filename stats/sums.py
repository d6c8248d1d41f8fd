"""Adding games up, for a team, a coach, a race or a season."""

from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from stats.models import Game

_SUMMED = (
    "touchdowns", "touchdowns_against", "casualties", "casualties_against", "completions", "interceptions",
    "kills", "deaths",
)  # fmt: skip
_FIGURES = {
    "games": Count("pk"),
    "wins": Count("pk", filter=Q(outcome="win")),
    "draws": Count("pk", filter=Q(outcome="draw")),
    **{name: Sum(name, default=0) for name in _SUMMED},
}
# An annotation cannot take the name of a field.
_ALIASED = {f"all_{name}": figure for name, figure in _FIGURES.items()}


def summed(games: QuerySet[Game], *by: str, **more: Any) -> list[dict[str, Any]]:
    """Sum the games, grouped by the given fields."""
    return [_completed(row) for row in games.values(*by).annotate(**_ALIASED, **more).order_by(*by)]


def in_all(games: QuerySet[Game]) -> dict[str, Any]:
    return _completed(games.aggregate(**_ALIASED))


def _completed(aliased: dict[str, Any]) -> dict[str, Any]:
    row = {name.removeprefix("all_"): value for name, value in aliased.items()}
    games, wins, draws = row["games"], row["wins"], row["draws"]
    return row | {
        "losses": games - wins - draws,
        "win_rate": (wins + draws / 2) / games if games else None,
        "touchdown_difference": row["touchdowns"] - row["touchdowns_against"],
    }
