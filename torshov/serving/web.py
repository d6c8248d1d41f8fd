"""A web process: waitress, on a listening socket that it shares with the others."""

import signal
import sys
from socket import socket
from threading import Event
from time import monotonic
from typing import Any

from django.conf import settings
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher

from infrastructure import background

#: There are this many threads for reads, and as many for writes. Each keeps a connection to the database.
THREADS = 5
#: A browser keeps up to six connections open.
CONNECTIONS = 4000
#: Requests under way get this long when the site is stopped. Docker waits ten seconds.
SECONDS_TO_FINISH = 6


class Server(TcpWSGIServer):
    """Writes have threads of their own, so that no page ever queues behind writes that wait for a lock."""

    def __init__(self, application: Any, listener: socket, **adjustments: Any) -> None:
        self.sockets: dict[int, Any] = {}
        address = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(
            application, self.sockets, _sock=listener, sockinfo=address, bind_socket=False, **adjustments
        )
        self.writers = ThreadedTaskDispatcher()
        self.writers.set_thread_count(self.adj.threads)

    def add_task(self, task: Any) -> None:
        is_read = getattr(task.requests[0], "command", "GET") in ("GET", "HEAD")
        (self.task_dispatcher if is_read else self.writers).add_task(task)

    def serve_until(self, stopped: Event) -> None:
        while not stopped.is_set():
            self._take_a_turn()
        self.accepting = False
        deadline = monotonic() + SECONDS_TO_FINISH
        while self._is_answering() and monotonic() < deadline:
            self._take_a_turn()

    def _is_answering(self) -> bool:
        channels = [each for each in self.sockets.values() if isinstance(each, HTTPChannel)]
        return any(each.requests or each.total_outbufs_len for each in channels)

    def _take_a_turn(self) -> None:
        wasyncore.loop(timeout=0.5, use_poll=True, map=self.sockets, count=1)


def serve(listener: socket, worker: socket | None) -> None:
    # Where processes are not forked, this is what loads Django.
    from import_export.files.uploads import MAX_BYTES
    from torshov.wsgi import application

    if worker:
        background.hand_tasks_to(worker)
    stopped = Event()
    signal.signal(signal.SIGTERM, lambda *details: stopped.set())
    Server(
        application,
        listener,
        threads=THREADS,
        connection_limit=_room_for_connections(),
        # Every open connection costs a little on every request, so idle ones do not stay long.
        channel_timeout=30,
        cleanup_interval=5,
        # A body waits on the disk until it is whole. Up to here, an import words its own refusal.
        max_request_body_size=2 * MAX_BYTES,
        # Behind a proxy, Django reads the forwarding headers; waitress would otherwise drop them.
        clear_untrusted_proxy_headers=not settings.SITE_URL,
    ).serve_until(stopped)


def _room_for_connections() -> int:
    if sys.platform == "win32":
        # Python watches at most 512 sockets there.
        return 500
    import resource

    # A connection is an open file, and a large request or answer spills into another.
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = max(allowed, 2 * CONNECTIONS if most == resource.RLIM_INFINITY else min(2 * CONNECTIONS, most))
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return min(CONNECTIONS, allowed * 3 // 4)
