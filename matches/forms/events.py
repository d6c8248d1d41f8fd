"""The full form for one event. The report page's picker covers the common cases in fewer taps."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from interface.forms import Form, choice, version_field
from rulebook import inputs
from rulebook.dice import Dice, Rolls
from rulebook.errors import RuleError
from rulebook.match.events import casualties, recording, sidelined
from rulebook.match.events.repeats import NewEvent
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import PRAYER, RAISE, SIDES, WEATHER, Event, EventReport, Sheet
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.team.injuries import lasting_injury
from rulebook.team.state import PlayerState
from rulebook.text import listing

Options = list[tuple[str, Any]]


def player_options(
    pitch: Pitch, by_number: bool = False, anyone: bool = True, out: Mapping[str, str] | None = None
) -> Options:
    """Return the players to choose from.

    Each value is the side, a colon, and the player. With no player, it is someone who was not noted.
    """

    def label(player: PlayerState, team: str) -> str:
        # A closed list does not show its group's heading.
        state = f" ({out[player.id]})" if out and player.id in out else ""
        return f"{player.label}{state} · {team}"

    groups: Options = []
    for side in SIDES:
        name = pitch.sheet.side(side).name
        players = sorted(pitch.lineups[side], key=lambda player: player.number)
        options = [
            (f"{side}:{player.number if by_number else player.id}", label(player, name)) for player in players
        ]
        if anyone:
            options.append((f"{side}:", _("Someone on {team}").format(team=name)))
        groups.append((name, options))
    return groups


def who(option: str) -> dict[str, Any]:
    """Read the side and the player from a value of `player_options`."""
    side, _colon, player = option.partition(":")
    return {"side": side, "player": player or None} if side else {}


def outcomes(rules: Ruleset) -> list[tuple[str, str, dict[str, Any]]]:
    """Return each way to state a casualty's outcome, as a key, a label and what it puts in the event."""
    table = rules.casualties
    found: list[tuple[str, str, dict[str, Any]]] = []
    for result in table.results.values():
        if result.lasting:
            for kind in table.lasting.values():
                label = f"{kind.name} (−{rules.characteristics[kind.characteristic].name})"
                found.append((kind.key, label, {"lasting": kind.key}))
        label = _("{result}: roll which").format(result=result.name) if result.lasting else result.name
        if result.injury:
            label = lasting_injury(rules, table.lasting[result.injury]).name
        found.append((result.key, label, {"result": result.key}))
    return [
        *found,
        ("regenerated", _("Saved by {skill}").format(skill=table.regeneration.skill), {"regenerated": True}),
    ]


def second_outcomes(rules: Ruleset) -> list[tuple[str, str]]:
    return [(key, label) for key, label, fields in outcomes(rules) if "result" in fields]


def second_outcome_field(rules: Ruleset, blank: str, initial: str | None = None) -> forms.ChoiceField:
    label = _("Second result, for {skill}").format(skill=rules.casualties.rolls_twice)
    return choice(label, second_outcomes(rules), blank, initial=initial)


def weather_options(rules: Ruleset) -> list[tuple[str, str]]:
    """Return each kind of weather with its totals, for a coach who noted only the dice."""
    rows, totals = rules.weather.table, dict[str, list[int]]()
    for total in Dice.parse(rules.weather.dice).totals:
        totals.setdefault(band_for(rows, total).name, []).append(total)

    def label(name: str, own: list[int]) -> str:
        is_run = len(own) > 1 and own[-1] - own[0] == len(own) - 1
        shown = f"{own[0]}–{own[-1]}" if is_run else listing(own)
        return f"{name} ({shown})" if own else name

    return [(name, label(name, totals.get(name, []))) for name in dict.fromkeys(row.name for row in rows)]


def prayer_options(rules: Ruleset) -> list[tuple[str, str]]:
    prayers = rules.prayers.table.values() if rules.prayers else []
    return [(prayer.key, f"{prayer.roll}. {prayer.name}") for prayer in prayers]


