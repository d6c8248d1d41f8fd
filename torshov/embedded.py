"""A real Celery worker and its beat, in threads of the web process, for a site with no broker."""

from threading import Thread

from celery.beat import EmbeddedService

from ratings.tasks import sweep
from torshov.celery import app


def start_worker() -> None:
    worker = app.WorkController(
        pool_cls="solo", concurrency=1, without_heartbeat=True, without_mingle=True, without_gossip=True
    )
    Thread(target=worker.start, name="worker", daemon=True).start()
    EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler).start()  # type: ignore[union-attr]
    # The broker is in memory, so whatever was queued when the site last stopped is gone from it.
    sweep()
