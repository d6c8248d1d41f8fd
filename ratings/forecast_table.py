"""A stage's last finished forecast, as a table."""

from operator import itemgetter
from typing import Any

from django.db.models import Exists
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions import queries
from competitions.models import Stage
from competitions.standings import tables
from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from ratings.models import Forecast, Recalculation
from rulebook.forecast.tally import Tally


def as_chance(fraction: float) -> str:
    """Format a simulated chance, never rounding it to impossible or certain."""
    percent = round(100 * fraction)
    return "<1%" if fraction and not percent else ">99%" if percent == 100 and fraction < 1 else f"{percent}%"


class ChanceColumn(Column):
    def html(self, row: Any) -> str:
        return escape(as_chance(self.of(row)))


COLUMNS = [
    Column("team", gettext_lazy("Team"), "name"),
    Column("points", gettext_lazy("Expected points"), short=gettext_lazy("Pts"), decimals=1, roomy=True),
    Column(
        "place",
        gettext_lazy("Average place"),
        short=gettext_lazy("Place"),
        decimals=1,
        roomy=True,
        lowest_is_best=True,
    ),
    ChanceColumn("first", gettext_lazy("First place"), "percent", short=gettext_lazy("First")),
    ChanceColumn("promotion", gettext_lazy("Promotion"), "percent", short=gettext_lazy("Up")),
    ChanceColumn("play_offs", gettext_lazy("Play-offs"), "percent"),
    ChanceColumn("relegation", gettext_lazy("Relegation"), "percent", short=gettext_lazy("Down")),
]


def forecast_of(stage: Stage) -> Forecast | None:
    """Return the stage's forecast for display, marked as due if the ratings that it follows are."""
    if stage.season.is_finished:
        return None
    runs = Recalculation.objects.filter(
        league=stage.season.league_id, state__in=[Recalculation.State.PENDING, Recalculation.State.RUNNING]
    )
    found = Forecast.objects.defer("tally").annotate(awaits_ratings=Exists(runs)).filter(pk=stage.pk).first()
    if found and found.awaits_ratings:
        found.is_due = True
    return found


def table(stage: Stage, forecast: Forecast | None, all_columns: bool = False) -> Table:
    """Return a stage's forecast as a table."""
    found = rows(stage, forecast)
    columns = [each for each in COLUMNS if all_columns or not found or found[0][each.key] is not None]
    if forecast and forecast.is_due:
        empty = _("The forecast is being worked out.")
    else:
        empty = _(
            "A stage has a forecast while it has games left and all of its fixtures are drawn, unless the "
            "league has too many fixtures in running seasons to forecast them all."
        )
    # Not sorted by the column, which on a phone would take the room of a chance.
    return Table("forecast", _("Forecast"), columns, sorted(found, key=itemgetter("place")), empty=empty)


def rows(stage: Stage, forecast: Forecast | None) -> list[dict[str, Any]]:
    """Return each team's chances from the forecast's result."""
    if forecast is None or not (result := forecast.result):
        return []
    tally, zones = Tally.model_validate(result["tally"]), tables.scoring_of(stage).zones
    teams = {entrant.team_id: entrant.team for entrant in stage.entrants.select_related("team")}
    play_offs = _play_off_places(stage)

    def chance(number: int, places: set[int]) -> float | None:
        counts = enumerate(tally.eligible_places[number], start=1)
        return sum(count for place, count in counts if place in places) / tally.seasons if places else None

    return [
        {
            "team": Name.of_team(teams[team]),
            "points": tally.points[number] / tally.seasons,
            "place": sum(place * count for place, count in enumerate(tally.places[number], 1))
            / tally.seasons,
            "first": chance(number, {1}),
            "promotion": chance(number, set(range(1, zones.promotion + 1))),
            "play_offs": chance(number, play_offs),
            "relegation": tally.relegated[number] / tally.seasons if zones.relegation else None,
        }
        for number, team in enumerate(result["teams"])
        if team in teams
    ]


def _play_off_places(stage: Stage) -> set[int]:
    """Return the places that the scoring marks as play-offs, or else those that go on to a later stage."""
    if not stage.scoring.zones.is_automatic("play_offs"):
        zones = tables.scoring_of(stage).zones
        return set(range(zones.promotion + 1, zones.promotion + zones.play_offs + 1))
    return set(range(1, queries.places_going_on(stage) + 1))
