"""Making a league's rows afresh from its match sheets."""

from collections.abc import Callable
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from leagues.access import Access
from leagues.locking import locked
from stats import counting, honours, recording
from stats.models import Appearance, Game, Honour, PlayerTotal

MATCHES_AT_A_TIME = 200


def rebuild(league_id: int, report: Callable[[float], None] = lambda share: None) -> None:
    """Replace all of a league's statistics, from its match sheets."""
    with locked(league_id) as league:
        Game.objects.filter(league=league).delete()
        PlayerTotal.objects.filter(league=league).delete()
        Honour.objects.filter(season__league=league).delete()
        matches = counting.confirmed().filter(league=league)
        ids = list(matches.values_list("pk", flat=True))
        for start in range(0, len(ids), MATCHES_AT_A_TIME):
            report(start / len(ids))
            recording.store(matches.filter(pk__in=ids[start : start + MATCHES_AT_A_TIME]))
        totals = recording.totals(league_id, Appearance.objects.filter(game__league=league))
        PlayerTotal.objects.bulk_create(totals, batch_size=2000)
        for season in league.seasons.exclude(final_rules=None):
            Honour.objects.bulk_create(honours.due(season))


def follow_history(access: Access, report: Callable[[float], None], **signal: Any) -> None:
    rebuild(access.league.pk, report)


def catch_up(**signal: Any) -> None:
    """Fill in the statistics of leagues that lack them after an upgrade.

    This is no migration, since reading a sheet takes today's code, and that needs today's tables.
    """
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    missing = counting.confirmed().exclude(pk__in=Game.objects.values("match"))
    for league_id in set(missing.prefetch_related(None).values_list("league", flat=True)):
        rebuild(league_id)
