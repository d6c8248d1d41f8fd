"""Settling a knock-out match that is level after extra time."""

from rulebook.dice import DiceRoller, RollRequest
from rulebook.errors import RuleError, within
from rulebook.match.ending import result
from rulebook.match.sheet import SIDES, Sheet, ShootOut, ShootOutReport
from rulebook.schema import Ruleset
from rulebook.text import _

ROLL_OFFS = 5
TO_WIN = ROLL_OFFS // 2 + 1


def requests(sheet: Sheet) -> list[RollRequest]:
    """Return the rolls of a shoot-out."""
    return [RollRequest(side, sheet.side(side).name, "D6") for side in SIDES]


def is_needed(rules: Ruleset, sheet: Sheet) -> bool:
    home, away = (result.touchdowns(rules, sheet, side) for side in SIDES)
    return sheet.needs_winner and home == away and sheet.conceder is None


def record(rules: Ruleset, sheet: Sheet, given: ShootOutReport | None, roller: DiceRoller) -> None:
    """Write a reported shoot-out on the sheet, rolling what it lacks."""
    if given and not is_needed(rules, sheet):
        raise RuleError(
            "no_shoot_out", _("Only a knock-out match that ends level has a shoot-out."), "shoot_out"
        )
    if given is None:
        sheet.shoot_out = None
    elif sheet.shoot_out is None or given != sheet.shoot_out.reported:
        sheet.shoot_out = _rolled(sheet, given, roller)


def settle(rules: Ruleset, sheet: Sheet) -> None:
    """Require a shoot-out where a finished report needs one, and drop one that a later touchdown has made
    needless.
    """
    if sheet.needs_winner and rules.results[sheet.result].outcome == "both_lose":
        message = _("Someone must go through. Rule a walkover, or a draw with a shoot-out.")
        raise RuleError("needs_winner", message, "result")
    if not is_needed(rules, sheet):
        sheet.shoot_out = None
    elif sheet.shoot_out is None:
        message = _("This match needs a winner, and the score is level. Say how the shoot-out went.")
        raise RuleError("needs_winner", message, "shoot_out")


def _rolled(sheet: Sheet, given: ShootOutReport, roller: DiceRoller) -> ShootOut:
    if given.winner and not given.dice:
        if roller.has_rolled("shoot_out") and not roller.may_overrule:
            message = _("The server has already rolled this shoot-out. Only a commissioner can overrule it.")
            raise RuleError("already_rolled", message, "shoot_out")
        return ShootOut(winner=given.winner, reported=given)
    tray, won = roller.tray("shoot_out", given.dice), dict.fromkeys(SIDES, 0)

    def has_typed_dice_left() -> bool:
        return "home" in tray.typed and not tray.has_run_out("home")

    with within("shoot_out"):
        tray.accept(requests(sheet))
        # A coach may stop once it is decided, or type all five roll-offs.
        while max(won.values()) < TO_WIN or (sum(won.values()) < ROLL_OFFS and has_typed_dice_left()):
            home, away = (tray.total(side, "D6") for side in SIDES)
            if home != away:
                won["home" if home > away else "away"] += 1
        rolls = tray.record()
    winner = max(SIDES, key=lambda side: won[side])
    if given.winner not in (None, winner):
        message = _("With those dice {team} wins.").format(team=sheet.side(winner).name)
        raise RuleError("dice_disagree", message, "shoot_out")
    return ShootOut(winner=winner, score=f"{won['home']}–{won['away']}", rolls=rolls, reported=given)
