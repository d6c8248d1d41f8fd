"""Starting the site's processes, replacing one that dies, and stopping them all."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing import Process, connection, parent_process
from threading import Thread
from time import monotonic, sleep
from types import FrameType

from torshov.serving.web import SECONDS_TO_FINISH

logger = logging.getLogger(__name__)
Job = Callable[[], None]
#: These are a kill, Ctrl-C, and the closing of the terminal. Windows has no SIGHUP.
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP")]


def exit_on_stop_signals() -> None:
    """Exit on a stop signal. Without a handler of its own, the first process of a container ignores them."""

    def stop(number: int, frame: FrameType | None) -> None:
        _ignore_stop_signals()
        sys.exit(0)

    for each in _STOP_SIGNALS:
        # One that is ignored already was meant to be, as under `nohup`.
        if signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, stop)


def supervise(jobs: Sequence[Job]) -> None:
    """Keep a process running for each job, until this process is told to exit."""
    running: dict[Process, Job] = {}

    def start(job: Job) -> None:
        process = Process(target=_run_as_child, args=(job,))
        process.start()
        running[process] = job

    try:
        for job in jobs:
            start(job)
        while True:
            # The time-out lets Windows see a Ctrl-C.
            connection.wait([each.sentinel for each in running], timeout=1)
            for dead in [each for each in running if not each.is_alive()]:
                # One that dies as it starts must not take a whole core.
                sleep(1)
                logger.error("Process %s ended with code %s, and is started again.", dead.pid, dead.exitcode)
                start(running.pop(dead))
    finally:
        _stop(list(running))


def _stop(processes: list[Process]) -> None:
    for each in processes:
        each.terminate()
    deadline = monotonic() + SECONDS_TO_FINISH + 1
    for each in processes:
        each.join(max(deadline - monotonic(), 0))
        each.kill()
        each.join()


def _run_as_child(job: Job) -> None:
    # A terminal signals all its processes at once, but it is the supervisor that stops them.
    _ignore_stop_signals()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_supervisor, daemon=True).start()
    job()


def _ignore_stop_signals() -> None:
    for each in _STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)


def _exit_with_supervisor() -> None:
    """Exit when the supervisor does. Otherwise one that was killed outright would leave its port taken."""
    if supervisor := parent_process():
        supervisor.join()
        os._exit(1)
