"""What every post-match step has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import result
from rulebook.match.sheet import Sheet, SideName, StepInput
from rulebook.schema import Ruleset
from rulebook.schema.report import Terms
from rulebook.team.effects import Change
from rulebook.team.state import TeamState
from rulebook.text import _


@dataclass(frozen=True)
class Aftermath:
    """One side of a confirmed match, with its team as it stands when the step begins."""

    rules: Ruleset
    sheet: Sheet
    side: SideName
    team: TeamState

    @property
    def terms(self) -> Terms:
        return result.terms(self.rules, self.sheet, self.side)


class Step(ABC):
    #: The fields of `StepInput`, besides the dice, that this step reads.
    takes: tuple[str, ...] = ()

    @abstractmethod
    def title(self, rules: Ruleset) -> str: ...

    def guide(self, after: Aftermath) -> str:
        """What is at stake, for the coach who is about to take the step."""
        return ""

    def rolls(self, after: Aftermath) -> list[RollRequest]:
        """Every roll that the step could come to."""
        return []

    def waits_for_coach(self, after: Aftermath) -> bool:
        """Whether there is a choice to make, so that the step must not run by itself."""
        return False

    def run(self, after: Aftermath, given: StepInput, tray: Tray) -> Change | None:
        """None where the step has nothing to record."""
        for field in given.model_dump(exclude_defaults=True).keys() - {"dice", *self.takes}:
            raise RuleError("field_does_not_apply", _("This step has no {field}.").format(field=field), field)
        tray.accept(self.rolls(after))
        change = self._run(after, given, tray)
        if change:
            change.rolls = tray.record()
        return change

    @abstractmethod
    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> Change | None: ...
