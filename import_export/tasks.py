from celery import shared_task

from accounts.usage import Usage, charge, metered
from import_export.jobs import uploading, worker
from import_export.models import Import


@shared_task
def run_import(import_id: int) -> None:
    with metered() as usage:
        worker.carry_out(import_id)
    row = Import.objects.filter(pk=import_id).select_related("user").first()
    if row and row.user:
        charge(row.user, usage if row.state == Import.State.DONE else Usage(0, usage.seconds))


@shared_task
def sweep() -> None:
    """Queue the imports whose task a broker lost or whose worker died, and drop forgotten uploads."""
    for import_id in worker.stalled():
        uploading.send(import_id)
    uploading.drop_forgotten()
