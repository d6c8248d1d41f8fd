from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.quotas import check_new_league
from accounts.services import signed_in
from interface.forms import version_field
from interface.pages import form_page, page_of, posted
from leagues.access import visit_slug
from leagues.filters import LogFilter
from leagues.forms.leagues import LeagueForm, NewLeagueForm
from leagues.services import leagues
from rulebook.inputs import read


@login_required
def new_league(request: HttpRequest) -> HttpResponse:
    check_new_league(signed_in(request.user))
    form = NewLeagueForm(posted(request))
    if form.attempt(lambda: leagues.create_league(request.user, read(leagues.NewLeague, form.cleaned_data))):
        return redirect(form.outcome)
    return form_page(
        request, "simple_form.html", form, {"title": _("Start a league"), "button": _("Start the league")}
    )


def league(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    context = {"access": access, "tab": "home", "posts": access.league.posts.all()[:3]}
    return render(request, "leagues/league.html", context)


def details(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    form = LeagueForm(
        posted(request), initial={name: getattr(access.league, name) for name in LeagueForm.base_fields}
    )
    form.fields["version"] = version_field(access.league.version)

    def save() -> None:
        changes = {name: form.cleaned_data[name] for name in LeagueForm.base_fields}
        leagues.update_league(request.user, access.league, changes, form.cleaned_data["version"])

    if form.attempt(save):
        messages.success(request, _("The league's details are saved."))
        return redirect(request.path)
    return form_page(
        request, "leagues/settings.html", form, {"access": access, "tab": "settings", "part": "details"}
    )


def log(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_member()
    filters = LogFilter(request.GET, access.league.log.select_related("actor"))
    members = [("", _("Anyone")), *access.league.members.values_list("pk", "name")]
    filters.form.fields["actor"].widget = forms.Select(choices=members)
    filters.form.label_suffix = ""
    context = {"access": access, "tab": "log", "form": filters.form, "page": page_of(request, filters.qs)}
    return render(request, "leagues/log.html", context)
