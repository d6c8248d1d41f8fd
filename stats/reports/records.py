"""The most that was ever done in one match. Those who are level share a record."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Case, F, Max, Q, QuerySet, When
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from stats import names
from stats.models import Appearance
from stats.reports.columns import named
from stats.scope import Scope


@dataclass(frozen=True)
class Record:
    """Describes a record, and the figure that it goes by."""

    key: str
    name: Any
    figure: Any
    #: A record must be at least this high, since nearly everyone would share a record of one.
    least: int = 2
    #: Both teams then hold the record together.
    is_joint: bool = False


def _of_both(name: str) -> Case:
    return Case(When(is_home=True, then=F(name) + F(f"{name}_against")))


OF_TEAMS = [
    Record(
        "biggest_win",
        _("Biggest win"),
        Case(When(was_conceded=False, then=F("score") - F("score_against"))),
        1,
    ),
    Record("touchdowns", _("Most touchdowns"), F("touchdowns")),
    Record("casualties", _("Most casualties"), F("casualties")),
    Record("completions", _("Most completions"), F("completions")),
    Record("kills", _("Most kills"), F("kills")),
    Record("match_touchdowns", _("Highest-scoring match"), _of_both("touchdowns"), is_joint=True),
    Record("match_casualties", _("Bloodiest match"), _of_both("casualties"), is_joint=True),
]
OF_PLAYERS = [
    Record("spp", _("Most SPP"), F("spp")),
    Record("touchdowns", _("Most touchdowns"), F("touchdowns")),
    Record("casualties", _("Most casualties"), F("casualties")),
    Record("completions", _("Most completions"), F("completions")),
    Record("interceptions", _("Most interceptions"), F("interceptions")),
    Record("kills", _("Most kills"), F("kills")),
]


def _columns(holder: Column, prefix: str) -> list[Column]:
    def record(row: names.Values) -> Name:
        match = names.match(row, prefix)
        return Name(str(row["record"].name), match.url, row["record"].key, match.name)

    return [
        named("record", _("Record"), record),
        holder,
        named("match", _("Match"), lambda row: names.match(row, prefix), unseen=True),
        Column("played_at", _("Date"), "day", value=lambda row: row[f"{prefix}played_at"], roomy=True),
        Column("figure", _("Number"), short=_("No.")),
    ]


def _team(row: names.Values) -> Name:
    return Name(gettext("Both teams")) if row["record"].is_joint else names.team(row)


TEAM_COLUMNS = _columns(named("team", _("Team"), _team), "")
PLAYER_COLUMNS = _columns(named("player", _("Player"), names.player), "game__")


def of_teams(scope: Scope) -> Table:
    games = scope.games().order_by("played_at", "match_id", "-is_home")
    rows = _holders(games, OF_TEAMS, [*names.team_fields(), *names.match_fields()])
    return Table("teams", gettext("Team records"), TEAM_COLUMNS, rows, empty=_empty())


def of_players(scope: Scope) -> Table:
    appearances = Appearance.objects.filter(game__in=scope.games())
    appearances = appearances.order_by("game__played_at", "game__match_id", "player__number", "player_id")
    rows = _holders(appearances, OF_PLAYERS, [*names.player_fields(), *names.match_fields("game__")])
    return Table("players", gettext("Player records"), PLAYER_COLUMNS, rows, empty=_empty())


def _holders(among: QuerySet[Any], records: list[Record], fields: list[str]) -> list[dict[str, Any]]:
    figures = {f"its_{record.key}": record for record in records}
    most = among.aggregate(**{alias: Max(record.figure) for alias, record in figures.items()})
    if not (
        held := {alias: most[alias] for alias, each in figures.items() if (most[alias] or 0) >= each.least}
    ):
        return []
    among = among.annotate(**{alias: figures[alias].figure for alias in held})
    rows = list(among.filter(Q(*held.items(), _connector=Q.OR)).values(*fields, *held))
    return [
        row | {"record": figures[alias], "figure": figure}
        for alias, figure in held.items()
        for row in rows
        if row[alias] == figure
    ]


def _empty() -> str:
    return gettext("No records yet. Report a match to set the first.")
