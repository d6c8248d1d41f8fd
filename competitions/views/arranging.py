"""Pages on which coaches choose their opponents."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from competitions import queries
from competitions.forms.teams import TwoTeamsForm, ready_teams
from competitions.models import Stage
from competitions.services import arranging, cups
from competitions.standings import tables
from competitions.views.lookup import context_for, stage_form, visit_season, visit_stage
from interface.pages import form_page, posted, run_and_redirect
from leagues.access import Access
from matches.views.lookup import visit_own_match
from rulebook.inputs import read


def friendly(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_member()
    labels = {"home": _("Home team"), "away": _("Away team")}
    form = TwoTeamsForm(posted(request), access, ready_teams(access.league), labels)
    if form.attempt(
        lambda: arranging.arrange_friendly(request.user, season, read(arranging.Friendly, form.cleaned_data))
    ):
        return redirect(form.outcome)
    context = context_for(access, season=season, terms=access.league.rules.friendlies)
    return form_page(request, "competitions/friendly.html", form, context)


def game(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage(request, stage_id)
    access.require_member()
    if stage.legs:
        return _put_back(request, access, stage)
    is_ladder, teams = (
        stage.format == "ladder",
        [each.team for each in tables.table(stage) if not each.entrant.left_at],
    )
    labels = {"team": _("Challenger") if is_ladder else _("Home team"), "opponent": _("Opponent")}
    form = TwoTeamsForm(posted(request), access, teams, labels)
    if is_ladder:
        form.as_challenge(teams)
    if form.attempt(
        lambda: arranging.arrange_game(request.user, stage, read(arranging.ArrangedGame, form.cleaned_data))
    ):
        return redirect(form.outcome)
    title = _("Make a challenge") if is_ladder else _("Arrange a game")
    intro = _("The teams are listed from the top of the table.")
    if not form.has_own_team:
        intro = _("You have no team in this stage. A commissioner can enter one.")
    return stage_form(request, access, stage, form, title, _("Arrange it"), intro)


def _put_back(request: HttpRequest, access: Access, stage: Stage) -> HttpResponse:
    access.require_commissioner()
    if request.method == "POST":
        team, _dash, opponent = request.POST.get("pair", "").partition("-")
        asked = {"team": team, "opponent": opponent}
        done = _("The fixture is back.")
        return run_and_redirect(
            request,
            lambda: arranging.arrange_game(request.user, stage, read(arranging.ArrangedGame, asked)),
            stage,
            done,
        )
    context = context_for(access, stage=stage, pairs=queries.missing_pairs(stage))
    return render(request, "competitions/put_back.html", context)


@require_POST
def pick(request: HttpRequest, stage_id: int) -> HttpResponse:
    _access, stage = visit_stage(request, stage_id)
    given = {"opponent": request.POST.get("opponent")}
    return run_and_redirect(request, lambda: cups.pick(request.user, stage, read(cups.Choice, given)), stage)


@require_POST
def call_off(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    stage = match.fixture.stage
    return run_and_redirect(
        request, lambda: arranging.call_off(request.user, match), stage, _("The game is called off.")
    )
