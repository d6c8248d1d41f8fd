"""Statistics, for the pages of matches and leagues."""

from collections.abc import Mapping
from typing import Any

from django import template

from competitions.models import LATEST_SEASON_FIRST
from leagues.models import League
from matches.models import Match
from stats.models import Game, Honour
from stats.sums import in_all

register = template.Library()


@register.inclusion_tag("stats/_head_to_head.html")
def head_to_head(match: Match) -> dict[str, Any]:
    """Return the two teams' record against each other, in one query."""
    one, other = match.home.team, match.away.team
    return {
        "one": one,
        "other": other,
        "totals": in_all(Game.objects.filter(team=one, opponent=other, counts=True)),
    }


@register.simple_tag
def reigning_champion(league: League) -> Mapping[str, Any] | None:
    titles = Honour.objects.filter(season__league=league, competition__is_main=True, stage=None, place=1)
    return (
        titles.order_by(*LATEST_SEASON_FIRST, "id")
        .values("team", "team__name", "team__colour", "season__name")
        .first()
    )
