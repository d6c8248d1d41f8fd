"""Telling a database that is away for now from a fault that would only happen again."""

import sqlite3

import psycopg

from infrastructure.waiting import Busy

_SQLITE_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
#: These SQLSTATE prefixes mean a lost connection, a deadlock, a full disk or too many clients, a shutdown, an
#: I/O error and a lock time-out.
_POSTGRESQL_CLASSES = ("08", "40", "53", "57", "58", "55P03")


def is_outage(error: BaseException | None) -> bool:
    """Return whether the error, or any of its causes, means that the database is away for now."""
    while error is not None:
        if isinstance(error, Busy):
            return True
        if isinstance(error, sqlite3.OperationalError):
            return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
        if isinstance(error, psycopg.OperationalError):
            # With no code, the server did not answer.
            return error.sqlstate is None or error.sqlstate.startswith(_POSTGRESQL_CLASSES)
        error = error.__cause__ or error.__context__
    return False
