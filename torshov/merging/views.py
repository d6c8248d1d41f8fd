from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from interface.forms import Form, choice
from interface.pages import form_page, posted
from leagues.access import visit
from leagues.models import Member
from rulebook.inputs import read
from teams.models import Team
from torshov.merging.coaches import merge_coaches
from torshov.merging.outcome import Merge, MergeOutcome
from torshov.merging.teams import merge_teams


class MergeForm(Form):
    def __init__(self, data: Any, others: QuerySet[Any]) -> None:
        super().__init__(data)
        gone = {"invalid_choice": _("That one is no longer here. It may have been merged already.")}
        options = [("", _("Choose")), *others.values_list("pk", "name")]
        self.fields["duplicate"] = choice(_("The duplicate"), options, error_messages=gone)
        self.fields["reason"] = forms.CharField(label=_("Reason, for the audit log"), required=False)


def team(request: HttpRequest, team_id: int) -> HttpResponse:
    kept = get_object_or_404(Team.objects.select_related("league"), pk=team_id)
    context = {"tab": "teams", "back": reverse("edit_team", args=[kept.pk])}
    return _page(request, kept, merge_teams, kept.get_absolute_url(), context)


def coach(request: HttpRequest, member_id: int) -> HttpResponse:
    kept = get_object_or_404(Member.objects.select_related("league"), pk=member_id)
    context = {"tab": "members", "back": reverse("edit_member", args=[kept.pk])}
    return _page(request, kept, merge_coaches, reverse("coach", args=[kept.pk]), context)


def _page(
    request: HttpRequest,
    kept: Team | Member,
    merge: Callable[..., MergeOutcome],
    then: str,
    context: dict[str, Any],
) -> HttpResponse:
    access = visit(request, kept.league)
    access.require_commissioner()
    form = MergeForm(posted(request), type(kept).objects.filter(league=kept.league).exclude(pk=kept.pk))
    is_preview = "confirm" not in request.POST
    is_done = form.attempt(lambda: merge(request.user, kept, read(Merge, form.cleaned_data), is_preview))
    if is_done and not is_preview:
        messages.success(request, form.outcome.summary)
        return redirect(then)
    return form_page(request, "leagues/merge.html", form, {"access": access, "kept": kept, **context})
