"""The form under a correction's preview."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import DiceField, Form, choice, nested
from rulebook.dice import RollRequest
from teams.services.revisions import Preview


def _posted_dice(data: Mapping[str, Any]) -> dict[str, str]:
    return {
        name: text
        for name, text in data.items()
        if name.startswith("steps.") and name.split(".")[3:-1] == ["dice"] and text
    }


def _posted_outcomes(data: Mapping[str, Any]) -> dict[str, Any]:
    """Read the posted step outcomes, turning each player's checkbox into the list that the service takes."""
    given: dict[str, Any] = {}
    for name, value in data.items():
        if value and (box := re.fullmatch(r"(steps\.\w+\.\w+\.players)\.(\w+)", name)):
            ticked = given.setdefault(box[1], [])
            if value == "yes":
                ticked.append(box[2])
        elif value and re.fullmatch(r"steps\.\w+\.\w+\.(choice|change|keywords\.\w+)", name):
            given[name] = value
    return given


def resolution_data(data: Mapping[str, Any] | None) -> dict[str, Any]:
    """Return what was sent so far.

    It is read before the form exists, because the preview decides the form's fields.
    """
    data = data or {}
    given = {
        name: value for name, value in data.items() if name.startswith("decisions.") and name.count(".") == 1
    }
    for name, text in _posted_dice(data).items():
        # The form itself reports what cannot be read.
        with suppress(forms.ValidationError, ValueError):
            given[name] = DiceField(RollRequest(name, "", data.get(f"notation.{name}") or "D6")).clean(text)
    if data.get("roll_missing"):
        given["roll_missing"] = True
    return nested(given | _posted_outcomes(data))


class ResolutionForm(Form):
    def __init__(self, data: Any, preview: Preview) -> None:
        super().__init__(data)
        self.preview = preview
        options = [("stand", _("Let it stand, with a logged adjustment")), ("void", _("Void it"))]
        for conflict in preview.conflicts:
            if conflict.can_void:
                self.fields[f"decisions.{conflict.key}"] = forms.ChoiceField(
                    label=_("What should happen to it?"),
                    choices=list(conflict.wording.items()) or options,
                    required=False,
                    widget=forms.RadioSelect,
                )
        self.notations = {}
        for needed in preview.rolls_needed + preview.rolls_used:
            self.fields[needed.field] = DiceField(needed.roll, initial=needed.faces)
            self.fields[needed.field].label = f"{needed.team}: {self.fields[needed.field].label}"
            self.fields[needed.field].widget.attrs.pop("placeholder")
            self.notations[needed.field] = needed.roll.dice
        for outcome in preview.outcomes:
            # What is left as it was recorded is not sent, so it can lapse if it no longer fits.
            unchanged = outcome.options.get(outcome.recorded, "")
            blank = _("As recorded: {outcome}").format(outcome=unchanged) if unchanged else "–"
            is_player = ".players." in outcome.field
            self.fields[outcome.field] = choice(
                f"{outcome.team}: {outcome.label}", outcome.options.items(), None if is_player else blank
            )
            self.fields[outcome.field].required = False
            self.initial[outcome.field] = outcome.recorded if is_player else ""
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            help_text=_("The league's members can read it."),
            max_length=500,
            required=False,
        )

    def teams(self) -> list[dict[str, Any]]:
        return [
            {
                "team": team,
                "conflicts": [
                    (each, self[f"decisions.{each.key}"] if each.can_void else None)
                    for each in team.conflicts
                ],
            }
            for team in self.preview.teams
        ]

    def dice_needed(self) -> list[forms.BoundField]:
        return [self[roll.field] for roll in self.preview.rolls_needed]

    def post_match(self) -> list[forms.BoundField]:
        dice = [self[roll.field] for roll in self.preview.rolls_used]
        return dice + [self[each.field] for each in self.preview.outcomes]
