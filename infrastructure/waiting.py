"""How long a request waits for a lock of the database.

A waiting request holds a thread, so a crowd of them behind an import would leave none for anyone else. In
each process they form a line for each lock. A line that moves is worth waiting in; one that stands still
is sent away with `Busy`. Commands and the worker are in no hurry, and wait as long as the database lets them.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Lock
from time import monotonic, sleep
from typing import Any, TypeVar

from django.db import OperationalError, connection
from django.db.models import Model
from psycopg.errors import LockNotAvailable

#: A queue may stand still for this long before its first request gives up, and before those behind it do.
FIRST_WAITS_SECONDS = 4.0
OTHERS_WAIT_SECONDS = 2.0
#: Even where others have given up, the lock may by now be held only by an ordinary write.
_LEAST_WAIT_SECONDS = 0.2
RETRY_AFTER_SECONDS = 2
#: On SQLite, these take the one lock of the whole database, unless a transaction has it already.
_SQLITE_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")

Row = TypeVar("Row", bound=Model)
_in_request: ContextVar[bool] = ContextVar("in_request", default=False)
_is_optional: ContextVar[bool] = ContextVar("is_optional", default=False)


class Busy(Exception):
    """A lock did not come free in time.

    This is no `DatabaseError`, which Django's sessions and cache would swallow.
    """


class _Line:
    def __init__(self) -> None:
        self._first_place = Lock()
        self._moved_at = monotonic()
        self._given_up_at: float | None = None

    @contextmanager
    def turn(self) -> Iterator[float]:
        """Wait to be first in the queue, then yield the seconds that are left for taking the
        database's lock.
        """
        while not self._first_place.acquire(timeout=0.05):
            if monotonic() - self._moved_at > OTHERS_WAIT_SECONDS:
                raise Busy
        try:
            # If the last one has only just given up, this one need not find out all over again.
            if self._given_up_at is None or monotonic() - self._given_up_at > 2 * RETRY_AFTER_SECONDS:
                self._moved_at = monotonic()
            yield max(self._moved_at + FIRST_WAITS_SECONDS - monotonic(), _LEAST_WAIT_SECONDS)
            self._moved_at, self._given_up_at = monotonic(), None
        except Busy:
            self._given_up_at = monotonic()
            raise
        finally:
            self._first_place.release()


_lines: defaultdict[Hashable, _Line] = defaultdict(_Line)


@contextmanager
def as_a_request() -> Iterator[None]:
    token = _in_request.set(True)
    try:
        with connection.execute_wrapper(_execute):
            yield
    finally:
        _in_request.reset(token)


@contextmanager
def unless_busy() -> Iterator[None]:
    """Skip the enclosed write if the database is busy, so that a read never waits for it."""
    token = _is_optional.set(True)
    try:
        with suppress(Busy):
            yield
    finally:
        _is_optional.reset(token)


def locked_row(model: type[Row], pk: int) -> Row:
    """Lock a row and return it.

    The caller must be in a transaction, which on SQLite has locked every row already.
    """
    rows = model._default_manager.filter(pk=pk).order_by("pk")
    if not _in_request.get():
        return rows.select_for_update(no_key=True).get()
    # This also finds a row that the transaction has locked before, for which it must not stand in line.
    if row := rows.select_for_update(no_key=True, skip_locked=True).first():
        return row
    if not rows.exists():
        raise model.DoesNotExist  # type: ignore[attr-defined]
    with _lines[model, pk].turn() as seconds, connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [f"{seconds:.3f}s"])
        try:
            return rows.select_for_update(no_key=True).get()
        except OperationalError as error:
            if isinstance(error.__cause__, LockNotAvailable):
                raise Busy from error
            raise


def _execute(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
    if connection.vendor != "sqlite" or connection.in_atomic_block or not sql.startswith(_SQLITE_WRITES):
        return execute(sql, *details)
    if _is_optional.get():
        return _write_to_sqlite(lambda: execute(sql, *details), seconds=0)
    with _lines["sqlite"].turn() as seconds:
        return _write_to_sqlite(lambda: execute(sql, *details), seconds)


def _write_to_sqlite(write: Callable[[], Any], seconds: float) -> Any:
    """Retry a write until the time is up.

    SQLite's own waiting would block any thread that collects one of our old cursors.
    """
    deadline, database = monotonic() + seconds, connection.connection
    (usual,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                return write()
            except OperationalError as error:
                if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                if monotonic() >= deadline:
                    raise Busy from error
            sleep(0.004)
    finally:
        database.execute(f"PRAGMA busy_timeout = {usual}")
