"""Winnings."""

from rulebook.dice import RollRequest, Tray
from rulebook.match import gate, result, venue
from rulebook.match.sheet import StepInput
from rulebook.post_match.step import Aftermath, Step
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Facility
from rulebook.team.effects import Change, paid_in
from rulebook.text import _, gold
from rulebook.working import Working


class WinningsStep(Step):
    def title(self, rules: Ruleset) -> str:
        return _("Winnings")

    def guide(self, after: Aftermath) -> str:
        return _("Part of the winnings depends on a roll.")

    def rolls(self, after: Aftermath) -> list[RollRequest]:
        if after.sheet.side(after.side).winnings is not None:
            return []
        if after.terms.winnings == "fixed":
            dice = after.terms.gold_dice
            return [RollRequest("winnings", _("Winnings"), dice)] if dice else []
        return [
            RollRequest(each.key, each.name, each.winnings_dice or "") for each in _earning_facilities(after)
        ]

    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> Change:
        working = Working()
        noted = after.sheet.side(after.side).winnings
        if noted is not None:
            working.add(_("As noted on paper"), noted)
        else:
            (_fixed if after.terms.winnings == "fixed" else _from_the_gate)(after, tray, working)
            if after.sheet.friendly:
                percent = after.rules.friendlies.winnings_percent
                share = after.rules.round_down(working.total * percent // 100)
                working.add_unless_zero(
                    _("A friendly pays {percent}%").format(percent=percent), share - working.total
                )
        summary = _("Winnings: {amount}").format(amount=gold(working.total))
        return Change(summary=summary, effects=[paid_in(working.total)], working=working)


def _earning_facilities(after: Aftermath) -> list[Facility]:
    return [each for each in venue.facilities(after.rules, after.sheet, after.side) if each.winnings_dice]


def _fixed(after: Aftermath, tray: Tray, working: Working) -> None:
    terms, label = after.terms, after.rules.results[after.sheet.result].name
    pips = tray.total("winnings", terms.gold_dice) if terms.gold_dice else 1
    working.add(f"{label}: {pips} × {gold(terms.gold)}" if terms.gold_dice else label, pips * terms.gold)


def _from_the_gate(after: Aftermath, tray: Tray, working: Working) -> None:
    rules, sheet, rates = after.rules, after.sheet, after.rules.winnings
    whole_gate = after.terms.winnings == "whole_gate"
    crowd, per_fan = gate.attendance(rules, sheet), rates.per_fan_whole_gate if whole_gate else rates.per_fan
    working.add(_("Attendance: {count} × {rate}").format(count=crowd, rate=gold(per_fan)), crowd * per_fan)
    scored = result.touchdowns(rules, sheet, after.side)
    label = _("Touchdowns: {count} × {rate}").format(count=scored, rate=gold(rates.per_touchdown))
    working.add_unless_zero(label, scored * rates.per_touchdown)
    if not whole_gate and not sheet.side(after.side).stalled:
        working.add_unless_zero(_("No stalling"), rates.no_stalling)
    if ground := venue.ground(rules, sheet, after.side):
        working.add_unless_zero(_("Home ground: {name}").format(name=ground.name), ground.winnings)
    for facility in _earning_facilities(after):
        pips = tray.total(facility.key, facility.winnings_dice or "")
        working.add(
            f"{facility.name}: {pips} × {gold(facility.winnings_per_pip)}", pips * facility.winnings_per_pip
        )
