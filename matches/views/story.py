"""The match page, which is live while the match is on and its story afterwards."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from interface.pages import form_page, posted
from leagues.access import Access
from leagues.editing import editing
from leagues.models import LogEntry
from matches.display import match_report
from matches.forms.post_match import GrantForm, WriteUpForm
from matches.models import Extension, Match
from matches.offers import offers_for
from matches.services import confirming, scheduling, timing, write_ups
from matches.views.lookup import (
    is_unchanged,
    match_context,
    outcomes_among,
    role_named,
    visit_match,
    visit_own_match,
)
from rulebook.inputs import read
from teams.models import Entry, Revision, Team
from teams.services.guards import require_coach


def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_match(request, match_id)
    if is_unchanged(request, match):
        return HttpResponse(status=204)
    sheet = match.sheet
    context = match_context(
        access,
        match,
        report=match_report(match.rules, sheet) if sheet else None,
        offers=offers_for(access, match, sheet),
        own_sides=[side for side in match.both_sides if access.acts_for(side.team.coach_id)],
        # Not through the league, whose index SQLite would take, and so read its whole log.
        history=LogEntry.objects.filter(match_id=match.pk).select_related("actor") if access.member else [],
        corrections=Revision.objects.filter(match_id=match.pk).defer("preview") if access.member else [],
        is_unlocked=not sheet and any(side.team.phase == Team.Phase.UNLOCKED for side in match.both_sides),
        **_timing(access, match),
        **_post_matches(request, match),
        **_confirmation(access, match),
    )
    return render(request, "matches/match.html", context)


def _timing(access: Access, match: Match) -> dict[str, Any]:
    if match.is_confirmed:
        return {}
    asked = match.extensions.filter(state=Extension.State.ASKED).select_related("asked_by")
    return {"extension": asked.first() if match.due_on else None, "awaited": timing.awaited_coach(match)}


def _post_matches(request: HttpRequest, match: Match) -> dict[str, Any]:
    if not match.is_confirmed:
        return {}
    entries = sorted(Entry.objects.filter(match_id=match.pk, is_live=True), key=lambda entry: entry.order)
    entries = [entry for entry in entries if entry.is_worth_showing]
    own = [(side, [entry for entry in entries if entry.team_id == side.team_id]) for side in match.both_sides]
    return {
        "post_matches": [
            {
                "side": side,
                "entries": each,
                "gold": sum(entry.change.gold for entry in each),
                "outcomes": outcomes_among(request, each) if request.GET.get("side") == side.role else [],
            }
            for side, each in own
        ]
    }


def _confirmation(access: Access, match: Match) -> dict[str, Any]:
    if match.status not in (Match.Status.SUBMITTED, Match.Status.DISPUTED):
        return {}
    can_confirm, holder = confirming.can_confirm(access, match), confirming.pin_holder(access, match)
    return {
        "awaits_confirmation": True,
        "can_confirm": can_confirm,
        "pin_holder": holder,
        "has_pin": not can_confirm and confirming.has_pin(holder),
        "needs_preview": confirming.needs_preview(match),
    }


def printable(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_match(request, match_id)
    sheet = match.sheet or scheduling.blank_sheet(match)
    return render(
        request, "matches/print.html", match_context(access, match, report=match_report(match.rules, sheet))
    )


def write_up(request: HttpRequest, match_id: int, role: str) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    side = match.side(role_named(role))
    require_coach(access, side.team)
    with editing(request, access, side):
        form = WriteUpForm(posted(request), initial={"text": side.write_up})
        if form.attempt(
            lambda: write_ups.write_up(request.user, match, side.role, form.cleaned_data["text"])
        ):
            return redirect(match)
    title = _("The match, as {team} saw it").format(team=side.team.name)
    return form_page(
        request,
        "simple_form.html",
        form,
        match_context(
            access, match, title=title, button=_("Save the write-up"), back=match.get_absolute_url()
        ),
    )


def pay_for_write_up(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    access.require_commissioner()
    form = GrantForm(posted(request), initial=write_ups.Grant().model_dump())
    if form.attempt(
        lambda: write_ups.pay_for_write_up(request.user, match, read(write_ups.Grant, form.cleaned_data))
    ):
        messages.success(request, _("Both teams are paid."))
        return redirect(match)
    title = _("Pay for the write-up of {match}").format(match=match)
    context = match_context(
        access, match, title=title, button=_("Pay both teams"), back=match.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)
