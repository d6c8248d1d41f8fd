"""What people and programs send in, checked for shape before any rule is asked."""

import re
import unicodedata
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic import StringConstraints as Text

from rulebook import faults
from rulebook.errors import MalformedField, RuleError
from rulebook.schema.base import MAX_GOLD
from rulebook.text import _, ngettext, suggestion

MAX_REASON = 500
#: One refusal lists at most this many faults.
MAX_FAULTS = 20
_UNSEEN = {"Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp"}


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(_("it must be a number, not true or false"))
    return value


def one_line(text: str) -> str:
    """Collapse white space and control characters.

    Names end up in page titles and mail headers, where a line break would do harm.
    """
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()


def is_legible(text: str) -> bool:
    """Return whether the text shows at all.

    Spaces, control characters and marks with nothing under them do not.
    """
    return any(unicodedata.category(each) not in _UNSEEN for each in text)


def legible(text: str) -> str:
    """Return the text as one line, or refuse it if none of it can be seen."""
    if not is_legible(text):
        raise ValueError(_("it needs a letter, a number or a sign that can be seen"))
    return one_line(text)


def _empty_if_unseen(text: str) -> str:
    return text if is_legible(text) else ""


Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Id = Annotated[Whole, Field(ge=1, le=10**18)]
Quantity = Annotated[Whole, Field(ge=0, le=99)]
Amount = Annotated[Whole, Field(ge=0, le=MAX_GOLD)]
Difference = Annotated[Whole, Field(ge=-MAX_GOLD, le=MAX_GOLD)]
Key = Annotated[str, Text(strip_whitespace=True, max_length=80)]
Label = Annotated[str, Text(max_length=60), AfterValidator(one_line), AfterValidator(_empty_if_unseen)]
Name = Annotated[str, Text(strip_whitespace=True, min_length=1, max_length=60), AfterValidator(legible)]
Day = Annotated[date, Field(ge=date(1986, 1, 1), le=date(2200, 1, 1))]
Reason = Annotated[str, Text(strip_whitespace=True, max_length=MAX_REASON), AfterValidator(_empty_if_unseen)]
#: These are the faces of each named roll. A single die may be given without its list.
Faces = dict[
    Key,
    Annotated[
        list[Whole],
        Field(max_length=60),
        BeforeValidator(lambda faces: [faces] if isinstance(faces, int) else faces),
    ],
]


class Input(BaseModel):
    """This is the base of every model that describes input from a person or a program."""

    model_config = ConfigDict(extra="forbid")


class Malformed(RuleError):
    """The input has the wrong shape. It reads as its first fault and carries them all."""

    def __init__(self, faults: list[RuleError]) -> None:
        super().__init__(faults[0].code, faults[0].message, faults[0].field)
        self.faults = faults


Model = TypeVar("Model", bound=BaseModel)


def read(model: type[Model], data: Any) -> Model:
    """Validate data against a model, or raise `Malformed` with every fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)[:MAX_FAULTS]
        found = _most_exact([_fault(model, detail, data) for detail in details])
        if more := error.error_count() - len(details):
            found.append(
                RuleError(
                    "too_many_faults",
                    ngettext(
                        "There is {count:,} more fault.", "There are {count:,} more faults.", more
                    ).format(count=more),
                )
            )
        raise Malformed(found) from error


def _most_exact(found: list[RuleError]) -> list[RuleError]:
    """Keep one fault for each field.

    One that takes several types has a fault for each, and the deepest is kept.
    """
    by_field: dict[str | None, RuleError] = {}
    for fault in found:
        if not any((other.field or "").startswith(f"{fault.field}.") for other in found):
            by_field.setdefault(fault.field, fault)
    return list(by_field.values())


def _fault(model: type[BaseModel], detail: Any, data: Any) -> RuleError:
    path = faults.path_of(detail, data)
    field, place = ".".join(map(str, path)) or None, faults.in_words(path)
    if detail["type"] == "extra_forbidden":
        name, place = str(path[-1]), faults.in_words(path[:-1])
        code, cause = "unknown_field", _("there is no field called {field}.").format(field=name)
        cause += "" if place else suggestion(name, model.model_fields)
    else:
        code, cause = "required" if detail["type"] == "missing" else "invalid", faults.cause_of(detail) + "."
    return MalformedField(code, f"{place}: {cause}" if place else faults.sentence_case(cause), field, cause)
