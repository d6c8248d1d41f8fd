"""The short pages for the rules that most leagues set. Each covers a part of `HouseRules`."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, choice, flattened, nested, switch, version_field
from leagues.forms.setting_fields import fields_for
from leagues.house_rules import HouseRules
from leagues.models import League
from rulebook.house import parts
from rulebook.schema import Ruleset
from rulebook.season.rows import tie_break_names
from rulebook.text import listing

Fields = dict[str, forms.Field]


def _section(rules: Ruleset, path: str) -> Fields:
    """Return the fields that the section's own page has, by their names within it."""
    section = parts.find(rules, path)
    assert section
    settings = [each for each in section.children() if not each.shape.is_branch]
    return {name: field for each in settings for name, field in fields_for(rules, each).items()}


def _whole_section(rules: Ruleset, path: str) -> Fields:
    return {f"{path}.{name}": field for name, field in _section(rules, path).items()}


class RulesForm(Form):
    def __init__(self, data: Any, league: League) -> None:
        self.settings = HouseRules.of(league.rules)
        super().__init__(data, initial=flattened(self.settings.model_dump()))
        self.fields["version"] = version_field(league.version)
        groups = self.groups(league.rules)
        for fields in groups.values():
            self.fields.update(fields)
        self.sections = [(title, [self[name] for name in fields]) for title, fields in groups.items()]

    def groups(self, rules: Ruleset) -> dict[str, Fields]:
        raise NotImplementedError

    def changes(self) -> dict[str, Any]:
        """Return the form's values as changes to the rules.

        An emptied field is sent as None, which puts it back to its default.
        """
        given = {path: value for path, value in self.cleaned_data.items() if path != "version"}
        return nested({path: None if value == "" else value for path, value in given.items()})


class MainRulesForm(RulesForm):
    renamed = {"draft.budget": "budget", "tie_breaks": "tie_breaks.0", "counters": "counted"}

    def groups(self, rules: Ruleset) -> dict[str, Fields]:
        ties = self.settings.tie_breaks
        tie_breaks: Fields = {
            f"tie_breaks.{place}": choice(
                _("Tie-break {number}").format(number=place + 1),
                [option for option in tie_break_names().items() if option[0] != "formula"],
                _("None"),
                initial=ties[place] if place < len(ties) else "",
            )
            for place in range(max(5, len(ties)))
        }
        table, mvp = _section(rules, "table"), _section(rules, "mvp")
        return {
            _("Drafting"): {"budget": _section(rules, "draft")["budget"]},
            _("Points"): {name: table[name] for name in ("win", "draw", "loss")},
            _("Bonus points"): {
                "bonuses": forms.MultipleChoiceField(
                    label=_("One point each for"),
                    choices=[(bonus.key, bonus.name) for bonus in rules.table.bonuses.values()],
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                ),
                "bonus_counts_all_casualties": switch(
                    _("Casualties of every cause count, not only those that earn SPP")
                ),
                "bonuses_only_break_ties": switch(
                    _("Bonus points stay out of the total"), _("Add them as a tie-break below.")
                ),
            },
            _("Tie-breaks"): tie_breaks,
            _("Counters"): {
                "counted": forms.CharField(
                    label=_("What each side also counts in a match"),
                    help_text=_("Such as “Fouls, Minutes”. A season's scoring can give points for them."),
                    required=False,
                    initial=listing(self.settings.counters),
                )
            },
            _("Torshov options"): {
                "home_grounds": switch(
                    _("Home grounds"), _("Teams build a ground that draws fans and earns gold.")
                ),
                "handicaps": switch(
                    _("Coach handicaps"), _("The weaker coach gets extra gold for inducements.")
                ),
            },
            _("MVP"): {"mvp_method": mvp["mechanic"], "mvp_nominees": mvp["nominees"]},
        }

    def changes(self) -> dict[str, Any]:
        changes = super().changes()
        names = (changes.pop("counted") or "").split(",")
        changes["counters"] = [name.strip() for name in names if name.strip()]
        return {**changes, "tie_breaks": [name for name in changes["tie_breaks"].values() if name]}


class ResultsForm(RulesForm):
    def groups(self, rules: Ruleset) -> dict[str, Fields]:
        groups = {}
        for kind in rules.results.values():
            path = f"results.{kind.key}"
            fields = _whole_section(rules, f"{path}.terms")
            if kind.outcome != "score":
                label = _("Touchdowns, at least") if kind.outcome == "one_concedes" else _("Touchdowns each")
                fields = {f"{path}.touchdowns": forms.IntegerField(label=label), **fields}
            if kind.outcome == "one_concedes":
                groups[_("{kind}: the winner").format(kind=kind.name)] = fields
                groups[_("{kind}: the loser").format(kind=kind.name)] = _whole_section(
                    rules, f"{path}.conceder"
                )
            else:
                groups[kind.name] = fields
        return groups


class FriendliesForm(RulesForm):
    def groups(self, rules: Ruleset) -> dict[str, Fields]:
        fields = _whole_section(rules, "friendlies")
        limits = [
            f"friendlies.{name}" for name in ("max_per_season", "different_coaches", "outside_division")
        ]
        return {
            _("What a friendly counts for"): {name: fields[name] for name in fields if name not in limits},
            _("Limits"): {name: fields[name] for name in limits},
        }
