from celery import shared_task

from ratings import services
from ratings.models import Recalculation


@shared_task
def recalculate(run_id: int) -> None:
    services.carry_out(run_id)


@shared_task
def sweep() -> None:
    """Queues the runs whose tasks a broker lost, or that were pending when the site stopped."""
    for run_id in Recalculation.objects.filter(state=Recalculation.State.PENDING).values_list(
        "pk", flat=True
    ):
        services.send(run_id)
