"""Fans gained and lost."""

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import StepInput
from rulebook.messages import Message, Term, Text, message, term
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, Counted
from rulebook.text import _, listing, ngettext


class FansStep(Step):
    name = "fans"
    takes = ("change",)

    def title(self, rules: Ruleset) -> Message:
        return term(rules.fans.name)

    def guide(self, after: PostMatchSide) -> Text:
        fans, count = after.rules.fans, after.team.fans
        if after.terms.fans == "desert":
            return message("fans_rule_desert" if fans.desertion_dice else "fans_rule_lose_one", count=count)
        if after.outcome == "win":
            return message(
                "fans_rule_win_over" if fans.mechanic == "fan_factor" else "fans_rule_win", count=count
            )
        return message("fans_rule_draw" if after.outcome == "draw" else "fans_rule_loss", count=count)

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        fans = after.rules.fans
        if after.terms.fans == "desert":
            dice = fans.desertion_dice
            return [RollRequest("deserters", message("roll_deserters"), dice)] if dice else []
        if after.terms.fans == "unchanged" or (after.outcome == "draw" and fans.mechanic == "dedicated_fans"):
            return []
        return [
            RollRequest(
                "fans", term(fans.name), (fans.win_dice if after.outcome == "win" else None) or fans.dice
            )
        ]

    def possible_changes(self, after: PostMatchSide) -> list[int]:
        totals = [total for request in self.rolls(after) for total in Dice.parse(request.dice).totals]
        return sorted(
            {_change(after, total) for total in totals}
            or {_change(after, 1) if after.terms.fans == "desert" else 0}
        )

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        requests, possible = self.rolls(after), self.possible_changes(after)
        if given.change is not None and given.change not in possible:
            wording = ngettext(
                "After this result, with {count} fan, the change can be: {changes}.",
                "After this result, with {count} fans, the change can be: {changes}.",
                after.team.fans,
            )
            words = wording.format(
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
        return Change(
            summary=_summary(after, change, rolled, could_change=possible != [0]),
            effects=[Counted(total="fans", change=change)] if change else [],
            notes=[self.guide(after)] if possible != [0] else [],
        )


def _summary(after: PostMatchSide, change: int, rolled: int | None, could_change: bool) -> Message:
    limits, held, fans = after.rules.fans, after.team.fans, Term(after.rules.fans.name)
    if change:
        return message("fans_moved", fans=fans, before=held, after=held + change)
    if could_change and rolled is not None:
        return message("fans_same_by_roll", fans=fans, before=held, rolled=rolled)
    if could_change:
        return message("fans_same_on_paper", fans=fans, before=held)
    if held >= limits.max and after.outcome == "win":
        return message("fans_at_most", fans=fans, before=held)
    if held <= limits.min and after.outcome == "loss":
        return message("fans_at_fewest", fans=fans, before=held)
    return message("fans_could_not_change", fans=fans, before=held)


def _change(after: PostMatchSide, rolled: int) -> int:
    limits, held = after.rules.fans, after.team.fans
    if after.terms.fans == "desert":
        wanted = held - rolled
    else:
        gains = rolled > held if limits.mechanic == "fan_factor" else rolled >= held
        wanted = held + (gains and after.outcome != "loss") - (rolled < held and after.outcome != "win")
    return min(max(wanted, limits.min), limits.max) - held
