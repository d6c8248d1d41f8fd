"""The worker process of a site with no broker: Celery's worker and beat, over a queue in its memory."""

import ctypes
import json
import os
import sys
from socket import socket
from threading import Thread

import django
from celery.beat import EmbeddedService
from django.core.cache import caches

from infrastructure.background import queue_task
from torshov.celery import app

_NICENESS = 10
_WINDOWS_THIS_PROCESS, _WINDOWS_BELOW_NORMAL = ctypes.c_void_p(-1), 0x4000


def work(inbox: socket) -> None:
    """Run Celery's worker and beat. The web processes write their tasks to the other end of the inbox."""
    _give_way_to_pages()
    django.setup()
    worker = app.WorkController(
        pool_cls="solo", concurrency=1, without_heartbeat=True, without_mingle=True, without_gossip=True
    )
    Thread(target=_queue_what_arrives, args=(inbox,), daemon=True).start()
    EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler).start()  # type: ignore[union-attr]
    # The queue and any running import went with the last worker, so the sweeps need not wait for their time.
    caches["progress"].clear()
    for name in app.tasks:
        if name.endswith(".sweep"):
            app.tasks[name].delay()
    worker.start()


def _give_way_to_pages() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_WINDOWS_THIS_PROCESS, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(_NICENESS)


def _queue_what_arrives(inbox: socket) -> None:
    for line in inbox.makefile():
        queue_task(*json.loads(line))
