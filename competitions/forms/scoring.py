"""The forms for a stage's scoring, a fixture's, and points awarded or docked."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from competitions.forms.rows import require_lead, rows_sent
from competitions.models import Fixture, Stage
from competitions.standings import tables
from interface.forms import EditForm, Form, choice, flattened, number, switch
from rulebook.schema import Ruleset
from rulebook.schema.standings import Table
from rulebook.season import scoring
from rulebook.season.rows import tie_break_names
from rulebook.text import listing

Fields = dict[str, forms.Field]
#: This many empty rows follow those in use.
SPARE_ROWS = 2


class ScoringForm(EditForm):
    def __init__(self, data: Any, stage: Stage) -> None:
        rules, table = stage.season.rules, stage.scoring
        given = table.model_dump()
        given["bonuses"] = [bonus for bonus in given["bonuses"].values() if bonus["enabled"]]
        given["zones"] = {
            name: places for name, places in table.zones.places.items() if not table.zones.is_automatic(name)
        }
        rows = {
            name: {str(place): row for place, row in enumerate(given[name])}
            for name in ("margins", "bonuses", "tie_breaks")
        }
        super().__init__(data, initial=flattened({**given, **rows}))
        count = {name: max(len(each) + SPARE_ROWS, rows_sent(self, name)) for name, each in rows.items()}
        groups: dict[str, Fields] = {
            _("Points"): self._points(),
            _("Points by margin"): self._margins(count["margins"]),
            **{
                _("Bonus {number}").format(number=place + 1): self._bonus(rules, place)
                for place in range(count["bonuses"])
            },
            _("Ranking and tie-breaks"): self._order(rules, count["tie_breaks"]),
            _("Zones"): self._zones(stage),
        }
        for fields in groups.values():
            self.fields.update(fields)
        self.sections = [(title, [self[name] for name in fields]) for title, fields in groups.items()]

    @staticmethod
    def _points() -> Fields:
        return {
            "win": number(_("Win"), required=True),
            "draw": number(_("Draw"), required=True),
            "loss": number(_("Loss"), required=True),
            "best_of": number(_("Best games that count"), _("Empty means all.")),
            "jokers": number(_("Jokers for each team"), _("A joker doubles one game's points.")),
            "bonuses_only_break_ties": switch(_("Bonus points only break ties")),
        }

    @staticmethod
    def _margins(rows: int) -> Fields:
        hint = _("2 is a win by two or more. −1, with more points than a loss, is a loss by only one.")
        fields: Fields = {}
        for place in range(rows):
            fields[f"margins.{place}.lead"] = number(_("Lead"), "" if place else hint)
            fields[f"margins.{place}.points"] = number(_("Points instead"))
            fields[f"margins.{place}.exact"] = switch(_("Only for exactly this lead"))
        return fields

    @staticmethod
    def _zones(stage: Stage) -> Fields:
        labels = {
            "promotion": _("Places that go up"),
            "play_offs": _("Play-off places after those"),
            "relegation": _("Places that go down"),
        }
        hint = _("Empty means {places}, as the divisions and later stages have it.")
        return {
            f"zones.{name}": number(labels[name], hint.format(places=places))
            for name, places in tables.automatic_zones(stage).items()
        }

    @staticmethod
    def _bonus(rules: Ruleset, place: int) -> Fields:
        causes = [(cause.key, cause.name) for cause in rules.casualties.causes.values()]
        fields = {
            "counts": choice(_("Counts"), scoring.countable(rules).items(), _("No bonus")),
            "name": forms.CharField(label=_("Name in the table"), max_length=60, required=False),
            "points": number(_("Points"), _("1, unless given.")),
            "at_least": number(_("With at least")),
            "at_most": number(_("With at most")),
            "each": switch(_("For each one")),
            "cap": number(_("For this many at most")),
            "causes": forms.MultipleChoiceField(
                label=_("Only these causes, for casualties of any cause"),
                choices=causes,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
        }
        return {f"bonuses.{place}.{name}": field for name, field in fields.items()}

    @staticmethod
    def _order(rules: Ruleset, rows: int) -> Fields:
        names = _("It can use + - * /, min(a, b), max(a, b) and: {names}.").format(
            names=listing(scoring.formula_names(rules))
        )
        return {
            "formula": forms.CharField(
                label=_("Rank by this formula in place of points"), help_text=names, required=False
            ),
            **{
                f"tie_breaks.{place}": choice(
                    _("Tie-break {number}").format(number=place + 1), tie_break_names().items(), _("None")
                )
                for place in range(max(rows, 5))
            },
            "tie_break_formula": forms.CharField(label=_("The tie-break formula"), required=False),
            "forfeits_in_head_to_head": switch(_("Unplayed games count in head-to-head")),
            "awarded_touchdowns_count": switch(_("Awarded touchdowns count in totals and differences")),
        }

    def changes(self) -> dict[str, Any]:
        given = self.filled_in()
        counts = dict(self.fields["bonuses.0.counts"].choices)  # type: ignore[attr-defined]
        for place in given["bonuses"]:
            message = _("Choose what this bonus counts, or empty its other fields.")
            require_lead(self, f"bonuses.{place}.counts", message)
        bonuses = {
            place: {"name": counts[row["counts"]], **row}
            for place, row in given.get("bonuses", {}).items()
            if "counts" in row
        }
        margins = {place: row for place, row in given["margins"].items() if row.keys() != {"exact"}}
        self.renamed = {"tie_breaks": "tie_breaks.0"} | {
            f"margins.{index}.{name}": f"margins.{place}.{name}"
            for index, place in enumerate(margins)
            for name in ("lead", "points")
        }
        lists = {"margins": list(margins.values()), "tie_breaks": list(given.get("tie_breaks", {}).values())}
        # A field that was emptied goes back to its default.
        return {**Table().model_dump(), **given, **lists, "bonuses": bonuses}


class AwardForm(Form):
    def __init__(self, data: Any, stage: Stage) -> None:
        super().__init__(data)
        self.fields["team"] = choice(_("Team"), stage.teams.values_list("pk", "name"))
        self.fields["points"] = number(_("Points"), _("With a minus to dock them."), required=True)
        self.fields["reason"] = forms.CharField(
            label=_("Reason"), help_text=_("It is shown with the table."), max_length=60
        )


class FixtureForm(EditForm):
    def __init__(self, data: Any, fixture: Fixture) -> None:
        super().__init__(data, initial={**fixture.own_points, "decides_place": fixture.decides_place})
        for name, label in (
            ("win", _("Points for a win")),
            ("draw", _("Points for a draw")),
            ("loss", _("Points for a loss")),
        ):
            self.fields[name] = number(label)
        hint = _("1 for a final, 3 for a third-place game. The loser takes the next place.")
        self.fields["decides_place"] = number(_("The winner's place in the table"), hint)
