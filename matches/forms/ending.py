"""Fields for how a match ended. The quick report uses them too."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from interface.forms import DiceField, Form, GoldField, choice, version_field
from matches.models import Match
from rulebook import inputs
from rulebook.dice import Dice, RollRequest
from rulebook.errors import RuleError
from rulebook.match.ending import awards, finishing, result, shoot_out
from rulebook.match.pre_match import stadium
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Sheet, SideName, StepInput, other
from rulebook.post_match import STEPS, PostMatchSide, income, steps_of
from rulebook.schema import Ruleset
from rulebook.schema.report import ResultKind
from rulebook.team.state import PlayerState


def ending_options(kinds: list[ResultKind], teams: dict[SideName, str]) -> list[tuple[str, str]]:
    """Return the ways in which the match can end.

    Each value is the kind of result, a colon, and the side that conceded if one did.
    """
    options = []
    for kind in kinds:
        if kind.outcome != "one_concedes":
            options.append((f"{kind.key}:", kind.name))
            continue
        label = _("{kind} by {team}") if kind.played else _("{kind}: {team} did not show")
        options += [(f"{kind.key}:{side}", label.format(kind=kind.name, team=teams[side])) for side in SIDES]
    return options


def time_field(played_at: datetime | None) -> forms.DateTimeField:
    hint = (
        _("In the time zone {zone}.")
        if played_at
        else _("In the time zone {zone}. Leave it empty for just now.")
    )
    return forms.DateTimeField(
        label=_("Played at"),
        help_text=hint.format(zone=timezone.get_current_timezone_name()),
        required=False,
        initial=played_at,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )


class EndingFields:
    """Adds the ending's fields to a form.

    Players are named by shirt number, so that the fields work before the sheet exists.
    """

    def __init__(self, form: Form, rules: Ruleset, sheet: Sheet, played: bool = True) -> None:
        self.form, self.rules, self.sheet, self.pitch = form, rules, sheet, Pitch(rules, sheet)
        self.kinds = [
            kind
            for kind in rules.results.values()
            if (kind.played == played or sheet.imported)
            and not (sheet.needs_winner and kind.outcome == "both_lose")
        ]
        current = f"{sheet.result}:{sheet.conceder or ''}"
        form.fields["ending"] = choice(
            _("How did it end?"),
            ending_options(self.kinds, {side: sheet.side(side).name for side in SIDES}),
            initial=current,
        )
        form.renamed = {**form.renamed, "result": "ending", "conceder": "ending"}
        for side in SIDES:
            if not sheet.imported:
                self._add_side(side, played)
                self._add_noted(side, played)
            else:
                self._add_counters(side)
        if sheet.needs_winner:
            self._add_decider(played)

    def _add_decider(self, played: bool) -> None:
        fields, given = self.form.fields, self.sheet.shoot_out.reported if self.sheet.shoot_out else None
        if played:
            fields["extra_time"] = forms.BooleanField(
                label=_("It went to extra time"), required=False, initial=self.sheet.extra_time
            )
        options = [(side, _("{team} won it").format(team=self.sheet.side(side).name)) for side in SIDES]
        fields["decider"] = choice(
            _("Shoot-out, if it ended level"),
            [*options, ("dice", _("Roll it for us, or use the dice below"))],
            _("There was none"),
            initial=given and (given.winner or "dice"),
        )
        for request in shoot_out.requests(self.sheet):
            field = DiceField(request, initial=given.dice.get(request.name) if given else None)
            field.dice, field.help_text = Dice(shoot_out.ROLL_OFFS, 6), _("Each die in order, ties included.")
            fields[f"shoot_out.dice.{request.name}"] = field
        self.form.renamed = {**self.form.renamed, "shoot_out": "decider"}

    def decider(self) -> list[forms.BoundField]:
        return self.form.under("extra_time") + self.form.under("decider")

    def shoot_out_dice(self) -> list[forms.BoundField]:
        return self.form.under("shoot_out.")

    def _held(self, kind: str, side: SideName) -> list[str]:
        awarded = [event for event in self.sheet.of_kind(kind, side) if event.awarded or kind == "mvp"]
        return [str(self.pitch.players[event.player].number) if event.player else "" for event in awarded]

    def _add_side(self, side: SideName, played: bool) -> None:
        fields, own = self.form.fields, self.sheet.side(side)
        players = sorted(awards.candidates(self.rules, self.pitch, side), key=lambda player: player.number)
        options = [(str(player.number), player.label) for player in players]
        mvps, awarded = self._held("mvp", side) + [""] * 9, self._held("touchdown", side) + [""] * 30
        held = self.sheet.of_kind("mvp", side)
        how = [". ".join(map(str, event.working)) if event.rolls.faces else "" for event in held] + [""] * 9
        counts = result.carried_over(self.rules, self.sheet).mvps
        most = max(terms.mvps for kind in self.kinds for terms in (kind.terms, kind.conceder))
        for place in range(most + result.extra_mvps(self.rules, self.sheet, side) if counts else 0):
            label = _("MVP") if place == 0 else _("MVP {number}").format(number=place + 1)
            fields[f"{side}.mvps.{place}.player"] = choice(
                label, options, _("Draw one for me"), initial=mvps[place], help_text=how[place]
            )
            if played and self.rules.mvp.mechanic == "nominees":
                self._add_nominees(f"{side}.mvps.{place}", players, options)
        scorers = awards.candidates(self.rules, self.pitch, side, "touchdown")
        options = [(str(player.number), player.label) for player in players if player in scorers]
        for place in range(self._most_awarded(side)):
            label = _("Awarded touchdown {number}").format(number=place + 1)
            fields[f"{side}.awarded_touchdowns.{place}"] = choice(
                label, options, _("Draw one for me"), initial=awarded[place]
            )
        if played:
            self._add_counters(side)
            if self.rules.winnings.no_stalling or "stalled" in self.rules.winnings.formula:
                fields[f"{side}.stalled"] = forms.BooleanField(
                    label=_("A player stalled"), required=False, initial=own.stalled
                )
            if (found := stadium.attribute(self.rules, self.sheet)) and found.fans_may_leave:
                fields[f"{side}.fans_left"] = forms.IntegerField(
                    label=_("Fan factor that walked out"), required=False, initial=own.fans_left or None
                )

    def _add_noted(self, side: SideName, played: bool) -> None:
        """Add fields for the outcomes and dice of the post-match, for coaches who went through it at the
        table.
        """
        fields, own, steps = self.form.fields, self.sheet.side(side), steps_of(self.rules, self.sheet)
        after = income.without_the_note(PostMatchSide(self.rules, self.sheet, side, own.team))
        rolls, fans = [], own.steps.get("fans", StepInput())
        if "winnings" in steps:
            hint = _("Only if you noted the sum and not the dice.")
            if own.winnings is not None:
                hint = _("It is paid as noted, whatever the score. Left empty, the rules give {sum}.")
                hint = hint.format(sum=income.span_in_words(*income.span(after)))
            fields[f"{side}.winnings"] = GoldField(
                label=_("Winnings"), help_text=hint, required=False, initial=own.winnings
            )
            rolls += STEPS["winnings"].rolls(after)
        if "winnings_reroll" in steps:
            rolls += [RollRequest("winnings_reroll", _("The winner's second roll"), self.rules.winnings.dice)]
        if "fans" in steps:
            changes = dict.fromkeys([1, 0, -1, -2, -3, fans.change or 0])
            options = [(change, f"{change:+}" if change else _("No change")) for change in changes]
            fields[f"{side}.fans_change"] = choice(
                self.rules.fans.name, options, _("By the dice"), initial=fans.change
            )
            rolls += STEPS["fans"].rolls(after) if fans.dice else []
        typed = {name: faces for step in own.steps.values() for name, faces in step.dice.items()}
        self.form.add_dice(rolls if played else [], typed, f"{side}.dice")

    def _add_counters(self, side: SideName) -> None:
        for key, counter in self.rules.counters.items():
            self.form.fields[f"{side}.counters.{key}"] = forms.IntegerField(
                label=counter.name, required=False, initial=self.sheet.side(side).counters.get(key)
            )

    def _most_awarded(self, side: SideName) -> int:
        """Return how many awarded touchdowns to offer.

        On paper the score is not known yet, so there is room for two touchdowns taken over.
        """
        theirs = result.scored(self.sheet, other(side)) if self.sheet.events else 2
        kinds = [
            each for each in self.kinds if each.outcome == "one_concedes" and each.awarded_touchdowns_earn_spp
        ]
        return max(
            (max(kind.touchdowns, 0 if kind.score == "to_nil" else theirs + 1) for kind in kinds), default=0
        )

    def _add_nominees(self, path: str, players: list[PlayerState], options: list[tuple[str, str]]) -> None:
        if count := min(self.rules.mvp.nominees, len(players)):
            label = ngettext(
                "{count} nominee, counted from the top", "{count} nominees, counted from the top", count
            ).format(count=count)
            self.form.fields[f"{path}.nominees"] = forms.MultipleChoiceField(
                label=label,
                help_text=_("They cannot change once the server has rolled among them."),
                choices=options,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
            self.form.fields[f"{path}.dice.mvp"] = DiceField(RollRequest("mvp", _("The draw"), f"D{count}"))

    def sides(self) -> list[dict[str, Any]]:
        under = self.form.under

        def mvps(side: SideName, usual: bool) -> list[forms.BoundField]:
            due = max(
                1,
                result.mvps_due(
                    self.rules, self.sheet.model_copy(update={"conceder": None, "result": "played"}), side
                ),
            )
            return [
                field for field in under(f"{side}.mvps.") if (int(field.name.split(".")[2]) < due) == usual
            ]

        def noted(side: SideName) -> list[forms.BoundField]:
            return under(f"{side}.winnings") + under(f"{side}.fans_change") + under(f"{side}.dice.")

        return [
            {
                "name": self.sheet.side(side).name,
                "main": [field for field in mvps(side, True) if field.name.endswith("player")]
                + under(f"{side}.fans_left")
                + under(f"{side}.stalled")
                + under(f"{side}.counters."),
                "nominees": [field for field in mvps(side, True) if not field.name.endswith("player")],
                "concession": mvps(side, False) + under(f"{side}.awarded"),
                "paper": noted(side),
                "has_notes": any(field.value() not in (None, "") for field in noted(side)),
            }
            for side in SIDES
        ]

    def read(
        self, given: dict[str, Any], scored: dict[SideName, int], ruled: int | None = None
    ) -> dict[str, Any]:
        """Read the ending from the form's values.

        The form shows every award that any ending gives. One that this ending lacks must not be picked.
        """
        kind, _colon, conceder = given["ending"].partition(":")
        ended = self.sheet.model_copy(
            update={"result": kind, "conceder": conceder or None, "ruled_touchdowns": ruled}
        )
        read: dict[str, Any] = {"result": kind, "conceder": ended.conceder}
        read["extra_time"] = given.get("extra_time", False)
        if "decider" in given or "shoot_out" in given:
            winner = given.get("decider") if given.get("decider") in SIDES else None
            read["shoot_out"] = {"winner": winner, **given.get("shoot_out", {})}
        for side in SIDES:
            own = dict(given.get(side, {}))
            picks = [
                own.get("mvps", {}).get(str(place), {})
                for place in range(result.mvps_due(self.rules, ended, side))
            ]
            self._refuse_surplus(side, "mvps", len(picks))
            for place, pick in enumerate(picks):
                name = f"{side}.mvps.{place}.player"
                if pick.keys() >= {"player", "nominees"} and name in self.form.changed_data:
                    raise RuleError("mvp_twice", _("Name the MVP or the nominees, not both."), name)
            # Nominees take the place of a player who was named or drawn earlier.
            picks = [{**pick, "player": None} if "nominees" in pick else pick for pick in picks]
            unchanged = picks == [{"player": number} for number in self._held("mvp", side)]
            own["mvps"] = None if unchanged else picks
            is_awarded = conceder == other(side) and self.rules.results[kind].awarded_touchdowns_earn_spp
            least = (
                result.official_touchdowns(self.rules, ended, side, scored[side], scored[other(side)])
                if is_awarded
                else 0
            )
            due = max(0, least - scored[side])
            self._refuse_surplus(side, "awarded_touchdowns", due)
            named = own.get("awarded_touchdowns", {})
            own["awarded_touchdowns"] = [player for place, player in named.items() if int(place) < due]
            read[side] = self._with_notes(side, own)
        return read

    def _refuse_surplus(self, side: SideName, award: str, due: int) -> None:
        """Refuse an award that this ending does not give.

        An award that was on the sheet before, and was left alone, simply lapses.
        """
        for field in self.form.under(f"{side}.{award}."):
            if int(field.name.split(".")[2]) >= due and field.data and field.name in self.form.changed_data:
                message = _("With this result, {team} gets no such award. Empty this field.")
                raise RuleError("not_due", message.format(team=self.sheet.side(side).name), field.name)

    def _with_notes(self, side: SideName, own: dict[str, Any]) -> dict[str, Any]:
        """Add the noted post-match outcomes to a side's ending.

        Dice that were left alone are not sent again, since another ending may have no use for them.
        """
        dice = own.pop("dice", {})
        if any(name.startswith(f"{side}.dice.") for name in self.form.changed_data):
            if "winnings" in own and "winnings" in dice:
                raise RuleError("dice_disagree", _("Give the sum or the dice, not both."), f"{side}.winnings")
            own["dice"] = dice
        return {"fans_change": None, **own}


class EndingForm(Form):
    def __init__(self, data: Any, match: Match, sheet: Sheet) -> None:
        super().__init__(data)
        self.sheet, rules = sheet, match.rules
        self.fields["version"] = version_field(match.version)
        self.fields["played_at"] = time_field(sheet.new_time or match.played_at)
        self.parts = EndingFields(self, rules, sheet, rules.results[sheet.result].played)

    def asked(self) -> finishing.Ending:
        scored = {side: result.scored(self.sheet, side) for side in SIDES}
        read = self.parts.read(self.filled_in(), scored, self.sheet.ruled_touchdowns)
        own = {"touchdowns": self.sheet.ruled_touchdowns, "played_at": self.cleaned_data["played_at"]}
        return inputs.read(finishing.Ending, read | own)
