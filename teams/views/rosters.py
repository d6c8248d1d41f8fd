"""Pages that show teams and players."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from interface.pages import page_of
from leagues.access import visit_slug
from rulebook.team.drafting import captaincy
from rulebook.team.value import player_value
from teams import display, queries
from teams.career import career
from teams.models import IMPORTED, Player, Team
from teams.services.founding import is_unplayed
from teams.services.guards import step_problem
from teams.services.undoing import undo_problem
from teams.views.lookup import team_context, visit_team

JOURNAL_LINES_ON_ROSTER = 8


def team_list(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    rosterless = set(queries.known_by_results(access.league.teams.all()).values_list("pk", flat=True))
    teams = list(access.league.teams.select_related("coach"))
    context = {
        "access": access,
        "tab": "teams",
        "teams": [team for team in teams if team.pk not in rosterless],
        "rosterless": [team for team in teams if team.pk in rosterless],
        "races": access.league.rules.races,
    }
    return render(request, "teams/list.html", context)


def roster(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    rules, state = access.league.rules, queries.state_of(team)
    journal_lines = queries.latest_lines(team, JOURNAL_LINES_ON_ROSTER)
    has_played = any(line.entry.kind == "played" for line in journal_lines)
    context = team_context(
        access,
        team,
        roster=display.roster(rules, state, team.is_draft),
        journal=journal_lines,
        can_redraft=team.phase == Team.Phase.FREE and journal_lines[0].entry.kind == "redrafted",
        is_rosterless=team.is_draft and not state.players and journal_lines[-1].entry.kind == IMPORTED,
        can_shop=step_problem(access, team, "hiring") is None,
        can_type_in=access.is_commissioner and not has_played and is_unplayed(team),
        captains={player.id: player.label for player in captaincy.candidates(rules, state)},
    )
    return render(request, "teams/roster.html", context)


def printable(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    shown = display.roster(access.league.rules, queries.state_of(team))
    return render(request, "teams/print.html", team_context(access, team, roster=shown))


def journal(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    everything = "all" in request.GET
    page = page_of(request, queries.journal(team, everything))
    post_match = queries.post_match_entries(team)
    undoable = [
        line.entry.pk
        for line in page
        if access.acts_for(team.coach_id) and not undo_problem(access, team, line.entry, post_match)
    ]
    return render(
        request,
        "teams/journal.html",
        team_context(access, team, page=page, everything=everything, undoable=undoable),
    )


def player(request: HttpRequest, player_id: str) -> HttpResponse:
    row = get_object_or_404(Player.objects.exclude(folded__isnull=True), pk=player_id)
    access, team = visit_team(request, row.team_id)
    rules, state = access.league.rules, row.state
    totals = [
        (kind.name, state.record[kind.key]) for kind in rules.events.values() if state.record.get(kind.key)
    ]
    context = team_context(
        access,
        team,
        player=display.card(rules, state),
        worth=player_value(rules, state),
        totals=totals,
        can_advance=step_problem(access, team, "advancement") is None,
        primary=[rules.skill_categories[key].name for key in state.profile.primary],
        secondary=[rules.skill_categories[key].name for key in state.profile.secondary],
        career=career(rules, row.pk, queries.live_entries(team)),
    )
    return render(request, "teams/player.html", context)
