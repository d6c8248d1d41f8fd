"""Plain words for every setting of a ruleset."""

from functools import cache
from typing import Any

import yaml

from rulebook.loader import DATA
from rulebook.schema.base import Section
from rulebook.season.rows import tie_break_names
from rulebook.text import _


@cache
def _labels() -> dict[str, Any]:
    return yaml.safe_load((DATA / "labels.yaml").read_text(encoding="utf-8"))


def _entry(model: type[Section], field: str) -> str:
    return next(
        _labels()[each.__name__][field] for each in model.__mro__ if field in _labels().get(each.__name__, {})
    )


def label(model: type[Section], field: str) -> str:
    """Return a setting's label."""
    return _(_entry(model, field).partition(" | ")[0])


def hint(model: type[Section], field: str) -> str:
    """Return a setting's help text, or ""."""
    text = _entry(model, field).partition(" | ")[2]
    return _(text) if text else ""


def option(model: type[Section], field: str, value: Any) -> str:
    """Return the label of one of a setting's values."""
    if field == "tie_breaks":
        return tie_break_names()[value]
    words = _labels()["options"].get(f"{model.__name__}.{field}", {})
    return _(words[value]) if value in words else str(value).replace("_", " ").capitalize()


def topics() -> dict[str, list[str]]:
    """Return the top-level settings, grouped as a rulebook would."""
    return {_(title): fields.split() for title, fields in _labels()["topics"].items()}
