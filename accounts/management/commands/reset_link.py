from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from accounts.admins import recorded_reset_path
from accounts.services import user_named


class Command(BaseCommand):
    help = "Prints a link at which a user can set a new password. The user is told."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(settings.SITE_URL + recorded_reset_path(user_named(options["username"])))
