from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from accounts.admins import set_admin
from accounts.services import user_named


class Command(BaseCommand):
    help = "Makes a user an admin of the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--remove", action="store_true", help="take the role away instead")

    def handle(self, *args: Any, username: str, remove: bool, **options: Any) -> None:
        user = user_named(username)
        set_admin(user, not remove)
        self.stdout.write(f"{user.username} is {'no longer' if remove else 'now'} an admin.")
