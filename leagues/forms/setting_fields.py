"""The form field for any setting of a ruleset, made from its schema. Every page of rules uses these."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import GoldField, choice, switch, ticks
from rulebook.house import comparison, labels
from rulebook.house.parts import Place
from rulebook.schema import Ruleset
from rulebook.schema.references import names_for
from rulebook.schema.shapes import Shape
from rulebook.text import gold, listing, plain

#: Names of these kinds are few, so they are ticked, or get a field each. Other names are typed.
FEW = ("categories", "characteristics", "events", "causes", "weathers")
#: In these lists the order matters, so they cannot be ticked.
ORDERED = ("post_match_steps", "tie_breaks")
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(]*\))")


def _single(shape: Shape, **kwargs: Any) -> forms.Field:
    kinds = {"gold": GoldField, "whole": forms.IntegerField, "number": forms.FloatField}
    return kinds.get(shape.kind, forms.CharField)(**kwargs)


class ListField(forms.CharField):
    """Several values in one box, with commas between them or one on each line."""

    def __init__(self, item: Shape, tidy: Callable[[str], str], by_line: bool = False, **kwargs: Any) -> None:
        rows = max(len(kwargs.get("initial") or []) + 1, 4) if by_line else 2
        widget = forms.Textarea({"rows": rows})
        super().__init__(required=False, widget=widget, **kwargs)
        self.item, self.tidy, self.by_line = item, tidy, by_line

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        # A sum with a comma in it would be read back as two.
        words = [gold(each).replace(",", "") if self.item.kind == "gold" else str(each) for each in value]
        return "\n".join(words) if self.by_line else listing(words)

    def clean(self, value: Any) -> list[Any]:
        text = super().clean(value)
        if self.item.kind == "gold":
            text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
        parts = [
            part
            for line in text.splitlines()
            for part in (
                [line] if self.by_line and not self.item.options else _COMMA_OUTSIDE_BRACKETS.split(line)
            )
        ]
        return [_single(self.item).clean(self.tidy(part.strip())) for part in parts if part.strip()]


class PairsField(forms.CharField):
    """A name, a colon and its value on each line."""

    def __init__(self, item: Shape, **kwargs: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 3}), **kwargs)
        self.value = ListField(item.item, str) if item.kind == "list" else _single(item)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return "\n".join(
            f"{name}: {self.value.prepare_value(each)}".removesuffix(": ") for name, each in value.items()
        )

    def clean(self, value: Any) -> dict[str, Any]:
        pairs = [line.partition(":") for line in super().clean(value).splitlines() if line.strip()]
        return {name.strip(): self.value.clean(each.strip()) for name, _colon, each in pairs}


def _options(rules: Ruleset, setting: Place) -> list[tuple[str, str]]:
    if setting.parent and (options := setting.shape.item.options):
        return [(each, labels.option(setting.parent.shape.model, setting.path[-1], each)) for each in options]
    target = comparison.target_of(setting)
    return [
        (key, comparison.name_of(rules, setting, key)) for key in (names_for(rules, target) if target else [])
    ]


def fields_for(rules: Ruleset, setting: Place) -> dict[str, forms.Field]:
    """Return its one field under its own name, or a field for each key of a short mapping."""
    name, shape, options = setting.path[-1], setting.shape, _options(rules, setting)
    words: dict[str, Any] = {"help_text": setting.hint, "initial": setting.value}
    is_few = name not in ORDERED and (bool(shape.item.options) or comparison.target_of(setting) in FEW)
    if shape.kind == "mapping" and is_few:
        return {
            f"{name}.{key}": _single(
                shape.item,
                label=f"{setting.title}: {title}",
                required=False,
                initial=setting.value.get(key),
            )
            for key, title in options
        }
    field: forms.Field
    if shape.kind == "mapping":
        field = PairsField(shape.item, label=setting.title, **words)
    elif shape.kind == "list" and is_few:
        field = ticks(setting.title, options, **words)
    elif shape.kind == "list":
        keys = {plain(spelling): key for key, title in options for spelling in (title, key)}
        if name in ORDERED:
            titles = {key: title for key, title in options if keys[plain(title)] == key}
            words["initial"] = [titles.get(key, key) for key in setting.value or []]
        field = ListField(
            shape.item,
            lambda typed: keys.get(plain(typed), typed),
            name in ("notes", *ORDERED),
            label=setting.title,
            **words,
        )
    elif shape.kind == "switch":
        field = switch(setting.title, setting.hint)
        field.initial = setting.value
    elif options and name != "trait":
        field = choice(setting.title, options, _("None") if shape.optional else None, **words)
    else:
        is_required = not shape.optional and (shape.kind != "text" or name == "name")
        field = _single(shape, label=setting.title, required=is_required, **words)
    return {name: field}
