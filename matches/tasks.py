from celery import shared_task

from matches.services import confirming, reminders


@shared_task
def confirm_overdue() -> None:
    confirming.confirm_overdue()


@shared_task
def remind() -> None:
    reminders.remind_all()
