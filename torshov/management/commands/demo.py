from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from torshov.demo import league as demo_league


class Command(BaseCommand):
    help = "Adds the demo league if it is not there yet, and prints new passwords for its two logins."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        if not demo_league.exists():
            self.stdout.write("Playing the demo seasons...")
            self.stdout.flush()
            demo_league.build()
        for role, (username, password) in demo_league.new_logins().items():
            self.stdout.write(f"Demo {role}: username {username}  password {password}")
