from celery import shared_task

from leagues.delivery import sending


@shared_task
def deliver(delivery_id: int) -> None:
    sending.deliver(delivery_id)


@shared_task
def sweep() -> None:
    """Queues the deliveries that are due again, and those whose tasks a broker lost."""
    sending.sweep()
