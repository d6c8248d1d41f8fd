"""The current table, for a league's front page, and a match's points, for its page."""

from collections import Counter
from typing import Any

from django import template

from competitions import queries
from competitions.models import Stage
from competitions.services import arranging
from competitions.services.scoring import jokers_left
from competitions.standings import games
from competitions.standings.table_markup import markup_of
from leagues.access import Access
from leagues.models import League
from matches.models import Match
from rulebook.errors import RuleError
from rulebook.schema.standings import Margin, Table
from rulebook.season import formats, margins
from rulebook.season.games import game_points
from rulebook.season.rows import tie_break_names
from teams.models import Team

register = template.Library()
TABLES_SHOWN = 4


@register.inclusion_tag("competitions/_current.html")
def current_table(access: Access) -> dict[str, Any]:
    season = access.league.seasons.prefetch_related("stages").first()
    if season is None:
        return {"access": access}
    parts = [each for each in queries.siblings(season.stage) if each.format != "knock_out"][:TABLES_SHOWN]
    markup = markup_of(parts)
    shown = [(part, markup[part.pk]) for part in parts if part.pk in markup]
    others = [each for each in season.stages.all() if each not in parts]
    return {"access": access, "season": season, "tables": shown, "others": others}


@register.simple_tag
def league_progress(league: League) -> dict[str, int]:
    """Count a new league's coaches and teams, to show how far it has come."""
    drafted = Counter(league.teams.filter(is_complete=True).values_list("approval", flat=True))
    return {
        "coaches": league.members.filter(is_commissioner=False).count(),
        "ready": drafted[Team.Approval.APPROVED],
        "waiting": drafted[Team.Approval.PENDING],
    }


@register.inclusion_tag("competitions/_match_points.html")
def match_points(access: Access, match: Match) -> dict[str, Any]:
    fixture = queries.load_fixture(match)
    if fixture is None:
        return {}
    stage, scoring = fixture.stage, fixture.stage.scoring
    if stage.format == "knock_out" and not match.is_friendly:
        return {"stage": stage}
    earned = {
        own.team: game_points(scoring, own, theirs)
        for _round, game in games.played([stage], match=match)[stage.pk]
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
    return {"stage": stage, "match": match, "fixture": fixture, "sides": sides, "has_news": has_news}


@register.inclusion_tag("competitions/_fixture_tools.html")
def fixture_tools(access: Access, match: Match) -> dict[str, Any]:
    if not hasattr(match, "fixture"):
        return {}
    return {
        "match": match,
        "can_move": access.is_commissioner and arranging.is_movable(match),
        "can_call_off": _can_call_off(access, match),
        "can_set_points": access.is_commissioner and not match.needs_winner,
    }


def _can_call_off(access: Access, match: Match) -> bool:
    try:
        arranging.require_can_call_off(access, match)
    except RuleError:
        return False
    return True


@register.filter
def tie_breaks(scoring: Table) -> list[str]:
    return [tie_break_names()[key] for key in scoring.tie_breaks]


@register.filter
def in_words(stage: Stage) -> list[str]:
    """Describe the stage's format, and the settings that a coach needs to know."""
    return [f"{stage.format_name}.", *formats.in_words(stage.settings)]


@register.filter
def margin(scoring: Table, lead_rule: Margin) -> str:
    """Describe a margin of victory that has points of its own."""
    return margins.in_words(scoring, lead_rule)
