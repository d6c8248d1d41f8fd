"""A dump's text as it was typed.

NAFLM never tells MySQL what it sends, so what a dump declares says little: one that is called latin1 mostly
holds UTF-8, and one that is called UTF-8 often holds it encoded twice. Old sites mix these from row to row.
So every text is first read as MySQL's latin1, and its layers of UTF-8 are then taken off.
"""

from collections.abc import Callable, Collection

import ftfy
from ftfy.badness import is_bad

#: MySQL's latin1 is Windows-1252 with its five gaps filled. Importing ftfy registers this codec.
LATIN_1 = "sloppy-windows-1252"
#: This callback takes the texts that are no UTF-8, and returns their code page, or nothing for Western
#: Europe's.
CodePageChooser = Callable[[bytes], str]

_MOST_LAYERS = 3
_CODE_PAGES = [*(f"cp{number}" for number in range(1250, 1259)), "iso8859_16"]
_USUAL_LETTERS = {letter for page in _CODE_PAGES for letter in bytes(range(256)).decode(page, "ignore")}


def as_typed(texts: Collection[str], choose_code_page: CodePageChooser) -> dict[str, str]:
    """Map each text that is not ASCII, as `LATIN_1` read it, to what was typed."""
    typed = _peeled(list(texts))
    not_utf_8 = {old: old.encode(LATIN_1) for old, new in zip(texts, typed, strict=True) if old == new}
    code_page = choose_code_page(b"\n".join(not_utf_8.values())) if not_utf_8 else ""
    for _layer in range(_MOST_LAYERS - 1):
        typed = _peeled(typed)
    found = {old: ftfy.fix_encoding(new) for old, new in zip(texts, typed, strict=True)}
    if code_page:
        found |= {old: raw.decode(code_page, "replace") for old, raw in not_utf_8.items()}
    return found


def _peeled(texts: list[str]) -> list[str]:
    """Take one layer of UTF-8 off the texts that have one.

    One short text cannot tell: ftfy sees nothing wrong in "Ã…se", and "OLÉ…" is UTF-8 by chance.
    """
    inner = {text: found for text in texts if (found := _as_utf_8(text))}
    all_can_be, some_are = len(inner) == len(set(texts)), any(map(is_bad, inner))
    if not all_can_be and not some_are:
        return texts
    if not all_can_be or not some_are:
        inner = {text: found for text, found in inner.items() if is_bad(text) or _is_usual(found)}
    return [inner.get(text, text) for text in texts]


def _as_utf_8(text: str) -> str | None:
    try:
        return text.encode(LATIN_1).decode()
    except UnicodeError:
        return None


def _is_usual(text: str) -> bool:
    """Return whether the text has only letters that are in common use.

    A capital and a mark of punctuation can make two bytes of UTF-8, but seldom a letter in use.
    """
    return all(letter in _USUAL_LETTERS or len(letter.encode()) > 2 for letter in text)
