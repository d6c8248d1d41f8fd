"""Confirming or disputing a report, and the guided post-match sequence."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import form_page, posted, posted_number, press
from leagues.access import Access
from matches import display
from matches.forms.aftermath import DisputeForm, PinForm, StepForm
from matches.models import Match
from matches.services import confirming
from matches.services import post_match as steps
from matches.views.lookup import match_context, visit_own_match
from teams.models import Team
from teams.views.lookup import team_context, visit_own_team


def _after_confirming(access: Access, match: Match) -> HttpResponse:
    own = [side for side in match.both_sides if side.is_in_post_match and side.team.coach == access.member]
    return redirect("post_match", own[0].team_id) if own else redirect(match)


@require_POST
def confirm(request: HttpRequest, match_id: int) -> HttpResponse:
    access, match = visit_own_match(request, match_id)
    press(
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
        return redirect(team)
    match = get_object_or_404(Match, pk=team.match_id)
    side = next(side for side in match.both_sides if side.team_id == team.pk)
    if "close" in request.POST:
        done = _("The post-match of {team} is closed.").format(team=team.name)
        return press(request, lambda: steps.close_with_defaults(request.user, match, side.role), match, done)
    current = display.post_match(match, side)
    if request.method == "POST" and request.POST.get("step") != current.step:
        # A second tap on the button that ended the previous step.
        return redirect(request.path)
    form = StepForm(posted(request), current)
    if form.attempt(
        lambda: steps.take_step(request.user, match, side.role, form.cleaned_data["step"], form.given())
    ):
        if match.side(side.role).is_in_post_match:
            return redirect(request.path)
        messages.success(request, _("{team} is ready for its next match.").format(team=team.name))
        return redirect(f"{match.get_absolute_url()}#aftermath")
    reached = [each.step for each in current.steps if each.done]
    return form_page(
        request,
        "matches/post_match.html",
        form,
        team_context(access, team, match=match, current=current, reached=reached),
    )
