"""Numbers, ticks and lists as people type them. What cannot be read raises `ValueError` with the cause."""

import re
from decimal import Decimal

from rulebook.schema.base import MAX_GOLD
from rulebook.text import _, plain

_NOTHING = {"", "none", "na", "nan", "null", "nil", "aucun", "aucune", "keine", "ninguna", "ninguno", "ingen"}
_YES = {"1", "x", "y", "yes", "true", "oui", "o", "vrai", "ja", "j", "wahr", "si", "s", "verdadero", "sann"}
_NO = {"0", "n", "no", "false", "non", "faux", "nein", "falsch", "falso", "nei", "usann"}
_TICKS = {*"✓✔☑☒✅"}
#: Alone in a column a cross means yes, and beside ticks it means no.
_CROSSES = {*"✗✘✖❌"}
_GOLD = re.compile(
    r"(?P<sign>[-+]?)(?P<number>\d[\d.,]*?)(?:[.,]-)?(?P<scale>k|m)?"
    r"(?:gp|gc|gps|g|po|gm|gs|mo|gold|goldpieces|gull|kr|oro|or)?\.?"
)
_GROUPED = re.compile(r"(\d{1,3}(?:([.,])\d{2,3})*[.,]\d{3})(?:(?!\2)[.,](\d{1,2}))?")
#: This matches a spreadsheet's errors in each language, and a number in a column that is too narrow.
_ERROR = re.compile(
    r"#[¡¿]?(REF|RIF|BEZUG|VAL(UE|EUR|ORE?)|WERT|VERDI|NAME|NOM(E|BRE)?|NAVN|NUM|ZAHL|NUL[LO]*|DIV/0|ERROR"
    r"|SPILL|CALC|FORMULA)[!?]|#(N/?[ADV]|I/T)|#{3,}|(Err|Fehler|Feil):5\d\d"
)
_SCALES = {None: 1, "k": 1000, "m": 1_000_000}


def is_blank(cell: str) -> bool:
    """Return whether the cell is empty, a dash, or a word for nothing."""
    return plain(cell) in _NOTHING and _TICKS.isdisjoint(cell) and _CROSSES.isdisjoint(cell)


def is_error(cell: str) -> bool:
    """Return whether a formula went wrong, or was saved without its value."""
    return bool(_ERROR.fullmatch(cell))


def parts(cell: str) -> list[str]:
    """Return the items of a list. A comma inside brackets is part of its item."""
    found = re.findall(r"(?:\([^()]{0,80}\)|[^,;/|\n\r•·])+", cell) if not is_blank(cell) else []
    return [item for each in found if not is_blank(item := each.strip().rstrip("."))]


def _without_exponent(cell: str) -> str:
    """Write out a number that a narrow column saved as 4.5E+04."""
    if not re.fullmatch(r"-?\d([.,]\d{1,15})?[eE]\+?0?\d", cell):
        return cell
    number = Decimal(cell.replace(",", "."))
    return str(int(number)) if number == int(number) else cell


def whole(cell: str, most: int = 99) -> int:
    """Read a whole number from 0 to `most`."""
    found = re.fullmatch(r"[#x×+]? ?(\d{1,9})(?:[.,]0{0,2})? ?[+x×]?", _without_exponent(cell))
    if not found or int(found[1]) > most:
        raise ValueError(_("is not a whole number from 0 to {most}").format(most=most))
    return int(found[1])


def switch(cell: str) -> bool:
    """Read a yes or a no."""
    word = plain(re.sub(r"[.,]0+$", "", cell))
    # A phone's keyboard adds a mark that asks for the coloured form.
    if word in _YES or cell.removesuffix("\ufe0f") in _TICKS:
        return True
    if word in _NO:
        return False
    raise ValueError(_("is neither yes nor no"))


def count(cell: str) -> int:
    """Read a number, a yes or a no, or a number with its price such as "3 x 50k"."""
    try:
        return int(switch(cell))
    except ValueError:
        return whole(re.sub(r"(?<=\d)\s*[x×@(]\s*\d.*", "", cell[:40], count=1))


def gold(cell: str) -> int:
    """Read a sum of gold.

    "50k", "50 000", "50,000 gp" and "50.000" are the same. Gold has no decimals to confuse them with.
    """
    text = (
        re.sub(r"[\s'’_$€£]", "", _without_exponent(cell)[:40].casefold()).replace("−", "-").replace("–", "-")
    )
    text = re.sub(r"^\((.*)\)$", r"-\1", text)
    if found := _GOLD.fullmatch(text):
        number, grouped = found["number"], _GROUPED.fullmatch(found["number"])
        if grouped and found["scale"] != "m":
            number = f"{re.sub('[.,]', '', grouped[1])}.{grouped[3] or 0}"
        if re.fullmatch(r"\d+([.,]\d+)?", number):
            amount = Decimal(number.replace(",", ".")) * _SCALES[found["scale"]]
            if amount == int(amount) and amount <= MAX_GOLD:
                return -int(amount) if found["sign"] == "-" else int(amount)
    raise ValueError(_("is not a sum of gold such as 50000 or 50k"))


def is_amount(cell: str) -> bool:
    """Return whether the cell is a sum of gold, a number, a yes or a no."""
    return plain(cell) in _YES or plain(cell) in _NO or (cell[:1].isdigit() and _is_gold(cell))


def _is_gold(cell: str) -> bool:
    try:
        gold(cell)
    except ValueError:
        return False
    return True
