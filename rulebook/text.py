"""Words and figures as coaches read them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from gettext import NullTranslations
from typing import NamedTuple


class Money(NamedTuple):
    """Describes a league's currency, and the step in which its sums go."""

    #: This is empty for gold, which goes without saying.
    unit: str = ""
    step: int = 5000


#: This is the currency of the league at hand.
money: ContextVar[Money] = ContextVar("money", default=Money())  # noqa: B039
_translate: Callable[[str], str] = str
_translate_plural: Callable[[str, str, int], str] = NullTranslations().ngettext
_speak_date: Callable[[date], str] = str


def install_translator(
    singular: Callable[[str], str], plural: Callable[[str, str, int], str], dates: Callable[[date], str]
) -> None:
    """Let the host application translate the rulebook's sentences, and word its days and times."""
    global _translate, _translate_plural, _speak_date
    _translate, _translate_plural, _speak_date = singular, plural, dates


def _(message: str) -> str:
    return _translate(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translate_plural(singular, plural, count)


def spoken_date(when: date) -> str:
    return _speak_date(when)


@contextmanager
def counting_in(currency: Money) -> Iterator[None]:
    token = money.set(currency)
    try:
        yield
    finally:
        money.reset(token)


def gold(amount: int) -> str:
    """Format gold, so that 85000 becomes "85k". A sum that is not whole thousands is written out."""
    number = (f"{amount // 1000:,}k" if amount % 1000 == 0 else f"{amount:,}").replace("-", "−")
    return f"{number}\u00a0{unit}" if (unit := money.get().unit) else number


def signed_gold(amount: int) -> str:
    return ("+" if amount >= 0 else "−") + gold(abs(amount))


def listing(words: Iterable[object]) -> str:
    """Join the words with commas."""
    return ", ".join(str(word) for word in words)


def plain(name: str) -> str:
    """Return a name without case, accents, spaces or punctuation, for matching what people type."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def suggestion(typed: str, names: Iterable[str]) -> str:
    """Return a sentence to append to an "unknown name" error, or nothing if no name is close."""
    by_plain = {plain(name): name for name in names}
    close = difflib.get_close_matches(plain(typed), by_plain, n=1)
    return " " + _("Did you mean {name}?").format(name=by_plain[close[0]]) if close else ""
