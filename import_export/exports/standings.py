"""The tables of several stages, one below the other."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions.models import Stage
from competitions.standings import tables
from import_export.exports.games import race_name
from import_export.exports.selection import Selection
from interface.reports.columns import Column
from interface.reports.tables import Table
from rulebook.schema import Ruleset

FIGURES = [
    Column("played", gettext_lazy("Played")),
    Column("wins", gettext_lazy("Won")),
    Column("draws", gettext_lazy("Drawn")),
    Column("losses", gettext_lazy("Lost")),
    Column("td_for", gettext_lazy("TD for")),
    Column("td_against", gettext_lazy("TD against")),
    Column("td_difference", gettext_lazy("TD difference")),
    Column("casualties_for", gettext_lazy("Casualties for")),
    Column("casualties_against", gettext_lazy("Casualties against")),
    Column("casualty_difference", gettext_lazy("Casualty difference")),
    Column("bonus_points", gettext_lazy("Bonus points")),
    Column("points", gettext_lazy("Points")),
    Column("score", gettext_lazy("Score"), decimals=4, trims_zeros=True),
    Column("placed_by_name", gettext_lazy("Placed by"), "text"),
]
COLUMNS = [
    Column("season", gettext_lazy("Season"), "text"),
    Column("competition", gettext_lazy("Competition"), "text"),
    Column("stage", gettext_lazy("Stage"), "text"),
    Column("rank", gettext_lazy("Rank")),
    Column("team", gettext_lazy("Team"), "text"),
    Column("coach", gettext_lazy("Coach"), "text"),
    Column("race", gettext_lazy("Race"), "text"),
    *FIGURES,
    Column("note", gettext_lazy("Note"), "text"),
]


def standings_table(selection: Selection) -> Table:
    wanted = set(selection.stages().values_list("pk", flat=True))
    seasons = selection.league.seasons.filter(stages__in=wanted).distinct().reverse()
    rules, rows = selection.league.rules, []
    for season in seasons.prefetch_related("stages"):
        stages = [stage for stage in season.stages.all() if stage.pk in wanted]
        found = tables.tables_of(stages)
        rows += [_row(rules, stage, line) for stage in stages for line in found[stage.pk]]
    return Table("tables", _("Tables"), COLUMNS, rows)


def _row(rules: Ruleset, stage: Stage, line: tables.TableRow) -> dict[str, Any]:
    figures = line.row.figures
    notes = [figures.barred, *(f"{award.label}: {award.amount:+}" for award in figures.awards.lines)]
    return {
        "season": stage.season.name,
        "competition": stage.competition.name,
        "stage": stage.name,
        "rank": line.row.rank,
        "team": line.row.name,
        "coach": line.entrant.coach.name,
        "race": race_name(rules, line.team.race),
        **{column.key: column.of(line.row) for column in FIGURES},
        "note": "; ".join(filter(None, notes)),
    }
