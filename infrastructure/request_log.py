"""A line in the log for each write, and a warning for each slow request."""

import logging
from collections.abc import Callable
from time import perf_counter

from django.http import HttpRequest, HttpResponse

from infrastructure.waiting import Busy

logger = logging.getLogger("torshov.requests")
SLOW_SECONDS = 2


def log_requests(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        started = perf_counter()
        response = get_response(request)
        seconds = perf_counter() - started
        is_write = request.method not in ("GET", "HEAD")
        level = logging.WARNING if seconds > SLOW_SECONDS else logging.INFO if is_write else logging.DEBUG
        if logger.isEnabledFor(level):
            # Finding the user can take a query, and a 503 means that the database is away.
            visitor = None if response.status_code == 503 else getattr(request, "user", None)
            user = getattr(visitor, "pk", None) or "-"
            line = "%s %s %s in %.0f ms, user %s"
            path = repr(_without_secrets(request.path, request))
            logger.log(level, line, request.method, path, response.status_code, 1000 * seconds, user)
        return response

    return respond


class HideSecrets(logging.Filter):
    """Removes secrets from the addresses in Django's own log lines, such as that of a server error."""

    def filter(self, record: logging.LogRecord) -> bool:
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            record.msg, record.args = _without_secrets(record.getMessage(), request), ()
        return True


class ShortenBusy(logging.Filter):
    """Drops the traceback from the log line of a busy database, which is no fault in the code."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(record.exc_info[1], Busy):
            record.exc_info = None
        return True


def _without_secrets(text: str, request: HttpRequest) -> str:
    """Return the text without the secret that an invitation, a calendar feed or a reset link has in its
    address.
    """
    parts = request.resolver_match.kwargs if request.resolver_match else {}
    for secret in filter(None, (parts.get("code"), parts.get("key"))):
        text = text.replace(secret, "…")
    return text
