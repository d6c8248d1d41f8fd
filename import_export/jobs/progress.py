"""How far a running import has come. Its own transaction cannot say, since no one sees into that."""

import logging
from time import monotonic

from django.conf import settings
from django.core.cache import caches
from redis import RedisError

from import_export.jobs.importer import Progress

logger = logging.getLogger(__name__)
#: A worker that has been silent for this long is taken for dead. Reading a large file is a long silence.
LEASE_SECONDS = 2 * settings.LEASE_SECONDS
_SECONDS_BETWEEN_REPORTS = 0.3


def reporter(import_id: int) -> Progress:
    last = -_SECONDS_BETWEEN_REPORTS

    def report(share: float) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_REPORTS:
            try:
                caches["progress"].set(f"import/{import_id}", int(100 * share), LEASE_SECONDS)
            except (RedisError, OSError) as error:
                logger.warning("Import %s cannot report its progress: %s", import_id, error)
            last = monotonic()

    return report


def percent(import_id: int) -> int | None:
    """None if no worker has it."""
    try:
        return caches["progress"].get(f"import/{import_id}")
    except (RedisError, OSError):
        return None
