"""A built site's tables, copied row for row into PostgreSQL."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from psycopg.sql import SQL, Identifier

_NUMBERED = "SELECT table_name, column_name FROM information_schema.columns WHERE is_identity = 'YES'"


@contextmanager
def scratch_database(server_url: str) -> Iterator[str]:
    """Make a new database beside the one at that address, which is itself left alone."""
    name = f"torshov_speed_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(SQL("CREATE DATABASE {}").format(Identifier(name)))
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(SQL("DROP DATABASE {} WITH (FORCE)").format(Identifier(name)))


def fill(url: str, file: Path) -> None:
    """Copy the SQLite file's rows into PostgreSQL. Both have been through the same migrations."""
    with closing(sqlite3.connect(file)) as source, psycopg.connect(url) as target:
        target.execute("SET TIME ZONE 'UTC'")
        listed = target.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        tables = [name for (name,) in listed]
        target.execute(SQL("TRUNCATE {}").format(SQL(", ").join(map(Identifier, tables))))
        for table in tables:
            # This list leaves out the columns that the database fills by itself.
            names = ", ".join(f'"{column[1]}"' for column in source.execute(f'PRAGMA table_info("{table}")'))
            rows = source.execute(f'SELECT {names} FROM "{table}"')
            columns = SQL(", ").join(Identifier(column[0]) for column in rows.description)
            statement = SQL("COPY {} ({}) FROM STDIN").format(Identifier(table), columns)
            with target.cursor().copy(statement) as copy:
                for row in rows:
                    copy.write_row(row)
        for table, column in target.execute(_NUMBERED).fetchall():
            go_on = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
            target.execute(go_on.format(Identifier(column), Identifier(table)), [table, column])
    with psycopg.connect(url, autocommit=True) as target:
        # As autovacuum would have, by the time that a league had grown so large.
        target.execute("VACUUM ANALYZE")
