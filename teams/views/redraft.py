"""A team's page for the season change: first the recovery rolls, then the redraft."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from interface.pages import form_page, posted
from rulebook.team.redraft import funds
from teams.forms.redraft import RecoveryForm, RedraftForm
from teams.services import redrafting
from teams.views.lookup import team_context, visit_own_team


def recovery(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    rules = access.league.rules
    ailments = redrafting.require_redraft(rules, team).ailments
    form = RecoveryForm(posted(request), rules, ailments)
    if not ailments or form.attempt(lambda: redrafting.recover(request.user, team, form.given())):
        return redirect("redraft", team.pk)
    intro = _(
        "Over the break, players may get over niggling injuries and grudges, and retired ones over more."
    )
    context = team_context(
        access, team, title=_("Rest and recovery"), intro=intro, button=_("Roll, or use my dice")
    )
    return form_page(request, "simple_form.html", form, context)


def redraft(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    rules = access.league.rules
    current = redrafting.require_redraft(rules, team)
    if current.ailments:
        return redirect("recovery", team.pk)
    form = RedraftForm(posted(request), rules, current)
    if "HX-Request" in request.headers:
        return render(request, "teams/_budget.html", {"draft": form.checked()})
    if form.attempt(lambda: redrafting.save_redraft(request.user, team, form.listed())):
        messages.success(request, _("The redraft is saved. You can change it until the team's next match."))
        return redirect(team)
    recovered = team.entries.filter(kind="recovered", is_live=True, pk__gt=current.opened_by.pk).first()
    context = team_context(
        access,
        team,
        draft=form.checked(),
        funds=funds(rules, current.team, current.terms),
        recovered=recovered,
    )
    return form_page(request, "teams/redraft.html", form, context)
