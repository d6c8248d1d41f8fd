"""Ratings, for the pages of teams and matches."""

from django import template
from django.db.models import Q

from ratings.models import Rating
from teams.models import Team

register = template.Library()


@register.simple_tag
def ratings_of(team: Team) -> dict[str, Rating]:
    """Under `team` and `coach`, for each that has a rated game."""
    rows = Rating.objects.filter(Q(team=team) | Q(coach_id=team.coach_id))
    return {"team" if row.team_id else "coach": row for row in rows}
