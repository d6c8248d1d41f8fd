"""Form fields for dice, gold and counts, and the way that a refusal lands on its field."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from interface import stale
from interface.refusals import faults_of, stale_refusal
from rulebook.dice import Dice, RollRequest, Rolls
from rulebook.errors import MalformedField, NotAllowed, RuleError
from rulebook.schema.base import MAX_GOLD
from rulebook.text import gold, money


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class Form(forms.Form):
    """In this base form, fields are named by their path in the service's input, such as `home.dice.fans`."""

    #: This maps the service's field names to the form's, where they differ.
    renamed: Mapping[str, str] = {}
    #: This holds what the action of a successful `attempt` returned.
    outcome: Any = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def attempt(self, action: Callable[[], object]) -> bool:
        """Run the action if the form is valid. A refusal becomes an error on the field at fault."""
        try:
            if self.is_valid():
                self.outcome = action()
                return True
        except NotAllowed:
            raise
        except RuleError as error:
            self.refuse(error)
        self.catch_up()
        return False

    @property
    def refuses_stale_saves(self) -> bool:
        return "version" in self.fields

    def catch_up(self) -> None:
        """Give a refused form the latest values in the fields that its sender did not change."""
        if self.refuses_stale_saves and self.errors:
            stale.catch_up(self)

    def shown(self) -> str:
        return stale.digests(self) if self.refuses_stale_saves else ""

    def refuse(self, error: RuleError) -> None:
        for fault in faults_of(error):
            name = self.field_for(fault.field or "")
            self.add_error(
                name, capfirst(fault.cause) if name and isinstance(fault, MalformedField) else fault.message
            )

    def field_for(self, path: str) -> str | None:
        while path:
            name = self.renamed.get(path, path)
            if name in self.fields and not self.fields[name].widget.is_hidden:
                return name
            path = path.rpartition(".")[0]
        return None

    def under(self, prefix: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(prefix)]

    def filled_in(self) -> dict[str, Any]:
        """Return what was filled in, as nested mappings. Empty fields are left out."""
        filled = {path: value for path, value in self.cleaned_data.items() if value not in (None, "", [])}
        return nested({path: value for path, value in filled.items() if path != "version"})

    def add_dice(
        self, requests: Iterable[RollRequest], typed: Mapping[str, Sequence[int]], prefix: str = "dice"
    ) -> None:
        for request in requests:
            self.fields[f"{prefix}.{request.name}"] = DiceField(request, initial=typed.get(request.name))

    def show_rolled(self, rolls: Rolls, prefix: str = "dice") -> None:
        """Show the server's rolls as placeholders, since an empty field keeps that roll."""
        for name in rolls.by_server:
            if field := self.fields.get(f"{prefix}.{name}"):
                faces = " ".join(map(str, rolls.faces[name]))
                field.widget.attrs["placeholder"] = _("Server: {faces}").format(faces=faces)


