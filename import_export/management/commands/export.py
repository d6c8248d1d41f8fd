import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection

from import_export.archive.writing import file_name, write_archive
from import_export.files.uploads import MAX_BYTES, MEGABYTE
from leagues.command import LeagueCommand
from leagues.models import League


class Command(LeagueCommand):
    help = "Writes a league's archive, which `torshov import` reads on any site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", metavar="SLUG")
        parser.add_argument("file", type=Path, metavar="FILE", help="a file, or a directory to put one in")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["league"]:
            raise CommandError("Give a league's slug.")
        self.path: Path = options["file"]
        super().handle(*args, **options)

    def handle_leagues(self, leagues: list[League]) -> None:
        [league] = leagues
        try:
            path = self.path / file_name(league) if self.path.is_dir() else self.path
            if path.exists() and not path.is_file():
                raise CommandError(f"Cannot write {path}: it is not an ordinary file.")
            if (
                connection.vendor == "sqlite"
                and path.resolve() == Path(connection.settings_dict["NAME"]).resolve()
            ):
                raise CommandError(f"Cannot write {path}: it is the database itself.")
            _write_whole(league, path.resolve())
        except OSError as error:
            raise CommandError(f"Cannot write {self.path}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {league.name} to {path} ({path.stat().st_size:,} bytes).")
        if path.stat().st_size > MAX_BYTES:
            self.stderr.write(f"It is larger than the {MAX_BYTES // MEGABYTE} MB that an import takes.")


def _write_whole(league: League, path: Path) -> None:
    """Write the archive.

    The file gets its name only once it is complete, so a failure leaves an older one as it was.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".torshov-") as beside:
        unfinished = Path(beside) / "archive"
        with unfinished.open("wb") as file:
            write_archive(league, file)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
