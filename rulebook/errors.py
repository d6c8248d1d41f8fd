"""The one kind of exception that a refused request raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebook.messages import Text


class RuleError(Exception):
    """A request broke a rule.

    `code` is stable for programs, `field` names the input at fault, and `message` is a sentence
    that a coach can act on.
    """

    def __init__(self, code: str, message: Text, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        #: This is for a preview or a journal that stores the refusal.
        self.text = message
        self.message = str(message)
        self.field = field


class MalformedField(RuleError):
    """One field of the input has the wrong shape.

    Its message says where the fault is. Beside the field itself, its `cause` is enough.
    """

    def __init__(self, code: str, message: str, field: str | None, cause: str) -> None:
        super().__init__(code, message, field)
        self.cause = cause


class NotAllowed(RuleError):
    """The request may be fine, but not from this person."""


class WrongMoment(RuleError):
    """The request may be fine, but not in the state that its subject is in."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Prefix the field of any error that is raised inside with `place`, its path in a larger input."""
    try:
        yield
    except RuleError as error:
        error.field = f"{place}.{error.field}" if error.field else place
        raise
