"""`torshov serve` as a process of its own, on SQLite."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import running
from tests.support.shared import ROOT

TORSHOV = (sys.executable, "-m", "torshov")


def options_for(data_dir, code=ROOT, **settings):
    """Return the `subprocess` options for a command on the site in this folder."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")}
    environment = {**kept, "PYTHONPATH": str(code), "TORSHOV_DATA_DIR": str(data_dir), **settings}
    return {"cwd": data_dir.parent, "env": environment, "stdout": subprocess.PIPE, "text": True}


@contextmanager
def served(options, *flags):
    """Start the server, and yield its process with its `port` and what it has `printed`."""
    with running(*TORSHOV, "serve", "--port", "0", *flags, **options) as server:
        server.printed = ""
        while not (address := re.search(r"Torshov is at http://\S+:(\d+)/", server.printed)):
            line = server.stdout.readline()
            assert line, server.printed
            server.printed += line
        server.port = int(address[1])
        yield server


def children_of(process):
    return [
        int(each) for each in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    ]
