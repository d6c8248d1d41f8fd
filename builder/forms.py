"""The builder's form. It is sent by GET, so that the page's address holds the whole roster."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext as _

from builder import options
from interface.forms import CountField, Form, choice
from rulebook import inputs, loader
from rulebook.match.pre_match import market
from rulebook.schema.roster import Position
from rulebook.team.drafting import captaincy
from rulebook.team.state import TeamState
from rulebook.team.value import staff_price
from rulebook.text import gold, money
from rulebook.tournament import added_skills, inducements, loading
from rulebook.tournament.roster import TournamentList, TournamentRoster, read_roster
from teams.display import profile_line
from teams.forms.draft import choice_fields, race_choices


class BuilderForm(Form):
    """Adds its fields in turn, since the rules, the race and the counts decide what else there is to ask.

    A value that its field does not offer is an error on that field, and is left out of the roster.
    """

    def __init__(self, query: Mapping[str, str]) -> None:
        self.given = dict(query.items())
        super().__init__(self.given)
        chosen = self._add("rules", choice(_("Rules"), options.rules_options()), loader.SHIPPED[0])
        self.rules_id: str = chosen
        self.pack = loading.load_pack(chosen) if chosen in loading.shipped_ids() else None
        self.rules = loading.rules_under(self.pack) if self.pack else loader.load(chosen)
        money.set(self.rules.money)
        races = race_choices(self.rules)
        self.race = self.rules.races[self._add("race", choice(_("Race"), races), races[0][0])]
        self._add("name", forms.CharField(label=_("Team name"), max_length=60, required=False), "")
        self._fields_of_list: dict[str, Any] = {"race": self.race.key, "choices": {}}
        self._add_choices()
        self._add_sideline()
        #: This is the roster before its players, which settles what the pack offers it.
        self.empty_roster = read_roster(self.pack, self.listed()) if self.pack else None
        #: Each player's position is here under the prefix of their fields.
        self.places: dict[str, Position] = {}
        self._add_players()
        if self.empty_roster:
            self._add_stars(self.empty_roster)
            self._add_inducements(self.empty_roster)

    def _add(self, name: str, field: forms.Field, default: Any) -> Any:
        """Add a field, and return its value. The default stands in for one that is missing or faulty."""
        self.fields[name] = field
        if not self.given.get(name):
            self.given[name] = default
        try:
            return field.clean(self.given[name])
        except forms.ValidationError:
            return default

    def _add_pick(self, name: str, field: forms.ChoiceField) -> str:
        """Add an optional choice, and forget a pick whose race or player has since been changed."""
        if not field.valid_value(self.given.get(name)):
            self.given[name] = ""
        return self._add(name, field, "")

    def _add_count(self, name: str, label: str, most: int, least: int = 0, hint: str = "") -> int:
        return self._add(name, CountField(label, most, least, help_text=hint), least)

    def _add_choices(self) -> None:
        tier = self.pack.tier_of(self.race.key) if self.pack else None
        if self.pack and tier and len(tier.packages) > 1:
            field = choice(_("Package"), options.package_options(self.pack, tier))
            self._fields_of_list["package"] = self._add("package", field, "1")
        for name, choice_field in choice_fields(self.race, {}).items():
            if picked := self._add_pick(name, choice_field):
                self._fields_of_list["choices"][name.removeprefix("choices.")] = picked

    def _add_sideline(self) -> None:
        rules, draft = self.rules, self.rules.draft
        for item in rules.staff.values():
            if self.race.apothecary or not item.apothecary:
                price = gold(staff_price(rules, self.race.key, item))
                count = self._add_count(item.key, item.plural, item.max, hint=price)
                self._fields_of_list[item.key] = bool(count) if item.apothecary else count
        self._fields_of_list["fans"] = self._add_count(
            "fans", rules.fans.name, draft.max_fans, draft.starting_fans, gold(draft.fan_price)
        )

    def _add_players(self) -> None:
        players: dict[str, dict[str, Any]] = {}
        for position in self.race.positions.values():
            field = CountField(position.name, position.max)
            # Each player has fields of their own, so an address must not ask for any number of them.
            field.validators.append(MaxValueValidator(position.max))
            count = self._add(f"count.{position.key}", field, 0)
            skills = options.skill_options(self.empty_roster, position) if self.empty_roster and count else []
            for place in range(1, count + 1):
                prefix = f"{position.key}.{place}"
                self.places[prefix] = position
                players[prefix] = {"position": position.key, **self._add_player(prefix, skills)}
        if terms := captaincy.terms(self.rules, TeamState(race=self.race.key)):
            fit = [
                (prefix, f"{position.name} {prefix.rpartition('.')[2]}")
                for prefix, position in self.places.items()
                if not set(position.keywords) & set(terms.not_keywords)
            ]
            hint = _("Has {skill} at no cost.").format(skill=terms.skill)
            if captain := self._add_pick(
                "captain", choice(_("Captain"), fit, _("No captain"), help_text=hint)
            ):
                players[captain]["captain"] = True
        self._fields_of_list["players"] = list(players.values())

    def _add_player(self, prefix: str, skills: options.Options) -> dict[str, Any]:
        number_field = forms.IntegerField(label=_("Number"), min_value=0, max_value=99, required=False)
        number = self._add(f"{prefix}.number", number_field, None)
        name = self._add(
            f"{prefix}.name", forms.CharField(label=_("Name"), max_length=60, required=False), ""
        )
        roster, allowed = self.empty_roster, 0
        if roster and roster.allowance:
            allowed = added_skills.most_per_player(roster.pack.skills, roster.allowance)
        picked: list[str] = []
        for slot in self._slots(f"{prefix}.skill", allowed) if roster else []:
            label = _("Another skill") if picked else _("Added skill")
            picked.append(self._add(slot, choice(label, skills, _("None")), ""))
        return {"number": number, "name": name, "skills": [each for each in picked if each]}

    def _slots(self, prefix: str, allowed: int) -> list[str]:
        """Return the names of a run of like fields. One that was filled in under a laxer pack stays."""
        names = [f"{prefix}{place}" for place in range(1, max(allowed, options.MOST_SLOTS) + 1)]
        return [name for place, name in enumerate(names) if place < allowed or self.given.get(name)]

    def _add_stars(self, roster: TournamentRoster) -> None:
        slots = self._slots("star", roster.allowance.max_stars if roster.allowance else 0)
        offered = options.star_options(roster, [self.given.get(slot, "") for slot in slots])
        picked = [self._add(slot, choice(_("Star"), offered, _("None")), "") for slot in slots]
        hires = [market.hired_together(self.rules, self.rules.stars[key]) for key in picked if key]
        self._fields_of_list["stars"] = [star.key for hire in hires for star in hire]

    def _add_inducements(self, roster: TournamentRoster) -> None:
        offered, counts = inducements.offers(roster), {}
        for item in self.rules.inducements.values():
            name, offer = f"inducements.{item.key}", offered.get(item.key)
            if offer or self.given.get(name, "") not in ("", "0"):
                terms = offer or item
                counts[item.key] = self._add_count(name, item.name, terms.max, hint=gold(terms.cost))
        self._fields_of_list["inducements"] = counts

    def listed(self) -> TournamentList:
        return inputs.read(TournamentList, self._fields_of_list)

    def query(self) -> str:
        """Return the shortest query that gives this roster."""
        return urlencode(
            {
                name: self.given[name]
                for name, field in self.fields.items()
                if self.given[name] not in (None, "")
                and not (isinstance(field, CountField) and str(self.given[name]) == str(field.least))
            }
        )

    def positions(self) -> list[dict[str, Any]]:
        return [
            {"position": each, "field": self[f"count.{each.key}"], "stats": profile_line(self.rules, each)}
            for each in self.race.positions.values()
        ]

    def players(self) -> list[dict[str, Any]]:
        return [
            {"position": position, "place": prefix.rpartition(".")[2], "fields": self.under(f"{prefix}.")}
            for prefix, position in self.places.items()
        ]

    def sideline(self) -> list[forms.BoundField]:
        return [self[name] for name in (*self.rules.staff, "fans") if name in self.fields]

    def picks(self) -> list[forms.BoundField]:
        return self.under("package") + self.under("choices.")

    def hires(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if re.fullmatch(r"star\d+|inducements\..+", name)]
