"""Pages for drafting, typing in and approving a team."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import form_page, posted, posted_number, run_and_redirect
from interface.refusals import check_version
from leagues.access import Access, visit_slug
from leagues.editing import editing
from rulebook.errors import RuleError
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.inputs import read
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.team.drafting.draft_changes import draft_changes
from teams.forms.details import VerdictForm
from teams.forms.draft import DraftForm, NewTeamForm, race_choices
from teams.forms.existing import ExistingTeamForm
from teams.models import Team
from teams.queries import state_of
from teams.services import founding
from teams.services.guards import require_unlocked, unless_changed
from teams.views.lookup import team_context, visit_own_team, visit_team


def new_team(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_member()
    form = NewTeamForm(posted(request), access)

    def create() -> Team:
        given = {name: value for name, value in form.cleaned_data.items() if name != "typed_in"}
        return founding.create_team(request.user, access.league, read(founding.NewTeam, given))

    if form.attempt(create):
        return redirect("type_in_team" if form.cleaned_data.get("typed_in") else "draft", form.outcome.pk)
    context = {"access": access, "tab": "teams", "title": _("Draft a team"), "button": _("Pick the players")}
    return form_page(request, "teams/new.html", form, context)


def _race_asked_for(request: HttpRequest, rules: Ruleset, team: Team) -> Race:
    """Return the race that the builder shows.

    A team that was imported with no race starts from the first that it can have.
    """
    own = race_choices(rules)[0][0] if team.race == PLACEHOLDER_RACE else team.race
    return rules.race(request.GET.get("race") or own)


def builder(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    founding.require_open_draft(team)
    rules = access.league.rules
    race = _race_asked_for(request, rules, team)
    form = DraftForm(posted(request), rules, race, state_of(team), team.version)
    if "HX-Request" in request.headers:
        bar = _bar(access, form, team, posted_number(request, "version"))
        return render(request, "teams/_budget.html", bar)

    def save() -> None:
        version = form.cleaned_data["version"]
        unless_changed(
            request.user, team, version, lambda: founding.save_draft(request.user, team, form.listed())
        )

    if form.attempt(save):
        messages.success(request, _("The draft is saved."))
        return redirect(team)
    context = team_context(access, team, race=race, rules=rules, **_bar(access, form, team))
    context["races"] = race_choices(rules, race.key)
    context["loses_approval"] = founding.loses_approval(access, team)
    return form_page(request, "teams/builder.html", form, context)


def _bar(access: Access, form: DraftForm, team: Team, version: int | None = None) -> dict[str, Any]:
    """Return the context of the bar under the builder, which names whatever would refuse the save."""
    checked = form.checked()
    try:
        require_unlocked(team)
        check_version(team.version, version)
    except RuleError as error:
        checked.problems.insert(0, error)
    is_changed = bool(draft_changes(form.rules, form.before, checked.team))
    keeps_approval = team.approval == Team.Approval.APPROVED and not (
        is_changed and founding.loses_approval(access, team)
    )
    return {"draft": checked, "needs_approval": not keeps_approval}


def type_in(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    access.require_commissioner()
    with editing(request, access, team):
        rules, state = access.league.rules, state_of(team)
        can_change_race = not state.roster
        if can_change_race and (race := _race_asked_for(request, rules, team)).key != state.race:
            state.race, state.choices = race.key, {}
        form = ExistingTeamForm(posted(request), rules, state)
        if form.attempt(lambda: founding.save_draft(request.user, team, form.listed(), existing=True)):
            messages.success(request, _("The team is saved."))
            return redirect(team)
    races = race_choices(rules, state.race) if can_change_race else []
    return form_page(
        request, "teams/type_in.html", form, team_context(access, team, race=form.race, races=races)
    )


@require_POST
def approve(request: HttpRequest, team_id: int) -> HttpResponse:
    _access, team = visit_team(request, team_id)
    done = _("{team} is approved.").format(team=team.name)
    seen = posted_number(request, "version")
    return run_and_redirect(
        request, lambda: founding.judge(request.user, team, founding.Verdict(), seen), team, done
    )


def send_back(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    access.require_commissioner()
    form = VerdictForm(posted(request))
    if form.attempt(
        lambda: founding.judge(request.user, team, founding.Verdict(approve=False, **form.cleaned_data))
    ):
        return redirect(team)
    title = _("Send {team} back").format(team=team.name)
    return form_page(
        request, "simple_form.html", form, team_context(access, team, title=title, button=_("Send it back"))
    )


@require_POST
def delete(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    then = reverse("teams", args=[access.league.slug])
    return run_and_redirect(
        request, lambda: founding.delete_team(request.user, team), then, _("The team is deleted.")
    )
