"""Names that are one, and names that may be."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rulebook.text import plain

LONGEST_NAME = 60
_ARTICLE = re.compile(r"(the|da|les|le|la|die|der|das|los|las|el|de)\s+", re.I)
#: Among shorter names, one letter is no slip of the finger.
_SHORTEST = 5
_MOST_OFFERED = 3
_TYPED = str.maketrans("‘’´`“”„–—", "''''\"\"\"--")


def name_key(name: str) -> str:
    """Return a key that ignores case, spacing and the way that an accent is encoded."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


@lru_cache(8192)
def team_key(name: str) -> str:
    """Return a key that ignores case, runs of spaces, and what a keyboard makes of a sign."""
    key = name_key(unicodedata.normalize("NFKC", name.translate(_TYPED)))
    return key.rstrip(".") or key


def label_key(label: str) -> str:
    """Return a key for a season or a table, where "S 1" is "S1"."""
    return team_key(label).replace(" ", "")


def tidy(name: str) -> str:
    """Collapse the white space in a name."""
    return " ".join(name.split())


def slug_of(name: str) -> str:
    """Return a slug for a question's key or answer."""
    letters = unicodedata.normalize("NFKD", name[:60].casefold())
    return "-".join(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))) or "name"


def near_names(names: Iterable[str]) -> dict[str, list[str]]:
    """Map each name to the earlier ones that differ only in accents, spaces, punctuation, an article or one
    letter.

    Names meet in an index of their spellings with one letter dropped, so no pair is compared.
    """
    index: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    near = {}
    for name in names:
        # "Orcs 1" and "Orcs 2" are two teams.
        numbers = re.findall(r"\d+|\b(?:[IVX]+|[A-Z])$", name)
        found: dict[str, None] = {}
        for spelling in dict.fromkeys(_spellings(name)):
            alike = index[spelling, *numbers]
            found |= dict.fromkeys(alike)
            if len(alike) < _MOST_OFFERED:
                alike.append(name)
        if found:
            near[name] = list(found)[:_MOST_OFFERED]
    return near


def _spellings(name: str) -> Iterator[str]:
    article = _ARTICLE.match(name)
    for whole in (plain(name[:80]), plain(name[article.end() : 80]) if article else ""):
        if whole:
            yield whole
        if len(whole) >= _SHORTEST:
            yield from (whole[:place] + whole[place + 1 :] for place in range(len(whole)))
