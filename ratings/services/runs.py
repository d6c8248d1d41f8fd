"""Queueing a league's recalculation, and seeing it through whatever happens to the workers.

A run holds the league's lock only to begin and to publish, so results can be confirmed while it works.
"""

import logging
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Visitor
from infrastructure.background import queue_task
from infrastructure.leases import MAX_ATTEMPTS, Lease
from infrastructure.outages import is_outage
from leagues.access import Access
from leagues.locking import as_commissioner, locked
from leagues.models import League
from ratings.models import Recalculation
from ratings.services import forecasts, handicaps, rating
from rulebook.messages import message

logger = logging.getLogger(__name__)
State = Recalculation.State

#: A run waits this long, so that further changes can share it.
SETTLING_SECONDS = 2
LEASE = Lease(settings.LEASE_SECONDS)
RUNS_KEPT = 20


def queue(access: Access, **signal: Any) -> Recalculation:
    """Queue a recalculation, unless one is pending. The caller holds the league's lock."""
    run, is_new = Recalculation.objects.get_or_create(league=access.league, state=State.PENDING)
    if is_new:
        transaction.on_commit(partial(send, run.pk, SETTLING_SECONDS))
    return run


def send(run_id: int, after: float = 0) -> None:
    """Queue the run's task."""
    queue_task("ratings.tasks.recalculate", run_id, after)


def request_recalculation(visitor: Visitor, league: League) -> Recalculation:
    with as_commissioner(visitor, league.pk) as access:
        run = queue(access)
        transaction.on_commit(partial(send, run.pk))
        return run


def recalculate_now(league: League) -> Recalculation:
    """Recalculate ratings and forecasts in this process, whatever the workers are doing."""
    with locked(league.pk) as league:
        run = _take(Recalculation.objects.get_or_create(league=league, state=State.PENDING)[0], league)
    _work(run)
    forecasts.finish_all(league)
    return Recalculation.objects.get(pk=run.pk)


def waiting() -> QuerySet[Recalculation]:
    """Return the runs that no worker has taken, or whose worker has stopped renewing its lease."""
    return LEASE.free(Recalculation.objects.filter(state__in=(State.PENDING, State.RUNNING)))


def carry_out(run_id: int) -> None:
    """Take a waiting run and do its work. It is safe to call twice, even at the same time."""
    if (run := waiting().filter(pk=run_id).first()) is None:
        return
    # Under the lock, every change that shares this run is committed, and any later one queues another.
    with locked(run.league_id) as league:
        busy = LEASE.held(league.recalculations.filter(state=State.RUNNING))
        if busy.exists() or (run := waiting().filter(pk=run_id).first()) is None:
            return
        if run.attempt >= MAX_ATTEMPTS:
            _close(run, State.FAILED, error=message("job_abandoned", count=run.attempt))
            return
        _take(run, league)
    _work(run)
    for later in league.recalculations.filter(state=State.PENDING):
        send(later.pk, SETTLING_SECONDS)


def _take(run: Recalculation, league: League) -> Recalculation:
    run.league, run.state, run.attempt, run.percent = league, State.RUNNING, run.attempt + 1, 0
    run.started_at, run.lease_ends_at = timezone.now(), LEASE.new_end()
    run.stored_system = league.rules.rating.model_dump()
    run.save()
    return run


def _own(run: Recalculation) -> QuerySet[Recalculation]:
    """Select the run's row, unless another worker has taken it over or a later run has made it needless."""
    return Recalculation.objects.filter(pk=run.pk, attempt=run.attempt, state=State.RUNNING)


def _work(run: Recalculation) -> None:
    def report(percent: int) -> None:
        LEASE.renew(_own(run), percent=percent)

    try:
        rated = rating.rate(run, report)
        with locked(run.league_id) as league:
            if _close(run, State.DONE, games=rated.games, percent=100):
                rating.publish(league, rated)
                handicaps.refresh(Access(league))
                forecasts.queue(league)
                _tidy(run)
    except Exception as error:
        if is_outage(error):
            raise  # The run is taken up again when its lease ends.
        logger.exception("Recalculation %s failed", run.pk)
        _close(run, State.FAILED, error=str(error) or type(error).__name__)


def _close(run: Recalculation, state: str, **more: Any) -> bool:
    return bool(_own(run).update(state=state, finished_at=timezone.now(), **more))


def _tidy(run: Recalculation) -> None:
    earlier = Recalculation.objects.filter(league=run.league_id, pk__lt=run.pk)
    # They began with older results, and must not publish over these.
    earlier.filter(state=State.RUNNING).update(state=State.OVERTAKEN, finished_at=timezone.now())
    if old := list(earlier.values_list("pk", flat=True)[RUNS_KEPT:]):
        Recalculation.objects.filter(pk__in=old).delete()
