"""The pages of one team, coach or player, and of two who have met."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from interface.reports.tables import table_page
from leagues.access import Access, visit
from leagues.models import Member
from stats import cabinet
from stats.models import Honour
from stats.reports import careers, head_to_head, players, streaks
from stats.scope import Scope, holder_of
from stats.sums import in_all
from teams.models import Player, Team
from teams.views.lookup import visit_team


def _visit_coach(request: HttpRequest, coach_id: int) -> tuple[Access, Member]:
    coach = get_object_or_404(Member.objects.select_related("league"), pk=coach_id)
    return visit(request, coach.league), coach


def _career(access: Access, subject: Team | Member) -> dict[str, Any]:
    own: dict[str, Any] = {holder_of(subject): subject}
    games = Scope(access.league).games().filter(**own)
    return {
        "access": access,
        "tab": "stats",
        "totals": in_all(games),
        "runs": streaks.best_runs(games),
        "shelf": cabinet.trophy_shelf(Honour.objects.filter(**own)),
        **own,
    }


def team(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    scope = Scope(access.league)
    tables = [
        careers.seasons(scope, team),
        players.leaders(scope, team, 15, names_team=False),
        head_to_head.opponents(scope, team),
    ]
    return table_page(request, "stats/team.html", _career(access, team), tables)


def coach(request: HttpRequest, coach_id: int) -> HttpResponse:
    access, coach = _visit_coach(request, coach_id)
    scope = Scope(access.league)
    tables = [careers.seasons(scope, coach), head_to_head.opponents(scope, coach)]
    return table_page(
        request, "stats/coach.html", _career(access, coach) | {"teams": coach.teams.all()}, tables
    )


def player(request: HttpRequest, player_id: str) -> HttpResponse:
    row = get_object_or_404(Player.objects.exclude(folded__isnull=True), pk=player_id)
    access, team = visit_team(request, row.team_id)
    context = {
        "access": access,
        "tab": "stats",
        "team": team,
        "player": row.state,
        "totals": Scope(access.league).player_totals().filter(player=row).first(),
        "shelf": cabinet.trophy_shelf(Honour.objects.filter(player=row)),
    }
    return table_page(
        request, "stats/player.html", context, [careers.player_seasons(row), careers.player_matches(row)]
    )


def team_against(request: HttpRequest, team_id: int, other_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    return _against(request, access, team, get_object_or_404(access.league.teams, pk=other_id))


def coach_against(request: HttpRequest, coach_id: int, other_id: int) -> HttpResponse:
    access, coach = _visit_coach(request, coach_id)
    return _against(request, access, coach, get_object_or_404(access.league.members, pk=other_id))


def _against(request: HttpRequest, access: Access, one: Team | Member, other: Team | Member) -> HttpResponse:
    if one == other:
        raise Http404
    scope = Scope(access.league)
    context = {
        "access": access,
        "tab": "stats",
        "title": _("{one} v {other}").format(one=one.name, other=other.name),
        "one": one,
        "other": other,
        "career_page": "team_stats" if isinstance(one, Team) else "coach",
        "totals": in_all(head_to_head.between(scope, one, other).filter(counts=True)),
    }
    return table_page(request, "stats/against.html", context, [head_to_head.meetings(scope, one, other)])
