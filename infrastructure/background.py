"""Handing work to Celery without ever waiting for it."""

import json
import logging
from socket import socket
from time import monotonic

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)
#: A refusal comes at once and costs nothing. A failure that took this long was a time-out.
SLOW_SECONDS = 0.9
_left_alone_until = 0.0
_worker: socket | None = None


def hand_tasks_to(worker: socket) -> None:
    """Send tasks through this socket to the worker process of `torshov serve`, which has no broker."""
    global _worker
    _worker = worker
    worker.setblocking(False)


def queue_task(name: str, row_id: int, after: float = 0) -> bool:
    """Queue a task, and return whether that worked.

    If the broker is down, a sweep finds the task's row later.
    """
    global _left_alone_until
    started = monotonic()
    if started < _left_alone_until:
        return False
    try:
        if _worker:
            _worker.sendall(json.dumps([name, row_id, after]).encode() + b"\n")
        else:
            current_app.tasks[name].apply_async((row_id,), countdown=after)
    except Exception as error:
        logger.warning("%s %s could not be queued, and waits for the sweep: %s", name, row_id, error)
        if monotonic() - started > SLOW_SECONDS:
            # Otherwise each task of each request would wait as long for a broker that hangs.
            _left_alone_until = monotonic() + settings.SWEEP_SECONDS
        return False
    return True
