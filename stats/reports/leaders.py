"""The teams, coaches and races that lead a league."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Max
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name, sortable_text
from interface.reports.tables import Table
from stats import names
from stats.reports.columns import RESULTS, named
from stats.scope import Scope
from stats.sums import summed

TEAM_COLUMNS = [named("team", _("Team"), lambda row: names.team(row, note=row["race_called"])), *RESULTS]
COACH_COLUMNS = [named("coach", _("Coach"), names.coach), *RESULTS]
RACE_COLUMNS = [
    named("race", _("Race"), lambda row: Name(row["race_called"], id=row["race"])),
    Column("teams", _("Teams"), roomy=True),
    *RESULTS,
]


def teams(scope: Scope) -> Table:
    rows = summed(scope.games(), *names.team_fields(), race_called=Max("race_name"))
    return _table("teams", gettext("Teams"), TEAM_COLUMNS, rows, "team__name")


def coaches(scope: Scope) -> Table:
    rows = summed(scope.games(), *names.coach_fields())
    return _table("coaches", gettext("Coaches"), COACH_COLUMNS, rows, "coach__name")


def races(scope: Scope) -> Table:
    rows = summed(scope.games(), "race", race_called=Max("race_name"), teams=Count("team", distinct=True))
    today = scope.league.rules.races
    for row in rows:
        if row["race"] in today:
            row["race_called"] = today[row["race"]].name
    return _table("races", gettext("Races"), RACE_COLUMNS, rows, "race_called")


def _table(key: str, title: str, columns: Sequence[Column], rows: list[dict[str, Any]], name: str) -> Table:
    rows.sort(key=lambda row: (-row["win_rate"], -row["touchdown_difference"], sortable_text(row[name])))
    empty = gettext("This fills in once a match has been confirmed.")
    return Table(key, title, columns, rows, "-wins", ranked=True, empty=empty)
