import os
import socket
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from accounts.admins import first_admin_link
from torshov.serving import supervisor, web, worker

#: With more processes, their threads would use up the hundred connections that PostgreSQL allows by default.
MOST_PROCESSES_BY_DEFAULT = 8


class Command(BaseCommand):
    help = "Migrates the database, then serves the site. With no REDIS_URL it runs the Celery worker too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add the demo league, and print its logins")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--processes", type=int, default=min(_cores(), MOST_PROCESSES_BY_DEFAULT),
            help="how many web processes (default: one for each core, here %(default)s)",
        )  # fmt: skip

    def handle(self, *args: Any, demo: bool, host: str, port: int, processes: int, **options: Any) -> None:
        if not 1 <= processes <= 64:
            raise CommandError("--processes takes a number from 1 to 64.")
        listener = _listen(host, port)
        supervisor.exit_on_stop_signals()
        # This marks the site as running. Where processes are forked, they share what it loads.
        import torshov.wsgi  # noqa: F401

        try:
            call_command("migrate", verbosity=0)
            if demo:
                call_command("demo", stdout=self.stdout)
            self._serve(listener, f"http://{host}:{listener.getsockname()[1]}", processes)
        finally:
            _leave_the_database_whole()

    def _serve(self, listener: socket.socket, address: str, processes: int) -> None:
        if link := first_admin_link(address.replace("//0.0.0.0:", "//127.0.0.1:")):
            self.stdout.write(f"This site has no admin yet. Become it at {link}")
        jobs: list[supervisor.Job] = []
        to_worker = None
        if settings.REDIS_URL:
            self.stdout.write("REDIS_URL is set, so run the worker too: celery -A torshov worker --beat")
        else:
            to_worker, inbox = socket.socketpair()
            jobs.append(partial(worker.work, inbox))
        jobs += [partial(web.serve, listener, to_worker)] * processes
        # No process may inherit a connection.
        connection.close()
        self.stdout.write(f"Torshov is at {address}/")
        self.stdout.flush()
        supervisor.supervise(jobs)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family)
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error


def _leave_the_database_whole() -> None:
    """Move SQLite's recent writes into its main file, so that a copy of that file misses nothing."""
    if connection.vendor == "sqlite":
        connection.close()
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()
