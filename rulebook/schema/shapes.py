"""What kind of value each field of a ruleset holds, for code that walks a whole one."""

from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import StringConstraints

from rulebook.dice import NOTATION
from rulebook.schema.base import IS_GOLD, Section

Kind = Literal["section", "mapping", "list", "choice", "gold", "dice", "whole", "number", "switch", "text"]
_PLAIN: dict[type, Kind] = {bool: "switch", int: "whole", float: "number", str: "text"}


@dataclass(frozen=True)
class Shape:
    """Describes the kind of value that one field of a ruleset holds."""

    kind: Kind
    optional: bool = False
    model: type[Section] = Section
    #: This is the shape of a list's items or a mapping's values.
    inner: "Shape | None" = None
    options: tuple[Any, ...] = ()

    @property
    def item(self) -> "Shape":
        return self.inner or self

    @property
    def is_branch(self) -> bool:
        """Return whether this is a section, or a list or mapping of them."""
        return self.item.kind == "section"

    def child(self, key: str) -> "Shape":
        return shapes_of(self.model)[key] if self.kind == "section" else self.item


@cache
def shapes_of(model: type[Section]) -> dict[str, Shape]:
    return {name: _shape(field.annotation, field.metadata) for name, field in model.model_fields.items()}


def _shape(annotation: Any, marks: list[Any]) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(parts[0], [*marks, *parts[1:]])
    if origin in (Union, UnionType):
        return replace(_shape(next(part for part in parts if part is not NoneType), marks), optional=True)
    if origin is Literal:
        return Shape("choice", options=parts)
    if origin in (list, dict):
        return Shape("list" if origin is list else "mapping", inner=_shape(parts[-1], []))
    if issubclass(annotation, Section):
        return Shape("section", model=annotation)
    if any(isinstance(mark, StringConstraints) and mark.pattern == NOTATION for mark in marks):
        return Shape("dice")
    return Shape("gold" if IS_GOLD in marks else _PLAIN[annotation])


def with_gold_divided(shape: Shape, value: Any, divisor: int) -> Any:
    if isinstance(value, dict):
        return {key: with_gold_divided(shape.child(key), each, divisor) for key, each in value.items()}
    if isinstance(value, list):
        return [with_gold_divided(shape.item, each, divisor) for each in value]
    return value // divisor if shape.kind == "gold" and value else value
