"""Dumping and loading a PostgreSQL database with its client programs."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from django.db import connection
from psycopg.conninfo import make_conninfo

from rulebook.errors import RuleError

#: Django passes these for psycopg's own use. The other parameters are libpq's.
_NOT_FOR_LIBPQ = ("context", "cursor_factory", "prepare_threshold")


def dump(path: Path) -> None:
    _connected("pg_dump", "--format=custom", "--no-owner", "--no-privileges", f"--file={path}")


def contents(path: Path) -> str:
    """Return pg_restore's list of what a dump holds."""
    try:
        return _run("pg_restore", "--list", str(path))
    except RuleError as error:
        if "unsupported version" not in error.message:
            raise
        message = f"{path} was made by a newer pg_dump. Put client programs at least as new on the PATH."
        raise RuleError("old_program", message) from None


def load(path: Path) -> None:
    """Replace every table with the dump's, in one transaction."""
    # Tables of a later version than the backup's must go too, which `pg_restore --clean` would leave.
    tables = ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))
    with tempfile.TemporaryDirectory() as folder:
        whole, script = Path(folder) / "whole.sql", Path(folder) / "restore.sql"
        _run("pg_restore", "--no-owner", "--no-privileges", f"--file={whole}", str(path))
        _copy_without_unknown_settings(whole, script)
        connection.close()
        dropping = ["--command", f"DROP TABLE {tables} CASCADE"] if tables else []
        strictly = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        _connected("psql", *strictly, *dropping, f"--file={script}")


def _copy_without_unknown_settings(source: Path, target: Path) -> None:
    """Copy the script without the time-outs that pg_restore sets and an older server may not have."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_settings")
        known = {name.encode() for (name,) in cursor.fetchall()}
    with source.open("rb") as lines, target.open("wb") as copy:
        for line in lines:
            setting = re.match(rb"SET (\w+) = ", line)
            if not setting or setting[1] in known:
                copy.write(line)
            # From the first object on, a line may be data, whatever it looks like.
            if line.startswith(b"-- Name: "):
                break
        shutil.copyfileobj(lines, copy)


def _connected(*command: str) -> str:
    """Run a program with the very parameters that the site connects with."""
    given = {
        key: each for key, each in connection.get_connection_params().items() if key not in _NOT_FOR_LIBPQ
    }
    # The password goes by the environment, where other users of the machine cannot read it.
    secret = {"PGPASSWORD": str(given.pop("password"))} if "password" in given else {}
    return _run(*command, f"--dbname={make_conninfo(**given)}", **secret)


def _run(*command: str, **environment: str) -> str:
    if not shutil.which(command[0]):
        raise RuleError(
            "no_program", f"This needs {command[0]}, of PostgreSQL's client programs, on the PATH."
        )
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuleError("program_failed", f"{command[0]} failed, and nothing was changed: {done.stderr}")
    return done.stdout
