"""The team builder."""

from itertools import count
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import CountField, Form, choice, version_field
from leagues.access import Access
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.team.drafting import captaincy, draft
from rulebook.team.drafting.roster_list import ListedPlayer, RosterList, list_of
from rulebook.team.state import TeamState
from rulebook.team.value import staff_price
from rulebook.text import gold, listing
from teams.display import profile_line
from teams.forms.verdict import with_field_errors


def race_choices(rules: Ruleset, *in_use: str) -> list[tuple[str, str]]:
    """Return the races to choose from. A banned one is listed only if it is `in_use`."""
    return [
        (race.key, _("{race} (banned)").format(race=race.name) if race.banned else race.name)
        for race in rules.races.values()
        if race.key in in_use or not race.banned
    ]


def coach_field(access: Access, initial: int | None) -> forms.ChoiceField:
    return choice(_("Coach"), access.league.members.values_list("pk", "name"), initial=initial)


def choice_fields(race: Race, picked: dict[str, str]) -> dict[str, forms.ChoiceField]:
    return {
        f"choices.{each.key}": choice(
            each.name,
            [
                (name, f"{name} (+ {listing(grants)})" if grants else name)
                for name, grants in each.options.items()
            ],
            _("Not picked yet"),
            initial=picked.get(each.key),
        )
        for each in race.choices.values()
    }


class NewTeamForm(Form):
    def __init__(self, data: Any, access: Access) -> None:
        super().__init__(data)
        self.fields["name"] = forms.CharField(label=_("Team name"), max_length=60)
        self.fields["race"] = choice(_("Race"), race_choices(access.league.rules))
        if access.is_commissioner:
            self.fields["coach"] = coach_field(access, access.require_member().pk)
            self.fields["typed_in"] = forms.BooleanField(
                label=_("It has played before, and has skills, SPP or gold to type in"), required=False
            )


class DraftForm(Form):
    def __init__(self, data: Any, rules: Ruleset, race: Race, saved: TeamState, version: int) -> None:
        super().__init__(data)
        self.rules, self.race, self.before = rules, race, saved
        self.saved = list_of(saved) if saved.race == race.key else RosterList(race=race.key)
        self.saved.players = [player for player in self.saved.players if player.position in race.positions]
        self.saved.choices = {
            key: option
            for key, option in self.saved.choices.items()
            if key in race.choices and option in race.choices[key].options
        }
        self.fields["version"] = version_field(version)
        for position in race.positions.values():
            held = sum(player.position == position.key for player in self.saved.players)
            self.fields[f"count.{position.key}"] = CountField(position.name, position.max, initial=held)
        for item in rules.staff.values():
            if race.apothecary or not item.apothecary:
                price = gold(staff_price(rules, race.key, item))
                self.fields[item.key] = CountField(
                    item.plural, item.max, initial=int(getattr(self.saved, item.key)), help_text=price
                )
        start = rules.draft.starting_fans
        hint = _("{price} each; {count} free").format(price=gold(rules.draft.fan_price), count=start)
        self.fields["fans"] = CountField(
            rules.fans.name, rules.draft.max_fans, start, initial=self.saved.fans or start, help_text=hint
        )
        self.fields.update(choice_fields(race, self.saved.choices))
        if terms := captaincy.terms(rules, TeamState(race=race.key)):
            options = [
                (p.key, p.name)
                for p in race.positions.values()
                if not set(p.keywords) & set(terms.not_keywords)
            ]
            current = next((player.position for player in self.saved.players if player.captain), None)
            hint = _("Has {skill} at no cost.").format(skill=terms.skill)
            self.fields["captain"] = choice(
                _("Captain"), options, _("No captain"), initial=current, help_text=hint
            )

    def positions(self) -> list[dict[str, Any]]:
        return [
            {
                "position": position,
                "field": self[f"count.{position.key}"],
                "stats": profile_line(self.rules, position),
            }
            for position in self.race.positions.values()
        ]

    def sideline(self) -> list[forms.BoundField]:
        return [self[name] for name in (*self.rules.staff, "fans") if name in self.fields]

    def picks(self) -> list[forms.BoundField]:
        return self.under("choices.") + self.under("captain")

    def listed(self) -> RosterList:
        """Return the roster list that the form describes.

        Players who were in the saved draft keep their names and numbers.
        """
        if not (self.is_bound and self.is_counted()):
            return self.saved
        given = self.filled_in()
        players: list[ListedPlayer] = []
        for key, wanted in given["count"].items():
            kept = [player for player in self.saved.players if player.position == key][:wanted]
            players += kept + [ListedPlayer(position=key) for _new in range(wanted - len(kept))]
        candidates = [player for player in players if player.position == given.get("captain")]
        captain = max(candidates, key=lambda player: player.captain, default=None)
        players = [player.model_copy(update={"captain": player is captain}) for player in players]
        staff: dict[str, Any] = {key: given.get(key, 0) for key in self.rules.staff}
        return RosterList.model_construct(
            race=self.race.key, choices=given.get("choices", {}), players=players, fans=given["fans"], **staff
        )

    def is_counted(self) -> bool:
        self.is_valid()
        return all(
            name in self.cleaned_data for name, field in self.fields.items() if isinstance(field, CountField)
        )

    def clean(self) -> None:
        captain = self.cleaned_data.get("captain")
        if captain and not self.cleaned_data.get(f"count.{captain}"):
            message = _("The draft has no {position}. Add one, or pick another captain.")
            self.add_error("captain", message.format(position=self.race.positions[captain].name))

    def checked(self) -> draft.Draft:
        ids = count()
        checked = draft.check_draft(self.rules, self.listed(), lambda: f"new-{next(ids)}")
        return with_field_errors(self, checked)
