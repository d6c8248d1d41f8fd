"""The sum that a match pays one side, line by line."""

from dataclasses import dataclass, replace
from itertools import product
from typing import assert_never

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.match.ending import result
from rulebook.match.pre_match import gate, home_ground, petty_cash, stadium
from rulebook.match.sheet import other
from rulebook.messages import Gold, Message, Term, Text, alone, message, term
from rulebook.post_match.step import PostMatchSide
from rulebook.schema.base import MAX_GOLD
from rulebook.season import formula
from rulebook.team import sponsors
from rulebook.working import Working


@dataclass(frozen=True)
class BonusRoll:
    """Describes something that adds a roll to the winnings."""

    roll: RollRequest
    per_pip: int


def roll_requests(after: PostMatchSide) -> list[RollRequest]:
    rates, terms = after.rules.winnings, after.terms
    if after.own.winnings is not None:
        return []
    if terms.winnings == "fixed":
        return [RollRequest("winnings", message("winnings"), terms.gold_dice)] if terms.gold_dice else []
    requests = []
    if rates.mechanic == "fame" or (rates.mechanic == "formula" and "roll" in rates.formula):
        requests.append(RollRequest("winnings", message("winnings"), rates.dice))
        if terms.winnings == "both":
            requests.append(RollRequest("their_winnings", message("roll_their_winnings"), rates.dice))
    return requests + [extra.roll for extra in _extras(after)]


