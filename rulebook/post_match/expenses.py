"""Spiralling expenses."""

from rulebook.dice import Tray
from rulebook.match.pre_match import petty_cash
from rulebook.match.sheet import StepInput
from rulebook.messages import Gold, Message, message
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, paid_in
from rulebook.working import Working


class ExpensesStep(Step):
    name = "spiralling_expenses"

    def title(self, rules: Ruleset) -> Message:
        return message("step_expenses")

    def is_used(self, rules: Ruleset) -> bool:
        return bool(rules.spiralling_expenses and rules.spiralling_expenses.enabled)

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        rates, value = (
            after.rules.spiralling_expenses,
            petty_cash.value_at_kick_off(after.rules, after.sheet, after.side),
        )
        if rates is None or value < rates.start or not after.was_played:
            return None
        steps, working = 1 + (value - rates.start) // rates.step, Working()
        working.add(
            message("expenses_by_value", value=Gold(value), steps=steps, rate=Gold(rates.per_step)),
            -steps * rates.per_step,
        )
        working.add_unless_zero(message("more_than_treasury"), max(0, -working.total - after.team.treasury))
        summary = message("labelled", label=self.title(after.rules), value=Gold(-working.total))
        return Change(summary=summary, effects=[paid_in(working.total)], working=working)
