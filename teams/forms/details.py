from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import EditForm, Form, GoldField, choice, switch, version_field
from leagues.access import Access
from rulebook.schema import Ruleset
from rulebook.team.injuries import injury_choices
from rulebook.team.state import TeamState
from teams.forms.draft import coach_field
from teams.models import Team


class TeamForm(EditForm):
    def __init__(self, data: Any, access: Access, team: Team) -> None:
        super().__init__(data)
        self.fields["name"] = forms.CharField(label=_("Team name"), max_length=60, initial=team.name)
        self.fields["colour"] = forms.CharField(
            label=_("Colour"), initial=team.colour, widget=forms.ColorInput
        )
        if access.is_commissioner:
            self.fields["coach"] = coach_field(access, team.coach_id)
            self.fields["coach"].help_text = _(
                "Matches already played stay on the record of the coach who played them."
            )


class ShirtsForm(EditForm):
    def __init__(self, data: Any, team: TeamState) -> None:
        super().__init__(data)
        self.players = team.present
        for player in self.players:
            path = f"players.{player.id}"
            self.fields[f"{path}.number"] = forms.IntegerField(
                label=_("Number"), initial=player.number, min_value=0, max_value=99
            )
            self.fields[f"{path}.name"] = forms.CharField(
                label=player.profile.name, initial=player.name, max_length=60, required=False
            )

    def rows(self) -> list[list[forms.BoundField]]:
        return [self.under(f"players.{player.id}.") for player in self.players]


class VerdictForm(Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["note"] = forms.CharField(
            label=_("What should the coach change?"), max_length=500, widget=forms.Textarea({"rows": 3})
        )


def adjustment_names() -> dict[str, str]:
    return {
        "gold": _("Gold"),
        "fans": _("Fans"),
        "spp": _("SPP"),
        "value": _("A player's value"),
        "add_skill": _("Add a skill"),
        "remove_skill": _("Remove a skill"),
        "add_injury": _("Add an injury"),
        "remove_injury": _("Remove an injury"),
        "miss_next_game": _("Miss the next game"),
        "make_fit": _("Make fit"),
        "kill": _("Declare dead"),
        "revive": _("Bring back"),
        "give_trophy": _("Give the trophy"),
        "take_trophy": _("Take the trophy"),
    }


class AdjustmentForm(Form):
    """Holds the fields of one kind of adjustment.

    Its version keeps a second tap or person from making it twice.
    """

    renamed = {"characteristic": "skill"}

    def __init__(self, data: Any, rules: Ruleset, team: TeamState, kind: str, version: int) -> None:
        super().__init__(data)
        self.fields["version"] = version_field(version)
        hint = _("With a minus to take away.")
        if kind not in ("gold", "fans", "give_trophy", "take_trophy"):
            gone = [player for player in team.players.values() if player.gone and player.status == "rostered"]
            self.fields["player"] = choice(
                _("Player"), [(p.id, p.label) for p in (gone if kind == "revive" else team.present)]
            )
        if kind in ("gold", "value"):
            self.fields["amount"] = GoldField(
                label=_("Gold") if kind == "gold" else _("Change in value"),
                help_text=_("Such as 50k, or -20k to take away."),
            )
        elif kind in ("fans", "spp"):
            self.fields["amount"] = forms.IntegerField(label=_("Amount"), help_text=hint)
        elif kind.endswith("_skill"):
            names = [f"+{scale.name}" for scale in rules.characteristics.values()]
            plain = {skill.name for skill in rules.skills.values() if skill.category or not skill.parameter}
            names += sorted(plain.union(*(player.gained_skills for player in team.present)))
            self.fields["skill"] = choice(_("Skill or characteristic"), [(name, name) for name in names])
            if kind == "add_skill":
                self.fields["prize"] = switch(
                    _("It is a prize"),
                    _("It then uses up no advancement. A skill that the player could not learn always is."),
                )
        elif kind.endswith("_injury"):
            self.fields["injury"] = choice(_("Injury"), injury_choices(rules))
        self.fields["reason"] = forms.CharField(
            label=_("Reason"), help_text=_("The league's members can read it."), max_length=500
        )
