"""Corrections to the shipped rulesets, for the leagues that copied one before it was corrected."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rulebook import loader
from rulebook.loader import Document, FaultyRuleset
from rulebook.schema import Ruleset
from rulebook.text import _


@dataclass(frozen=True)
class Erratum:
    """Describes one correction to a shipped ruleset."""

    summary: str
    books: list[str]
    places: list[str]
    was: dict[str, Any] = field(default_factory=dict)


@cache
def errata() -> list[Erratum]:
    return [Erratum(**each) for each in loader.read_data("errata.yaml")["errata"]]


def corrected(rules: Ruleset, book: Ruleset) -> tuple[Ruleset, list[str]]:
    """Return the rules with the corrections that they have not had, and what those were. House rules stay."""
    made = []
    for erratum in (each for each in errata()[rules.errata :] if book.id in each.books):
        before, right = loader.document_of(rules), loader.document_of(book)
        after = copy.deepcopy(before)
        for place in erratum.places:
            *path, setting = place.split(".")
            for own, books in _counterparts(after, right, path):
                if setting in books and own.get(setting) == erratum.was.get(place):
                    own[setting] = books[setting]
        # A correction that names something which the league has taken out is passed over.
        with suppress(FaultyRuleset):
            if after != before:
                rules = loader.parse(after)
                made.append(_(erratum.summary))
    return rules.model_copy(update={"errata": book.errata}), made


def _counterparts(own: Document, book: Document, path: list[str]) -> Iterator[tuple[Document, Document]]:
    """Yield each pair of sections that both documents have at this path."""
    if not path:
        yield own, book
        return
    for key in own.keys() & book.keys():
        if path[0] in ("*", key):
            yield from _counterparts(own[key], book[key], path[1:])
