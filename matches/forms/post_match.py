"""Small forms for what follows a report: confirming, disputing, the post-match steps, the write-up."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.forms import pin_input
from interface.forms import EditForm, Form, GoldField, choice, version_field
from interface.markdown import MAX_LENGTH
from matches.display import PostMatch
from rulebook import inputs
from rulebook.match.sheet import StepInput
from rulebook.post_match import STEPS
from rulebook.team.grounds import BuildingOrder
from rulebook.text import signed_gold


class PinForm(Form):
    def __init__(self, data: Any, coach: str, version: int) -> None:
        super().__init__(data)
        self.fields["pin"] = forms.CharField(
            label=_("PIN of {name}").format(name=coach),
            help_text=_("Check the events below first."),
            max_length=20,
            widget=pin_input(),
        )
        self.fields["version"] = version_field(version)


class DisputeForm(Form):
    comment = forms.CharField(
        label=gettext_lazy("What is wrong with the report?"),
        max_length=500,
        widget=forms.Textarea({"rows": 3}),
    )


class ReasonForm(Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        help_text=gettext_lazy("Both coaches see it."),
        max_length=500,
        required=False,
    )


class WriteUpForm(EditForm):
    text = forms.CharField(
        label=gettext_lazy("Your story"),
        help_text=gettext_lazy("Markdown works: **bold**, *italics*, lists and links."),
        max_length=MAX_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 12}),
    )


class StepForm(Form):
    renamed = {"deposit": "deposit_thousands"}

    def __init__(self, data: Any, current: PostMatch) -> None:
        super().__init__(data)
        self.current = current
        self.fields["step"] = forms.CharField(widget=forms.HiddenInput, initial=current.step)
        if len(current.options) > 1:
            self.fields["choice"] = choice(
                _("What do you do?"),
                current.options.items(),
                initial=next(iter(current.options)),
                widget=forms.RadioSelect,
            )
        self.add_dice(current.rolls, {})
        for roll in current.rolls:
            if len(options := current.keywords.get(roll.name, [])) > 1:
                label = _("{player} would hate").format(player=roll.label)
                self.fields[f"keywords.{roll.name}"] = choice(label, [(each, each) for each in options])
        self.main = list(self.fields)[1:]
        if current.rolls and current.possible_changes:
            shown = (lambda change: f"{change:+}") if current.step == "fans" else signed_gold
            changes = [
                (change, shown(change) if change else _("No change")) for change in current.possible_changes
            ]
            self.fields["change"] = choice(_("The outcome"), changes, _("By the dice"))
        elif current.rolls and "players" in STEPS[current.step or ""].takes:
            players = [("none", _("None of them")), *((roll.name, roll.label) for roll in current.rolls)]
            self.fields["players"] = forms.MultipleChoiceField(
                label=_("It happened to"),
                choices=players,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def add_deposit(self, step: int, treasury: int, version: int) -> None:
        """Add the building fund's field to this form, so that the step's own button cannot drop it."""
        least, most = max(step // 1000, 1), treasury // 1000
        self.fields["version"] = version_field(version)
        self.fields["deposit_thousands"] = forms.IntegerField(
            label=_("Pay into the fund, in thousands"),
            help_text=_("It is also paid in if you go on.") if self.current.step == "building" else "",
            required=False,
            min_value=0,
            widget=forms.NumberInput({"inputmode": "numeric", "placeholder": f"{least}–{most}"}),
        )

    @property
    def only_pays(self) -> bool:
        return "pay_in" in self.data

    def deposit(self) -> BuildingOrder | None:
        thousands = self.cleaned_data.get("deposit_thousands")
        return inputs.read(BuildingOrder, {"deposit": thousands * 1000}) if thousands else None

    def clean(self) -> None:
        """Refuse whatever was typed and would not be used."""
        given = self.cleaned_data
        has_dice = any(faces for name, faces in given.items() if name.startswith("dice."))
        has_deposit = given.get("deposit_thousands")
        if has_dice and given.get("choice") in self.current.options_without_dice:
            self.add_error("choice", _("This choice uses no dice. Pick another, or empty the dice."))
        if "deposit_thousands" not in given:
            if self.only_pays and "deposit_thousands" not in self.fields:
                self.add_error(None, _("Nothing can be paid into the building fund just now."))
        elif self.only_pays and not has_deposit:
            self.add_error("deposit_thousands", _("Say how much to pay in."))
        elif self.only_pays and (has_dice or given.get("change") or given.get("players")):
            self.add_error("deposit_thousands", _("A payment comes before the roll. Empty the dice first."))
        elif has_deposit and not self.only_pays and self.current.step != "building":
            # The payment can change what is rolled, so the coach must see the step again.
            self.add_error("deposit_thousands", _("Press “Pay in” first, or empty this field."))

    def dice(self) -> list[forms.BoundField]:
        return [self[name] for name in self.main]

    def outcome(self) -> list[forms.BoundField]:
        return self.under("change") + self.under("players")

    def given(self) -> StepInput:
        given = self.filled_in()
        del given["step"]
        given.pop("deposit_thousands", None)
        if "players" in given:
            given["players"] = [each for each in given["players"] if each != "none"]
        return inputs.read(StepInput, given)


class GrantForm(Form):
    amount = GoldField(label=gettext_lazy("Gold for each team"))
