"""A file that a worker or beat keeps fresh while it reaches the broker, for a health check to look at.

Asking with `celery inspect ping` would load the whole site each time, and beat cannot be asked at all.
"""

import logging
from pathlib import Path
from typing import Any

from celery import signals
from django.conf import settings

logger = logging.getLogger(__name__)


@signals.heartbeat_sent.connect
def touch(**signal: Any) -> None:
    """Refresh the heartbeat file, if one is set."""
    if settings.HEARTBEAT_FILE:
        try:
            Path(settings.HEARTBEAT_FILE).touch()
        except OSError as error:
            logger.warning("TORSHOV_HEARTBEAT_FILE cannot be written: %s", error)


@signals.beat_init.connect
def follow_beat(**signal: Any) -> None:
    signals.after_task_publish.connect(touch)
