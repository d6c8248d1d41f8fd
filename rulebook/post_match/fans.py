"""Fans gained and lost."""

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import StepInput
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, Counted
from rulebook.text import _, listing


class FansStep(Step):
    name = "fans"
    takes = ("change",)

    def title(self, rules: Ruleset) -> str:
        return rules.fans.name

    def guide(self, after: PostMatchSide) -> str:
        fans = after.rules.fans
        if after.terms.fans == "desert" and not fans.desertion_dice:
            message = _("After conceding, the team loses one of its {count} fans.")
        elif after.terms.fans == "desert":
            message = _("After conceding, the team loses as many of its {count} fans as the die shows.")
        elif after.outcome == "draw":
            message = _("After a draw, a roll over {count} gains a fan, and one under it loses a fan.")
        elif after.outcome == "win" and fans.mechanic == "fan_factor":
            message = _("After a win, a roll over {count} gains a fan.")
        elif after.outcome == "win":
            message = _("After a win, a roll of {count} or more gains a fan.")
        else:
            message = _("After a loss, a roll under {count} loses a fan.")
        return message.format(count=after.team.fans)

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        fans = after.rules.fans
        if after.terms.fans == "desert":
            dice = fans.desertion_dice
            return [RollRequest("deserters", _("Fans who desert"), dice)] if dice else []
        if after.terms.fans == "unchanged" or (after.outcome == "draw" and fans.mechanic == "dedicated_fans"):
            return []
        return [
            RollRequest("fans", fans.name, (fans.win_dice if after.outcome == "win" else None) or fans.dice)
        ]

    def possible_changes(self, after: PostMatchSide) -> list[int]:
        totals = [total for request in self.rolls(after) for total in Dice.parse(request.dice).totals]
        return sorted(
            {_change(after, total) for total in totals}
            or {_change(after, 1) * (after.terms.fans == "desert")}
        )

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        requests, possible = self.rolls(after), self.possible_changes(after)
        if given.change is not None and given.change not in possible:
            message = _("After this result, with {count} fans, the change can be: {changes}.")
            words = message.format(
                count=after.team.fans, changes=listing(f"{change:+}" for change in possible)
            )
            raise RuleError("impossible_outcome", words, "change")
        if not requests and possible == [0]:
            return None
        # Where every roll gives the same, the coach is not asked for one.
        change = possible[0] if possible == [0] or not requests else given.change
        rolled = None
        if change is None or tray.typed:
            rolled = tray.total(requests[0].name, requests[0].dice)
            change = _change(after, rolled)
        if given.change not in (None, change):
            raise RuleError(
                "dice_disagree", _("Those dice give {outcome}.").format(outcome=f"{change:+}"), "change"
            )
        if change:
            message = _("{fans}: from {before} to {after}")
        elif possible == [0]:
            message = _why_no_roll(after)
        elif rolled is not None:
            message = _("{fans}: still {before}, after a roll of {rolled}")
        else:
            message = _("{fans}: still {before}, as noted on paper")
        held = after.team.fans
        return Change(
            summary=message.format(
                fans=after.rules.fans.name, before=held, after=held + change, rolled=rolled
            ),
            effects=[Counted(total="fans", change=change)] if change else [],
            notes=[self.guide(after)] if possible != [0] else [],
        )


def _why_no_roll(after: PostMatchSide) -> str:
    limits, held = after.rules.fans, after.team.fans
    if held >= limits.max and after.outcome == "win":
        return _("{fans}: still {before}, the most that a team can have")
    if held <= limits.min and after.outcome == "loss":
        return _("{fans}: still {before}, the fewest that a team can have")
    return _("{fans}: still {before}, which no roll could have changed")


def _change(after: PostMatchSide, rolled: int) -> int:
    limits, held = after.rules.fans, after.team.fans
    if after.terms.fans == "desert":
        wanted = held - rolled
    else:
        gains = rolled > held if limits.mechanic == "fan_factor" else rolled >= held
        wanted = held + (gains and after.outcome != "loss") - (rolled < held and after.outcome != "win")
    return min(max(wanted, limits.min), limits.max) - held
