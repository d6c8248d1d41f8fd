from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from torshov import demo


class Command(BaseCommand):
    help = "Adds the demo league if it is not there yet, and prints new passwords for its two logins."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        if not demo.exists():
            self.stdout.write("Playing the demo seasons...")
            self.stdout.flush()
            demo.build()
        for role, (username, password) in demo.new_logins().items():
            self.stdout.write(f"Demo {role}: username {username}  password {password}")
