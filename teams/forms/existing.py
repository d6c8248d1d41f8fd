"""Typing in a team that has played before."""

import re
from itertools import takewhile
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from interface.forms import CountField, EditForm, GoldField, choice, flattened
from rulebook import inputs
from rulebook.schema import Ruleset
from rulebook.team.drafting.roster_list import RosterList
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import listing
from teams.forms.draft import choice_fields

#: A comma inside brackets, as in "Animosity (Orc, Goblin)", is part of its item.
_ITEM = re.compile(r"(?:\([^()]{0,80}\)|[^,;])+")
_MOST_ROWS = 80


def _row(player: PlayerState) -> dict[str, Any]:
    return {
        "id": player.id,
        "position": player.profile.key,
        "number": player.number,
        "name": player.name,
        "skills": listing([gain.label for gain in player.advancements] + player.traits),
        "spp": player.spp,
        "seasons": player.seasons,
        "injuries": listing(
            f"-{each.characteristic.upper()}" if each.characteristic else "NI" for each in player.injuries
        ),
        "misses_next_game": player.misses_next_game,
        "retired": player.retired,
        "captain": bool(player.captain),
    }


def _places(data: Any, roster: list[PlayerState], size: int) -> list[PlayerState | None]:
    """Return the player in each row.

    A sent form keeps its rows, even if the roster has changed since it was shown.
    """
    waiting = {player.id: player for player in roster}
    places = [
        waiting.pop(data.get(f"players.{place}.id"), None)
        for place in takewhile(lambda place: f"players.{place}.id" in (data or ()), range(_MOST_ROWS))
    ]
    places += waiting.values()
    return places + [None] * (size - len(places))


class ExistingTeamForm(EditForm):
    def __init__(self, data: Any, rules: Ruleset, team: TeamState) -> None:
        # An imported team may have more players than the rules allow, and positions that they lack.
        places = _places(data, team.roster, rules.draft.max_players)
        rows = {str(place): _row(player) for place, player in enumerate(places) if player}
        treasury = team.treasury if team.roster else 0
        initial = {
            **team.model_dump(exclude={"players"}),
            **team.staff,
            "treasury": treasury,
            "players": rows,
        }
        super().__init__(data, initial=flattened(initial))
        self.race, self.size = rules.races[team.race], len(places)
        self.own_positions = {place: player.profile for place, player in enumerate(places) if player}
        self.unshown = (
            {} if rules.grounds.enabled else team.model_dump(include={"ground", "facilities", "fund"})
        )
        self.fields["treasury"] = GoldField(label=_("Treasury"))
        self.fields["fans"] = CountField(rules.fans.name, rules.fans.max, rules.fans.min)
        for item in rules.staff.values():
            self.fields[item.key] = CountField(item.plural, item.max)
        self.fields.update(choice_fields(self.race, team.choices))
        if rules.grounds.enabled:
            self.fields["ground"] = choice(
                _("Home ground"), [(tier, each.name) for tier, each in enumerate(rules.grounds.tiers)]
            )
            built = [(each.key, each.name) for each in rules.grounds.facilities.values()]
            self.fields["facilities"] = forms.MultipleChoiceField(
                label=_("Facilities"), choices=built, required=False, widget=forms.CheckboxSelectMultiple
            )
            self.fields["fund"] = GoldField(label=_("Building fund"), required=False)
        self.team_fields = list(self.fields)
        for place in range(self.size):
            self.fields.update(
                {f"players.{place}.{name}": field for name, field in self._player_fields(place).items()}
            )

    def _player_fields(self, place: int) -> dict[str, forms.Field]:
        positions = {each.key: each.name for each in self.race.positions.values()}
        if own := self.own_positions.get(place):
            positions.setdefault(own.key, own.name)
        return {
            "id": forms.CharField(required=False, widget=forms.HiddenInput),
            "position": choice(_("Position"), positions.items(), _("No player")),
            "number": forms.IntegerField(label=_("Number"), required=False),
            "name": forms.CharField(label=_("Name"), required=False),
            "skills": forms.CharField(
                label=_("Gained skills"),
                required=False,
                widget=forms.TextInput({"placeholder": "Block, +MA"}),
            ),
            "spp": forms.IntegerField(label=_("SPP, less any spent"), required=False),
            "injuries": forms.CharField(
                label=_("Injuries"), required=False, widget=forms.TextInput({"placeholder": "NI, -AV"})
            ),
            "seasons": forms.IntegerField(label=_("Seasons finished"), required=False),
            "misses_next_game": forms.BooleanField(label=_("Misses the next game"), required=False),
            "retired": forms.BooleanField(label=_("Retired for the season"), required=False),
            "captain": forms.BooleanField(label=_("Captain"), required=False),
        }

    def catch_up(self) -> None:
        super().catch_up()
        if self.errors:
            # Whoever has joined meanwhile has a new row, which must carry their id too.
            for name in (f"players.{place}.id" for place in range(self.size)):
                cast(QueryDict, self.data)[name] = self[name].initial or ""

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        players = [
            (_("Player {number}").format(number=place + 1), self.under(f"players.{place}."))
            for place in range(self.size)
        ]
        return [(_("The team"), [self[name] for name in self.team_fields]), *players]

    def clean(self) -> None:
        for place, row in self.filled_in().get("players", {}).items():
            if (
                "position" not in row
                and "id" not in row
                and row.keys() & {"name", "skills", "spp", "injuries"}
            ):
                self.add_error(f"players.{place}.position", _("Pick this player's position."))

    def listed(self) -> RosterList:
        given = {**self.unshown, **self.filled_in()}
        rows = {place: row for place, row in given.pop("players").items() if "position" in row}
        # The service counts only the rows that are filled in.
        self.renamed = {
            f"players.{index}.{theirs}": f"players.{place}.{ours}"
            for index, place in enumerate(rows)
            for theirs, ours in [
                *((name, name) for name in self._player_fields(0)),
                ("skill", "skills"),
                ("player", "skills"),
                ("characteristic", "skills"),
            ]
        }
        for row in rows.values():
            for name in ("skills", "injuries"):
                row[name] = [word.strip() for word in _ITEM.findall(row.get(name, "")) if word.strip()]
        return inputs.read(RosterList, {**given, "race": self.race.key, "players": list(rows.values())})
