"""Expensive mistakes."""

from collections import defaultdict
from fractions import Fraction

from pydantic import BaseModel

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.sheet import StepInput
from rulebook.messages import Clauses, Gold, Message, Term, Text, message, term
from rulebook.odds.chance import Chance, listed
from rulebook.odds.rollers import Roller, TooManyWays, chances_of, total
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.schema.post_match import Mishap
from rulebook.team.effects import Change, paid_in
from rulebook.text import _, gold, listing, signed_gold


class MistakesStep(Step):
    name = "expensive_mistakes"
    takes = ("change",)

    def is_used(self, rules: Ruleset) -> bool:
        return bool(rules.expensive_mistakes and rules.expensive_mistakes.enabled)

    def title(self, rules: Ruleset) -> Message:
        return message("step_mistakes")

    def guide(self, after: PostMatchSide) -> Text:
        faces: dict[str, list[int]] = {}
        for rolled, mishap in _column(after).items():
            faces.setdefault(mishap.name, []).append(rolled)
        rows = [message("labelled", label=totals, value=Term(name)) for name, totals in faces.items()]
        return message("mistakes_odds", treasury=Gold(after.team.treasury), odds=Clauses(rows))

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        table, column = after.rules.expensive_mistakes, _column(after)
        if not table or not column:
            return []
        follow_ups = {
            m.key: RollRequest(m.key, message("roll_only_after", mishap=Term(m.name)), m.dice)
            for m in column.values()
            if m.dice
        }
        return [RollRequest("mistakes", self.title(after.rules), table.dice), *follow_ups.values()]

    def possible_changes(self, after: PostMatchSide) -> list[int]:
        changes = {
            _change(after, mishap, pips)
            for mishap in _column(after).values()
            for pips in (Dice.parse(mishap.dice).totals if mishap.dice else [0])
        }
        return sorted(changes or {0}, reverse=True)

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        table, column, possible = after.rules.expensive_mistakes, _column(after), self.possible_changes(after)
        if given.change is not None and given.change not in possible:
            wording = _("With {treasury} in the treasury, the change can be: {changes}.")
            words = wording.format(
                treasury=gold(after.team.treasury), changes=listing(map(signed_gold, possible))
            )
            raise RuleError("impossible_outcome", words, "change")
        if not table or not column:
            return None
        name, change = message("noted_on_paper"), given.change
        if change is None or tray.typed:
            mishap = column[tray.total("mistakes", table.dice)]
            pips = tray.total(mishap.key, mishap.dice) if mishap.dice else 0
            name, change = term(mishap.name), _change(after, mishap, pips)
        if given.change not in (None, change):
            raise RuleError(
                "dice_disagree", _("Those dice give {outcome}.").format(outcome=signed_gold(change)), "change"
            )
        return Change(
            summary=message("labelled", label=self.title(after.rules), value=name),
            effects=[paid_in(change)],
            notes=[self.guide(after)],
        )


class GoldAtRisk(BaseModel):
    """Gives the odds of an expensive mistake, if the treasury stays as it is until the roll."""

    chances: list[Chance]
    #: This is rounded to the nearest gold piece.
    average_loss: int
    #: With less than this the team rolls in a lower column of the table, or not at all.
    column_starts_at: int
    #: With less than this it does not roll.
    safe_below: int


def gold_at_risk(after: PostMatchSide) -> GoldAtRisk | None:
    table, column = after.rules.expensive_mistakes, _column(after)
    if not table or not column:
        return None

    def mishap_and_loss(roller: Roller) -> tuple[str, int]:
        mishap = column[roller.roll("table", table.dice, lambda faces: total(table.dice, faces))]
        dice = mishap.dice
        pips = roller.roll("pips", dice, lambda faces: total(dice, faces)) if dice else 0
        return mishap.name, -_change(after, mishap, pips)

    try:
        chances = chances_of(mishap_and_loss)
    except TooManyWays:
        return None
    losses: dict[str, dict[int, Fraction]] = defaultdict(dict)
    for (name, loss), chance in sorted(chances.items(), key=lambda each: each[0][1]):
        losses[name][loss] = chance
    starts = [band.at_least for band in table.bands if band.at_least <= after.team.treasury]
    return GoldAtRisk(
        chances=listed(
            {_loses(name, min(by), max(by)): sum(by.values(), Fraction(0)) for name, by in losses.items()}
        ),
        average_loss=round(sum(loss * chance for by in losses.values() for loss, chance in by.items())),
        column_starts_at=max(starts),
        safe_below=min(starts),
    )


def _loses(name: str, least: int, most: int) -> str:
    if least == most:
        return _("{mishap}: loses {sum}").format(mishap=name, sum=gold(most) if most else _("nothing"))
    return _("{mishap}: loses {least} to {most}").format(mishap=name, least=gold(least), most=gold(most))


def _column(after: PostMatchSide) -> dict[int, Mishap]:
    """Return the mishap for each total of the dice, or nothing for a treasury too small to be at risk."""
    table = after.rules.expensive_mistakes
    bands = [band for band in table.bands if band.at_least <= after.team.treasury] if table else []
    if not table or not bands:
        return {}
    results = max(bands, key=lambda band: band.at_least).results
    return dict(zip(Dice.parse(table.dice).totals, (table.mishaps[key] for key in results), strict=True))


def _change(after: PostMatchSide, mishap: Mishap, pips: int) -> int:
    held, rolled = after.team.treasury, pips * mishap.per_pip
    left = {
        "none": held,
        "lose_dice": held - rolled,
        "keep_half": after.rules.round_down(held // 2),
        "lose_half": held - after.rules.round_down(held // 2),
        "keep_dice": rolled,
    }[mishap.effect]
    return min(max(left, 0), held) - held
