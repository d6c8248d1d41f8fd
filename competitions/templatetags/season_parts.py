"""The current table, for a league's front page, and a match's points, for its page."""

from typing import Any

from django import template

from competitions import tables
from competitions.models import Fixture
from competitions.services.scoring import jokers_left
from leagues.access import Access
from matches.models import Match
from rulebook.schema.standings import Table
from rulebook.season.games import game_points
from rulebook.season.rows import tie_break_names

register = template.Library()


@register.inclusion_tag("competitions/_current.html")
def current_table(access: Access) -> dict[str, Any]:
    season = access.league.seasons.prefetch_related("stages").first()
    if season is None:
        return {"access": access}
    return {
        "access": access,
        "season": season,
        "scoring": season.stage.scoring,
        "table": tables.table(season.stage),
    }


@register.inclusion_tag("competitions/_match_points.html")
def match_points(access: Access, match: Match) -> dict[str, Any]:
    fixture = Fixture.objects.select_related("stage__season__league").filter(match=match).first()
    if fixture is None:
        return {}
    stage, scoring = fixture.stage, fixture.stage.scoring
    earned = {
        own.team: game_points(scoring, own, theirs)
        for game in tables.games(stage, match=match)
        for own, theirs in game.both_ways()
    }
    may_decide = not (match.is_friendly or stage.season.is_finished) and (
        access.is_commissioner or match.status == Match.Status.SCHEDULED
    )
    sides = [
        {
            "team": side.team,
            "working": earned.get(side.team_id),
            "has_joker": side.team_id in fixture.jokers,
            "decides": (decides := may_decide and access.acts_for(side.team.coach_id)),
            "can_play": decides and scoring.jokers and jokers_left(stage, side.team_id) > 0,
        }
        for side in match.both_sides
    ]
    has_news = (
        fixture.own_points
        or fixture.decides_place
        or any(s["working"] or s["has_joker"] or s["can_play"] for s in sides)
    )
    return {"match": match, "fixture": fixture, "sides": sides, "has_news": has_news}


@register.filter
def tie_breaks(scoring: Table) -> list[str]:
    return [tie_break_names()[key].lower() for key in scoring.tie_breaks]
