"""Pages for adjusting a team and undoing an entry, and the preview page that every correction uses."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import form_page, posted, run_and_redirect
from interface.refusals import check_version
from leagues.access import Access
from leagues.editing import editing
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import read
from rulebook.team.correcting.adjustments import Adjustment
from teams.forms.details import AdjustmentForm, adjustment_names
from teams.forms.resolution import ResolutionForm, resolution_data
from teams.models import Entry, Revision
from teams.queries import state_of
from teams.services import purchases, undoing
from teams.services.revisions import Preview, Resolution
from teams.views.lookup import shop_url, team_context, visit_own_team, visit_team

Asked = TypeVar("Asked", bound=Resolution)


def adjust(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    access.require_commissioner()
    kinds = adjustment_names()
    kind = request.GET["kind"] if request.GET.get("kind") in kinds else "gold"

    def save() -> None:
        check_version(team.version, form.cleaned_data["version"])
        purchases.adjust(request.user, team, read(Adjustment, {"kind": kind, **form.filled_in()}))

    with editing(request, access, team):
        form = AdjustmentForm(posted(request), access.league.rules, state_of(team), str(kind), team.version)
        form.initial["player"] = request.GET.get("player")
        is_saved = form.attempt(save)
    if is_saved:
        messages.success(request, _("The adjustment is saved. It can be undone from the journal."))
        return redirect("journal", team.pk)
    return form_page(request, "teams/adjust.html", form, team_context(access, team, kinds=kinds, kind=kind))


def _entry(request: HttpRequest, entry_id: int) -> tuple[Access, Entry]:
    entry = get_object_or_404(Entry, pk=entry_id)
    access, entry.team = visit_own_team(request, entry.team_id)
    return access, entry


@require_POST
def take_back(request: HttpRequest, entry_id: int) -> HttpResponse:
    """Undo a purchase that has just been made, in one tap."""
    _access, entry = _entry(request, entry_id)
    return run_and_redirect(
        request, lambda: undoing.undo_entry(request.user, entry, Resolution()), shop_url(entry.team)
    )


def undo_entry(request: HttpRequest, entry_id: int) -> HttpResponse:
    access, entry = _entry(request, entry_id)
    return preview_page(
        request,
        Resolution,
        lambda asked: undoing.preview_entry_undo(request.user, entry, asked),
        lambda asked: undoing.undo_entry(request.user, entry, asked),
        team_context(access, entry.team, back=entry.team.get_absolute_url()),
    )


def preview_page(
    request: HttpRequest,
    shape: type[Asked],
    preview: Callable[[Asked], Preview],
    apply: Callable[[Asked], Revision],
    context: dict[str, Any],
) -> HttpResponse:
    """Show what a correction would do, and save it when the Save button comes with a fresh token."""
    sent, refusal = posted(request), None
    try:
        asked = read(shape, resolution_data(sent))
        shown = preview(asked)
    except (NotAllowed, WrongMoment):
        raise
    except RuleError as error:
        asked, refusal = shape(), error
        shown = preview(asked)
    form = ResolutionForm(sent, shown)
    if refusal:
        form.is_valid()
        form.refuse(refusal)
    elif sent and "save" in sent:
        saved: list[Revision] = []
        final = {"token": sent.get("token", ""), "reason": sent.get("reason", "").strip()}
        if form.attempt(lambda: saved.append(apply(asked.model_copy(update=final)))):
            messages.success(request, _("The correction is saved."))
            return redirect(saved[0])
    return form_page(request, "teams/preview.html", form, {"preview": shown, **context})