def outcome_field(
    rules: Ruleset, blank: str, initial: str | None = None, regenerates: bool = True
) -> forms.ChoiceField:
    options = [
        (key, label) for key, label, fields in outcomes(rules) if regenerates or "regenerated" not in fields
    ]
    return choice(_("Result"), options, blank, initial=initial)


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
        rolls = event.rolls if event else Rolls()
        out = {
            player: sidelined.state_after(rules, casualty)
            for player, casualty in sidelined.put_out_by(rules, sheet).items()
            if casualty != event
        }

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
                player_options(pitch, anyone=False, out=out),
                blank,
                initial=option(event.victim if event else None),
            )
            self.fields["player"] = choice(
                _("Caused by"), player_options(pitch, out=out), _("No one"), initial=player
            )
            victim = pitch.players.get(asked.victim) if isinstance(asked.victim, str) else None
            self._add_casualty(asked, rolls, [victim] if victim else list(pitch.players.values()))
        elif kind == RAISE:
            races = [rules.races[sheet.side(side).team.race] for side in SIDES]
            linemen = {
                each.key: each.name for race in races if len(race.linemen) > 1 for each in race.linemen
            }
            if linemen:
                self.fields["position"] = choice(
                    _("Rises as"), linemen.items(), _("The usual lineman"), initial=asked.position
                )
        elif kind == WEATHER:
            self.fields["weather"] = choice(
                _("The weather is now"),
                weather_options(rules),
                _("By the dice"),
                initial=None if rolls.faces else asked.weather,
            )
            self.add_dice(recording.roll_requests(rules, kind), rolls.typed)
        elif kind == PRAYER:
            teams = [(side, sheet.side(side).name) for side in SIDES]
            self.fields["side"] = choice(_("Team"), teams, initial=asked.side)
            self.fields["prayer"] = choice(
                _("Prayer"),
                prayer_options(rules),
                _("Roll for me"),
                initial=None if rolls.by_server else asked.prayer,
            )
        elif kind not in recording.playerless_events(rules):
            self.fields["player"] = choice(_("Player"), player_options(pitch, out=out), initial=player)
        self.show_rolled(rolls)
        if not event:
            known = " ".join(each.id for each in sheet.of_kind(kind))
            self.fields["seen"] = forms.CharField(widget=forms.HiddenInput, initial=known, required=False)
            self.fields["is_another"] = forms.BooleanField(
                label=_("No, it is another one"), widget=forms.HiddenInput, required=False
            )
        if asked.prayed is not None:
            self.fields["prayed"] = forms.BooleanField(
                label=_("Under a prayer"), required=False, initial=asked.prayed
            )

    def _add_casualty(self, reported: EventReport, rolls: Rolls, victims: list[PlayerState]) -> None:
        """Add a casualty's fields, leaving out those for a skill that none of the possible `victims` has."""
        table = self.rules.casualties
        regenerates = any(each.has(table.regeneration.skill) for each in victims)
        rolls_twice = any(each.has(table.rolls_twice or "") for each in victims)
        stated = "regenerated" if reported.regenerated else reported.lasting or reported.result
        self.fields["cause"] = cause_field(self.rules, reported.cause)
        blank = _("As the server rolled") if rolls.by_server else _("By the dice below")
        self.fields["outcome"] = outcome_field(self.rules, blank, stated, regenerates)
        if rolls_twice:
            self.fields["second_result"] = second_outcome_field(
                self.rules, _("By the dice below"), reported.second_result
            )
        used = _("{carer} used").format(carer=self.rules.staff["apothecary"].name)
        self.fields["apothecary"] = forms.BooleanField(
            label=used, required=False, initial=reported.apothecary
        )
        keep = [("first", _("The first roll")), ("second", _("The second roll"))]
        self.fields["keep"] = choice(
            _("After treatment, keep"), keep, _("The milder result"), initial=reported.keep
        )
        if regenerates:
            self.fields["reroll_regeneration"] = forms.BooleanField(
                label=_("A failed {skill} was re-rolled").format(skill=table.regeneration.skill),
                required=False,
                initial=reported.reroll_regeneration,
            )
        applies = {"regeneration": regenerates, "regeneration_reroll": regenerates, "second": rolls_twice}
        requests = casualties.roll_requests(self.rules)
        self.add_dice([each for each in requests if applies.get(each.name, True)], reported.dice)

    def refuse(self, error: RuleError) -> None:
        if error.code == "maybe_repeated":
            self.fields["is_another"].widget = forms.CheckboxInput()
        super().refuse(error)

    def asked(self) -> NewEvent:
        given = self.filled_in()
        given["seen"] = given.get("seen", "").split()
        given |= who(given.pop("player", ""))
        if victim := given.pop("victim", ""):
            given["victim"] = who(victim)["player"]
            given.pop("side", None)
        given |= outcome_fields(self.rules, given.pop("outcome", ""))
        return inputs.read(NewEvent, {**given, "kind": self.kind})
