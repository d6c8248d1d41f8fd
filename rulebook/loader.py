"""Reads ruleset files, layers overrides on them and validates the result."""

import copy
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from rulebook.errors import MalformedField, RuleError
from rulebook.faults import cause_of
from rulebook.schema import Ruleset
from rulebook.schema.references import faults
from rulebook.schema.shapes import Shape, with_gold_divided
from rulebook.text import _, listing

Document = dict[str, Any]

DATA = Path(__file__).parent / "data"
#: These are in the order in which they are offered to a new league.
SHIPPED = ("torshov", "bb2025", "bb2020", "bb2016", "crp", "blitz-bowl")
WHOLE = Shape("section", model=Ruleset)


@cache
def load(ruleset_id: str) -> Ruleset:
    """Return a shipped ruleset by its id."""
    return parse(_shipped_document(ruleset_id))


def document(ruleset_id: str, *overrides: Mapping[str, Any]) -> Document:
    """Return a shipped ruleset as one self-contained document, with each layer of overrides on top."""
    layered = _shipped_document(ruleset_id)
    for layer in overrides:
        layered = merge(layered, layer)
    return copy.deepcopy(layered)


def document_of(rules: Ruleset) -> Document:
    """Return the shortest document that gives these rules."""

    def without_keys(shape: Shape, node: Any) -> Any:
        if isinstance(node, list):
            return [without_keys(shape.item, each) for each in node]
        if not isinstance(node, dict):
            return node
        implied = (
            {"key", *(["name"] if node.get("name") == node.get("key") else [])}
            if "key" in node and shape.kind == "section"
            else set()
        )
        return {key: without_keys(shape.child(key), each) for key, each in node.items() if key not in implied}

    return without_keys(WHOLE, rules.model_dump(mode="json", exclude_defaults=True))


def merge(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> Document:
    """Lay overrides on a document.

    Mappings merge key by key, null removes a key, and anything else replaces what was there.
    """
    merged = dict(base)
    for key, value in overrides.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            below = merged.get(key)
            merged[key] = merge(below if isinstance(below, Mapping) else {}, value)
        else:
            merged[key] = value
    return merged


def parse(source: Mapping[str, Any]) -> Ruleset:
    """Validate a ruleset's document, or raise `FaultyRuleset`."""
    try:
        rules = Ruleset.model_validate(source)
    except ValidationError as error:
        raise first_fault(error) from error
    if fault := next(faults(rules), None):
        raise FaultyRuleset(*fault)
    return rules


_CAUSES = {
    "extra_forbidden": "there is no such setting",
    "model_type": "it must be a mapping of settings",
}


class FaultyRuleset(MalformedField):
    def __init__(self, path: str, cause: str, in_words: str = "") -> None:
        self.place = in_words or path or _("the top")
        cause = cause if cause.endswith(("?", ".")) else f"{cause}."
        message = _("The rules are faulty at {place}: {cause}").format(place=self.place, cause=cause)
        super().__init__("faulty_ruleset", message, path or None, cause)


def first_fault(error: ValidationError) -> FaultyRuleset:
    first = error.errors()[0]
    cause = _CAUSES.get(first["type"]) or cause_of(first)
    return FaultyRuleset(".".join(str(part)[:80] for part in first["loc"]), cause)


@cache
def _shipped_document(ruleset_id: str) -> Document:
    if ruleset_id not in SHIPPED:
        message = _("There is no ruleset called “{name}”. Choose from: {names}.")
        raise RuleError("unknown_ruleset", message.format(name=ruleset_id, names=listing(SHIPPED)), "ruleset")
    own = read_data(f"{ruleset_id}.yaml")
    below = _shipped_document(own.pop("extends")) if "extends" in own else {}
    for place in own.pop("without", []):
        below = merge(below, _removal(place))
    if divisor := own.pop("divide_gold_by", None):
        below = with_gold_divided(WHOLE, below, divisor)
    for part in own.pop("include", []):
        below = merge(below, read_data(part))
    return merge(below, own)


def _removal(place: str) -> Document:
    key, _dot, rest = place.partition(".")
    return {key: _removal(rest) if rest else None}


def read_data(name: str | Path) -> Document:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / name).read_text(encoding="utf-8"), Loader=loader)
