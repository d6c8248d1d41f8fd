from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from torshov.hosting import backups
from torshov.hosting.running import site_stopped


class Command(BaseCommand):
    help = "Replaces the whole database with a backup, and migrates it. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="needed if the database is not empty")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        backups.check(file)
        with site_stopped():
            self._keep_what_is_there(file, replace)
            backups.restore(file)
            call_command("migrate", verbosity=0)
        self.stdout.write(f"Restored from {file}.")

    def _keep_what_is_there(self, file: Path, replace: bool) -> None:
        if backups.is_damaged():
            if not replace:
                raise CommandError("This site's database is damaged. Add --replace to replace it.")
            self.stdout.write(f"The damaged database is kept as {backups.set_aside()}.")
        elif backups.is_set_up():
            if not replace:
                raise CommandError("This database is not empty. Add --replace to replace all of it.")
            self.stdout.write(f"What was there is kept as {backups.keep_a_copy('restore', spare=file)}.")
