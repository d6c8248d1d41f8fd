"""Correcting a confirmed match, and looking back at a correction."""

from typing import cast, get_args

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import page_of, run_and_redirect
from leagues.access import Access, visit, visit_slug
from matches.services import corrections, undoing
from matches.services.corrections import Action, MatchResolution
from matches.views.lookup import match_context, visit_own_match
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from teams.models import Revision
from teams.services.revisions import Preview
from teams.views.corrections import preview_page


@require_POST
def correct(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    if "drop" in request.POST:
        return run_and_redirect(
            request, lambda: corrections.drop_draft(request.user, match), match, _("Nothing was changed.")
        )
    return run_and_redirect(
        request, lambda: corrections.start_draft(request.user, match), reverse("report", args=[match.pk])
    )


def preview(request: HttpRequest, match_id: int, action: str) -> HttpResponse:
    if action not in get_args(Action):
        raise Http404
    access, match = visit_own_match(request, match_id)
    back = reverse("report", args=[match.pk]) if action == "edit" else match.get_absolute_url()
    try:
        return preview_page(
            request,
            MatchResolution,
            lambda asked: corrections.preview(request.user, match, cast(Action, action), asked),
            lambda asked: corrections.apply(request.user, match, cast(Action, action), asked),
            match_context(access, match, back=back),
        )
    except RuleError as error:
        if action != "edit" or isinstance(error, NotAllowed | WrongMoment):
            raise
        # The new events no longer fit the ending, such as a level score with no shoot-out.
        messages.error(request, error.message)
        return redirect("finish", match.pk)


def correction_list(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_member()
    page = page_of(
        request,
        access.league.revisions.select_related("by", "undone_by").defer("preview", "undone_by__preview"),
    )
    return render(request, "matches/corrections.html", {"access": access, "tab": "log", "page": page})


def _revision(request: HttpRequest, revision_id: int) -> tuple[Access, Revision]:
    revision = get_object_or_404(Revision.objects.select_related("league", "by", "undone_by"), pk=revision_id)
    access = visit(request, revision.league)
    access.require_member()
    return access, revision


def correction(request: HttpRequest, revision_id: int) -> HttpResponse:
    access, revision = _revision(request, revision_id)
    context = {
        "access": access,
        "tab": "log",
        "revision": revision,
        "preview": Preview.model_validate(revision.preview),
    }
    return render(request, "matches/correction.html", context)


def undo(request: HttpRequest, revision_id: int) -> HttpResponse:
    access, revision = _revision(request, revision_id)
    return preview_page(
        request,
        MatchResolution,
        lambda asked: undoing.preview_undo(request.user, revision, asked),
        lambda asked: undoing.undo(request.user, revision, asked),
        {"access": access, "tab": "log", "back": revision.get_absolute_url()},
    )
