"""The base of commands that work on one league or on all."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from leagues.models import League


class LeagueCommand(BaseCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", nargs="?", help="A league's slug. Without it, every league.")

    def handle(self, *args: Any, **options: Any) -> None:
        if League._meta.db_table not in connection.introspection.table_names():
            raise CommandError(
                "This database is not set up yet. Run `torshov serve` or `torshov migrate` first."
            )
        slug = options["league"]
        leagues = list(League.objects.filter(slug=slug) if slug else League.objects.all())
        if slug and not leagues:
            raise CommandError(f"There is no league “{slug}”.")
        if not leagues:
            self.stdout.write("This site has no leagues yet.")
        self.handle_leagues(leagues)

    def handle_leagues(self, leagues: list[League]) -> None:
        raise NotImplementedError
