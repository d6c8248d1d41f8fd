"""Working out a stage's forecast, one chunk a task, so that other tasks get their turn in between."""

import hashlib
import logging
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from infrastructure.background import queue_task
from infrastructure.leases import Lease
from infrastructure.outages import is_outage
from leagues.models import League
from ratings import simulation_inputs
from ratings.models import Forecast
from rulebook.forecast.tally import Tally, simulate_chunk

logger = logging.getLogger(__name__)
#: It begins when the task is queued, and each chunk renews it.
LEASE = Lease(settings.LEASE_SECONDS / 2)


def queue(league: League) -> None:
    """Mark the league's forecasts as due, and queue them. The caller holds the league's lock."""
    stages, end = simulation_inputs.stages_to_forecast(league), LEASE.new_end()
    own = Forecast.objects.filter(stage__season__league=league)
    own.exclude(stage__in=stages).delete()
    Forecast.objects.bulk_create(
        [Forecast(stage_id=stage, seasons=seasons, lease_ends_at=end) for stage, seasons in stages.items()],
        update_conflicts=True,
        unique_fields=["stage"],
        update_fields=["seasons"],
    )
    LEASE.renew(own, is_due=True, version=F("version") + 1)
    for stage in stages:
        transaction.on_commit(partial(send, stage))


def send(stage_id: int) -> None:
    """Queue the task that simulates the stage's next chunk."""
    queue_task("ratings.tasks.forecast", stage_id)


def stalled() -> QuerySet[Forecast]:
    """Select the forecasts that are due, and that no worker holds."""
    return LEASE.free(Forecast.objects.filter(is_due=True))


def finish_all(league: League) -> None:
    due = Forecast.objects.filter(stage__season__league=league, is_due=True)
    while stages := list(due.values_list("pk", flat=True)):
        for stage in stages:
            advance(stage)


def advance(stage_id: int) -> bool:
    """Simulate one chunk, and return whether another is needed. It is safe to call twice."""
    forecast = (
        Forecast.objects.filter(pk=stage_id, is_due=True).select_related("stage__season__league").first()
    )
    if forecast is None:
        return False
    try:
        changes = _next_chunk(forecast)
    except Exception as error:
        if is_outage(error):
            raise  # It is still due, so the sweep finds it.
        logger.exception("The forecast of stage %s failed", stage_id)
        changes = {"is_due": False, "error": str(error) or type(error).__name__, "fingerprint": ""}
    unchanged = Forecast.objects.filter(pk=stage_id, version=forecast.version)
    is_saved = LEASE.renew(unchanged, **changes, version=forecast.version + 1)
    return bool(is_saved and changes["is_due"])


def _next_chunk(forecast: Forecast) -> dict[str, Any]:
    inputs = simulation_inputs.of_stage(forecast.stage)
    if not inputs.unplayed:
        return {"is_due": False, "result": None, "fingerprint": ""}
    fingerprint = hashlib.sha256(repr(inputs).encode()).hexdigest()
    tally = Tally.model_validate(forecast.tally) if fingerprint == forecast.fingerprint else None
    if tally is None or tally.seasons < forecast.seasons:
        # With one seed for a stage, its chances move only when something has happened.
        tally = simulate_chunk(inputs, tally, seed=forecast.pk, wanted=forecast.seasons)
    changes = {
        "is_due": tally.seasons < forecast.seasons,
        "tally": tally.model_dump(),
        "fingerprint": fingerprint,
    }
    if changes["is_due"]:
        return changes
    result = {"teams": inputs.teams, "games_left": len(inputs.unplayed), "tally": changes["tally"]}
    return changes | {"result": result, "finished_at": timezone.now(), "error": ""}
