from itertools import pairwise
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from competitions.services.finishing import SeasonChange
from competitions.tables import TableRow
from interface.forms import Form, GoldField, choice
from rulebook import inputs
from rulebook.schema import Ruleset
from rulebook.text import gold


class SeasonChangeForm(Form):
    """It starts as the book has it, with the prizes going to the top of the table."""

    renamed = {"podium": "podium.0"}

    def __init__(self, data: Any, rules: Ruleset, table: list[TableRow]) -> None:
        super().__init__(data)
        teams = [(each.team.pk, each.team.name) for each in table]
        for place, (prize, (team_id, _name)) in enumerate(zip(rules.off_season.prizes, teams, strict=False)):
            label = _("Place {place}: {prize} and the trophy") if place == 0 else _("Place {place}: {prize}")
            self.fields[f"podium.{place}"] = choice(
                label.format(place=place + 1, prize=gold(prize)), teams, _("No prize"), initial=team_id
            )
        self.fields["heal"] = forms.BooleanField(
            label=_("No one misses next season's first game"), required=False, initial=True
        )
        hint = _("Coaches make recovery rolls and buy their teams again.")
        self.fields["redraft"] = forms.BooleanField(
            label=_("Redraft"), help_text=hint, required=False, initial=True
        )
        self.fields["cap"] = GoldField(
            label=_("Cap on the redraft's budget"),
            help_text=_("Empty means none."),
            required=False,
            initial=rules.off_season.redraft.cap,
        )
        self.fields["keeps_fans"] = forms.BooleanField(
            label=_("Fans come through the redraft for free"), required=False
        )

    def clean(self) -> None:
        places = [self.cleaned_data.get(field.name) for field in self.under("podium.")]
        if any(later and not earlier for earlier, later in pairwise(places)):
            self.add_error("podium.0", _("Fill the places in from the top."))

    def asked(self) -> SeasonChange:
        shown = {name: field.initial for name, field in self.fields.items()}
        values = {
            name: value for name, value in (self.cleaned_data if self.is_valid() else shown).items() if value
        }
        podium = [values.pop(field.name) for field in self.under("podium.") if field.name in values]
        return inputs.read(SeasonChange, {"cap": 0, **values, "podium": podium})
