"""The full form for one event. The report page's picker covers the common cases in fewer taps."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, choice, version_field
from rulebook import inputs
from rulebook.match import casualties
from rulebook.match.lineup import Pitch
from rulebook.match.sheet import RAISE, SIDES, Event, EventReport, Sheet
from rulebook.schema import Ruleset

Options = list[tuple[str, Any]]


def player_options(pitch: Pitch, by_number: bool = False, anyone: bool = True) -> Options:
    """Each value is the side, a colon, and the player. With no player, it is someone who was not noted."""
    groups: Options = []
    for side in SIDES:
        name = pitch.sheet.side(side).name
        players = sorted(pitch.lineups[side], key=lambda player: player.number)
        options = [
            (f"{side}:{player.number if by_number else player.id}", player.label) for player in players
        ]
        groups.append((name, options + [(f"{side}:", _("Someone on {team}").format(team=name))] * anyone))
    return groups


def who(option: str) -> dict[str, Any]:
    side, _colon, player = option.partition(":")
    return {"side": side, "player": player or None} if side else {}


def outcomes(rules: Ruleset) -> list[tuple[str, str, dict[str, Any]]]:
    """Each way to state a casualty's outcome: a key, a label and what it puts in the event."""
    table = rules.casualties
    found: list[tuple[str, str, dict[str, Any]]] = []
    for result in table.results.values():
        if result.lasting:
            for kind in table.lasting.values():
                label = f"{kind.name} (−{rules.characteristics[kind.characteristic].name})"
                found.append((kind.key, label, {"lasting": kind.key}))
        label = _("{result}: roll which").format(result=result.name) if result.lasting else result.name
        found.append((result.key, label, {"result": result.key}))
    return [*found, ("regenerated", _("Regenerated"), {"regenerated": True})]


def outcome_field(rules: Ruleset, blank: str, initial: str | None = None) -> forms.ChoiceField:
    return choice(
        _("Result"), [(key, label) for key, label, _fields in outcomes(rules)], blank, initial=initial
    )


def outcome_fields(rules: Ruleset, key: str) -> dict[str, Any]:
    return next((fields for each, _label, fields in outcomes(rules) if each == key), {})


def cause_field(rules: Ruleset, initial: str | None = None) -> forms.ChoiceField:
    field = choice(
        _("How"), [(cause.key, cause.name) for cause in rules.casualties.causes.values()], initial=initial
    )
    field.required = False
    return field


class EventForm(Form):
    renamed = {"result": "outcome", "lasting": "outcome", "regenerated": "outcome", "side": "player"}

    def __init__(
        self, data: Any, rules: Ruleset, sheet: Sheet, kind: str, event: Event | None, new_id: str
    ) -> None:
        super().__init__(data)
        self.rules, self.kind, pitch = rules, kind, Pitch(rules, sheet)
        asked = event.reported if event else EventReport(kind=kind)

        def option(player_id: str | None) -> str | None:
            return f"{pitch.sides[player_id]}:{player_id}" if player_id else None

        self.fields["id"] = forms.CharField(widget=forms.HiddenInput, initial=new_id)
        self.fields["version"] = version_field(event.revision if event else 0)
        player = (option(event.player) or (None if event.victim else f"{event.side}:")) if event else None
        if kind == RAISE:
            dead = [e.victim for e in sheet.of_kind("casualty") if casualties.is_dead(rules, e)]
            options = [(option(victim), pitch.label(victim)) for victim in dead]
            self.fields["victim"] = choice(
                _("Victim"), options, initial=option(event.victim if event else None)
            )
        if kind == "casualty":
            blank = _("Not noted")
            self.fields["victim"] = choice(
                _("Victim"),
                player_options(pitch, anyone=False),
                blank,
                initial=option(event.victim if event else None),
            )
            self.fields["player"] = choice(_("Caused by"), player_options(pitch), _("No one"), initial=player)
            self._add_casualty(asked)
        elif kind == RAISE:
            races = [rules.races[sheet.side(side).team.race] for side in SIDES]
            linemen = {
                each.key: each.name for race in races if len(race.linemen) > 1 for each in race.linemen
            }
            if linemen:
                self.fields["position"] = choice(
                    _("Rises as"), linemen.items(), _("The usual lineman"), initial=asked.position
                )
        else:
            self.fields["player"] = choice(_("Player"), player_options(pitch), initial=player)

    def _add_casualty(self, asked: EventReport) -> None:
        stated = "regenerated" if asked.regenerated else asked.lasting or asked.result
        self.fields["cause"] = cause_field(self.rules, asked.cause)
        self.fields["outcome"] = outcome_field(self.rules, _("By the dice below"), stated)
        self.fields["apothecary"] = forms.BooleanField(
            label=_("An apothecary was used"), required=False, initial=asked.apothecary
        )
        keep = [("first", _("The first roll")), ("second", _("The apothecary's roll"))]
        self.fields["keep"] = choice(
            _("After the apothecary, keep"), keep, _("The milder result"), initial=asked.keep
        )
        self.fields["reroll_regeneration"] = forms.BooleanField(
            label=_("A failed Regeneration was re-rolled"), required=False, initial=asked.reroll_regeneration
        )
        self.add_dice(casualties.roll_requests(self.rules), asked.dice)

    def report(self) -> EventReport:
        given = self.filled_in()
        given |= who(given.pop("player", ""))
        if victim := given.pop("victim", ""):
            given["victim"] = who(victim)["player"]
            given.pop("side", None)
        given |= outcome_fields(self.rules, given.pop("outcome", ""))
        return inputs.read(EventReport, {**given, "kind": self.kind})
