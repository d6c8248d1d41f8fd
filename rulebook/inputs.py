"""What people and programs send in, checked for shape before any rule is asked."""

import re
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic import StringConstraints as Text

from rulebook.errors import RuleError
from rulebook.schema.base import MAX_GOLD
from rulebook.text import _, suggestion


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(_("Give a number, not true or false"))
    return value


def one_line(text: str) -> str:
    """Names end up in page titles and mail headers, where a line break would do harm."""
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).strip()


Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Id = Annotated[Whole, Field(ge=1, le=10**18)]
Quantity = Annotated[Whole, Field(ge=0, le=99)]
Amount = Annotated[Whole, Field(ge=0, le=MAX_GOLD)]
Difference = Annotated[Whole, Field(ge=-MAX_GOLD, le=MAX_GOLD)]
Key = Annotated[str, Text(strip_whitespace=True, max_length=80)]
Label = Annotated[str, Text(max_length=60), AfterValidator(one_line)]
Name = Annotated[str, Text(strip_whitespace=True, min_length=1, max_length=60), AfterValidator(one_line)]
Day = Annotated[date, Field(ge=date(1986, 1, 1), le=date(2200, 1, 1))]
Reason = Annotated[str, Text(strip_whitespace=True, max_length=500)]
#: The faces of each named roll. A single die may be given without its list.
Faces = dict[
    Key,
    Annotated[
        list[Whole],
        Field(max_length=60),
        BeforeValidator(lambda faces: [faces] if isinstance(faces, int) else faces),
    ],
]


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Malformed(RuleError):
    """Input of the wrong shape. It reads as its first fault and carries them all."""

    def __init__(self, faults: list[RuleError]) -> None:
        super().__init__(faults[0].code, faults[0].message, faults[0].field)
        self.faults = faults


_TRIED_TYPE = re.compile(r"constrained-\w+|function-.*|\[key\]|Listed\w+")
Model = TypeVar("Model", bound=BaseModel)


def read(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Malformed([_fault(model, detail) for detail in error.errors()]) from error


def _fault(model: type[BaseModel], detail: Any) -> RuleError:
    # Where a field takes several types, pydantic adds the type that it tried to the field's path.
    field = ".".join(str(part) for part in detail["loc"] if not _TRIED_TYPE.fullmatch(str(part)))
    if detail["type"] == "missing":
        return RuleError("required", _("{field} is required.").format(field=field), field)
    if detail["type"] == "extra_forbidden":
        hint = suggestion(field, model.model_fields)
        return RuleError(
            "unknown_field", _("There is no field called {field}.").format(field=field) + hint, field
        )
    cause = _("Expected an object") if detail["type"] == "model_type" else detail["msg"]
    cause = cause.removeprefix("Value error, ")
    return RuleError("invalid", f"{field}: {cause}." if field else f"{cause}.", field or None)
