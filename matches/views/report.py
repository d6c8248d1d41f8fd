"""The report that is kept at the table."""

import secrets

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from interface import stale
from interface.pages import form_page, posted, run_and_redirect
from leagues.access import Access
from matches.display import match_report
from matches.forms.ending import EndingForm
from matches.forms.events import EventForm
from matches.models import Match
from matches.picker import picker_state
from matches.services import reporting, submitting
from matches.services.common import sheet_of
from matches.views.lookup import is_unchanged, match_context, visit_own_match
from rulebook.errors import RuleError
from rulebook.match import story
from rulebook.match.events.recording import playerless_events
from rulebook.match.pre_match import gate
from rulebook.match.sheet import RAISE, WEATHER, Event, Sheet
from rulebook.messages import Text
from rulebook.schema import Ruleset

#: Each of these events has a button of its own. The MVP is picked when the report is finished.
MAIN_EVENTS = ("touchdown", "casualty", "completion")


def _is_editable(access: Access, match: Match) -> bool:
    return match.is_open or (access.is_commissioner and bool(match.stored_draft))


@ensure_csrf_cookie
def report(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if not _is_editable(access, match):
        return redirect(match)
    rules, sheet = match.rules, reporting.working_sheet(access, match)
    shown, has_roof = match_report(rules, sheet), bool(gate.fixed_weather(rules, sheet))
    context = match_context(
        access,
        match,
        report=shown,
        picker=picker_state(match, sheet),
        main_events=[rules.events[key] for key in MAIN_EVENTS if key in rules.events],
        more_events=[kind for kind in rules.events.values() if kind.key not in (*MAIN_EVENTS, "mvp")],
        happenings={
            key: name for key, name in playerless_events(rules).items() if not (has_roof and key == WEATHER)
        },
        carer=rules.staff["apothecary"].name,
    )
    return render(request, "matches/report.html", context)


@never_cache
@ensure_csrf_cookie
def news(request: HttpRequest, match_id: int) -> HttpResponse:
    """Answer the report page, which asks for news every few seconds."""
    access, match = visit_own_match(request, match_id)
    if is_unchanged(request, match):
        return HttpResponse(status=204)
    if not _is_editable(access, match):
        return JsonResponse({"go": match.get_absolute_url()})
    sheet = reporting.working_sheet(access, match)
    shown = match_report(match.rules, sheet)
    context = match_context(access, match, report=shown, editable=True)
    parts = {
        name: render_to_string(f"matches/_{name}.html", context, request)
        for name in ("scoreboard", "standing", "timeline")
    }
    return JsonResponse({"picker": picker_state(match, sheet), "parts": parts})


def event(request: HttpRequest, match_id: int, event_id: str | None = None) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    rules, sheet = match.rules, reporting.working_sheet(access, match)
    old = sheet.event(event_id) if event_id else None
    if event_id and not old:
        messages.error(request, _("That event is not in the report. Someone may have undone it."))
        return redirect("report", match.pk)
    kind = old.kind if old else request.GET.get("kind", "")
    titles: dict[str, Text] = {key: each.name for key, each in rules.events.items()}
    titles |= playerless_events(rules) | {RAISE: _("Raise a dead opponent")}
    if kind not in titles:
        raise Http404
    form = EventForm(posted(request), rules, sheet, kind, old, event_id or secrets.token_hex(8))
    if not old and "victim" in request.GET:
        form.initial["victim"] = request.GET["victim"]

    def save() -> None:
        asked = form.asked()
        if old:
            reporting.edit_event(request.user, match, old.id, asked.report(), form.cleaned_data["version"])
        else:
            reporting.add_event(request.user, match, asked.report(), asked.seen, asked.is_another)

    if form.attempt(save):
        return redirect("report", match.pk)

    context = match_context(
        access, match, title=titles[kind], button=_("Save"), back=reverse("report", args=[match.pk])
    )
    return form_page(
        request, "simple_form.html", form, {**context, "intro": old and _as_it_stands(rules, sheet, old)}
    )


def _as_it_stands(rules: Ruleset, sheet: Sheet, event: Event) -> str:
    text = next(moment.text for moment in story.timeline(rules, sheet) if moment.event.id == event.id)
    parts = [_("As it stands: {text}").format(text=text), *map(str, event.working)] if text else []
    if event.rolls.by_server:
        parts.append(_("The server’s dice stay the same when you save"))
    return " ".join(f"{part}." for part in parts)


@require_POST
def undo_event(request: HttpRequest, match_id: int, event_id: str) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    return run_and_redirect(
        request,
        lambda: reporting.remove_event(request.user, match, event_id),
        reverse("report", args=[match.pk]),
    )


def finish(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if not _is_editable(access, match):
        if request.method == "POST":
            messages.warning(request, _("The report was closed meanwhile, so what you sent was not used."))
        return redirect(match)
    sheet = reporting.working_sheet(access, match)
    form = EndingForm(posted(request), match, sheet)

    def hand_in() -> None:
        services = {
            Match.Status.CONFIRMED: submitting.set_ending,
            Match.Status.SUBMITTED: submitting.submit_again,
        }
        service = services.get(Match.Status(match.status), submitting.submit)
        service(request.user, match, form.asked(), form.cleaned_data["version"])

    if form.attempt(hand_in):
        if match.is_confirmed:
            return redirect("preview_correction", match.pk, "edit")
        messages.success(request, _("The report is submitted. It counts once it is confirmed."))
        return redirect(match)
    if form.is_bound and match.status == Match.Status.SUBMITTED and _came_second(request, access, match):
        if match.submitted_by != access.member:
            messages.info(request, _("The same report is already submitted. Check it, and confirm it."))
        return redirect(match)
    return form_page(
        request,
        "matches/finish.html",
        form,
        match_context(access, match, report=match_report(match.rules, sheet)),
    )


def _came_second(request: HttpRequest, access: Access, match: Match) -> bool:
    """Return whether all that the sender entered is in the report that was submitted first."""
    latest = EndingForm(request.POST, match, sheet_of(match))
    if not latest.is_valid():
        return False
    stale.catch_up(latest)
    try:
        return submitting.adds_nothing(access, match, latest.asked())
    except RuleError:
        return False
