"""Finding the season or stage that a page is about."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from competitions.models import Season, Stage
from interface.forms import Form
from interface.pages import form_page
from leagues.access import Access, visit

SEASONS = Season.objects.select_related("league").prefetch_related("stages")


def visit_season(request: HttpRequest, season_id: int) -> tuple[Access, Season]:
    season = get_object_or_404(SEASONS.all(), pk=season_id)
    return visit(request, season.league), season


def visit_stage(request: HttpRequest, stage_id: int) -> tuple[Access, Stage]:
    season = get_object_or_404(SEASONS.all(), stages=stage_id)
    return visit(request, season.league), next(each for each in season.stages.all() if each.pk == stage_id)


def visit_stage_as_commissioner(request: HttpRequest, stage_id: int) -> tuple[Access, Stage]:
    """Load a stage for a page that only a commissioner may see."""
    access, stage = visit_stage(request, stage_id)
    access.require_commissioner()
    return access, stage


def context_for(access: Access, **more: Any) -> dict[str, Any]:
    return {"access": access, "tab": "fixtures", **more}


def stage_form(
    request: HttpRequest, access: Access, stage: Stage, form: Form, title: str, button: str, intro: str = ""
) -> HttpResponse:
    context = context_for(access, title=title, button=button, intro=intro, back=stage.get_absolute_url())
    return form_page(request, "simple_form.html", form, context)
