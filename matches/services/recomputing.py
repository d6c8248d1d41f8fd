"""Working a match's entries out again from a changed sheet, with the same dice."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from django.utils.translation import gettext as _

from matches.models import Match, Side
from rulebook.dice import DiceRoller, RollNeeded
from rulebook.errors import RuleError, within
from rulebook.match.played import played
from rulebook.match.sheet import Sheet, SideName, StepInput
from rulebook.messages import Text, alone, message
from rulebook.post_match import STEPS, PostMatchSide, steps_of
from rulebook.post_match.fans import FansStep
from rulebook.post_match.mistakes import MistakesStep
from rulebook.post_match.players import GettingEvenStep
from rulebook.team.effects import Change
from rulebook.team.state import TeamState
from rulebook.text import signed_gold
from teams.models import IMPORTED, Entry
from teams.services.journal import step_place
from teams.services.refolding import MATCH_KINDS, Recomputed
from teams.services.revisions import StepOutcome, StepRoll

StepInputs = dict[SideName, dict[str, StepInput]]


def own_entries(match: Match, side: Side) -> list[Entry]:
    """Return the entries that follow from the match itself, as opposed to what was bought after it."""
    return list(side.team.entries.filter(is_live=True, match_id=match.pk, kind__in=MATCH_KINDS))


class Recomputation:
    """Collects the rolls that it uses and those that it lacks, and notes each step's dice on the sheet."""

    def __init__(
        self,
        match: Match,
        sheet: Sheet,
        played_at: datetime,
        roller: DiceRoller,
        overrides: StepInputs,
        roll_missing: bool,
    ) -> None:
        self.match, self.rules, self.sheet, self.played_at = match, match.rules, sheet, played_at
        self.roller, self.overrides, self.roll_missing = roller, overrides, roll_missing
        self.needed: list[StepRoll] = []
        self.used: list[StepRoll] = []
        self.outcomes: list[StepOutcome] = []

    def entries(self, role: SideName, up_to: str | None) -> list[Recomputed]:
        """Return the entries for the match itself, and for each step before `up_to`.

        None means every step.
        """
        steps = steps_of(self.rules, self.sheet)
        kind = IMPORTED if self.sheet.imported else "played"
        items = [
            Recomputed(
                kind, self.match.pk, self.played_at, 0, lambda team: played(self.rules, self.sheet, role)
            )
        ]
        for step in steps[: steps.index(up_to)] if up_to else steps:
            items.append(
                Recomputed(
                    step,
                    self.match.pk,
                    self.played_at,
                    step_place(steps, step),
                    partial(self._step, role, step),
                )
            )
        return items

    def _step(self, role: SideName, name: str, team: TeamState) -> Change | None:
        step, own = STEPS[name], self.sheet.side(role)
        after = PostMatchSide(self.rules, self.sheet, role, team)
        requests = {request.name: request for request in step.rolls(after)}
        stored, override = own.steps.get(name, StepInput()), self.overrides.get(role, {}).get(name)
        # A corrected result can call for other dice under the same name, such as 2D6 in place of 3D6.
        fitting = {
            roll: faces
            for roll, faces in stored.dice.items()
            if roll in requests and requests[roll].fits(faces)
        }
        given = _merged(stored.model_copy(update={"dice": fitting}), override)
        given.dice = {roll: faces for roll, faces in given.dice.items() if roll in requests}
        if given.choice and not step.rolls_for(given.choice):
            given.dice = {}
        self.outcomes += _outcomes(after, name, stored)

        def described(roll: str, faces: list[int]) -> StepRoll:
            return StepRoll(
                field=f"steps.{role}.{name}.dice.{roll}", team=own.name, roll=requests[roll], faces=faces
            )

        try:
            with within(f"steps.{role}.{name}"):
                change = self._run(after, name, given, may_drop_outcome=override is None)
        except RollNeeded as missing:
            # Each player's roll is needed whatever the others show, so they are asked for together.
            lacking = (
                [roll for roll in requests if roll not in given.dice]
                if "players" in step.takes
                else [missing.name]
            )
            self.needed += [described(roll, []) for roll in lacking]
            self.used += [described(roll, faces) for roll, faces in given.dice.items()]
            return None
        if change:
            # Dice that are no longer used stay on the sheet, in case a later correction needs them again.
            spare = stored.dice if change.rolls.faces else {}
            own.steps[name] = given.model_copy(update={"dice": {**spare, **change.rolls.faces}})
            self.used += [described(roll, faces) for roll, faces in change.rolls.faces.items()]
        elif name in own.steps:
            # A second roll that was taken back must not count as made.
            is_declined = given.choice and not step.rolls_for(given.choice)
            own.steps[name] = given.model_copy(update={"dice": {} if is_declined else stored.dice})
        return change

    def _run(
        self, after: PostMatchSide, name: str, given: StepInput, may_drop_outcome: bool
    ) -> Change | None:
        def run() -> Change | None:
            return STEPS[name].run(
                after, given, self.roller.tray(f"{after.side}/{name}", given.dice, self.roll_missing)
            )

        try:
            return run()
        except RuleError as error:
            if isinstance(error, RollNeeded) or not may_drop_outcome:
                raise
        # What was noted without dice cannot have happened in the corrected match.
        given.change, given.players, given.keywords, given.choice = None, None, {}, None
        return run()


def _outcomes(after: PostMatchSide, name: str, stored: StepInput) -> Iterator[StepOutcome]:
    step, title = STEPS[name], STEPS[name].title(after.rules)

    def offered(field: str, label: Text, options: dict[str, str], recorded: object) -> StepOutcome:
        return StepOutcome(
            field=f"steps.{after.side}.{name}.{field}",
            team=after.own.name,
            label=label,
            options=options,
            recorded=str(recorded) if str(recorded) in options else "",
        )

    if len(options := step.options(after)) > 1:
        yield offered("choice", title, options, stored.choice)
    if stored.change is not None and isinstance(step, FansStep | MistakesStep) and step.rolls(after):
        in_words = "{:+}".format if isinstance(step, FansStep) else signed_gold
        changes = {str(change): in_words(change) for change in step.possible_changes(after)}
        yield offered("change", title, changes, stored.change)
    grudges = step.grudges(after) if isinstance(step, GettingEvenStep) else {}
    for roll in step.rolls(after):
        if stored.players is not None:
            struck = "yes" if roll.name in stored.players else "no"
            yield offered(
                f"players.{roll.name}", alone([title, roll.label]), {"yes": _("Yes"), "no": _("No")}, struck
            )
        if len(keywords := grudges.get(roll.name, [])) > 1:
            label = message("would_hate", player=roll.label)
            yield offered(
                f"keywords.{roll.name}", label, {k: k for k in keywords}, stored.keywords.get(roll.name)
            )


def _merged(stored: StepInput, override: StepInput | None) -> StepInput:
    if override is None:
        return stored.model_copy(deep=True)
    has_outcome = override.change is not None or override.players is not None
    dice = override.dice if has_outcome else {**stored.dice, **override.dice}
    kept = {"keywords": stored.keywords | override.keywords, "choice": override.choice or stored.choice}
    return override.model_copy(update={"dice": dice, **kept})
