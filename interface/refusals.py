"""HTTP statuses and shared errors for requests that are refused."""

from django.utils.translation import gettext as _

from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Malformed


class NotFound(RuleError):
    """The thing does not exist, or this person may not know that it does."""


def status_of(error: RuleError) -> int:
    if isinstance(error, NotFound):
        return 404
    return 403 if isinstance(error, NotAllowed) else 409 if isinstance(error, WrongMoment) else 400


def faults_of(error: RuleError) -> list[RuleError]:
    return error.faults if isinstance(error, Malformed) else [error]


def stale_refusal() -> WrongMoment:
    message = _("Someone changed this while you were looking at it. Check it again, then send it again.")
    return WrongMoment("stale", message, "version")


def check_version(current: int, seen: int | None) -> None:
    """Refuse a stale write. `seen` is the version that the sender was looking at, if they said."""
    if seen is not None and seen != current:
        raise stale_refusal()
