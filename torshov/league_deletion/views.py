from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from interface.forms import Form
from interface.pages import form_page, posted
from leagues.access import visit_slug
from leagues.api.views import LeagueViewSet
from rulebook.inputs import Input, Name
from torshov.league_deletion.deleting import delete_league


class LeagueDeletionForm(Form):
    name = forms.CharField(
        label=gettext_lazy("Type the league’s name"), widget=forms.TextInput({"autocomplete": "off"})
    )


def delete(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    league, form = access.league, LeagueDeletionForm(posted(request))
    if form.attempt(lambda: delete_league(request.user, league, form.cleaned_data["name"])):
        messages.success(request, _("{league} is deleted.").format(league=league.name))
        return redirect("front")
    held = {
        _("Members"): league.members.count(),
        _("Teams"): league.teams.count(),
        _("Results"): league.matches.filter(status="confirmed").count(),
    }
    return form_page(
        request, "leagues/delete.html", form, {"access": access, "tab": "settings", "held": held}
    )


class LeagueDeletion(Input):
    name: Name = Field(description="The league's name, to show that you mean it.")


class DeletableLeagueViewSet(LeagueViewSet):
    @extend_schema(request=LeagueDeletion, responses={204: None})
    @action(["post"], detail=True, url_path="delete")
    def delete_league(self, request: Request, slug: str) -> Response:
        """Delete the league and all that it holds, for good."""
        delete_league(request.user, self.get_object(), self.read(LeagueDeletion).name)
        return Response(status=204)
