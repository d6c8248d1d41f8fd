"""Facts that are stored as a key and parameters, and put into words when they are shown.

`message("player_hired", player=player.mention, price=Gold(cost))` makes one, and `str()` or a template
words it in the active language. Each key's English wording is a line in `catalogue`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any, Self

from pydantic import GetPydanticSchema, WithJsonSchema
from pydantic_core import core_schema

from rulebook import text
from rulebook.messages.catalogue import WORDINGS

PLACEHOLDER = re.compile(r"\{(\w+)\}")
#: The `format` that marks a text in the API's schema as one that may have a message beside it.
SCHEMA_FORMAT = "message"


@dataclass(frozen=True)
class Gold:
    """A sum of money, shown in the currency of the league at hand."""

    gold: int


@dataclass(frozen=True)
class Signed:
    """A change, which is shown with its plus or minus."""

    signed: int


@dataclass(frozen=True)
class SignedGold:
    """A sum that is gained or lost, which is shown with its plus or minus."""

    signed_gold: int


@dataclass(frozen=True)
class Term:
    """A name from the rules, such as that of a skill, a position or an inducement."""

    term: str


@dataclass(frozen=True)
class Row:
    """The id of a row, which an archive renumbers. `table` is the archive's name for its table."""

    table: str
    id: int


@dataclass(frozen=True)
class Clauses:
    """A list whose items have commas of their own, so that semicolons part them."""

    clauses: Sequence["Parameter"]


@dataclass(frozen=True)
class Sentences:
    """Whole sentences, one after another."""

    sentences: Sequence["Parameter"]


@dataclass(frozen=True)
class Message:
    key: str
    params: Mapping[str, "Parameter"]

    def __str__(self) -> str:
        """Word it. An archive may bring an unknown key or leave out a parameter, and neither may fail."""
        wording = WORDINGS.get(self.key)
        if wording is None:
            return self.key
        if isinstance(wording, str):
            pattern = text._(wording)
        else:
            count = self.params.get("count")
            singular, plural = wording
            pattern = text.ngettext(singular, plural, abs(count) if isinstance(count, int) else 0)
        return PLACEHOLDER.sub(lambda found: _worded(self.params.get(found[1], "?")), pattern)

    def __hash__(self) -> int:
        return hash(self.key)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


#: A `str` is shown as it is, so it is for what people typed and for figures. A `datetime` is a `date` too.
Parameter = (
    str
    | int
    | Gold
    | Signed
    | SignedGold
    | Term
    | Row
    | Clauses
    | Sentences
    | date
    | Message
    | Sequence["Parameter"]
)


def message(key: str, /, **params: Parameter) -> Message:
    """Make a message. Where the key has a singular and a plural, the parameter `count` chooses."""
    return Message(key, params)


def alone(value: Parameter) -> Message:
    """Make a message that is nothing but one value, such as a sum or a list."""
    return message("value", value=value)


def term(name: str) -> Message:
    """Make a message that is nothing but a name from the rules."""
    return alone(Term(name))


def _worded(value: Parameter) -> str:
    match value:
        case str() | int() | Message():
            return str(value)
        case Gold():
            return text.gold(value.gold)
        case Signed():
            return f"{value.signed:+}".replace("-", "−")
        case SignedGold():
            return text.signed_gold(value.signed_gold)
        case Term():
            return value.term
        case Row():
            return str(value.id)
        case Clauses():
            return "; ".join(map(_worded, value.clauses))
        case Sentences():
            return " ".join(map(_worded, value.sentences))
        case date():
            return text.spoken_date(value)
    return text.listing(map(_worded, value))


def to_json(value: Parameter) -> Any:
    """Return the stored form of a message, or of one of its parameters."""
    match value:
        case str() | int():
            return value
        case Message():
            # They are sorted, since the two databases keep keys in different orders.
            return {
                "key": value.key,
                "params": {name: to_json(value.params[name]) for name in sorted(value.params)},
            }
        case Gold() | Signed() | SignedGold() | Term() | Row():
            return dict(vars(value))
        case Clauses():
            return {"clauses": to_json(value.clauses)}
        case Sentences():
            return {"sentences": to_json(value.sentences)}
        case datetime():
            return {"time": value.isoformat()}
        case date():
            return {"day": value.isoformat()}
    return [to_json(each) for each in value]


def from_json(stored: Any) -> "Text":
    """Read a stored message or a plain text. Anything else raises `ValueError`."""
    match stored:
        case str() | Message():
            return stored
        case {"key": str(key), "params": dict(params)} if len(stored) == 2:
            return Message(key, {name: _parameter(each) for name, each in params.items()})
    raise ValueError(text._("it is neither a text nor a message"))


def _parameter(stored: Any) -> Parameter:
    match stored:
        case str() | int():
            return stored
        case list():
            return [_parameter(each) for each in stored]
        case {"gold": int(amount)}:
            return Gold(amount)
        case {"signed": int(change)}:
            return Signed(change)
        case {"signed_gold": int(change)}:
            return SignedGold(change)
        case {"term": str(name)}:
            return Term(name)
        case {"table": str(table), "id": int(number)}:
            return Row(table, number)
        case {"clauses": list(items)}:
            return Clauses([_parameter(each) for each in items])
        case {"sentences": list(items)}:
            return Sentences([_parameter(each) for each in items])
        case {"day": str(day)}:
            return date.fromisoformat(day)
        case {"time": str(written)}:
            time = datetime.fromisoformat(written)
            # Near the calendar's ends, a time cannot be shown in every zone.
            if time.tzinfo and date.min.year < time.year < date.max.year:
                return time
    return from_json(stored)


#: The type of a stored field. Its `str` is a name, someone's own words, or a sentence of the first release.
Text = Annotated[
    Message | str,
    GetPydanticSchema(
        lambda _source, _handler: core_schema.no_info_plain_validator_function(
            from_json, serialization=core_schema.plain_serializer_function_ser_schema(to_json)
        )
    ),
    WithJsonSchema({"type": "string", "format": SCHEMA_FORMAT}),
]
