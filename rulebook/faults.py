"""Pydantic's complaints about the shape of some input, in words that a coach can act on."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook.dice import NOTATION
from rulebook.text import _

_LONGEST_PART = 80
_CAPITALS = {"spp": "SPP", "mvp": "MVP", "mvps": "MVPs", "naf": "NAF", "pin": "PIN", "url": "address"}


def cause_of(detail: Mapping[str, Any]) -> str:
    """Return the cause as a clause, such as "it must be 0 or more"."""
    kind = detail["type"]
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "string_too_short" and detail["ctx"]["min_length"] == 1:
        return _("it cannot be empty")
    if kind == "string_pattern_mismatch" and detail["ctx"]["pattern"] == NOTATION:
        return _("write dice as D6, 2D6 or 2D3+1")
    figures = {
        name: f"{value:,}".removesuffix(".0") if isinstance(value, int | float) else value
        for name, value in detail.get("ctx", {}).items()
    }
    is_day = not all(isinstance(limit, int | float) for limit in detail.get("ctx", {}).values())
    causes = {
        "missing": _("it is missing"),
        "greater_than_equal": _("it must be {ge} or later") if is_day else _("it must be {ge} or more"),
        "greater_than": _("it must be more than {gt}"),
        "less_than_equal": _("it must be {le} or earlier") if is_day else _("it must be {le} or less"),
        "less_than": _("it must be less than {lt}"),
        "string_too_short": _("it must have {min_length} characters or more"),
        "string_too_long": _("it can have {max_length} characters at most"),
        "string_pattern_mismatch": _("it is not written in the right form"),
        "too_short": _("it must list {min_length} or more"),
        "too_long": _("it can list {max_length} at most"),
        "multiple_of": _("it must be a multiple of {multiple_of}"),
        "literal_error": _("it must be {expected}"),
        "timezone_aware": _("it needs a time zone"),
        "json_invalid": _("it is not valid JSON"),
        "int": _("it must be a whole number"),
        "float": _("it must be a number"),
        "finite": _("it must be a number"),
        "string": _("it must be text"),
        "bool": _("it must be true or false"),
        "list": _("it must be a list"),
        "tuple": _("it must be a list"),
        "dict": _("it must be an object"),
        "model": _("it must be an object"),
        "date": _("it must be a date such as 2026-03-31"),
        "datetime": _("it must be a time such as 2026-03-31T19:00"),
    }
    # The rest go by their family, as `int_parsing` and `int_type` do.
    cause = causes.get(kind) or causes.get(kind.partition("_")[0]) or _("that does not fit here")
    return cause.format(**figures)


def path_of(detail: Mapping[str, Any], data: Any) -> list[str | int]:
    """Return where in `data` the fault is. Pydantic's own path also names the types that it tried."""
    path: list[str | int] = []
    for depth, part in enumerate(detail["loc"], start=1):
        parts = range(len(data)) if isinstance(data, list | tuple) else data
        if isinstance(parts, Mapping | range) and part in parts:
            data = data[part]
        elif not (detail["type"] == "missing" and depth == len(detail["loc"])):
            continue
        path.append(part if isinstance(part, int) else part[:_LONGEST_PART])
    return path


def in_words(path: Sequence[str | int]) -> str:
    """Word a path, so that `players.6.spp` becomes "Player 7, SPP"."""
    words: list[str] = []
    for part in path:
        if isinstance(part, int) and words:
            one = words[-1][:-3] + "y" if words[-1].endswith("ies") else words[-1].removesuffix("s")
            words[-1] = f"{one} {part + 1}"
        else:
            words.append(" ".join(_CAPITALS.get(word, word) for word in str(part).split("_")))
    return sentence_case(", ".join(words))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
