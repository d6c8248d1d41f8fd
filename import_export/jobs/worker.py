"""A worker's part of an import: one transaction, so a worker that dies leaves nothing behind."""

import logging
from contextlib import ExitStack

from django.db import transaction
from django.db.models import F

from accounts.models import User
from import_export.jobs import progress, run, uploading
from import_export.models import Import
from infrastructure.leases import MAX_ATTEMPTS
from infrastructure.outages import is_outage
from leagues.locking import locked
from rulebook.errors import RuleError
from rulebook.messages import message

logger = logging.getLogger(__name__)
State = Import.State


def stalled() -> list[int]:
    """Return the ids of the queued imports that no worker holds."""
    queued = Import.objects.filter(state=State.QUEUED).values_list("pk", flat=True)
    return [each for each in queued if progress.LEASE.percent(each) is None]


def carry_out(import_id: int) -> None:
    """Run a queued import.

    It is safe to call twice, even at once, since the second call finds the row locked or done.
    """
    queued = Import.objects.filter(pk=import_id, state=State.QUEUED)
    with transaction.atomic():
        # Waiting for a long import would tie up one more worker for each sweep.
        if not queued.select_for_update(skip_locked=True).values_list("pk"):
            return
        queued.update(attempt=F("attempt") + 1)
    try:
        with transaction.atomic():
            if row := queued.select_for_update().first():
                _work(row)
    except RuleError as error:
        queued.update(state=State.FAILED, error=error.text)
    except Exception as error:
        if is_outage(error):
            raise  # It is still queued, so the sweep finds it.
        logger.exception("Import %s failed", import_id)
        queued.update(state=State.FAILED, error=message("job_failed"))


def _work(row: Import) -> None:
    if row.attempt > MAX_ATTEMPTS:
        row.state, row.error = State.FAILED, message("job_abandoned", count=MAX_ATTEMPTS)
        row.save(update_fields=["state", "error"])
        return
    report = progress.reporter(row.pk)
    report(0)
    with ExitStack() as held:
        if row.league_id:
            row.league = held.enter_context(locked(row.league_id))
        else:
            # With no league to lock, this makes two uploads of one file take turns.
            User.objects.select_for_update(no_key=True).filter(pk=row.user_id or 0).first()
        job = held.enter_context(uploading.job_of(row))
        # The league may have changed since the preview.
        run.carry_out(job, run.plan(job), report)
    row.files.all().delete()
