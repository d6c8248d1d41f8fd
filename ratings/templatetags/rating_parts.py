"""Ratings, previews and forecasts, for the pages of teams, matches and stages."""

from typing import Any

from django import template
from django.db.models import Q
from django.utils.html import format_html

from competitions.models import Stage
from leagues.access import Access
from matches.models import Match
from ratings import forecast_table
from ratings.models import Rating
from ratings.previews import ShownRating, previews
from teams.models import Team

register = template.Library()
FAVOURITES_SHOWN = 3


@register.simple_tag
def ratings_of(team: Team) -> dict[str, Rating]:
    """Return the team's and its coach's ratings under `team` and `coach`, for each that has a rated game."""
    rows = Rating.objects.filter(Q(team=team) | Q(coach_id=team.coach_id))
    return {"team" if row.team_id else "coach": row for row in rows}


@register.filter
def with_uncertainty(rating: Rating | ShownRating | None) -> str:
    if not rating:
        return "–"
    doubt = (
        format_html(' <small class="muted">±{}</small>', round(rating.deviation)) if rating.deviation else ""
    )
    return format_html('<span class="nowrap">{}{}</span>', round(rating.value), doubt)


@register.inclusion_tag("ratings/_preview.html")
def match_preview(access: Access, match: Match) -> dict[str, Any]:
    (preview,) = previews([match])
    percents = {}
    if chances := preview.chances:
        home, away = round(100 * chances.home_win), round(100 * chances.away_win)
        percents = {"home": home, "draw": 100 - home - away, "away": away, "away_from": 100 - away}
    sides = zip(match.both_sides, (preview.home, preview.away), strict=True)
    return {"access": access, "match": match, "percents": percents, "sides": list(sides)}


@register.inclusion_tag("ratings/_favourites.html")
def favourites(stage: Stage) -> dict[str, Any]:
    """Return the teams that are likeliest to win the stage, for its page."""
    rows = forecast_table.rows(stage, forecast := forecast_table.forecast_of(stage))
    likeliest = sorted((row for row in rows if row["first"]), key=lambda row: -row["first"])
    return {"stage": stage, "forecast": forecast, "rows": likeliest[:FAVOURITES_SHOWN]}


@register.filter
def as_chance(fraction: float) -> str:
    return forecast_table.as_chance(fraction)
