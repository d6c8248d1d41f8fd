"""Lists of matches, for the pages of leagues and teams."""

from typing import Any

from django import template

from leagues.models import League
from matches import queries
from teams.models import Team

register = template.Library()
SHOWN = 6


@register.inclusion_tag("matches/_next_and_latest.html")
def league_matches(league: League) -> dict[str, Any]:
    matches = queries.listed().filter(league=league)
    return {
        "coming": queries.still_to_play(matches)[:SHOWN],
        "results": queries.latest_results(matches)[:SHOWN],
    }


@register.inclusion_tag("matches/_next_and_latest.html")
def team_matches(team: Team) -> dict[str, Any]:
    matches = queries.listed().filter(sides__team=team)
    return {"coming": queries.still_to_play(matches)[:3], "results": queries.latest_results(matches)[:SHOWN]}