def winnings(after: PostMatchSide, tray: Tray) -> Working:
    """Return the side's winnings, line by line."""
    rules, sheet, working = after.rules, after.sheet, Working()
    if after.own.winnings is not None:
        working.add(message("noted_on_paper"), after.own.winnings)
        return working
    if after.terms.winnings == "fixed":
        _fixed(after, tray, working)
    else:
        _from_the_match(after, tray, "winnings", working)
        if after.terms.winnings == "both":
            theirs = Working()
            _from_the_match(replace(after, side=other(after.side)), tray, "their_winnings", theirs)
            working.add(
                message("winnings_of_opponent", team=sheet.side(other(after.side)).name), theirs.total
            )
        if sheet.is_final:
            times = rules.finals.winnings_multiplier
            working.add_unless_zero(message("winnings_of_final", times=times), working.total * (times - 1))
        _from_the_sidelines(after, tray, working)
    if sheet.friendly:
        percent = rules.friendlies.winnings_percent
        share = rules.round_down(working.total * percent // 100)
        working.add_unless_zero(message("winnings_of_friendly", percent=percent), share - working.total)
    return working


def without_the_note(after: PostMatchSide) -> PostMatchSide:
    """Return the side as if no winnings had been noted on paper."""
    own = after.own.model_copy(update={"winnings": None})
    return replace(after, sheet=after.sheet.model_copy(update={after.side: own}))


def span(after: PostMatchSide) -> tuple[int, int]:
    """Return the least and the most that the rules can pay, whatever was noted."""
    after = without_the_note(after)
    dice = {request.name: Dice.parse(request.dice) for request in roll_requests(after)}
    extremes = [([1] * each.count, [each.sides_at(n) for n in range(each.count)]) for each in dice.values()]
    sums = [winnings(after, Tray(dict(zip(dice, faces, strict=True)))).total for faces in product(*extremes)]
    return min(sums), max(sums)


def span_in_words(least: int, most: int) -> Message:
    return alone(Gold(least)) if least == most else message("gold_span", least=Gold(least), most=Gold(most))


def _fixed(after: PostMatchSide, tray: Tray, working: Working) -> None:
    terms, label = after.terms, term(after.rules.results[after.sheet.result].name)
    pips = tray.total("winnings", terms.gold_dice) if terms.gold_dice else 1
    working.add(
        message("times_rate", what=label, count=pips, rate=Gold(terms.gold)) if terms.gold_dice else label,
        pips * terms.gold,
    )


def _times(working: Working, what: Text, count: int, rate: int) -> None:
    working.add_unless_zero(message("times_rate", what=what, count=count, rate=Gold(rate)), count * rate)


def _from_the_match(after: PostMatchSide, tray: Tray, roll: str, working: Working) -> None:
    rules, sheet, rates = after.rules, after.sheet, after.rules.winnings
    if rates.mechanic == "formula":
        die = tray.total(roll, rates.dice) if "roll" in rates.formula else 0
        amount = round(formula.evaluate(rates.formula, {**_figures(after), "roll": die}))
        working.add(
            message("winnings_formula", formula=rates.formula),
            rules.round_down(min(max(amount, 0), MAX_GOLD)),
        )
        return
    whole_gate = after.terms.winnings == "whole_gate"
    if rates.mechanic == "fame":
        _times(working, message("roll"), tray.total(roll, rates.dice), rates.per_pip)
        _times(working, message("fame"), gate.fame(rules, sheet, after.side), rates.per_pip)
    elif rates.mechanic == "attendance":
        per_fan = rates.per_fan_whole_gate if whole_gate else rates.per_fan
        _times(working, message("attendance"), gate.attendance(rules, sheet), per_fan)
    else:
        assert_never(rates.mechanic)
    _times(working, message("touchdowns"), result.touchdowns(rules, sheet, after.side), rates.per_touchdown)
    working.add_unless_zero(message("for_playing"), rates.base)
    if after.outcome != "loss":
        working.add_unless_zero(message("for_win_or_draw"), rates.win_or_draw)
    if not whole_gate and not after.own.stalled:
        working.add_unless_zero(message("for_no_stalling"), rates.no_stalling)


def _figures(after: PostMatchSide) -> dict[str, float]:
    rules, sheet, side = after.rules, after.sheet, after.side
    scores = result.scores(rules, sheet)
    return {
        "fame": gate.fame(rules, sheet, side),
        "attendance": gate.attendance(rules, sheet),
        "fan_factor": gate.fan_factor(rules, sheet, side).total,
        "fans": after.own.team.fans,
        "touchdowns": scores[side].touchdowns,
        "touchdowns_against": scores[other(side)].touchdowns,
        "casualties": scores[side].casualties,
        "won": after.outcome == "win",
        "drew": after.outcome == "draw",
        "lost": after.outcome == "loss",
        "stalled": after.own.stalled,
        "team_value": petty_cash.value_at_kick_off(rules, sheet, side),
    }


def _extras(after: PostMatchSide) -> list[BonusRoll]:
    rules, sheet = after.rules, after.sheet
    extras = [
        BonusRoll(RollRequest(each.key, term(each.name), each.winnings_dice), each.winnings_per_pip)
        for each in home_ground.facilities(rules, sheet, after.side)
        if each.winnings_dice
    ]
    if (table := rules.stadiums) and (found := stadium.attribute(rules, sheet)):
        if found.own_winnings_dice:
            extras.append(
                BonusRoll(RollRequest("stadium", term(found.name), found.own_winnings_dice), table.per_pip)
            )
        if (
            after.own.team.owns_stadium
            and stadium.host(rules, sheet) == after.side
            and after.outcome != "draw"
        ):
            roll = RollRequest("takings", message("roll_takings"), table.ownership.takings_dice)
            extras.append(BonusRoll(roll, table.per_pip if after.outcome == "win" else -table.per_pip))
    for number, deal in enumerate(sponsors.held(rules, after.own.team), start=1):
        if deal.pays_dice and rules.sponsors:
            roll = RollRequest(f"sponsor_{number}", sponsors.numbered(deal, number), deal.pays_dice)
            extras.append(BonusRoll(roll, rules.sponsors.per_pip))
    return extras


def _from_the_sidelines(after: PostMatchSide, tray: Tray, working: Working) -> None:
    rules, sheet = after.rules, after.sheet
    if ground := home_ground.ground(rules, sheet, after.side):
        working.add_unless_zero(message("winnings_of_ground", name=Term(ground.name)), ground.winnings)
    if (
        rules.stadiums
        and sheet.stadium
        and (found := stadium.attribute(rules, sheet))
        and found.shared_winnings_dice
    ):
        _times(working, term(found.name), sheet.stadium.pips, rules.stadiums.per_pip)
    for extra in _extras(after):
        _times(working, extra.roll.label, tray.total(extra.roll.name, extra.roll.dice), extra.per_pip)
    for deal in sponsors.held(rules, after.own.team):
        working.add_unless_zero(term(deal.name), -deal.costs)
    working.add_unless_zero(message("winnings_floor"), max(0, -working.total))
