from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.admins import first_admin_link


class Command(BaseCommand):
    help = "Prints the one-time link that makes the site's first admin."

    def handle(self, *args: Any, **options: Any) -> None:
        if not (link := first_admin_link()):
            raise CommandError("This site has an admin. `torshov make_admin USERNAME` makes another.")
        self.stdout.write(link)
