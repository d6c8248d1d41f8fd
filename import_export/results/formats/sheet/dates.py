"""Dates, however they are spelled."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache

from import_export.results.formats.sheet.words import words
from rulebook.text import plain

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "dmy", "mdy", "ymd"
#: This stands for the order of a date that can be read in one way only.
CERTAIN = ""

_MONTHS = (
    "january janvier januar jänner enero",
    "february février februar febrero",
    "march mars märz maerz mrz marzo",
    "april avril abril",
    "may mai mayo",
    "june juin juni junio",
    "july juillet juli julio",
    "august août agosto",
    "september septembre septiembre setiembre",
    "october octobre oktober octubre",
    "november novembre noviembre",
    "december décembre dezember diciembre desember",
)
_WEEKDAYS = words(
    "monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi samedi "
    "dimanche montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag lunes martes miércoles "
    "jueves viernes sábado domingo mandag tirsdag onsdag torsdag fredag lørdag søndag"
)
_FILLERS = words("st nd rd th er of the le el de del den am a à at um kl t") | {
    name[:length] for name in _WEEKDAYS for length in range(2, len(name) + 1)
}
_MONTH_OF = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, 1)
    for name in words(names)
    for length in range(3, len(name) + 1)
    # June or July.
    if name[:length] != "jui"
}
_TIME = re.compile(
    r"(?:(?<!\d)\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|h(?:\d\d)?)|(?<=\d{4} )\d\d?\.\d\d|(?<=kl\. )\d\d?\.\d\d)"
    r"\s*(?:[ap]\.?m\.?|uhr|h)?\s*(?:z|utc|gmt|[a-z]{1,3}t)?\s*(?:[-+]\d\d(?::?\d\d)?)?(?=\s|$)"
)
_SERIAL = re.compile(r"([2-7]\d{4})([.,]\d+)?")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)(t\d{4,6}z?)?")
#: Spreadsheets count days from here.
_EPOCH = date(1899, 12, 30)


@lru_cache(4096)
def readings(text: str) -> dict[str, date]:
    """Return the day that the text means in each order that makes it one, or nothing if it is no date."""
    if len(text) > 60:
        return {}
    text = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    if serial := _SERIAL.fullmatch(text):
        return {CERTAIN: _EPOCH + timedelta(int(serial[1]))}
    if compact := _COMPACT.fullmatch(text):
        return _real({CERTAIN: compact.groups()[:3]})
    text = _TIME.sub(" ", text)
    numbers, names = re.findall(r"\d+", text), re.findall(r"[^\W\d_]+", text)
    if any(name not in _FILLERS and name not in _MONTH_OF for name in names):
        return {}
    months = [_MONTH_OF[name] for name in names if name in _MONTH_OF]
    if len(numbers) == 2 and months:
        # The last, as "mar." before it is a Tuesday.
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        return _real({CERTAIN: (year, str(months[-1]), day)})
    return _of_numbers(numbers, text) if len(numbers) == 3 else {}


def is_month(name: str) -> bool:
    return plain(name) in _MONTH_OF


def _of_numbers(numbers: list[str], text: str) -> dict[str, date]:
    first, second, third = numbers
    if len(first) == 4:
        return _real({CERTAIN: (first, second, third)})
    orders = {DAY_FIRST: (third, second, first), MONTH_FIRST: (third, first, second)}
    if re.search(r"\d\. ?\d", text):
        # Those who write dots put the day first.
        return _real({CERTAIN: orders[DAY_FIRST]}) or _real(orders)
    if len(first) == len(second) == len(third) == 2 and "-" in text:
        orders[YEAR_FIRST] = (first, second, third)
    return _real(orders)


def _real(candidates: Mapping[str, tuple[str, ...]]) -> dict[str, date]:
    days = {}
    for order, (year, month, day) in candidates.items():
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            # The game is from 1986.
            full = int(year) + (0 if len(year) == 4 else 1900 if int(year) >= 80 else 2000)
            try:
                days[order] = date(full, int(month), int(day))
            except ValueError:
                continue
    return {order: day for order, day in days.items() if 1980 <= day.year < 2200}


def possible_orders(texts: set[str]) -> set[str]:
    """Return the orders that fit every date. If none does, the file mixes them, and nothing is settled."""
    every = {DAY_FIRST, MONTH_FIRST, YEAR_FIRST}
    fitting = every.intersection(
        *(each for text in texts if (each := readings(text)) and CERTAIN not in each)
    )
    return fitting or every


def days_meant(text: str, orders: set[str]) -> list[date]:
    """Return the days that the text can mean, which are several if it is unclear."""
    found = readings(text)
    return sorted({day for order, day in found.items() if order == CERTAIN or order in orders})
