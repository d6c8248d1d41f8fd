"""The recovery rolls and the redraft builder."""

from collections import Counter
from itertools import count
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext as _

from interface.forms import CountField, EditForm, Form, choice
from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.team.between_seasons import redraft, surplus
from rulebook.team.between_seasons.recovery import Ailment, RecoveryInput
from rulebook.team.drafting import captaincy, draft
from rulebook.team.hiring import Signing
from rulebook.team.value import staff_price
from rulebook.text import gold
from teams import display
from teams.forms.draft import choice_fields
from teams.forms.verdict import with_field_errors
from teams.services.redrafting import OpenRedraft


class RecoveryForm(Form):
    def __init__(self, data: Any, ailments: list[Ailment]) -> None:
        super().__init__(data)
        self.add_dice([ailment.roll for ailment in ailments], {})
        for ailment in ailments:
            hint = _("You need {target} or more.").format(target=max(ailment.target - ailment.bonus, 1))
            self.fields[f"dice.{ailment.roll.name}"].help_text = hint

    def given(self) -> RecoveryInput:
        return RecoveryInput(**self.filled_in())


class RedraftForm(EditForm):
    """Builds a redraft, starting from the saved one, or else from the team as it is."""

    def __init__(self, data: Any, rules: Ruleset, current: OpenRedraft) -> None:
        super().__init__(data)
        self.rules, self.current, team = rules, current, current.team
        self.race = rules.races[team.race]
        as_it_is = {
            "keep": [p.id for p in team.roster],
            "staff": team.staff,
            "captain": next((p.id for p in team.roster if p.captain), None),
        }
        self.start = start = redraft.RedraftList.model_validate(
            current.saved.inputs if current.saved else as_it_is
        )
        for player in team.roster:
            self.fields[f"keep.{player.id}"] = forms.BooleanField(
                required=False, initial=player.id in start.keep
            )
        hired = Counter(signing.position for signing in start.hire)
        for position in self.race.positions.values():
            self.fields[f"hire.{position.key}"] = CountField(
                position.name, position.max, initial=hired[position.key], help_text=gold(position.cost)
            )
        for item in rules.staff.values():
            if self.race.apothecary or not item.apothecary:
                price = gold(staff_price(rules, team.race, item))
                self.fields[f"staff.{item.key}"] = CountField(
                    item.plural, item.max, initial=start.staff.get(item.key, 0), help_text=price
                )
        free = redraft.free_fans(rules, team, current.terms)
        hint = _("{price} each; {count} free").format(price=gold(rules.draft.fan_price), count=free)
        self.fields["fans"] = CountField(
            rules.fans.name,
            redraft.most_fans(rules, team, current.terms),
            free,
            initial=start.fans or free,
            help_text=hint,
        )
        final = [f"choices.{key}" for key in rules.off_season.redraft.kept_choices if key in team.choices]
        self.fields.update(
            {
                name: field
                for name, field in choice_fields(self.race, {**team.choices, **start.choices}).items()
                if name not in final
            }
        )
        if captaincy.terms(rules, team):
            options = [(player.id, player.label) for player in team.roster]
            options += [
                (p.key, _("A new {position}").format(position=p.name)) for p in self.race.positions.values()
            ]
            self.fields["captain"] = choice(_("Captain"), options, _("No captain"), initial=start.captain)

        self._add_surplus()

    def _add_surplus(self) -> None:
        offer, team = self.current.terms.above_cap, self.current.team
        self.excess = redraft.excess(self.rules, team, self.current.terms)
        if offer is None or not surplus.purchases(offer, self.excess):
            return
        hint = _("{price} each; {count} at most")
        if offer.cures and (injuries := surplus.curable(team)):
            self.fields["cures"] = forms.MultipleChoiceField(
                label=_("Cures"),
                help_text=hint.format(price=gold(offer.price), count=offer.cures),
                choices=[(key, label) for key, (label, _cure) in injuries.items()],
                initial=self.start.cures,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        self.fields["extra_fans"] = CountField(
            _("More fans"),
            offer.fans,
            initial=self.start.extra_fans,
            help_text=hint.format(price=gold(offer.price), count=offer.fans),
        )

    def returning(self) -> list[dict[str, Any]]:
        return [
            {
                "player": display.card(self.rules, player),
                "price": redraft.return_price(self.rules, player),
                "field": self[f"keep.{player.id}"],
            }
            for player in self.current.team.roster
        ]

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        sideline = self.under("staff.") + self.under("fans") + self.under("choices.") + self.under("captain")
        sections = [(_("New players"), self.under("hire.")), (_("Sideline"), sideline)]
        if extras := self.under("cures") + self.under("extra_fans"):
            sections.append((_("With the {gold} above the cap").format(gold=gold(self.excess)), extras))
        return sections

    def listed(self) -> redraft.RedraftList:
        if not self.is_bound or self.errors.keys() - {NON_FIELD_ERRORS}:
            return self.start
        given = self.filled_in()
        keep = [player_id for player_id, ticked in given.pop("keep", {}).items() if ticked]
        hire = [Signing(position=key) for key, wanted in given.pop("hire").items() for _new in range(wanted)]
        return redraft.RedraftList.model_construct(keep=keep, hire=hire, **given)

    def checked(self) -> draft.Draft:
        ids, team, terms = count(), self.current.team, self.current.terms
        try:
            checked = redraft.check(self.rules, team, terms, self.listed(), lambda: f"new-{next(ids)}")[0]
        except RuleError as error:
            checked = draft.Draft(team, redraft.funds(self.rules, team, terms), [error], [])
        # Unlike a draft, a redraft cannot be saved unfinished.
        checked.problems, checked.missing = [*checked.problems, *checked.missing], []
        return with_field_errors(self, checked)
