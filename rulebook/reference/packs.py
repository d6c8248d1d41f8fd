"""The reference's files. A pack is a folder of them, and serves one or more rulesets or stands alone.

It is no part of a league's stored rules, so a better summary reaches every league.
"""

from functools import cache
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from rulebook.loader import DATA, merge, read_data
from rulebook.odds.schema import Calculator
from rulebook.schema.base import Keyed, Section, with_keys

FOLDER = DATA / "reference"


class Source(Section):
    """Names a document that a pack's entries were checked against."""

    name: str
    url: str = ""


class Disagreement(Section):
    """Records what the rule's own text says, and what a ruling says instead."""

    rule: str
    ruling: str


class Entry(Keyed):
    """Holds a pack's text on one skill or topic."""

    summary: str
    details: list[str] = []
    rulings: list[str] = []
    disagreements: list[Disagreement] = []
    aliases: list[str] = []
    #: These are keys of the pack's sources. An entry with none is shown as not checked.
    sources: list[str] = []
    #: These are keys of the pack's calculators, each with the inputs that it starts with.
    odds: dict[str, dict[str, int | str]] = {}


Entries = Annotated[dict[str, Entry], BeforeValidator(with_keys)]


class Pack(Section):
    """Holds the reference's texts and calculators for one or more editions."""

    id: str
    #: This is empty for a pack that stands alone, which has a name and a description of its own.
    rulesets: list[str] = []
    name: str = ""
    description: str = ""
    #: This names whoever made the rulings.
    rulings_by: str = ""
    sources: dict[str, Source] = {}
    #: Skills are keyed as in the ruleset.
    skills: Entries = {}
    topics: Entries = {}
    calculators: dict[str, Calculator] = {}

    @model_validator(mode="after")
    def _names_what_it_has(self) -> Self:
        for entry in [*self.skills.values(), *self.topics.values()]:
            if unknown := (set(entry.sources) - set(self.sources)) | (
                set(entry.odds) - set(self.calculators)
            ):
                raise ValueError(f"{entry.key} names a source or a calculator that there is not: {unknown}")
        return self


@cache
def pack_ids() -> list[str]:
    return sorted(folder.name for folder in FOLDER.iterdir() if folder.is_dir())


@cache
def _document(pack_id: str) -> dict[str, Any]:
    document: dict[str, Any] = {"id": pack_id}
    for path in sorted((FOLDER / pack_id).glob("*.yaml")):
        document = merge(document, read_data(path))
    for part in ("skills", "topics", "calculators"):
        for key, own in document.get(part, {}).items():
            if other := own.pop("same_as", None):
                # Rulings and sources belong to one edition, and never come along.
                theirs = _document(other)[part][key].items()
                shared = {
                    name: each for name, each in theirs if name not in ("rulings", "disagreements", "sources")
                }
                document[part][key] = shared | own
    return document


@cache
def load(pack_id: str) -> Pack:
    return Pack.model_validate(_document(pack_id))


def standing_alone() -> list[str]:
    return [each for each in pack_ids() if not _about(each).get("rulesets")]


@cache
def _about(pack_id: str) -> dict[str, Any]:
    return read_data(FOLDER / pack_id / "about.yaml")


def pack_for(ruleset_id: str) -> Pack:
    return load(next(each for each in pack_ids() if ruleset_id in _about(each).get("rulesets", [])))
