from contextlib import suppress

from celery import shared_task

from interface.refusals import NotFound
from leagues.access import Access
from leagues.locking import locked
from leagues.models import League
from ratings.services import forecasts, runs


@shared_task
def recalculate(run_id: int) -> None:
    runs.carry_out(run_id)


@shared_task
def forecast(stage_id: int) -> None:
    if forecasts.advance(stage_id):
        forecasts.send(stage_id)


@shared_task
def sweep() -> None:
    """Queue the work whose task a broker lost, or whose worker died."""
    for run_id in runs.waiting().values_list("pk", flat=True):
        runs.send(run_id)
    for stage_id in forecasts.stalled().values_list("pk", flat=True):
        forecasts.send(stage_id)


@shared_task
def recalculate_every_league() -> None:
    """Queue a recalculation for each league, so that the workers share them."""
    for league_id in League.objects.values_list("pk", flat=True):
        # One may be deleted meanwhile.
        with suppress(NotFound), locked(league_id) as league:
            runs.queue(Access(league))
