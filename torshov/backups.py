"""Copying the whole database to one file, and back. A running site can be backed up."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from interface.outages import is_outage
from rulebook.errors import RuleError

_STARTS_WITH = {"sqlite": b"SQLite format 3\x00", "postgresql": b"PGDMP"}
COPIES_KEPT = 5


def is_set_up() -> bool:
    return "django_migrations" in connection.introspection.table_names()


def is_damaged() -> bool:
    """For SQLite. A file that is only busy is not damaged."""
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
    """A damaged SQLite file cannot be copied or written over, so it is moved, with its log."""
    connection.close()
    own, kept = Path(connection.settings_dict["NAME"]), _path_for("damaged")
    for ending in ("", "-wal", "-shm"):
        if (part := own.with_name(own.name + ending)).exists():
            shutil.move(part, kept.with_name(kept.name + ending))
    return kept


def back_up(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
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
            _postgres("pg_dump", "--format=custom", "--no-owner", "--no-privileges", f"--file={name}")
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def keep_a_copy(occasion: str, spare: Path | None = None) -> Path:
    """In the data directory. The oldest of the same occasion make room."""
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
    with path.open("rb") as file:
        start = file.read(16)
    if not start.startswith(_STARTS_WITH[connection.vendor]):
        advice = " To change database, move each league as an archive." * start.startswith(
            (*_STARTS_WITH.values(),)
        )
        raise RuleError(
            "wrong_kind_of_file", f"{path} is no backup of a {connection.display_name} database.{advice}"
        )
    if connection.vendor != "sqlite":
        is_whole = "leagues_league" in _run("pg_restore", "--list", str(path))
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
    """Replaces everything, in one transaction."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(_opened(path)) as backup:
            backup.backup(connection.connection)
        return
    # Tables of a later version than the backup's must go too, which `pg_restore --clean` would leave.
    tables = ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))
    connection.close()
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "restore.sql"
        _run("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(path))
        dropping = ["--command", f"DROP TABLE {tables} CASCADE"] if tables else []
        _postgres(
            "psql",
            "--no-psqlrc",
            "--single-transaction",
            "--set=ON_ERROR_STOP=1",
            *dropping,
            f"--file={script}",
        )


def _opened(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _postgres(*command: str) -> str:
    """The password goes by the environment, where other users of the machine cannot read it."""
    given = connection.settings_dict
    names = {
        "PGDATABASE": "NAME",
        "PGUSER": "USER",
        "PGPASSWORD": "PASSWORD",
        "PGHOST": "HOST",
        "PGPORT": "PORT",
    }
    environment = {name: str(given[key]) for name, key in names.items() if given.get(key)}
    environment |= {
        f"PG{key.upper()}": str(each) for key, each in given["OPTIONS"].items() if key.startswith("ssl")
    }
    return _run(*command, **environment)


def _run(*command: str, **environment: str) -> str:
    if not shutil.which(command[0]):
        raise RuleError(
            "no_program", f"This needs {command[0]}, of PostgreSQL's client programs, on the PATH."
        )
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuleError("program_failed", f"{command[0]} failed, and nothing was changed: {done.stderr}")
    return done.stdout
