from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from torshov.hosting import backups

#: Any number will do, as long as every process has the same.
_LOCK = int.from_bytes(b"torshov")


class Command(migrate.Command):
    """Runs Django's migrations, with a backup first.

    `serve`, `import` and `restore` all come through here.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "postgresql":
            return self._migrate(*args, **options)
        # Web processes that start together take turns. After a failure, the lock goes with the connection.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
            self._migrate(*args, **options)
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])
        return None

    def _migrate(self, *args: Any, **options: Any) -> None:
        if backups.is_set_up() and not (options["plan"] or options["check_unapplied"]):
            executor = MigrationExecutor(connection)
            loader = executor.loader
            known = loader.disk_migrations
            if any(key not in known and key[0] in loader.migrated_apps for key in loader.applied_migrations):
                raise CommandError(
                    "A later version of Torshov has used this database. Install that, or restore a backup."
                )
            if connection.vendor == "sqlite" and executor.migration_plan(loader.graph.leaf_nodes()):
                self.stderr.write(
                    f"Upgrading. The database as it was is {backups.keep_a_copy('upgrade')}.", str
                )
        super().handle(*args, **options)
