from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.services import user_named
from leagues.models import League
from leagues.services.members import appoint


class Command(BaseCommand):
    help = "Makes a user a commissioner of a league whose own are gone. Its audit log says so."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", help="The league's slug.")
        parser.add_argument("username")

    def handle(self, *args: Any, league: str, username: str, **options: Any) -> None:
        found = League.objects.filter(slug=league).first()
        if found is None:
            raise CommandError(f"There is no league “{league}”.")
        self.stdout.write(f"{appoint(found, user_named(username)).name} is a commissioner of {found.name}.")
