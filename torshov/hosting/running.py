"""Whether the site is running, so that a restore never replaces the database under it.

Each web process and worker shares a lock on a file, which a restore needs for itself alone. The system lets
go of it when a process ends, however it ends.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, BinaryIO
from zlib import crc32

from celery import signals
from django.conf import settings
from django.core.files import locks
from django.db import connection

from rulebook.errors import WrongMoment

#: PostgreSQL lists a connection for a moment after its client has gone.
LINGER_SECONDS = 3


@cache
def mark_as_running() -> BinaryIO:
    """Hold the shared lock for the rest of the process, after waiting for any restore to end."""
    locks.lock(file := _lock_file(), locks.LOCK_SH)
    return file


@signals.worker_init.connect
def mark_worker(**signal: Any) -> None:
    mark_as_running()


@contextmanager
def site_stopped() -> Iterator[None]:
    with _lock_file() as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            raise WrongMoment("site_running", "The site is running. Stop it, and its workers, first.")
        if connection.vendor == "postgresql":
            _require_no_other_connection()
        yield


def _lock_file() -> BinaryIO:
    """Open this database's lock file.

    Each database has its own, so that a backup can be tried on another while the site runs.
    """
    given = connection.settings_dict
    database = [given["NAME"], *(given[key.upper()] or given["OPTIONS"].get(key) for key in ("host", "port"))]
    digest = crc32(" ".join(map(str, database)).encode())
    return (settings.DATA_DIR / f"running-{digest:08x}.lock").open("a+b")


def _require_no_other_connection() -> None:
    """Refuse if anything else is connected, such as a process on another machine."""
    deadline = time.monotonic() + LINGER_SECONDS
    while others := _other_connections():
        if time.monotonic() > deadline:
            message = "The site, or another program with its login, is connected from {}. Stop it first."
            raise WrongMoment("site_running", message.format(", ".join(others)))
        time.sleep(0.1)


def _other_connections() -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT DISTINCT coalesce(host(client_addr), 'the database''s own machine') FROM pg_stat_activity"
            " WHERE datname = current_database() AND usename = session_user"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return [address for (address,) in cursor.fetchall()]
