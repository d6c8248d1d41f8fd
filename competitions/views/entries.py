"""Pages for who is in a stage."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from competitions import queries
from competitions.forms import teams as forms
from competitions.models import Entrant, Stage
from competitions.services import divisions, entries, mid_season
from competitions.views.lookup import (
    context_for,
    stage_form,
    visit_season,
    visit_stage,
    visit_stage_as_commissioner,
)
from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.editing import editing
from rulebook.inputs import read
from teams.services.guards import require_coach


def season_teams(request: HttpRequest, season_id: int) -> HttpResponse:
    return teams(request, visit_season(request, season_id)[1].stage.pk)


def teams(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    if returning := posted_number(request, "bring_back"):
        return run_and_redirect(
            request,
            lambda: mid_season.enter_late(
                request.user, stage, read(mid_season.LateEntry, {"team": returning})
            ),
            request.path,
            _("The team is back in."),
        )
    with editing(request, access, stage):
        entrants, is_late = list(stage.entrants.select_related("team__coach")), "late" in request.POST
        late = forms.LateEntryForm(posted(request) if is_late else None, access.league, entrants)
        form = forms.EntriesForm(None if is_late else posted(request), access.league, entrants)
        if late.attempt(
            lambda: mid_season.enter_late(request.user, stage, read(mid_season.LateEntry, late.cleaned_data))
        ):
            messages.success(request, _late_entry_in_words(stage, late.outcome))
            return redirect(stage)
        if form.attempt(
            lambda: entries.set_teams(request.user, stage, read(entries.Entries, {"teams": form.in_order()}))
        ):
            messages.success(request, _("The teams are saved."))
            return redirect(stage)
    context = context_for(
        access, stage=stage, entrants=entrants, late=late, has_begun=queries.has_begun(stage),
        is_drawn=bool(stage.bracket) or queries.fixtures_of(stage).exists(),
    )  # fmt: skip
    return form_page(request, "competitions/teams.html", form, context)


def _late_entry_in_words(stage: Stage, entrant: Entrant) -> str:
    if not stage.legs:
        return _("{team} is entered.").format(team=entrant.team.name)
    message = ngettext(
        "{team} is entered, and the stage now has {rounds} round. Check its dates.",
        "{team} is entered, and the stage now has {rounds} rounds. Check its dates.",
        queries.last_round(stage),
    )
    return message.format(team=entrant.team.name, rounds=queries.last_round(stage))


@require_POST
def fill(request: HttpRequest, stage_id: int) -> HttpResponse:
    _access, stage = visit_stage_as_commissioner(request, stage_id)
    return run_and_redirect(
        request, lambda: entries.fill(request.user, stage), stage, _("The teams are entered.")
    )


def split(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    form = forms.SplitForm(posted(request), stage)
    if form.attempt(lambda: divisions.split(request.user, stage, read(divisions.Split, form.filled_in()))):
        return redirect("line_up", stage.pk)
    intro = _("Each gets a table and a draw of its own. You can move teams between them next.")
    return stage_form(
        request, access, stage, form, _("Split {stage}").format(stage=stage.title), _("Split it"), intro
    )


def line_up(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    with editing(request, access):
        form = forms.LineUpForm(posted(request), access.league, queries.siblings(stage))
        if form.attempt(
            lambda: divisions.set_line_up(
                request.user, stage, read(divisions.LineUp, {"stages": form.stages()})
            )
        ):
            return redirect(stage)
    intro = _("A division or group whose teams change must be drawn again.")
    return stage_form(request, access, stage, form, _("Who plays where"), _("Save"), intro)


def drop_out(request: HttpRequest, stage_id: int, team_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    team, form = get_object_or_404(stage.teams, pk=team_id), forms.DropOutForm(posted(request), stage)
    if form.attempt(
        lambda: mid_season.drop_out(
            request.user, stage, read(mid_season.DropOut, {**form.cleaned_data, "team": team_id})
        )
    ):
        return redirect(stage)
    title = _("{team} drops out of {stage}").format(team=team.name, stage=stage)
    intro = _("The games that it has played stand, and you can bring it back.")
    if stage.format == "knock_out":
        intro += " " + _("Its next opponent goes through.")
    return stage_form(request, access, stage, form, title, _("Take it out"), intro)


def replace(request: HttpRequest, stage_id: int, team_id: int) -> HttpResponse:
    access, stage = visit_stage(request, stage_id)
    entrant = get_object_or_404(stage.entrants.select_related("team"), team=team_id)
    require_coach(access, entrant.team)
    form = forms.ReplacementForm(posted(request), access, stage, entrant)
    if form.attempt(
        lambda: mid_season.replace_team(
            request.user, stage, read(mid_season.Replacement, {**form.cleaned_data, "team": team_id})
        )
    ):
        return redirect(stage)
    intro = _("The games played stand, and the new team plays the rest.")
    if not form.has_teams:
        intro = _("There is no team to put in its place. Draft one under Teams, and have it approved.")
    return stage_form(
        request,
        access,
        stage,
        form,
        _("Replace {team}").format(team=entrant.team.name),
        _("Replace it"),
        intro,
    )
