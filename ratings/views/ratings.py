"""A league's ratings, and the state of its batch."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from interface.pages import run_and_redirect
from interface.reports.columns import Column, Name
from interface.reports.tables import Table, table_page
from leagues.access import visit_slug
from ratings.models import Rating, Recalculation
from ratings.services.runs import request_recalculation
from rulebook.ratings import system_names, system_summaries

RUNS_SHOWN = 5


def ratings(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    league = access.league
    if request.method == "POST":
        return run_and_redirect(
            request,
            lambda: request_recalculation(request.user, league),
            request.path,
            _("The recalculation is queued."),
        )
    # The runs come first, so that a page with old ratings always knows that newer ones are on their way.
    runs = list(league.recalculations.all()[:RUNS_SHOWN])
    rows = list(league.ratings.select_related("team__coach", "coach", "run"))
    done = rows[0].run if rows else None
    system = done.system if done else league.rules.rating
    finished = next((run for run in runs if not run.is_under_way), None)
    context = {
        "access": access,
        "tab": "ratings",
        "rules": league.rules,
        "system": system,
        "system_name": system_names()[system.mechanic],
        "system_summary": system_summaries()[system.mechanic],
        "has_deviations": any(row.deviation for row in rows),
        "done": done,
        "runs": runs,
        "under_way": next((run for run in reversed(runs) if run.is_under_way), None),
        "failed": finished if finished and finished.state == Recalculation.State.FAILED else None,
    }
    tables = [
        _table("teams", _("Teams"), _("Team"), [row for row in rows if row.team]),
        _table("coaches", _("Coaches"), _("Coach"), [row for row in rows if row.coach]),
    ]
    return table_page(request, "ratings/ratings.html", context, tables)


def _table(key: str, title: str, heading: str, rows: list[Rating]) -> Table:
    columns = [
        Column("name", heading, "name", value=_name),
        Column("games", _("Games"), short=_("P"), roomy=True),
        Column("change", _("Change in the last game"), "signed", short=_("Last")),
        Column("value", _("Rating")),
    ]
    if any(row.deviation for row in rows):
        columns.append(Column("deviation", _("Uncertainty"), short="±", lowest_is_best=True))
    empty = _("Ratings appear after the first confirmed match.")
    return Table(key, title, columns, rows, sort="-value", ranked=True, empty=empty)


def _name(row: Rating) -> Name:
    if team := row.team:
        return Name(team.name, reverse("team_trends", args=[team.pk]), team.pk, team.coach.name, team.colour)
    return Name(str(row), reverse("coach_trends", args=[row.coach_id]), row.coach_id)
