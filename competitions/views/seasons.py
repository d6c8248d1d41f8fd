from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from competitions import queries, tables
from competitions.forms.seasons import DrawForm, EntriesForm, FriendlyForm
from competitions.models import Season
from competitions.services import fixtures, seasons
from interface.pages import form_page, posted, press
from leagues.access import Access, visit, visit_slug
from matches.models import Match
from matches.views.lookup import visit_own_match
from rulebook.inputs import read


def visit_season(request: HttpRequest, season_id: int) -> tuple[Access, Season]:
    season = get_object_or_404(
        Season.objects.select_related("league").prefetch_related("stages"), pk=season_id
    )
    return visit(request, season.league), season


def _context(access: Access, **more: Any) -> dict[str, Any]:
    return {"access": access, "tab": "fixtures", **more}


def current_season(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    latest = access.league.seasons.first()
    return redirect(latest) if latest else render(request, "competitions/no_season.html", _context(access))


def new_season(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    form = EntriesForm(posted(request), access.league)
    made: list[Season] = []
    if form.attempt(
        lambda: made.append(
            seasons.create_season(request.user, access.league, read(seasons.NewSeason, form.cleaned_data))
        )
    ):
        return redirect(made[0])
    return form_page(
        request,
        "simple_form.html",
        form,
        _context(access, title=_("Start a season"), button=_("Create the season")),
    )


def season_page(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    form = DrawForm(posted(request))
    if form.attempt(lambda: fixtures.draw(request.user, season, read(fixtures.Draw, form.cleaned_data))):
        messages.success(request, _("The fixtures are drawn."))
        return redirect(season)
    table = tables.table(season.stage)
    rounds = queries.rounds(season.stage, [each.team for each in table])
    context = _context(
        access,
        season=season,
        seasons=access.league.seasons.all(),
        table=table,
        scoring=season.stage.scoring,
        rounds=rounds,
        waits_for={
            each.match.pk: each.waits_for for each in queries.up_next(m for r in rounds for m in r.matches)
        },
        has_begun=any(
            match.status != Match.Status.SCHEDULED for each in rounds if each.number for match in each.matches
        ),
    )
    return form_page(request, "competitions/season.html", form, context)


def entries(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_commissioner()
    form = EntriesForm(posted(request), access.league, season)
    if form.attempt(
        lambda: seasons.set_teams(request.user, season, read(seasons.Entries, form.cleaned_data))
    ):
        return redirect(season)
    intro = _("If you change the teams, the fixtures must be drawn again.") if season.stage.legs else ""
    title = _("Teams in {season}").format(season=season.name)
    return form_page(
        request,
        "simple_form.html",
        form,
        _context(access, title=title, intro=intro, button=_("Save"), back=season.get_absolute_url()),
    )


@require_POST
def delete(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    return press(
        request,
        lambda: seasons.delete_season(request.user, season),
        access.league,
        _("The season is deleted."),
    )


def friendly(request: HttpRequest, season_id: int) -> HttpResponse:
    access, season = visit_season(request, season_id)
    access.require_member()
    form = FriendlyForm(posted(request), access)
    made: list[Match] = []
    if form.attempt(
        lambda: made.append(
            fixtures.arrange_friendly(request.user, season, read(fixtures.Friendly, form.cleaned_data))
        )
    ):
        return redirect(made[0])
    return form_page(
        request,
        "competitions/friendly.html",
        form,
        _context(access, season=season, terms=access.league.rules.friendlies),
    )


@require_POST
def call_off(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    return press(
        request,
        lambda: fixtures.call_off(request.user, match),
        access.league,
        _("The friendly is called off."),
    )
