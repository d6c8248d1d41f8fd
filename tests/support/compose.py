"""The services of docker-compose.yml as plain processes, with a PostgreSQL and a Redis of their own."""

import os
import random
import re
import secrets
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from subprocess import PIPE

import psycopg
import yaml

from tests.support.programs import eventually, program, running
from tests.support.shared import ROOT

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
#: PostgreSQL refuses to run as root.
AS_POSTGRES = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}

#: This runs `torshov verify` for each line of input. Loading the site each time would take far longer than
#: the check.
VERIFIER = """
import sys
from django.db import connection
from torshov.cli import main
for _line in sys.stdin:
    main(["verify"])
    connection.close()
    print()
"""


def interpolated(text, variables):
    """Expand compose's `$$`, `${NAME}`, `${NAME:-default}` and `${NAME:?error}`."""

    def value(found):
        name, default = found.groups()
        return "$" if name is None else variables[name] if default is None else variables.get(name, default)

    return re.sub(r"\$\$|\$\{(\w+)(?::-(.*?)|:\?.*?)?\}", value, text)


def spare_ports(count):
    """Return ports below those that the system hands out, so that nothing takes one while its service is
    down.
    """
    ports = set()
    while len(ports) < count:
        with socket.socket() as listener, suppress(OSError):
            listener.bind(("127.0.0.1", random.SystemRandom().randrange(20_000, 30_000)))
            ports.add(listener.getsockname()[1])
    return ports


class Service:
    """Runs a process group, standing for a container.

    `moves` maps the file's addresses to those used here.
    """

    def __init__(self, stack, name, port=None, moves=None):
        self.name, self.port, self.process, self.folder = name, port, None, stack.folder
        self.described, self.variables = SERVICES[name.partition("-")[0]], stack.variables
        self.log_file, self.heartbeat = stack.folder / f"{name}.log", stack.folder / f"{name}.heartbeat"
        self.moves = {**stack.moves, "/tmp/heartbeat": str(self.heartbeat), **(moves or {})}
        given = self.described.get("environment", {})
        self.environment = stack.environment | {key: self.here(text) for key, text in given.items()}
        self.command = shlex.split(self.here(self.described.get("command", "")))
        kind, *check = map(self.here, self.described["healthcheck"]["test"])
        self.check = ["sh", "-c", *check] if kind == "CMD-SHELL" else check
        # A default port would reach a server that is not the test's.
        assert port is None or str(port) in " ".join(check)

    def here(self, text):
        known = "|".join(map(re.escape, self.moves))
        return interpolated(re.sub(known, lambda found: self.moves[found[0]], text), self.variables)

    def start(self, **options):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, start_new_session=True,
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options,
            )  # fmt: skip

    def kill(self):
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def log(self):
        return self.log_file.read_text() if self.log_file.exists() else ""

    def has_logged(self, text):
        assert self.process.poll() is None, f"{self.name} has stopped"
        return text in self.log()

    def is_healthy(self):
        assert self.process.poll() is None, f"{self.name} has stopped"
        return not subprocess.run(self.check, env=self.environment, capture_output=True).returncode


class Postgres(Service):
    @cached_property
    def connection(self):
        return self.connect()

    def create(self, programs):
        """Do what the image does on its first start."""
        home, user = self.folder / "postgres", self.environment["POSTGRES_USER"]
        home.mkdir(mode=0o700)
        (home / "password").write_text(self.environment["POSTGRES_PASSWORD"])
        if AS_POSTGRES:
            for path in (home, home / "password"):
                shutil.chown(path, "postgres")
        choices = ["--auth=md5", "--encoding=UTF8", "--locale=C", "--no-sync", "--pwfile=password"]
        initdb = [programs / "initdb", "-D", "data", "-U", user, *choices]
        subprocess.run(
            initdb, cwd=home, env=self.environment, check=True, stdout=subprocess.DEVNULL, **AS_POSTGRES
        )
        self.command = [programs / "postgres", "-D", home / "data", "-h", "127.0.0.1", "-k", ""]
        self.command += ["-p", str(self.port)]
        self.start()
        with self.connect("postgres") as connection:
            connection.execute(f"CREATE DATABASE {user}")

    def start(self):
        super().start(**AS_POSTGRES)
        eventually(self.is_healthy)

    def kill(self):
        """Stop with no checkpoint, as in a crash.

        Its children have groups of their own, so it must end them.
        """
        if connection := vars(self).pop("connection", None):
            connection.close()
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
            self.process = None

    def connect(self, database=None):
        user, password = self.environment["POSTGRES_USER"], self.environment["POSTGRES_PASSWORD"]
        return psycopg.connect(
            host="127.0.0.1", port=self.port, user=user, password=password, dbname=database or user,
            application_name="test", autocommit=True,
        )  # fmt: skip


class Stack:
    def __init__(self, folder, variables):
        self.folder, self.variables = folder, {"POSTGRES_PASSWORD": secrets.token_hex() + "@/#", **variables}
        self.environment = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            # As the Dockerfile has them.
            "PYTHONUNBUFFERED": "1",
            "TORSHOV_DATA_DIR": str(folder / "data"),
        }
        postgres, redis, *webs = spare_ports(4)
        self.moves = {
            "postgres:5432": f"127.0.0.1:{postgres}",
            "redis:6379": f"127.0.0.1:{redis}",
            "5432": str(postgres),
            "6379": str(redis),
            "0.0.0.0": "127.0.0.1",
        }
        self.postgres, self.redis = Postgres(self, "postgres", postgres), Service(self, "redis", redis)
        self.redis.command += ["--bind", "127.0.0.1"]
        self.webs = [Service(self, f"web-{n}", port, {"8000": str(port)}) for n, port in enumerate(webs)]
        self.workers, self.beat = [Service(self, f"worker-{n}") for n in range(2)], Service(self, "beat")
        self.services = [self.postgres, self.redis, *self.webs, *self.workers, self.beat]

    def verify(self):
        """Return the lines that the command prints."""
        print(file=self.verifier.stdin, flush=True)
        return list(takewhile(str.strip, self.verifier.stdout))


def _postgres_programs():
    """Find PostgreSQL's programs, which Debian keeps off the PATH."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True)
    return Path(program("initdb", *debian)).resolve().parent


@contextmanager
def stack(**variables):
    """Make the stack.

    Only PostgreSQL is started. `variables` are those of a .env file. A failure shows the logs.
    """
    programs = _postgres_programs()
    for name in ("redis-server", "redis-cli", "pg_isready"):
        program(name)
    with ExitStack() as ending:
        # A test run that is told to end must still come through here.
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        ending.callback(signal.signal, signal.SIGTERM, usual)
        # Not pytest's folder, which the postgres user cannot enter.
        folder = Path(ending.enter_context(tempfile.TemporaryDirectory(prefix="torshov-stack-")))
        folder.chmod(0o711)
        made = Stack(folder, variables)
        for service in made.services:
            ending.callback(lambda service=service: print(f"--- {service.name}\n{service.log()[-4000:]}"))
            ending.callback(service.kill)
        options = {"cwd": folder, "env": made.beat.environment, "stdin": PIPE, "stdout": PIPE, "text": True}
        made.verifier = ending.enter_context(running(sys.executable, "-c", VERIFIER, **options))
        made.postgres.create(programs)
        yield made
