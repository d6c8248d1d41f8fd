"""Fans gained and lost."""

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import result
from rulebook.match.sheet import StepInput
from rulebook.post_match.step import Aftermath, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, Counted
from rulebook.text import _, listing


class FansStep(Step):
    takes = ("change",)

    def title(self, rules: Ruleset) -> str:
        return rules.fans.name

    def guide(self, after: Aftermath) -> str:
        if after.terms.fans == "desert":
            message = _("After conceding, the team loses as many of its {count} fans as the die shows.")
        elif _outcome(after) == "win":
            message = _("After a win, a roll of {count} or more gains a fan.")
        else:
            message = _("After a loss, a roll under {count} loses a fan.")
        return message.format(count=after.team.fans)

    def rolls(self, after: Aftermath) -> list[RollRequest]:
        fans = after.rules.fans
        if after.terms.fans == "desert":
            return [RollRequest("deserters", _("Fans who desert"), fans.desertion_dice)]
        if after.terms.fans == "unchanged" or _outcome(after) == "draw":
            return []
        return [RollRequest("fans", fans.name, fans.dice)]

    def possible_changes(self, after: Aftermath) -> list[int]:
        totals = [total for request in self.rolls(after) for total in Dice.parse(request.dice).totals]
        return sorted({_change(after, total) for total in totals} or {0})

    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> Change | None:
        requests, possible = self.rolls(after), self.possible_changes(after)
        if given.change is not None and given.change not in possible:
            message = _("After this result, with {count} fans, the change can be: {changes}.")
            words = message.format(
                count=after.team.fans, changes=listing(f"{change:+}" for change in possible)
            )
            raise RuleError("impossible_outcome", words, "change")
        if not requests:
            return None
        # With no fan to lose, or no room for another, the coach is not asked for a roll.
        change = 0 if possible == [0] else given.change
        if change is None or tray.typed:
            change = _change(after, tray.total(requests[0].name, requests[0].dice))
        if given.change not in (None, change):
            raise RuleError(
                "dice_disagree", _("Those dice give {outcome}.").format(outcome=f"{change:+}"), "change"
            )
        message = _("{fans}: from {before} to {after}") if change else _("{fans}: still {before}")
        return Change(
            summary=message.format(
                fans=after.rules.fans.name, before=after.team.fans, after=after.team.fans + change
            ),
            effects=[Counted(total="fans", change=change)] if change else [],
            notes=[self.guide(after)] if possible != [0] else [],
        )


def _outcome(after: Aftermath) -> str:
    return result.outcome(after.rules, after.sheet, after.side)


def _change(after: Aftermath, rolled: int) -> int:
    limits, held = after.rules.fans, after.team.fans
    if after.terms.fans == "desert":
        wanted = held - rolled
    else:
        wanted = held + (rolled >= held) if _outcome(after) == "win" else held - (rolled < held)
    return min(max(wanted, limits.min), limits.max) - held
