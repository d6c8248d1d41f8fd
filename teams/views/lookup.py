"""Finding the team that a page is about."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from leagues.access import Access, visit
from teams.models import Team
from teams.services.guards import require_coach


def visit_team(request: HttpRequest, team_id: int) -> tuple[Access, Team]:
    team = get_object_or_404(Team.objects.select_related("league", "coach"), pk=team_id)
    return visit(request, team.league), team


def visit_own_team(request: HttpRequest, team_id: int) -> tuple[Access, Team]:
    access, team = visit_team(request, team_id)
    require_coach(access, team)
    return access, team


def team_context(access: Access, team: Team, **more: Any) -> dict[str, Any]:
    return {
        "access": access,
        "tab": "teams",
        "team": team,
        "is_coach": access.acts_for(team.coach_id),
        **more,
    }


def shop_url(team: Team) -> str:
    """Return the page from which the team makes its purchases just now."""
    return reverse("post_match" if team.phase == Team.Phase.POST_MATCH else "market", args=[team.pk])
