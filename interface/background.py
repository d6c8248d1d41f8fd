"""Handing work to Celery without ever waiting for it."""

import logging

from celery import current_app

logger = logging.getLogger(__name__)


def queue_task(name: str, row_id: int, after: float = 0) -> bool:
    """The work is a row already, so a sweep picks it up if the broker is down."""
    try:
        current_app.tasks[name].apply_async((row_id,), countdown=after)
    except Exception as error:
        logger.warning("%s %s could not be queued, and waits for the sweep: %s", name, row_id, error)
        return False
    return True
