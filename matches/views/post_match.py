"""Confirming or disputing a report, and the guided post-match sequence."""

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.access import Access
from matches import display
from matches.forms.post_match import DisputeForm, PinForm, StepForm
from matches.models import Match, Side
from matches.services import confirming
from matches.services import post_match as steps
from matches.views.lookup import match_context, outcomes_among, visit_own_match
from teams.models import Team
from teams.queries import post_match_entries
from teams.services.guards import step_problem
from teams.views.lookup import team_context, visit_own_team


def _after_confirming(access: Access, match: Match) -> HttpResponse:
    own = [side for side in match.both_sides if side.is_in_post_match and side.team.coach == access.member]
    return redirect("post_match", own[0].team_id) if own else redirect(match)


@require_POST
def confirm(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    run_and_redirect(
        request,
        lambda: confirming.confirm(request.user, match, posted_number(request, "version")),
        match,
        _("The result is confirmed."),
    )
    return _after_confirming(access, match)


def confirm_with_pin(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    holder, sheet = confirming.pin_holder(access, match), match.sheet
    if holder is None or sheet is None or match.is_confirmed:
        return redirect(match)
    form = PinForm(posted(request), holder.name, match.version)
    if form.attempt(
        lambda: confirming.confirm_with_pin(
            request.user, match, form.cleaned_data["pin"], form.cleaned_data["version"]
        )
    ):
        messages.success(request, _("The result is confirmed."))
        return _after_confirming(access, match)
    context = match_context(access, match, holder=holder, report=display.match_report(match.rules, sheet))
    context["has_pin"] = bool(form.errors) or confirming.has_pin(holder)
    return form_page(request, "matches/pin.html", form, context)


def dispute(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    if request.method == "GET":
        confirming.require_disputable(access, match)
    form = DisputeForm(posted(request))
    if form.attempt(lambda: confirming.dispute(request.user, match, form.cleaned_data["comment"])):
        return redirect(match)
    intro = _("Either coach can then change the report and submit it again, or a commissioner rules on it.")
    context = match_context(
        access,
        match,
        title=_("Dispute the report"),
        button=_("Dispute it"),
        intro=intro,
        back=match.get_absolute_url(),
    )
    return form_page(request, "simple_form.html", form, context)


def post_match(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    if team.phase != Team.Phase.POST_MATCH:
        _say_what_came_too_late(request)
        return redirect(team)
    match = get_object_or_404(Match, pk=team.match_id)
    match.league = access.league
    side = next(side for side in match.both_sides if side.team_id == team.pk)
    # The next page shows the entries that come after this one.
    since = team.entries.aggregate(last=Max("pk"))["last"] if request.method == "POST" else 0
    if "close" in request.POST:
        done = _("The post-match of {team} is closed.").format(team=team.name)
        card = _own_card(match, side, since)
        return run_and_redirect(
            request, lambda: steps.close_with_defaults(request.user, match, side.role), card, done
        )
    current = display.post_match(match, side)
    if request.method == "POST" and request.POST.get("step") != current.step:
        # A second tap on the button that ended the previous step, or a page left open.
        _say_what_came_too_late(request)
        return redirect(request.path)
    form = StepForm(posted(request), current)
    if (team.treasury or request.POST.get("deposit_thousands")) and not step_problem(
        access, team, "building"
    ):
        form.add_deposit(access.league.rules.gold_step, team.treasury, team.version)
    if form.attempt(lambda: _take(request, form, match, side)):
        if match.side(side.role).is_in_post_match:
            return redirect(f"{request.path}?since={since}")
        messages.success(request, _("{team} is ready for its next match.").format(team=team.name))
        return redirect(_own_card(match, side, since))
    entries = post_match_entries(team)
    # Straight after confirming, the steps that ran by themselves are news too.
    has_bought = any(entry.kind not in ("played", *team.steps) for entry in entries)
    context = team_context(
        access,
        team,
        match=match,
        current=current,
        reached=[each.step for each in current.steps if each.done],
        entries=entries,
        outcomes=outcomes_among(request, entries, default="" if has_bought else "0"),
    )
    return form_page(request, "matches/post_match.html", form, context)


def _take(request: HttpRequest, form: StepForm, match: Match, side: Side) -> None:
    step = None if form.only_pays else (form.cleaned_data["step"], form.given())
    steps.pay_and_take_step(
        request.user, match, side.role, form.deposit(), form.cleaned_data.get("version"), step
    )


def _own_card(match: Match, side: Side, since: int) -> str:
    return f"{match.get_absolute_url()}?since={since}&side={side.role}#post-match-{side.role}"


def _say_what_came_too_late(request: HttpRequest) -> None:
    typed = ("dice.", "deposit_thousands", "change", "players", "choice")
    if any(value for name, value in request.POST.items() if name.startswith(typed)):
        messages.warning(request, _("That step had already been taken, so what you sent now was not used."))
