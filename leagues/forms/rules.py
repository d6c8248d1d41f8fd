"""The forms for a league's house rules. Each covers a part of `HouseRules`."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, GoldField, choice, flattened, nested, switch, version_field
from leagues.house_rules import HouseRules
from leagues.models import League
from rulebook.house import labels
from rulebook.schema import Ruleset
from rulebook.schema.base import Section
from rulebook.schema.report import Friendlies, Mvp, Terms
from rulebook.schema.shapes import shapes_of
from rulebook.season.rows import tie_break_names
from rulebook.text import listing

Fields = dict[str, forms.Field]


def _options(model: type[Section], field: str) -> list[tuple[str, str]]:
    return [(each, labels.option(model, field, each)) for each in shapes_of(model)[field].options]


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
        """An emptied field is sent as None, which puts it back to its default."""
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
        return {
            _("Drafting"): {"budget": GoldField(label=_("Budget for a new team"))},
            _("Points"): {
                "win": forms.IntegerField(label=_("Win")),
                "draw": forms.IntegerField(label=_("Draw")),
                "loss": forms.IntegerField(label=_("Loss")),
            },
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
            _("MVP"): {
                "mvp_method": choice(_("The MVP is"), _options(Mvp, "mechanic")),
                "mvp_nominees": forms.IntegerField(label=_("Number of nominees")),
            },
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
            fields = self._terms(f"{path}.terms")
            if kind.outcome != "score":
                label = _("Touchdowns, at least") if kind.outcome == "one_concedes" else _("Touchdowns each")
                fields = {f"{path}.touchdowns": forms.IntegerField(label=label), **fields}
            if kind.outcome == "one_concedes":
                groups[_("{kind}: the winner").format(kind=kind.name)] = fields
                groups[_("{kind}: the loser").format(kind=kind.name)] = self._terms(f"{path}.conceder")
            else:
                groups[kind.name] = fields
        return groups

    @staticmethod
    def _terms(path: str) -> Fields:
        winnings, fans = _options(Terms, "winnings"), _options(Terms, "fans")
        fields = {
            "points": forms.IntegerField(
                label=_("Points"), help_text=_("Empty means those for the outcome."), required=False
            ),
            "mvps": forms.IntegerField(label=_("MVPs")),
            "winnings": choice(_("Winnings"), winnings),
            "gold": GoldField(label=_("Fixed sum")),
            "gold_dice": forms.CharField(
                label=_("Dice that multiply it"), help_text=_("Such as D6 or 2D6."), required=False
            ),
            "fans": choice(_("Fans"), fans),
            "bonuses": switch(_("Can earn bonus points")),
            "keeps_spp": switch(_("Keeps the match's SPP")),
            "players_may_quit": switch(_("Experienced players may quit")),
        }
        return {f"{path}.{name}": field for name, field in fields.items()}


class FriendliesForm(RulesForm):
    def groups(self, rules: Ruleset) -> dict[str, Fields]:
        points = _options(Friendlies, "points")
        return {
            _("What a friendly counts for"): {
                "friendlies.points": choice(_("Points"), points),
                "friendlies.fixed_points": forms.IntegerField(label=_("Points for both sides")),
                "friendlies.winnings_percent": forms.IntegerField(
                    label=_("Share of the usual winnings, in percent")
                ),
                "friendlies.spp": switch(_("SPP for what players do")),
                "friendlies.mvps": switch(_("MVPs")),
                "friendlies.injuries": switch(_("Injuries stand, and missed games are served")),
                "friendlies.league_rolls": switch(_("Rolls for fans and expensive mistakes")),
            },
            _("Limits"): {
                "friendlies.max_per_season": forms.IntegerField(
                    label=_("Friendlies a team may play in a season"),
                    help_text=_("Empty means any number."),
                    required=False,
                ),
                "friendlies.different_coaches": switch(_("Each must be against a different coach")),
                "friendlies.outside_division": switch(_("Each must be against a team of another division")),
            },
        }
