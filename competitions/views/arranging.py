"""Pages on which coaches choose their opponents."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from competitions import tables
from competitions.forms.teams import TwoTeamsForm, ready_teams
from competitions.services import arranging, cups
from competitions.views.lookup import context_for, stage_form, visit_season, visit_stage
from interface.pages import form_page, posted, press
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
    is_ladder, teams = (
        stage.format == "ladder",
        [each.team for each in tables.table(stage) if not each.entrant.left_at],
    )
    labels = {
        "team": _("Challenger") if is_ladder else _("Team") if stage.legs else _("Home team"),
        "opponent": _("Opponent"),
    }
    form = TwoTeamsForm(posted(request), access, teams, labels)
    if form.attempt(
        lambda: arranging.arrange_game(request.user, stage, read(arranging.Game, form.cleaned_data))
    ):
        return redirect(form.outcome)
    title = _("Make a challenge") if is_ladder else _("Arrange a game")
    intro = _("The teams are listed from the top of the table.")
    if stage.legs:
        title = _("Put a fixture back")
        intro = _("For one that was called off. It goes in the first round in which both teams are free.")
    elif not form.has_own_team:
        intro = _("You have no team in this stage. A commissioner can enter one.")
    return stage_form(request, access, stage, form, title, _("Arrange it"), intro)


@require_POST
def pick(request: HttpRequest, stage_id: int) -> HttpResponse:
    _access, stage = visit_stage(request, stage_id)
    given = {"opponent": request.POST.get("opponent")}
    return press(request, lambda: cups.pick(request.user, stage, read(cups.Choice, given)), stage)


@require_POST
def call_off(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    stage = match.fixture.stage
    return press(
        request, lambda: arranging.call_off(request.user, match), stage, _("The game is called off.")
    )
