"""One POST to an address that a user gave: checked, with no redirect followed, and over in bounded time."""

import json
import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from threading import Timer
from typing import Any

from django.utils import timezone
from django.utils.http import parse_http_date_safe

from leagues.delivery import addresses

CONNECT_SECONDS = 3
#: This limits the whole exchange, so that a receiver that answers a byte at a time cannot hold the worker.
ANSWER_SECONDS = 10
MAX_ANSWER = 4096
LONGEST_PAUSE = 24 * 60 * 60


@dataclass
class Answer:
    """Holds a receiver's HTTP response."""

    status: int
    headers: Message
    body: bytes

    def json(self) -> dict[str, Any]:
        """Return the body if it is a JSON object, or else an empty one."""
        try:
            content = json.loads(self.body)
        except (ValueError, RecursionError):
            return {}
        return content if isinstance(content, dict) else {}

    def pause(self) -> float:
        """Return the seconds for which the receiver asks to be left alone."""
        asked = []
        if self.headers.get("X-RateLimit-Remaining") == "0":
            asked.append(self.headers.get("X-RateLimit-Reset-After"))
        if self.status >= 300:
            asked.append(self.headers.get("Retry-After"))
        if self.status == 429:
            asked += ["1", self.json().get("retry_after")]
        return max([0, *(min(each, LONGEST_PAUSE) for each in map(_seconds, asked) if each > 0)])


def _seconds(asked: Any) -> float:
    """Read a `Retry-After` value, which may be a date in place of a number."""
    if isinstance(asked, str) and (moment := parse_http_date_safe(asked)):
        return moment - timezone.now().timestamp()
    try:
        return float(asked)
    except (ValueError, TypeError, OverflowError):
        return 0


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
