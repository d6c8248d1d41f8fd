"""What one cell of a game says. Each function raises `BadCell` with the cause."""

import re
from functools import lru_cache

from import_export.files.cells import UNSAVED_FORMULA, whole_number
from import_export.results.formats.sheet import dates
from import_export.results.formats.sheet.words import (
    CALLED_OFF,
    GIVEN_UP,
    NO,
    NOT_PLAYED,
    PLAYED,
    TO_COME,
    YES,
)
from rulebook.text import _, plain

_OVERTIME = r"ot|aet|a\.e\.t\.?|n\.? ?v\.?|a\.? ?p\.?|e\.? ?o\.?"
#: A spreadsheet keeps 2:1 as the time 02:01:00, from which nothing is lost.
PAIR = re.compile(
    rf"'?\(?(\d\d?)\s*(?:[-‐‑‒–—−:/x]|to|à|a|zu)\s*(\d\d?)(?::00)?\)?\s*(?:\(?(?:{_OVERTIME})\)?)?"
)
_DAY_AND_MONTH = re.compile(
    r"0\d[-/]\d\d|\d\d[-/]0\d|\d\d?[-./ ]+([^\W\d]{3,9})\.?|([^\W\d]{3,9})\.?[-/ ]\d\d?|\d{4}-\d\d-\d\d.*"
)
_GOLD = re.compile(r"(?P<digits>\d{1,12}|\d{1,3}([,.'’\s]\d{3}){1,3})([.,]00?)?\s?(?P<thousands>[kK])?")
_ERROR = re.compile(r"#(N/[AD]|NV|[¡¿]?[A-ZÀ-Ý/0]{3,9}[!?])|Err:\d+")
_BETWEEN_TEAMS = re.compile(r"\s(?:vs?\.?|versus|contre|gegen|contra|mot)\s", re.I), re.compile(r"\s[-–—]\s")


class BadCell(Exception):
    pass


def check_no_error(column: str, text: str) -> None:
    """Refuse a cell in which a spreadsheet shows an error, since it has lost what it held."""
    if text == UNSAVED_FORMULA:
        cause = _(
            "{column} is a formula with no saved value. Open the file in a spreadsheet, and save it again"
        )
        raise bad(cause, column, text)
    if _ERROR.fullmatch(text):
        raise bad(_("{column} holds the error {text}"), column, text)


def bad(cause: str, column: str, text: str) -> BadCell:
    """Return the error for a cell that cannot be read."""
    return BadCell(cause.format(column=column, text=text[:60]))


@lru_cache(1024)
def is_blank(text: str) -> bool:
    """Return whether the cell says nothing. An error such as #N/A is not blank, since its figure is lost."""
    return plain(text) in NOT_PLAYED and not text.startswith("#")


def count(text: str, column: str) -> int:
    number = int(text) if len(text) == 1 and text.isdecimal() else whole_number(text)
    if number is None or not 0 <= number <= 999:
        raise bad(_("{column} must be a whole number from 0 to 999, not “{text}”"), column, text)
    return number


def _is_day_and_month(text: str) -> bool:
    parts = _DAY_AND_MONTH.fullmatch(text)
    return parts is not None and all(dates.is_month(name) for name in parts.groups() if name)


def pair(text: str, column: str) -> tuple[int, int]:
    """Read a pair of numbers, such as the score 2-1."""
    if (parts := PAIR.fullmatch(text.lower())) and not _is_day_and_month(text):
        return int(parts[1]), int(parts[2])
    if dates.readings(text) or _is_day_and_month(text):
        cause = _(
            "{column} is “{text}”, so a spreadsheet seems to have turned it into a date. Format the column "
            "as text and type it again"
        )
        raise bad(cause, column, text)
    raise bad(_("{column} must be like 2-1, not “{text}”"), column, text)


def points(text: str, column: str) -> int:
    number = 0 if is_blank(text) else whole_number(text)
    if number is None or abs(number) > 10_000:
        raise bad(_("{column} must be a whole number of points, not “{text}”"), column, text)
    return number


def gold(text: str, column: str) -> int | None:
    if is_blank(text):
        return None
    if (number := whole_number(text)) is not None and 0 <= number < 10**12:
        return number
    if not (parts := _GOLD.fullmatch(text)):
        raise bad(_("{column} must be a sum of gold, such as 1100000 or 1100k, not “{text}”"), column, text)
    return int(re.sub(r"\D", "", parts["digits"])) * (1000 if parts["thousands"] else 1)


@lru_cache(256)
def truth(text: str) -> bool | None:
    """Read a yes or a no, or return None for anything else."""
    key = "x" if text in ("✓", "✔") else plain(text) if (n := whole_number(text)) is None else str(n)
    return True if key in YES else False if key in NO else None


@lru_cache(256)
def status(text: str) -> str | None:
    """Return played, unplayed, void, conceded or forfeited, or None if the text is blank or not known."""
    if (said := truth(text)) is not None:
        return "played" if said else "unplayed" if plain(text) else None
    known = {"played": PLAYED, "unplayed": TO_COME, "void": CALLED_OFF, **GIVEN_UP}
    return next((meaning for meaning, names in known.items() if plain(text) in names), None)


def flag(text: str, column: str) -> bool:
    """Read a yes or a no, and refuse anything else."""
    if (said := truth(text)) is None:
        raise bad(_("{column} must be yes or no, not “{text}”"), column, text)
    return said


def two_teams(text: str) -> list[str] | None:
    """Read two names from "Owls vs Newts" or "Owls - Newts"."""
    for between in _BETWEEN_TEAMS:
        if len(names := between.split(text)) == 2:
            return [name.strip() for name in names]
    return None
