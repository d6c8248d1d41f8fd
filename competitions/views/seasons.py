"""Starting and deleting a season, and a stage's own page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from competitions import queries
from competitions.forms.seasons import SeasonForm, SeasonNameForm
from competitions.knock_outs import bracket_display
from competitions.knock_outs.cups import Cup
from competitions.models import Stage
from competitions.progress import round_views
from competitions.services import draws, seasons, stages
from competitions.standings import tables
from competitions.standings.table_markup import markup_of
from competitions.views.lookup import context_for, visit_season, visit_stage
from interface.pages import form_page, posted, run_and_redirect
from leagues.access import Access, visit_slug
from leagues.editing import editing
from rulebook.errors import RuleError
from rulebook.inputs import read

#: This many rounds of a bracket fit side by side, on a phone and on a wide screen.
NARROW, WIDE = 2, 5


def current_season(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    latest = access.league.seasons.first()
    return redirect(latest) if latest else render(request, "competitions/no_season.html", context_for(access))


def new_season(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    form = SeasonForm(posted(request), access.league)
    if form.attempt(
        lambda: stages.create_season(request.user, access.league, read(stages.NewStage, form.cleaned_data))
    ):
        return redirect(form.outcome)
    context = context_for(access, title=_("Start a season"), button=_("Create the season"))
    return form_page(request, "simple_form.html", form, context)


def rename(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_commissioner()
    with editing(request, access, season):
        form = SeasonNameForm(posted(request), initial={"name": season.name})
        if form.attempt(
            lambda: stages.rename_season(request.user, season, read(stages.SeasonDetails, form.cleaned_data))
        ):
            return redirect(season)
    context = context_for(
        access, title=_("Rename the season"), button=_("Save"), back=season.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)


@require_POST
def delete(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    return run_and_redirect(
        request,
        lambda: seasons.delete_season(request.user, season),
        access.league,
        _("The season is deleted."),
    )


def season_page(request: HttpRequest, season_id: int) -> HttpResponse:
    """Show a season, starting with the coach's own division."""
    access, season = visit_season(request, season_id)
    parts = queries.siblings(season.stage)
    if len(parts) > 1 and access.member:
        own = season.stages.filter(teams__coach=access.member).values_list("pk", flat=True)
        parts = [part for part in parts if part.pk in own] or parts
    return _show(request, access, parts[0])


def stage_page(request: HttpRequest, stage_id: int) -> HttpResponse:
    return _show(request, *visit_stage(request, stage_id))


def table_page(request: HttpRequest, stage_id: int) -> HttpResponse:
    """Show the table with nothing round it, to link to or to leave on the club's screen."""
    access, stage = visit_stage(request, stage_id)
    if stage.format == "knock_out":
        return redirect(stage)
    table = markup_of([stage]).get(stage.pk)
    return render(
        request, "competitions/table.html", context_for(access, tab="home", stage=stage, table=table)
    )


def _show(request: HttpRequest, access: Access, stage: Stage) -> HttpResponse:
    season, is_cup = stage.season, stage.format == "knock_out"
    entered = stage.entrants.select_related("team__coach")
    entrants = list(entered if is_cup else entered.prefetch_related(tables.with_byes()))
    table = None if is_cup else markup_of([stage]).get(stage.pk)
    has_begun = queries.has_begun(stage)
    context = context_for(
        access,
        season=season,
        stage=stage,
        seasons=access.league.seasons.all(),
        table=table,
        entrants=entrants,
        has_begun=has_begun,
        runs_it=access.is_commissioner and not season.is_finished,
        own=[each for each in entrants if each.team.coach == access.member and not each.left_at],
    )
    if is_cup:
        context |= _bracket(request, access, Cup(stage, entrants))
        context["rounds"] = queries.rounds(stage, [], queries.matches_of(stage).filter(is_friendly=True))
    else:
        byes = {bye.round for each in entrants for bye in each.own_byes}
        context["view"] = view = round_views.select_rounds(stage, request.GET.get("round", ""), byes)
        shown_byes = byes if view.is_whole else byes.intersection(view.shown)
        context["rounds"] = rounds = queries.rounds(stage, entrants, view.matches, shown_byes)
        upcoming = queries.up_next(match for each in rounds for match in each.matches if view.has_next)
        context["waits_for"] = {each.match.pk: each.waits_for or each.busy for each in upcoming}
    if context["runs_it"] and not has_begun:
        context["may_delete_season"] = not seasons.deletion_obstacle(season)
    if stage.feeds and not has_begun:
        context |= _qualifiers(stage, [each.team_id for each in entrants])
    if context["runs_it"] and stage.has_rounds and not (has_begun and stage.format == "round_robin"):
        context |= _next_draw(stage)
    return render(request, "competitions/stage.html", context)


def _bracket(request: HttpRequest, access: Access, cup: Cup) -> dict[str, Any]:
    if not cup.stage.bracket:
        return {}
    bracket, turn = bracket_display.shown_bracket(cup), cup.next_pick()
    current = next((each.number for each in bracket.rounds if not each.is_over), cup.round_count)
    asked = next(
        (each.number for each in bracket.rounds if str(each.number) == request.GET.get("round")), current
    )
    narrow, wide = (
        range(first := max(min(asked, cup.round_count - fit + 1), 1), first + fit) for fit in (NARROW, WIDE)
    )
    may_pick = turn and access.acts_for(turn.picker.team.coach_id) and not cup.stage.season.is_finished
    return {"bracket": bracket, "narrow": narrow, "wide": wide, "turn": turn, "may_pick": may_pick}


def _qualifiers(stage: Stage, entered: list[int]) -> dict[str, Any]:
    qualified, names = tables.qualified_for(stage), {each.pk: each for each in stage.season.stages.all()}
    if [entrant.team_id for entrant, _how in qualified] == entered:
        return {}
    return {
        "qualifiers": [(entrant.team, names[how.stage], how) for entrant, how in qualified],
        "may_fill": all(tables.is_over(names[source]) for source in stage.sources),
    }


def _next_draw(stage: Stage) -> dict[str, Any]:
    try:
        number = draws.next_round(stage)
    except RuleError:
        return {}
    is_drawn = number <= (len(stage.bracket) if stage.format == "knock_out" else queries.last_round(stage))
    return {"draw_round": number, "is_drawn": is_drawn}
