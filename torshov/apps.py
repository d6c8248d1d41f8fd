import gc

from django.apps import AppConfig


class TorshovConfig(AppConfig):
    name = "torshov"

    def ready(self) -> None:
        # Here and not in __init__, so that the commands that need no database load no Celery.
        from torshov import celery  # noqa: F401
        from torshov.hosting import heartbeat, running  # noqa: F401

        # With the usual threshold, the collector spends much of a batch walking what is still in use.
        gc.set_threshold(50_000, 20, 100)