class EditForm(Form):
    """Shows stored values as its initial ones, and refuses to save over one that has changed since.

    It needs no version, as it compares the values themselves. Its template must show the fields' hints.
    """

    refuses_stale_saves = True

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and stale.is_stale(self):
            self.refuse(stale_refusal())


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Turn values with dotted names into nested mappings."""
    tree: dict[str, Any] = {}
    for path, value in flat.items():
        *branches, leaf = path.split(".")
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
        node[leaf] = value
    return tree


def flattened(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Flatten nested mappings to dotted field names. This is the reverse of `nested`."""
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= (
            flattened(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {f"{prefix}{key}": value}
        )
    return flat


def choice(
    label: str, options: Iterable[tuple[Any, Any]], blank: str | None = None, **kwargs: Any
) -> forms.ChoiceField:
    """Return a choice field, which is optional if it has a `blank` option to show."""
    choices = [*([("", blank)] if blank else []), *options]
    return forms.ChoiceField(label=label, choices=choices, required=blank is None, **kwargs)


def switch(label: str, help_text: str = "") -> forms.BooleanField:
    """Return an optional checkbox."""
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def number(label: str, help_text: str = "", required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, required=required)


def day(label: str, required: bool = False, **kwargs: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(label=label, required=required, widget=widget, **kwargs)


def ticks(label: str, options: Iterable[tuple[Any, Any]], **kwargs: Any) -> forms.MultipleChoiceField:
    """Return a list of checkboxes."""
    return forms.MultipleChoiceField(
        label=label, choices=list(options), required=False, widget=forms.CheckboxSelectMultiple, **kwargs
    )


class DiceField(forms.CharField):
    def __init__(self, request: RollRequest, **kwargs: Any) -> None:
        self.dice = Dice.parse(request.dice)
        attrs = {
            # The decimal pad has a key that can part two dice.
            "inputmode": "decimal" if self.dice.count > 1 else "numeric",
            "autocomplete": "off",
            "class": "dice",
            "placeholder": _("Roll for me"),
        }
        hint = _("Each die, not the total: such as {faces}.").format(
            faces=" ".join("231213231"[: self.dice.count])
        )
        label = f"{request.label} ({request.dice})"
        super().__init__(
            label=label,
            required=False,
            help_text=hint if self.dice.count > 1 else "",
            widget=forms.TextInput(attrs),
            **kwargs,
        )

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)

    def clean(self, value: Any) -> list[int]:
        text = super().clean(value)
        if not re.fullmatch(r"[0-9\s,.;+]{0,200}", text):
            raise forms.ValidationError(_("Type the numbers that the dice show."))
        # A phone's number pad has no space bar, so "34" is two dice where several small ones are thrown.
        several_small = self.dice.count > 1 and self.dice.sides < 10
        faces = [int(face) for face in re.findall(r"\d" if several_small else r"\d{1,9}", text)]
        if several_small and self._may_be_a_total(text, faces):
            message = _("{text} could be a total. Type each die, with a space, comma or dot between them.")
            raise forms.ValidationError(message.format(text=text))
        return faces

    def _may_be_a_total(self, text: str, faces: list[int]) -> bool:
        if self.dice.tens or not text.isdecimal() or int(text) not in self.dice.totals:
            return False
        return len(faces) == self.dice.count or not all(1 <= face <= self.dice.sides for face in faces)


class GoldField(forms.CharField):
    """Takes "50k" or "50,000". A number too small to be gold, such as "50", is thousands too."""

    def prepare_value(self, value: Any) -> Any:
        return gold(value) if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        unit, step = money.get()
        text = re.sub(r"[\s,_]", "", super().clean(value).removesuffix(unit)).lower().replace("−", "-")
        if not text:
            return None
        if not re.fullmatch(r"[+-]?[0-9]{1,9}k?", text):
            raise forms.ValidationError(_("Write gold as 50k or 50000."))
        number = int(text.removesuffix("k"))
        amount = number * (1000 if text.endswith("k") or abs(number) < min(step, 5000) else 1)
        if abs(amount) > MAX_GOLD:
            raise forms.ValidationError(_("The most is {limit}.").format(limit=gold(MAX_GOLD)))
        return amount


class Stepper(forms.NumberInput):
    """Shows a number with plus and minus buttons."""

    template_name = "forms/stepper.html"


class CountField(forms.IntegerField):
    """Shows a count with plus and minus buttons. The service, not the field, refuses one over the limit."""

    def __init__(self, label: str, most: int, least: int = 0, **kwargs: Any) -> None:
        kwargs.setdefault("initial", least)
        super().__init__(label=label, required=False, min_value=0, max_value=99, widget=Stepper, **kwargs)
        self.widget.attrs |= {"min": least, "max": most, "inputmode": "numeric", "data-label": label}
        self.least = least

    def clean(self, value: Any) -> int:
        count = super().clean(value)
        return self.least if count is None else count


def version_field(version: int) -> forms.IntegerField:
    return forms.IntegerField(widget=forms.HiddenInput, initial=version, required=False)
