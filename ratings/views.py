from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from interface.pages import press
from leagues.access import visit_slug
from ratings import services
from ratings.models import Recalculation


def ratings(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    league = access.league
    if request.method == "POST":
        return press(
            request,
            lambda: services.request_recalculation(request.user, league),
            request.path,
            _("The recalculation is queued."),
        )
    rows, runs = list(league.ratings.select_related("team", "coach")), list(league.recalculations.all())
    context = {
        "access": access,
        "tab": "ratings",
        "rules": league.rules,
        "tables": [
            (_("Teams"), [row for row in rows if row.team]),
            (_("Coaches"), [row for row in rows if row.coach]),
        ],
        "latest": runs[0] if runs else None,
        "done": next((run for run in runs if run.state == Recalculation.State.DONE), None),
    }
    return render(request, "ratings/ratings.html", context)
