"""Pages for a team's name, colour and coach, and its players' names and numbers."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from interface.forms import nested
from interface.pages import form_page, posted
from leagues.editing import editing
from rulebook.inputs import read
from teams.forms.details import ShirtsForm, TeamForm
from teams.models import IMPORTED
from teams.queries import state_of
from teams.services import details
from teams.services.founding import is_unplayed
from teams.views.lookup import team_context, visit_own_team


def edit(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    with editing(request, access, team):
        form = TeamForm(posted(request), access, team)
        if form.attempt(lambda: details.update_team(request.user, team, form.cleaned_data)):
            messages.success(request, _("The team's details are saved."))
            return redirect(team)
    can_delete = is_unplayed(team) and not team.entries.filter(kind=IMPORTED, is_live=True).exists()
    return form_page(request, "teams/edit.html", form, team_context(access, team, can_delete=can_delete))


def shirts(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_own_team(request, team_id)
    with editing(request, access, team):
        form = ShirtsForm(posted(request), state_of(team))
        if form.attempt(
            lambda: details.relabel(
                request.user, team, read(details.Shirts, {"players": {}, **nested(form.cleaned_data)})
            )
        ):
            messages.success(request, _("The names and numbers are saved."))
            return redirect(team)
    return form_page(request, "teams/shirts.html", form, team_context(access, team))
