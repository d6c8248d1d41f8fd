from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from waitress.server import create_server

from accounts.models import User
from torshov.embedded import start_worker


class Command(BaseCommand):
    help = "Migrates the database, then serves the site. With no REDIS_URL it runs the Celery worker too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add the demo league, and print its logins")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
        )
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, demo: bool, host: str, port: int, **options: Any) -> None:
        from torshov.wsgi import application

        if not 0 <= port <= 65535:
            raise CommandError(f"There is no port {port}.")
        try:
            # Behind a proxy, Django reads the forwarding headers; waitress would otherwise drop them.
            server = create_server(
                application,
                host=host,
                port=port,
                threads=8,
                clear_untrusted_proxy_headers=not settings.SITE_URL,
            )
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
        call_command("migrate", verbosity=0)
        if demo:
            call_command("demo", stdout=self.stdout)
        if not User.objects.filter(is_superuser=True).exists():
            self.stdout.write("The first person to sign up becomes the site's admin.")
        if settings.REDIS_URL:
            self.stdout.write("REDIS_URL is set, so run the worker too: celery -A torshov worker --beat")
        else:
            start_worker()
        connection.close()
        self.stdout.write(f"Torshov is at http://{host}:{getattr(server, 'effective_port', port)}/")
        self.stdout.flush()
        server.run()
