"""Opening a match, its pre-match sequence, and going back from there."""

from collections.abc import Callable
from contextlib import nullcontext

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import Visitor
from interface.pages import form_page, posted, run_and_redirect
from leagues.editing import editing
from matches.display import match_report
from matches.forms.post_match import ReasonForm
from matches.forms.pre_match import ConditionsForm, PreparationForm
from matches.models import Match
from matches.services import reporting, scheduling
from matches.views.lookup import is_unchanged, match_context, role_named, visit_own_match
from rulebook.dice import DiceRoller
from rulebook.errors import RuleError
from rulebook.match.pre_match import gate, petty_cash, preparation
from rulebook.schema import Ruleset
from rulebook.text import gold


@require_POST
def open_match(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    response = run_and_redirect(request, lambda: scheduling.open_match(request.user, match), match)
    return redirect("pre_match", match.pk) if match.is_open else response


@require_POST
def change_venue(request: HttpRequest, match_id: int) -> HttpResponse:
    _access, match = visit_own_match(request, match_id)
    neutral = request.POST["neutral"] == "yes" if "neutral" in request.POST else None
    venue = scheduling.Venue(swap="swap" in request.POST, neutral=neutral)
    return run_and_redirect(
        request,
        lambda: scheduling.change_venue(request.user, match, venue),
        match,
        _("The venue is changed."),
    )


def pre_match(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if is_unchanged(request, match):
        return HttpResponse(status=204)
    if not (match.is_open or match.stored_draft):
        return redirect(match)
    sheet = reporting.working_sheet(access, match)
    form = ConditionsForm(posted(request), match.rules, sheet)
    kicking_off = "kick_off" in request.POST
    # The ways out of the page send its form, so that no typed die is left behind.
    way_out = request.POST.get("next", "")

    def save() -> None:
        rolls_the_rest = sheet.gate is None and not way_out
        if rolls_the_rest or set(form.changed_data) - {"version"}:
            seen = form.cleaned_data["version"]
            reporting.enter_conditions(request.user, match, form.conditions(), seen, rolls_the_rest)
        if kicking_off:
            reporting.kick_off(request.user, match)

    if form.attempt(save):
        if way_out.startswith("/") and url_has_allowed_host_and_scheme(way_out, None):
            return redirect(way_out)
        return redirect("report" if kicking_off else "pre_match", match.pk)
    # A live page gets the form again only when the conditions have changed.
    gate_version = str(gate.version(sheet))
    context = match_context(
        access,
        match,
        report=match_report(match.rules, sheet),
        gate=gate_version,
        has_new_gate=request.GET.get("gate", gate_version) != gate_version,
    )
    return form_page(request, "matches/pre_match.html", form, context)


def prepare(request: HttpRequest, match_id: int, role: str) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    side, rules, is_trial = role_named(role), match.rules, "HX-Request" in request.headers
    with nullcontext() if is_trial else editing(request, access, match):
        sheet = reporting.working_sheet(access, match)
        form = PreparationForm(posted(request), rules, sheet, side)
        if not is_trial and form.attempt(
            lambda: reporting.prepare(request.user, match, side, form.preparation())
        ):
            return redirect("pre_match", match.pk)
    problem = ""
    if form.is_bound:
        # The running total comes from the rules, tried on a copy with dice that count for nothing.
        try:
            form.is_valid()
            preparation.prepare(rules, sheet, side, form.preparation(), DiceRoller(seed=""))
            petty_cash.check_spending(rules, sheet)
        except RuleError as error:
            problem = error.message
    purse = petty_cash.purses(rules, sheet)[side]
    totals = {"purse": purse, "left": purse.budget - purse.basket.total, "problem": problem}
    if is_trial:
        return render(request, "matches/_basket.html", totals)
    return form_page(
        request,
        "matches/prepare.html",
        form,
        match_context(access, match, side=match.side(side), advice=_advice(rules, purse), **totals),
    )


def _advice(rules: Ruleset, purse: petty_cash.Purse) -> str:
    mechanic = rules.petty_cash.mechanic
    if purse.rating or mechanic == "difference_only":
        return ""
    if mechanic == "declared":
        return _("Gold that you move from the treasury adds to your value. What you do not spend goes back.")
    if purse.role == "favourite" or mechanic == "answering":
        return _("Whatever your treasury pays, your opponent gets as petty cash too.")
    if rules.prayers and rules.prayers.per_unspent and purse.role == "underdog":
        return _("Each {gold} of petty cash that you leave unspent is a prayer.").format(
            gold=gold(rules.prayers.per_unspent)
        )
    return ""


def cancel(request: HttpRequest, match_id: int) -> HttpResponse:
    intro = _(
        "The match goes back to being a fixture, and both rosters are released. The server's rolls stand."
    )
    return _go_back(request, match_id, scheduling.cancel, _("Cancel this match"), intro)


def unlock(request: HttpRequest, match_id: int) -> HttpResponse:
    visit_own_match(request, match_id)[0].require_commissioner()
    intro = _(
        "The pre-match and any events are dropped, and both coaches can change their rosters "
        "until the match is opened again."
    )
    return _go_back(request, match_id, scheduling.unlock, _("Unlock the rosters"), intro)


def _go_back(
    request: HttpRequest,
    match_id: int,
    service: Callable[[Visitor, Match, scheduling.Explanation], Match],
    title: str,
    intro: str,
) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    form = ReasonForm(posted(request))
    if form.attempt(lambda: service(request.user, match, scheduling.Explanation(**form.cleaned_data))):
        messages.success(request, _("The match is a fixture again."))
        return redirect(match)
    context = match_context(
        access, match, title=title, button=title, intro=intro, back=match.get_absolute_url()
    )
    return form_page(request, "simple_form.html", form, context)
