"""Finds the writes to a league's books that are made without the league's lock."""

import inspect
import re
from contextlib import contextmanager
from pathlib import Path

from django.db import connection

from leagues import locking

ROOT = Path(locking.__file__).parent.parent
PACKAGES = ("torshov", "import_export", "stats", "ratings", "competitions", "matches", "teams", "leagues")
_FOLDERS = tuple(f"{ROOT / package}/" for package in PACKAGES)
_WRITE_TO_THE_BOOKS = re.compile(
    r'(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "((?:teams|matches|competitions|stats)_\w+)"'
)


@contextmanager
def unlocked_writes(monkeypatch):
    """Yield a list that gains a line for each such write in this thread."""
    found, locking_transactions = [], []
    locked_row = locking.locked_row

    def note_lock(model, pk):
        locking_transactions.extend(_open_transactions())
        return locked_row(model, pk)

    def check(execute, sql, *details):
        if sql.startswith('INSERT INTO "leagues_league"'):
            # No one else can see a new league until its transaction ends.
            locking_transactions.extend(_open_transactions())
        write = _WRITE_TO_THE_BOOKS.match(sql)
        if write and not any(block in locking_transactions for block in _open_transactions()):
            frames = _product_frames()
            if any(map(_is_entry_point, frames)) and not any(map(_is_migration, frames)):
                found.append(f"{write[1]} in {frames[0].f_code.co_filename}:{frames[0].f_lineno}")
        return execute(sql, *details)

    monkeypatch.setattr(locking, "locked_row", note_lock)
    with connection.execute_wrapper(check):
        yield found


def _open_transactions():
    """Leave out the one that wraps the whole test. A lock is held until the outermost of the others ends."""
    return [block for block in connection.atomic_blocks if not block._from_testcase]


def _is_migration(frame):
    return frame.f_code.co_filename.endswith("/commands/migrate.py")


def _product_frames():
    frames, frame = [], inspect.currentframe()
    while frame := frame.f_back:
        if frame.f_code.co_filename.startswith(_FOLDERS):
            frames.append(frame)
    return frames


def _is_entry_point(frame):
    """Views, services, tasks and commands must take the lock. A test may set its scene without it."""
    code = frame.f_code
    arguments = code.co_varnames[: code.co_argcount]
    is_job = code.co_filename.endswith("/tasks.py") or "/management/" in code.co_filename
    return is_job or "visitor" in arguments or "request" in arguments
