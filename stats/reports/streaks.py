"""Runs of results. A friendly or an unplayed match neither adds to a run nor ends it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from stats import names
from stats.models import Game
from stats.reports.columns import named
from stats.scope import Holder, Scope

SHORTEST = 2
_ORDER_OF_PLAY = ("played_at", "match_id", "-is_home")


@dataclass(frozen=True)
class Kind:
    """Describes a kind of streak, and the outcomes that continue it."""

    title: Any
    outcomes: tuple[str, ...]


KINDS = {
    "wins": Kind(_("Wins in a row"), ("win",)),
    "unbeaten": Kind(_("Games unbeaten"), ("win", "draw")),
    "losses": Kind(_("Losses in a row"), ("loss",)),
}


@dataclass
class Run:
    """Holds a team's or a coach's longest streak of one kind."""

    length: int
    #: These are the row ids of the run's first and last games.
    first: int
    last: int
    #: This is the length of the run that the holder is on now.
    current: int


def _holder(row: names.Values) -> Name | None:
    return names.team(row["last"]) if row["holder"] == "team" else names.coach(row["last"])


def _end(game: names.Values) -> Name:
    match = names.match(game)
    text = gettext("{score}–{against} v {team}").format(
        score=game["score"], against=game["score_against"], team=game["opponent__name"]
    )
    return Name(text, match.url, match.id)


COLUMNS = [
    named("holder", _("Name"), _holder),
    named("first", _("First match"), lambda row: _end(row["first"]), roomy=True),
    named("last", _("Last match"), lambda row: _end(row["last"])),
    Column("current", _("Current run"), short=_("Now"), roomy=True),
    Column("length", _("Longest run"), short=_("Run")),
]


def longest(results: list[tuple[int, str]], kind: Kind) -> Run | None:
    """Return the longest run of this kind, or the latest of equal ones.

    `results` are in the order of play.
    """
    runs = [
        [game for game, _outcome in run]
        for holds, run in groupby(results, lambda result: result[1] in kind.outcomes)
        if holds
    ]
    best = max(reversed(runs), key=len, default=[])
    if len(best) < SHORTEST:
        return None
    return Run(len(best), best[0], best[-1], len(runs[-1]) if results[-1][1] in kind.outcomes else 0)


def streaks(scope: Scope, holder: Holder, kinds: list[str]) -> list[Table]:
    results: dict[int, list[tuple[int, str]]] = defaultdict(list)
    in_order = scope.games().order_by(*_ORDER_OF_PLAY)
    for holder_id, game, outcome in in_order.values_list(holder, "pk", "outcome"):
        results[holder_id].append((game, outcome))
    runs = {key: [run for own in results.values() if (run := longest(own, KINDS[key]))] for key in kinds}
    ends = {game for own in runs.values() for run in own for game in (run.first, run.last)}
    fields = ("pk", *names.team_fields(), *names.coach_fields(), *names.match_fields())
    games = {row["pk"]: row for row in Game.objects.filter(pk__in=ends).values(*fields)}
    empty = gettext("No one has a run of two games yet.")
    tables = []
    for key, own in runs.items():
        rows = [
            vars(run) | {"holder": holder, "first": games[run.first], "last": games[run.last]} for run in own
        ]
        tables.append(Table(key, str(KINDS[key].title), COLUMNS, rows, "-length", True, empty, page_size=10))
    return tables


def best_runs(games: QuerySet[Game]) -> dict[str, Run | None]:
    """Return the longest run of each kind in one team's or coach's games."""
    results = list(games.order_by(*_ORDER_OF_PLAY).values_list("pk", "outcome"))
    return {key: longest(results, kind) for key, kind in KINDS.items()}
