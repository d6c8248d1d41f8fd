"""Reads ruleset files, layers overrides on them and validates the result."""

import copy
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.schema.references import faults
from rulebook.text import _, listing

Document = dict[str, Any]

DATA = Path(__file__).parent / "data"
#: In the order in which they are offered to a new league.
SHIPPED = ("torshov", "bb2025")


@cache
def load(ruleset_id: str) -> Ruleset:
    return parse(_shipped_document(ruleset_id))


def document(ruleset_id: str, *overrides: Mapping[str, Any]) -> Document:
    """A shipped ruleset as one self-contained document, with each layer of overrides on top."""
    layered = _shipped_document(ruleset_id)
    for layer in overrides:
        layered = merge(layered, layer)
    return copy.deepcopy(layered)


def merge(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> Document:
    """Mappings merge key by key, null removes a key, and anything else replaces what was there."""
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
    try:
        rules = Ruleset.model_validate(source)
    except ValidationError as error:
        first = error.errors()[0]
        raise _faulty(".".join(map(str, first["loc"])), first["msg"]) from error
    for place, cause in faults(rules):
        raise _faulty(place, cause)
    return rules


def _faulty(place: str, cause: str) -> RuleError:
    message = _("The rules are faulty at {place}: {cause}.").format(place=place, cause=cause)
    return RuleError("faulty_ruleset", message, place)


@cache
def _shipped_document(ruleset_id: str) -> Document:
    if ruleset_id not in SHIPPED:
        message = _("There is no ruleset called “{name}”. Choose from: {names}.")
        raise RuleError("unknown_ruleset", message.format(name=ruleset_id, names=listing(SHIPPED)), "ruleset")
    own = _read(f"{ruleset_id}.yaml")
    below = _shipped_document(own.pop("extends")) if "extends" in own else {}
    for part in own.pop("include", []):
        below = merge(below, _read(part))
    return merge(below, own)


def _read(name: str) -> Document:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / name).read_text(encoding="utf-8"), Loader=loader)
