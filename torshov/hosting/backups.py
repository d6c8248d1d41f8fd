"""Copying the whole database to one file, and back. A running site can be backed up."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from infrastructure.outages import is_outage
from rulebook.errors import RuleError
from torshov.hosting import postgres_dumps

_STARTS_WITH = {"sqlite": b"SQLite format 3\x00", "postgresql": b"PGDMP"}
COPIES_KEPT = 5


def is_set_up() -> bool:
    return "django_migrations" in connection.introspection.table_names()


def is_damaged() -> bool:
    """Return whether the SQLite file fails its integrity check. A file that is only busy is not damaged."""
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            return cursor.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    except DatabaseError as error:
        if is_outage(error):
            raise
        return True


def set_aside() -> Path:
    """Move a damaged SQLite file and its log out of the way, since it cannot be copied or written over."""
    connection.close()
    own, kept = Path(connection.settings_dict["NAME"]), _path_for("damaged")
    for ending in ("", "-wal", "-shm"):
        if (part := own.with_name(own.name + ending)).exists():
            shutil.move(part, kept.with_name(kept.name + ending))
    return kept


def back_up(path: Path) -> None:
    """Write a backup. The file appears whole or not at all, and only its owner can read it."""
    if not is_set_up():
        raise RuleError("not_set_up", "This database is not set up yet, so there is nothing to back up.")
    if connection.vendor == "sqlite" and path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise RuleError("invalid", f"{path} is the database itself.")
    if not path.parent.is_dir() or path.is_dir():
        raise RuleError("invalid", f"Cannot write {path}: give a file in a folder that exists.")
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".backup-")
    os.close(descriptor)
    try:
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [name])
        else:
            postgres_dumps.dump(Path(name))
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def keep_a_copy(occasion: str, spare: Path | None = None) -> Path:
    """Write a backup to the data directory, and delete the oldest ones of the same occasion."""
    back_up(path := _path_for(f"before-{occasion}"))
    for old in sorted(path.parent.glob(f"before-{occasion}-*"))[:-COPIES_KEPT]:
        if not (spare and spare.samefile(old)):
            old.unlink()
    return path


def _path_for(what: str) -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    suffix = "sqlite3" if connection.vendor == "sqlite" else "dump"
    return folder / f"{what}-{timezone.now():%Y%m%d-%H%M%S-%f}.{suffix}"


def check(path: Path) -> None:
    """Refuse a file that is no whole backup for this kind of database."""
    with path.open("rb") as file:
        start = file.read(16)
    if not start.startswith(_STARTS_WITH[connection.vendor]):
        is_of_another_database = start.startswith(tuple(_STARTS_WITH.values()))
        advice = " To change database, move each league as an archive." if is_of_another_database else ""
        raise RuleError(
            "wrong_kind_of_file", f"{path} is no backup of a {connection.display_name} database.{advice}"
        )
    if connection.vendor != "sqlite":
        is_whole = "leagues_league" in postgres_dumps.contents(path)
    else:
        try:
            with closing(_opened(path)) as backup:
                backup.execute("SELECT count(*) FROM leagues_league")
                is_whole = backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        except sqlite3.DatabaseError:
            is_whole = False
    if not is_whole:
        raise RuleError("damaged_file", f"{path} is damaged, or is no backup of a Torshov site.")


def restore(path: Path) -> None:
    """Replace the whole database with the backup, in one transaction."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(_opened(path)) as backup:
            backup.backup(connection.connection)
    else:
        postgres_dumps.load(path)


def _opened(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
