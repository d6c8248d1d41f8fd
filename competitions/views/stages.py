"""A commissioner's pages for a stage's format, its draw and its dates."""

from itertools import groupby

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from competitions import queries
from competitions.forms.stages import DrawForm, MoveForm, ScheduleForm, StageForm
from competitions.models import Stage
from competitions.services import arranging, draws, stages
from competitions.views.lookup import context_for, stage_form, visit_season, visit_stage_as_commissioner
from interface.pages import form_page, posted, run_and_redirect
from leagues.access import Access
from leagues.editing import editing
from matches.views.lookup import visit_own_match
from rulebook.errors import within
from rulebook.inputs import read
from rulebook.season import bracket, cup_draw
from rulebook.season.formats import format_names
from rulebook.season.windows import Schedule


def _format(request: HttpRequest, usual: str) -> str:
    return request.GET["format"] if request.GET.get("format") in format_names() else usual


def _layout_page(
    request: HttpRequest, access: Access, form: StageForm, title: str, back: Stage, **more: object
) -> HttpResponse:
    context = context_for(access, title=title, back=back, formats=format_names(), **more)
    return form_page(request, "competitions/layout.html", form, context)


def new_competition(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_commissioner()
    form = StageForm(posted(request), season, _format(request, "knock_out"))
    if form.attempt(
        lambda: stages.add_competition(request.user, season, read(stages.NewStage, form.details()))
    ):
        return redirect(form.outcome)
    return _layout_page(request, access, form, _("Add a competition"), season.stage)


def new_stage(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    form = StageForm(posted(request), stage.season, _format(request, "knock_out"), stage.competition)
    if form.attempt(
        lambda: stages.add_stage(request.user, stage.competition, read(stages.NewStage, form.details()))
    ):
        return redirect(form.outcome)
    return _layout_page(
        request, access, form, _("Add a stage to {name}").format(name=stage.competition.name), stage
    )


def settings(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    if "delete" in request.POST:
        return run_and_redirect(
            request,
            lambda: stages.delete_stage(request.user, stage),
            stage.season,
            _("The stage is deleted."),
        )

    @transaction.atomic
    def save() -> None:
        stages.update_stage(request.user, stage, form.details())
        with within("competition"):
            stages.update_competition(request.user, stage.competition, form.filled_in()["competition"])

    with editing(request, access, stage):
        form = StageForm(posted(request), stage.season, _format(request, stage.format), stage=stage)
        if form.attempt(save):
            messages.success(request, _("The settings are saved."))
            return redirect(stage)
    title = _("Settings of {stage}").format(stage=stage)
    return _layout_page(request, access, form, title, stage, stage=stage, has_begun=queries.has_begun(stage))


def _round_name(stage: Stage, size: int, number: int) -> str:
    is_cup = stage.format == "knock_out"
    return bracket.round_name(size, number) if is_cup else _("Round {number}").format(number=number)


def draw(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    entrants = list(stage.entrants.select_related("team"))
    data = request.POST.dict() if request.method == "POST" else {"legs": stage.legs or 1}
    options = {name: data.get(name) for name in ("legs", "reshuffles")}
    with editing(request, access, stage):
        form = DrawForm(options if "again" in data else data, stage, entrants)
        if "save" in data and form.is_stale():
            messages.error(
                request, _("The stage has changed since that preview, so no draw was made. Check this one.")
            )
        elif "save" in data and form.attempt(
            lambda: draws.draw(request.user, stage, read(draws.Draw, form.asked()))
        ):
            messages.success(request, _("The draw is made."))
            return redirect(stage)
    rounds = None
    if form.attempt(lambda: draws.preview(request.user, stage, read(draws.Draw, form.asked()))):
        preview, asked = form.outcome, form.asked()
        rounds = [
            (_round_name(stage, len(entrants), number), list(pairs))
            for number, pairs in groupby(preview.pairings, lambda each: each.round)
        ]
        swaps = " ".join("-".join(pair) for pair in asked["swaps"])
        form = DrawForm(
            {**options, "seed": preview.seed, "swaps": swaps, "basis": form.basis}, stage, entrants
        )
        form.outcome = preview
    elif request.method == "GET":
        # There is nothing to draw, and no form to mend.
        messages.error(request, " ".join(str(each) for errors in form.errors.values() for each in errors))
        return redirect(stage)
    is_by_lot = stage.format != "knock_out" or stage.settings.pairing == "drawn"
    return form_page(
        request,
        "competitions/draw.html",
        form,
        context_for(access, stage=stage, rounds=rounds, is_by_lot=is_by_lot),
    )


def dates(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage_as_commissioner(request, stage_id)
    expected = (
        cup_draw.round_count(stage.entrants.count()) if stage.format == "knock_out" else stage.settings.rounds
    )

    def save() -> None:
        given = form.filled_in()
        for_all_groups = given.pop("for_all_groups", False)
        stages.set_schedule(request.user, stage, read(Schedule, given), for_all_groups)

    with editing(request, access, stage):
        form = ScheduleForm(posted(request), stage, max(queries.last_round(stage), min(expected or 0, 50)))
        if form.attempt(save):
            messages.success(request, _("The dates are saved."))
            return redirect(stage)
    return form_page(request, "competitions/dates.html", form, context_for(access, stage=stage))


def move_fixture(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    access.require_commissioner()
    stage = match.fixture.stage
    with editing(request, access, match):
        form = MoveForm(posted(request), match)
        if form.attempt(
            lambda: arranging.move_fixture(request.user, match, read(arranging.Move, form.cleaned_data))
        ):
            return redirect(stage)
    intro = _("It takes that round's dates.")
    return stage_form(
        request, access, stage, form, _("Move {match}").format(match=match), _("Move it"), intro
    )
