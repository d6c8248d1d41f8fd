"""Built sites are kept in a folder, and each run gets a fresh copy behind a gunicorn of its own."""

import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed import postgres
from benchmarks.speed.sizes import SIZES, Plan

DATABASE = "torshov.sqlite3"
#: These are as in docker-compose.yml.
WORKERS, THREADS = 2, 4


@dataclass
class Site:
    port: int
    plan: Plan
    server: subprocess.Popen[bytes]

    def peak_megabytes(self) -> float:
        """Return the peak memory of the largest web process. It needs Linux."""
        workers = Path(f"/proc/{self.server.pid}/task/{self.server.pid}/children").read_text().split()
        reports = (Path(f"/proc/{worker}/status").read_text() for worker in workers)
        return max(int(report.split("VmHWM:")[1].split()[0]) for report in reports) * 1024 / 1e6


def _environment(folder: Path, database_url: str = "") -> dict[str, str]:
    """Return an environment with none of the caller's own settings, so that no real site is touched."""
    ours = ("TORSHOV_", "REDIS_URL", "EMAIL_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
        "DJANGO_SETTINGS_MODULE": "torshov.settings",
        "DATABASE_URL": database_url,
        "TORSHOV_DATA_DIR": str(folder),
        "TORSHOV_API_RATE": "0",
        "TORSHOV_LOG_LEVEL": "ERROR",
    }


def _run(environment: dict[str, str], *command: str) -> None:
    subprocess.run([sys.executable, "-m", *command], env=environment, check=True)


def built(cache: Path, size: str) -> Path:
    folder, unfinished = cache / size, cache / f"{size}.building"
    if not folder.exists():
        print(f"Building {size} in {folder}. It is done only once.", flush=True)
        _run(_environment(unfinished), "benchmarks.speed.building", str(SIZES[size]))
        unfinished.rename(folder)
    return folder


@contextmanager
def running(source: Path, port: int, postgres_url: str) -> Iterator[Site]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with closing(sqlite3.connect(source / DATABASE)) as kept:
            kept.backup(stack.enter_context(closing(sqlite3.connect(folder / DATABASE))))
        environment = _environment(folder)
        _run(environment, "torshov", "migrate", "--verbosity=0")
        if postgres_url:
            url = stack.enter_context(postgres.scratch_database(postgres_url))
            environment = _environment(folder, url)
            _run(environment, "torshov", "migrate", "--verbosity=0")
            postgres.fill(url, folder / DATABASE)
        _run(environment, "benchmarks.speed.preparing", str(folder / "plan.json"))
        plan = Plan.model_validate_json((folder / "plan.json").read_text())
        yield stack.enter_context(_served(environment, port, plan))


@contextmanager
def _served(environment: dict[str, str], port: int, plan: Plan) -> Iterator[Site]:
    options = f"--workers {WORKERS} --threads {THREADS} --keep-alive 600 --timeout 300 --log-level warning"
    # The port is ours before gunicorn starts, so no other server can be measured by mistake.
    with socket.create_server(("127.0.0.1", port), backlog=200) as listener:
        command = [sys.executable, "-m", "gunicorn", "benchmarks.speed.wsgi", *options.split()]
        command += ["--bind", f"fd://{listener.fileno()}"]
        server = subprocess.Popen(command, env=environment, pass_fds=[listener.fileno()])
        port = listener.getsockname()[1]
    try:
        time.sleep(2)
        yield Site(port, plan, server)
    finally:
        server.terminate()
        server.wait()
