"""A calculator on a page. Its fields come from its data."""

from collections.abc import Mapping
from typing import Any

from django import forms

from interface.forms import Stepper
from reference import answers
from reference.editions import ReferenceEdition
from rulebook.errors import RuleError
from rulebook.odds import calculating
from rulebook.odds.schema import Setting

#: In a sent form, a switch that is left out is off. In a link it is at its default.
SENT, ROLL = "sent", "roll"


class CalculatorForm(forms.Form):
    """Shows a calculator's fields.

    The rulebook validates them, so that a page and the API refuse the same.
    """

    def __init__(self, edition: ReferenceEdition, key: str, query: Mapping[str, Any]) -> None:
        self.key, self.calculator = key, edition.calculator(key)
        settings = calculating.settings(self.calculator, edition.rules)
        asked = {name: query[name] for name in settings if name in query}
        if SENT in query:
            asked = {name: 0 for name, each in settings.items() if each.is_switch} | asked
        self.odds, self.rolled, self.refusal = None, None, None
        try:
            self.odds = answers.odds(edition, key, asked)
            self.rolled = answers.roll(edition, key, asked) if ROLL in query else None
            asked = {name: each.value for name, each in self.odds.inputs.items()}
        except RuleError as error:
            self.refusal = error.message
        initial = {name: asked.get(name, each.usual) for name, each in settings.items()}
        initial |= {
            name: str(initial[name]) in ("1", "on", "true")
            for name, each in settings.items()
            if each.is_switch
        }
        super().__init__(initial=initial, auto_id=f"{key}-%s", label_suffix="", use_required_attribute=False)
        self.fields = {name: _field(each) for name, each in settings.items()}

    def values(self) -> list[forms.BoundField]:
        return [field for field in self if field.widget_type != "checkbox"]

    def switches(self) -> list[forms.BoundField]:
        return [field for field in self if field.widget_type == "checkbox"]


def _field(setting: Setting) -> forms.Field:
    if setting.options:
        return forms.ChoiceField(label=setting.label, choices=list(setting.options.items()))
    if setting.high is None:
        return forms.BooleanField(label=setting.label)
    widget = Stepper({"data-label": setting.label})
    return forms.IntegerField(
        label=setting.label, min_value=setting.low, max_value=setting.high, widget=widget
    )
