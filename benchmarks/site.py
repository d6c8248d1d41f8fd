"""A site of its own for a benchmark: SQLite in a temporary folder, or the empty database at DATABASE_URL."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import connection


@contextmanager
def empty_site() -> Iterator[None]:
    """Set up an empty site, after which Django's models can be imported."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TORSHOV_DATA_DIR=folder, REDIS_URL="", DJANGO_SETTINGS_MODULE="torshov.settings")
        django.setup()
        if connection.introspection.table_names():
            sys.exit("A benchmark fills its database with made-up leagues, so it needs an empty one.")
        call_command("migrate", verbosity=0)
        yield
