"""A dump's values as numbers, times and text."""

import html
import math
import re
from collections.abc import Iterable
from datetime import datetime

from import_export.naflm.encodings import LATIN_1
from import_export.naflm.sql import Value

#: A dump's times have no zone.
LONG_AGO = datetime.min  # noqa: DTZ901
_LARGEST = 2_000_000_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_LINE_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d|/tr)\s*+/?>\n?", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)


def fraction(value: Value) -> float | None:
    """Read a number, or return None. Some programs write NULL as an empty string."""
    try:
        number = float(value or b"")
    except ValueError:
        return None
    return min(max(number, -_LARGEST), _LARGEST) if math.isfinite(number) else None


def whole_or_none(value: Value) -> int | None:
    number = fraction(value)
    return None if number is None else int(number)


def whole(value: Value) -> int:
    """Read a whole number, with 0 for anything else."""
    if value and len(value) < 10 and value.isdigit():
        return int(value)
    return whole_or_none(value) or 0


def time(value: Value) -> datetime | None:
    """Read a time on the clock of NAFLM's server. MySQL's date of zeros gives None."""
    try:
        found = datetime.fromisoformat((value or b"").decode("latin-1")[:19])
    except ValueError:
        return None
    return found.replace(tzinfo=None) if 1970 < found.year < 2200 else None


def latin_1(value: Value) -> str:
    """Decode as latin1, which loses nothing, so the encoding can be settled once all the texts are known."""
    return (value or b"").decode(LATIN_1)


def as_shown(words: str) -> str:
    """Return the text without PHP's magic quotes and HTML's entities, which NAFLM's pages never showed as
    such.
    """
    words = _ENTITY.sub(lambda found: html.unescape(found[0]), words.replace("\\'", "'").replace('\\"', '"'))
    return _UNPRINTABLE.sub("", words).strip()


def label(words: str, most: int = 60) -> str:
    """Return the words as one line of at most this length."""
    return " ".join(words.split())[:most].strip()


def prose(words: str) -> str:
    """Return the text without its HTML."""
    return _TAG.sub("", _LINE_BREAK.sub("\n\n", words)).strip()


class UniqueNames:
    """Gives out names that differ in more than their case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.counts = {name.casefold(): 1 for name in taken}

    def take(self, wanted: str) -> str:
        name = stem = label(wanted)
        while name.casefold() in self.counts:
            self.counts[stem.casefold()] += 1
            name = f"{label(stem, 52)} ({self.counts[stem.casefold()]})"
        self.counts[name.casefold()] = 1
        return name
