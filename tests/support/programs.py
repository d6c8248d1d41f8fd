"""Other programs that some tests start."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest


def missing(what):
    """Fail in CI, which must have the program, and skip the test anywhere else."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} on the PATH")


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.kill()
        process.communicate()


def eventually(condition, seconds=90):
    """Wait for the condition. The limit only ends a test that would otherwise hang. It measures nothing."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return outcome


def listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
