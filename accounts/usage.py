"""Measuring what each account's writes take of the disk and the processor.

Counting at the database covers every kind of row, whichever service adds it. Each process gathers small
amounts in memory, so that a request seldom costs one more write.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import thread_time
from typing import Any

from django.core.cache import caches
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User
from infrastructure.waiting import unless_busy

_SAVE_AT_BYTES, _SAVE_AT_SECONDS = 1_000_000, 30
_DAY = 24 * 60 * 60


@dataclass
class Usage:
    """Counts the bytes that an account has added, and the processor time that it has used."""

    bytes: int = 0
    seconds: float = 0


@contextmanager
def metered() -> Iterator[Usage]:
    """Measure the database writes and the processor time of the enclosed code."""
    usage, started = Usage(), thread_time()

    def count(execute: Callable[..., Any], sql: str, values: Any, *details: Any) -> Any:
        if sql.startswith("INSERT"):
            usage.bytes += _size(values)
        return execute(sql, values, *details)

    try:
        with connection.execute_wrapper(count):
            yield usage
    finally:
        usage.seconds += thread_time() - started


def _size(value: Any) -> int:
    if isinstance(value, list | tuple):
        return sum(map(_size, value))
    # The drivers wrap JSON and files. A file is an upload that waits, and those have a quota of their own.
    value = getattr(value, "obj", value)
    return 0 if isinstance(value, bytes) else len(str(value))


def used_by(user: User) -> Usage:
    """Return the bytes that the user has ever added, and the processor time that they have used today."""
    unsaved = _unsaved(user)
    seconds = user.seconds_used if user.used_on == timezone.now().date() else 0
    return Usage(user.bytes_added + unsaved.bytes, seconds + unsaved.seconds)


def charge(user: User, usage: Usage, may_save: bool = True) -> None:
    """Add usage to the account's total, saving it once enough has gathered."""
    unsaved = _unsaved(user)
    unsaved = Usage(unsaved.bytes + usage.bytes, unsaved.seconds + usage.seconds)
    if may_save and (unsaved.bytes >= _SAVE_AT_BYTES or unsaved.seconds >= _SAVE_AT_SECONDS):
        with unless_busy():
            unsaved = Usage() if _save(user, unsaved) else unsaved
    caches["local"].set(_key(user), unsaved, _DAY)


def _save(user: User, usage: Usage) -> bool:
    """Add the usage to the account, and return whether that worked.

    It waits for no lock, since an import can hold one for minutes.
    """
    today = timezone.now().date()
    with transaction.atomic():
        row = User.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=user.pk).first()
        if row:
            row.seconds_used = (row.seconds_used if row.used_on == today else 0) + round(usage.seconds)
            row.bytes_added, row.used_on = row.bytes_added + usage.bytes, today
            row.save(update_fields=["bytes_added", "seconds_used", "used_on"])
    return row is not None


def _unsaved(user: User) -> Usage:
    return caches["local"].get(_key(user)) or Usage()


def _key(user: User) -> str:
    return f"usage/{user.pk}/{timezone.now().date()}"


def meter_writes(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return get_response(request)
        with metered() as usage:
            response = get_response(request)
        # By now the API has put a token's owner here too. After a 5xx the database may be away.
        if response.status_code < 500 and isinstance(user := request.user, User):
            is_done = response.status_code < 400
            # The body stands for text that goes into a row that was already there.
            if request.content_type != "multipart/form-data" and is_done:
                usage.bytes += int(request.META.get("CONTENT_LENGTH") or 0)
            charge(user, usage if is_done else Usage(0, usage.seconds), may_save=is_done)
        return response

    return respond
