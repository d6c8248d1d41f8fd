from celery import shared_task

from matches.services import confirming


@shared_task
def confirm_overdue() -> None:
    confirming.confirm_overdue()
