"""Winnings, and the winner's second roll for them."""

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import StepInput
from rulebook.messages import Gold, Message, SignedGold, message
from rulebook.post_match import income
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, paid_in
from rulebook.text import _, listing
from rulebook.working import Working


class WinningsStep(Step):
    name = "winnings"

    def title(self, rules: Ruleset) -> Message:
        return message("winnings")

    def guide(self, after: PostMatchSide) -> str:
        return _("The winnings depend on a roll.")

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        return income.roll_requests(after)

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change:
        working = income.winnings(after, tray)
        summary = message("winnings_paid", amount=Gold(working.total))
        return Change(summary=summary, effects=[paid_in(working.total)], working=working)


class RerollStep(Step):
    name = "winnings_reroll"
    takes = ("choice",)

    def title(self, rules: Ruleset) -> Message:
        return message("step_winnings_reroll")

    def is_used(self, rules: Ruleset) -> bool:
        return rules.winnings.winner_rerolls

    def guide(self, after: PostMatchSide) -> str:
        wording = _("You rolled {faces} for winnings. A second roll stands, even if it is lower.")
        return wording.format(faces=listing(_first_dice(after).get("winnings", [])))

    def options(self, after: PostMatchSide) -> dict[str, str]:
        return {"keep": _("Keep the first roll"), "reroll": _("Roll again")} if self.rolls(after) else {}

    def rolls_for(self, option: str) -> bool:
        return option == "reroll"

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        is_due = after.outcome == "win" and self.is_used(after.rules) and after.terms.winnings != "fixed"
        if is_due and any(request.name == "winnings" for request in income.roll_requests(after)):
            return [RollRequest(self.name, message("roll_second_winnings"), after.rules.winnings.dice)]
        return []

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        if not self.rolls(after) or not (given.choice == "reroll" or tray.typed):
            return None
        if given.choice == "keep":
            raise RuleError("dice_disagree", _("To use a second roll, choose to roll again."), "choice")
        first = _first_dice(after)
        second = first | {"winnings": tray.faces(self.name, after.rules.winnings.dice)}
        working = Working(lines=income.winnings(after, Tray(second)).lines)
        working.add(message("in_place_of_first_roll"), -income.winnings(after, Tray(first)).total)
        working.add_unless_zero(message("already_spent"), max(0, -working.total - after.team.treasury))
        summary = message("winnings_rolled_again", amount=SignedGold(working.total))
        return Change(summary=summary, effects=[paid_in(working.total)], working=working)


def _first_dice(after: PostMatchSide) -> dict[str, list[int]]:
    return after.own.steps.get(WinningsStep.name, StepInput()).dice


def paid(after: PostMatchSide) -> int:
    """Return what the match has paid the side, for a step that comes after the winnings."""
    dice = _first_dice(after)
    if RerollStep().rolls(after) and (second := after.own.steps.get(RerollStep.name, StepInput()).dice):
        dice = dice | {"winnings": second[RerollStep.name]}
    return income.winnings(after, Tray(dice)).total
