from celery import shared_task

from leagues.delivery import sending
from leagues.services import channels


@shared_task
def deliver(delivery_id: int) -> None:
    """Send one delivery, and report a channel that fails."""
    if trouble := sending.deliver(delivery_id):
        channels.report(trouble)


@shared_task
def sweep() -> None:
    """Queue the deliveries that are due again, and those whose tasks a broker lost."""
    sending.sweep()
