"""One POST to an address that a user gave: checked, with no redirect followed, and over in bounded time."""

import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from threading import Timer

from leagues.delivery import addresses

CONNECT_SECONDS = 3
#: For the whole exchange, so that a receiver that answers a byte at a time cannot hold the worker.
ANSWER_SECONDS = 10
MAX_ANSWER = 4096


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes


def post(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    parts = addresses.parsed(url)
    host, is_secure = parts.hostname or "", parts.scheme == "https"
    port = parts.port or (443 if is_secure else 80)
    with _connect(addresses.resolve(host, port), port) as plain, plain.dup() as handle:
        timer = Timer(ANSWER_SECONDS, _hang_up, [handle])
        timer.start()
        connection = HTTPConnection(host, port)
        try:
            plain.settimeout(ANSWER_SECONDS)
            connection.sock = (
                ssl.create_default_context().wrap_socket(plain, server_hostname=host) if is_secure else plain
            )
            own = {"Host": parts.netloc, "Content-Type": "application/json", "User-Agent": "Torshov"}
            target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
            connection.request("POST", target, body, own | headers)
            with connection.getresponse() as response:
                return Answer(response.status, response.headers, response.read(MAX_ANSWER))
        finally:
            timer.cancel()
            connection.close()


def _connect(found: list[str], port: int) -> socket.socket:
    # The first and the last, which are of different families where the name has both.
    if len(found) > 1:
        with suppress(OSError):
            return socket.create_connection((found[0], port), CONNECT_SECONDS)
    return socket.create_connection((found[-1], port), CONNECT_SECONDS)


def _hang_up(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)
