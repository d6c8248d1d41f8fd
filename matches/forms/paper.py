"""The one-page report of a game already played, and the form for a ruling on one that was not."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

from interface.forms import Form, choice, nested
from leagues.access import Access
from matches.forms import events, pre_match
from matches.forms.ending import EndingFields, time_field
from matches.models import Match
from matches.services import dating, scheduling
from matches.services.submitting import QuickReport
from rulebook import inputs
from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, within
from rulebook.match.ending import result
from rulebook.match.events import casualties
from rulebook.match.pre_match import gate, petty_cash, preparation
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import PRAYER, RAISE, SIDES, WEATHER, Conditions, Sheet, SideName, other

ROWS = {"touchdowns": 12, "casualties": 14, "others": 16}
ROWS_SHOWN = 2


class PaperForm(Form):
    """Takes a whole match from paper.

    Who can be picked depends on the date and the inducements, so those fields are read first.
    """

    def __init__(self, data: Any, access: Access, match: Match) -> None:
        super().__init__(data)
        self.match, self.rules = match, match.rules
        self.fields["played_at"] = time_field(match.played_at)
        self.sheet = self._sheet_of_the_day(access)
        pre_match.add_conditions(self, self.rules, self.sheet, "conditions.")
        self._try_conditions()
        for side in petty_cash.in_order_of_buying(self.rules, self.sheet):
            pre_match.add_preparation(self, self.rules, self.sheet, side, f"{side}.preparation.")
            self._try_preparation(side)
        self._add_events()
        self.parts = EndingFields(self, self.rules, self.sheet)
        if access.is_commissioner:
            self.fields["confirm"] = forms.BooleanField(
                label=_("Confirm it at once"), required=False, initial=True
            )

    def _peek(self, prefix: str) -> dict[str, Any]:
        """Return the readable values under a prefix. The form's own validation reports the others later."""
        values = {}
        for field in self.under(prefix) if self.is_bound else []:
            with suppress(forms.ValidationError):
                values[field.name] = field.field.clean(field.data)
        return {name: value for name, value in values.items() if value not in (None, "", [])}

    def _sheet_of_the_day(self, access: Access) -> Sheet:
        given, sheet = self._peek("played_at").get("played_at"), self.match.sheet
        with suppress(RuleError):
            if sheet is None:
                return scheduling.blank_sheet(self.match, dating.time_of_play(self.match, given))
            dating.set_time(access, self.match, sheet, given)
        return sheet or scheduling.blank_sheet(self.match)

    def _try_conditions(self) -> None:
        """Apply the typed conditions early, since the stadium decides which other fields there are."""
        if given := nested(self._peek("conditions.")):
            with suppress(RuleError):
                asked = inputs.read(Conditions, given["conditions"])
                gate.set_conditions(self.rules, self.sheet, asked, DiceRoller(self.match.seed))

    def _try_preparation(self, side: SideName) -> None:
        if given := nested(self._peek(f"{side}.preparation.")):
            with suppress(RuleError):
                asked = pre_match.preparation_from(given[side]["preparation"])
                preparation.prepare(
                    self.rules, self.sheet, side, asked, DiceRoller(self.match.seed), is_over=True
                )

    def _add_events(self) -> None:
        pitch = Pitch(self.rules, self.sheet)
        players, victims = (
            events.player_options(pitch, by_number=True, anyone=anyone) for anyone in (True, False)
        )
        kinds = [
            (kind.key, kind.name)
            for kind in self.rules.events.values()
            if kind.key not in ("touchdown", "casualty", "mvp")
        ]
        for row in range(ROWS["touchdowns"]):
            self.fields[f"touchdowns.{row}.player"] = choice(_("Touchdown by"), players, "–")
        for row in range(ROWS["casualties"]):
            path = f"casualties.{row}"
            self.fields[f"{path}.player"] = choice(_("Caused by"), players, "–")
            self.fields[f"{path}.victim"] = choice(_("Victim"), victims, "–")
            self.fields[f"{path}.cause"] = events.cause_field(self.rules)
            self.fields[f"{path}.outcome"] = events.outcome_field(self.rules, _("Roll for me"))
            if any(player.has(self.rules.casualties.rolls_twice or "") for player in pitch.players.values()):
                self.fields[f"{path}.second_result"] = events.second_outcome_field(
                    self.rules, _("Roll for me")
                )
            self.fields[f"{path}.apothecary"] = forms.BooleanField(
                label=self.rules.staff["apothecary"].name, required=False
            )
            if self._someone_raises(pitch):
                self.fields[f"{path}.raised"] = forms.BooleanField(label=_("Raised"), required=False)
        # A kind that showed from the start would make a row with no player look like an empty one.
        self.usual_kind, usual_name = kinds[0] if kinds else ("", "–")
        label = _("Event, if not “{kind}”").format(kind=usual_name)
        for row in range(ROWS["others"]):
            self.fields[f"others.{row}.kind"] = choice(label, kinds, "–")
            self.fields[f"others.{row}.player"] = choice(_("By"), players, "–")
        self._add_turns_of_luck()

    def _add_turns_of_luck(self) -> None:
        """Add the fields for weather changes and later prayers.

        Paper keeps no order of events, so each row says whether a prayer held for it.
        """
        if self.rules.casualties.regeneration.weathers:
            self.fields["later.weather"] = choice(
                _("The weather later became"), events.weather_options(self.rules), _("No change")
            )
        if not self.rules.prayers:
            return
        for side in SIDES:
            label = _("Prayer gained in the match by {team}").format(team=self.sheet.side(side).name)
            self.fields[f"later.{side}"] = choice(label, events.prayer_options(self.rules), _("None"))
        if any(prayer.one_drive for prayer in self.rules.prayers.table.values()):
            for path in [f"{name}.{row}" for name in ("casualties", "others") for row in range(ROWS[name])]:
                self.fields[f"{path}.prayed"] = forms.BooleanField(
                    label=_("Under a prayer for one drive, or a later one"), required=False
                )

    def _someone_raises(self, pitch: Pitch) -> bool:
        names = {name for side in SIDES for name in self.sheet.side(side).team.affiliations(self.rules)}
        names |= {skill for player in pitch.players.values() for skill in player.skills}
        return any(
            names & {way.team_rule, way.killer_skill, *way.teams} for way in self.rules.raising.values()
        )

    def event_groups(self) -> list[dict[str, Any]]:
        titles = {
            "touchdowns": _("Touchdowns"),
            "casualties": _("Casualties"),
            "others": _("Completions and other events"),
        }
        groups = []
        for name, count in ROWS.items():
            rows = [self.under(f"{name}.{row}.") for row in range(count)]
            filled = [place for place, row in enumerate(rows) if any(map(self._is_filled, row))]
            shown = max(ROWS_SHOWN, max(filled, default=0) + 1)
            groups.append({"title": titles[name], "shown": rows[:shown], "spare": rows[shown:]})
        return groups

    def _is_filled(self, field: forms.BoundField) -> bool:
        """Return whether the coach entered something in the field.

        A row's cause shows the first one from the start, so that alone says nothing.
        """
        is_first_cause = field.data == next(iter(self.rules.casualties.causes))
        return bool(field.data) and not (field.name.endswith(".cause") and is_first_cause)

    def conditions(self) -> list[forms.BoundField]:
        return self.under("conditions.") + self.under("later.")

    def preparations(self) -> list[dict[str, Any]]:
        return [
            {"name": self.sheet.side(side).name, "fields": self.under(f"{side}.preparation.")}
            for side in SIDES
        ]

    def clean(self) -> None:
        """Refuse a row that was begun, and cannot become an event."""
        for row in range(ROWS["others"]):
            if (filled := self._filled(f"others.{row}.")) and "player" not in filled:
                message = _("Say who did it, or pick “Someone on” the team. To drop the row, empty it.")
                self.add_error(f"others.{row}.player", message)
        for row in range(ROWS["casualties"]):
            filled = self._filled(f"casualties.{row}.")
            if filled and "victim" not in filled and ("player" not in filled or "raised" in filled):
                self.add_error(f"casualties.{row}.victim", _("Say who was hurt. To drop the row, empty it."))
        for row, given in self.filled_in().get("casualties", {}).items():
            self._check_team_mates(row, given)

    def _filled(self, row: str) -> set[str]:
        return {field.name.removeprefix(row) for field in self.under(row) if self._is_filled(field)}

    def _check_team_mates(self, row: str, given: dict[str, Any]) -> None:
        """Refuse a casualty that would earn SPP between team-mates, which is a pick from the wrong half of a
        list.
        """
        causer, victim = (events.who(given.get(name, "")).get("side") for name in ("player", "victim"))
        causes = self.rules.casualties.causes
        cause = causes[given.get("cause") or next(iter(causes))]
        if causer and causer == victim and cause.earns_spp:
            message = _(
                "Both play for {team}, but “{cause}” is between opponents. Pick an opponent, or if a "
                "team-mate did it, another cause."
            )
            words = message.format(team=self.sheet.side(causer).name, cause=cause.name)
            self.add_error(f"casualties.{row}.player", words)

    def running_score(self) -> dict[SideName, int]:
        """Return the score as the form stands, a concession included."""
        scorers = [events.who(option)["side"] for option in self._peek("touchdowns.").values()]
        kind, _colon, conceder = self._peek("ending").get("ending", self["ending"].initial).partition(":")
        ended = self.sheet.model_copy(update={"result": kind, "conceder": conceder or None})
        return {
            side: result.official_touchdowns(
                self.rules, ended, side, scorers.count(side), scorers.count(other(side))
            )
            for side in SIDES
        }

    def asked(self) -> QuickReport:
        given = self.filled_in()
        reported = self._events(given)
        scored = {
            side: sum(e["kind"] == "touchdown" and e["side"] == side for e in reported) for side in SIDES
        }
        read = self.parts.read(given, scored)
        for side in SIDES:
            with within(f"{side}.preparation"):
                read[side]["preparation"] = pre_match.preparation_from(read[side].get("preparation", {}))
        own = {name: given[name] for name in ("played_at", "conditions", "confirm") if name in given}
        return inputs.read(QuickReport, {**read, **own, "events": reported})

    def _events(self, given: dict[str, Any]) -> list[dict[str, Any]]:
        found: list[tuple[str, dict[str, Any]]] = []
        for name in ROWS:
            for row, values in given.get(name, {}).items():
                if values.keys() & {"player", "victim"}:
                    found += [(f"{name}.{row}", event) for event in self._row_events(name, values)]
        later = given.get("later", {})
        found[:0] = [
            (f"later.{side}", {"kind": PRAYER, "side": side, "prayer": later[side]})
            for side in SIDES
            if side in later
        ]
        if weather := later.get("weather"):
            # It stands where it lets every saved player have been saved.
            place = 0 if casualties.weather_allows_regeneration(self.rules, weather) else len(found)
            found.insert(place, ("later.weather", {"kind": WEATHER, "weather": weather}))
        renamed = dict(self.renamed)
        for index, (path, _event) in enumerate(found):
            renamed[f"events.{index}"] = f"{path}.player"
            for theirs in (
                "victim",
                "cause",
                "apothecary",
                "result",
                "second_result",
                "lasting",
                "regenerated",
            ):
                renamed[f"events.{index}.{theirs}"] = f"{path}.{events.EventForm.renamed.get(theirs, theirs)}"
        self.renamed = renamed
        return [event for _path, event in found]

    def _row_events(self, name: str, values: dict[str, Any]) -> list[dict[str, Any]]:
        event = events.who(values.get("player", "")) | {"prayed": values.get("prayed")}
        if name == "touchdowns":
            return [{"kind": "touchdown", **event}]
        if name == "others":
            return [{"kind": values.get("kind", self.usual_kind), **event}]
        event |= {"kind": "casualty", "cause": values.get("cause"), "apothecary": values["apothecary"]}
        event |= {"second_result": values.get("second_result")}
        event |= events.outcome_fields(self.rules, values.get("outcome", ""))
        if victim := events.who(values.get("victim", "")):
            credited = other(victim["side"])
            if event.get("side") == victim["side"] and event["player"]:
                # Numbers are looked up on the side that the event counts for, so a team-mate goes by id.
                event["player"] = (
                    Pitch(self.rules, self.sheet).find(event["player"], victim["side"], "player").id
                )
            event |= {"side": credited, "victim": victim["player"]}
            if values.get("raised"):
                return [event, {"kind": RAISE, "side": credited, "victim": victim["player"]}]
        return [event]


class RulingForm(Form):
    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        rules = match.league.rules
        sheet: Sheet = scheduling.blank_sheet(match, timezone.now())
        sheet.result = next(kind.key for kind in rules.results.values() if not kind.played)
        self.parts = EndingFields(self, rules, sheet, played=False)
        self.fields["ending"].label = _("Ruling")
        hint = _("Leave it empty for the league's setting.")
        self.fields["touchdowns"] = forms.IntegerField(
            label=_("Touchdowns for the winner, or for each side"),
            help_text=hint,
            required=False,
            min_value=0,
            max_value=30,
        )
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            help_text=_("The league's members can read it."),
            max_length=500,
            required=False,
        )

    def asked(self) -> QuickReport:
        given = self.filled_in()
        own = {name: given[name] for name in ("touchdowns", "reason") if name in given}
        return inputs.read(
            QuickReport, {**self.parts.read(given, dict.fromkeys(SIDES, 0), own.get("touchdowns")), **own}
        )
