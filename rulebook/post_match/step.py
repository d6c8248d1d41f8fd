"""What every post-match step has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.ending import result
from rulebook.match.sheet import Sheet, SideName, SideSheet, StepInput
from rulebook.messages import Message, Text
from rulebook.schema import Ruleset
from rulebook.schema.report import Terms
from rulebook.team.effects import Change
from rulebook.team.state import TeamState
from rulebook.text import _, listing


@dataclass(frozen=True)
class PostMatchSide:
    """Holds one side of a confirmed match, with its team as it stands when the step begins."""

    rules: Ruleset
    sheet: Sheet
    side: SideName
    team: TeamState
    #: These are today's rules, for a step that is being taken now. In a correction this is None.
    today: Ruleset | None = None

    @property
    def own(self) -> SideSheet:
        return self.sheet.side(self.side)

    @property
    def outcome(self) -> result.Outcome:
        return result.outcome(self.rules, self.sheet, self.side)

    @property
    def was_played(self) -> bool:
        return self.rules.results[self.sheet.result].played

    @property
    def terms(self) -> Terms:
        return result.terms(self.rules, self.sheet, self.side)


class Step(ABC):
    """This is the base of every step of the post-match sequence."""

    #: This is the step's key in a ruleset and on a sheet.
    name = ""
    #: The step reads these fields of `StepInput`, besides the dice.
    takes: tuple[str, ...] = ()

    @abstractmethod
    def title(self, rules: Ruleset) -> Message: ...

    def is_used(self, rules: Ruleset) -> bool:
        """Return whether the rule behind the step is switched on."""
        return True

    def options(self, after: PostMatchSide) -> dict[str, str]:
        """Return what the coach can pick from, in words by key. The first is the default."""
        return {}

    def rolls_for(self, option: str) -> bool:
        """Return whether this option uses any of the step's dice."""
        return True

    def guide(self, after: PostMatchSide) -> Text:
        """Explain what is at stake to the coach who is about to take the step."""
        return ""

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        """Return every roll that the step could come to."""
        return []

    def waits_for_coach(self, after: PostMatchSide) -> bool:
        """Return whether there is a choice to make, so that the step must not run by itself."""
        return len(self.options(after)) > 1 and self.name not in after.own.steps

    def run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        """Take the step and return its change, or None if it has nothing to record."""
        if stray := given.model_dump(exclude_defaults=True).keys() - {"dice", *self.takes}:
            field = min(stray)
            raise RuleError("field_does_not_apply", _("This step has no {field}.").format(field=field), field)
        if given.choice and given.choice not in (options := self.options(after)):
            message = _("The options are: {options}.").format(options=listing(options) or _("none"))
            raise RuleError("unknown_choice", message, "choice")
        tray.accept(self.rolls(after))
        change = self._run(after, given, tray)
        if change:
            change.rolls = tray.record()
        return change

    @abstractmethod
    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None: ...
