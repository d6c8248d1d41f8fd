"""A team's page for the season change: the recovery rolls and the redraft."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from interface.pages import form_page, posted
from leagues.editing import editing
from rulebook.team.between_seasons.redraft import funds
from teams.forms.redraft import RecoveryForm, RedraftForm
from teams.models import Team
from teams.services import redrafting
from teams.views.lookup import team_context, visit_own_team


def recovery(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    rules = access.league.rules
    current = redrafting.require_redraft(rules, team)
    if not current.ailments and any(faces for name, faces in request.POST.items() if "dice." in name):
        messages.warning(
            request, _("The rolls had already been made, so the dice that you sent were not used.")
        )
    form = RecoveryForm(posted(request), current.ailments)
    if not current.ailments or form.attempt(lambda: redrafting.recover(request.user, team, form.given())):
        return redirect("journal" if current.saved else "redraft", team.pk)
    intro = _(
        "Over the break, players may get over niggling injuries and grudges, and retired ones over more."
    )
    if current.saved:
        intro += " " + _("The redraft cannot be changed after these rolls.")
    context = team_context(
        access, team, title=_("Rest and recovery"), intro=intro, button=_("Roll, or use my dice")
    )
    return form_page(request, "simple_form.html", form, context)


def redraft(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    rules = access.league.rules
    if "HX-Request" in request.headers:
        form = RedraftForm(posted(request), rules, redrafting.require_redraft(rules, team))
        return render(request, "teams/_budget.html", {"draft": form.checked()})
    with editing(request, access, team):
        current = redrafting.require_redraft(rules, team)
        if current.ailments and not current.saved:
            return redirect("recovery", team.pk)
        form = RedraftForm(posted(request), rules, current)
        is_saved = form.attempt(lambda: redrafting.save_redraft(request.user, team, form.listed()))
    if is_saved:
        if team.phase == Team.Phase.REDRAFT:
            return redirect("recovery", team.pk)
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
