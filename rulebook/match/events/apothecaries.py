"""Who can treat a casualty, and how often."""

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.text import _


def _hired(rules: Ruleset, sheet: Sheet, side: SideName) -> list[set[str]]:
    return [set(item.care) for item in market.held_inducements(rules, sheet, side) if item.care]


def medics(rules: Ruleset, sheet: Sheet, side: SideName) -> list[set[str]]:
    """Return each apothecary, doctor or assistant that the side has, as the ways in which it can be used
    once.
    """
    staff = sheet.side(side).team.staff
    own = sum(count for key, count in staff.items() if key in rules.staff and rules.staff[key].apothecary)
    return [{"apothecary"}] * own + _hired(rules, sheet, side)


def treatments(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return how many treatments the side can have in all, given the Regeneration rolls that it has
    re-rolled.
    """
    available = medics(rules, sheet, side)
    rerolls = sum(event.reported.reroll_regeneration for event in sheet.of_kind("casualty", other(side)))
    taken = max(0, rerolls - available.count({"regeneration"}))
    return sum("apothecary" in ways for ways in available) - taken


def hired_treatments(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    return sum("apothecary" in ways for ways in _hired(rules, sheet, side))


def check(rules: Ruleset, pitch: Pitch, side: SideName) -> None:
    """Refuse more treatments than the side's apothecaries can give."""
    sheet = pitch.sheet
    suffered = [event.reported for event in sheet.of_kind("casualty", other(side))]
    uses = {
        "apothecary": sum(asked.apothecary for asked in suffered),
        "regeneration": sum(asked.reroll_regeneration for asked in suffered),
    }
    available = medics(rules, sheet, side)
    for_either = sum(len(ways) > 1 for ways in available)
    for way, count in uses.items():
        for_either -= max(0, count - available.count({way}))
        if for_either < 0:
            message = (
                _("{team} has no {carer} left to use.")
                if way == "apothecary"
                else _("{team} has no one left to re-roll Regeneration.")
            )
            words = message.format(team=sheet.side(side).name, carer=rules.staff["apothecary"].name)
            raise RuleError(
                "no_care_left", words, "apothecary" if way == "apothecary" else "reroll_regeneration"
            )
    _check_patients(rules, pitch, side)


def _check_patients(rules: Ruleset, pitch: Pitch, side: SideName) -> None:
    table = rules.casualties
    wanderers = hired_treatments(rules, pitch.sheet, side)
    for event in pitch.sheet.of_kind("casualty", other(side)):
        asked, patient = event.reported, pitch.players.get(event.victim or "")
        if patient is None or not (asked.apothecary or asked.reroll_regeneration):
            continue
        if patient.status in table.all_care_skips:
            message = _("No one on the sideline may treat {player}.")
            raise RuleError("cannot_treat", message.format(player=patient.label), "apothecary")
        wanderers -= asked.apothecary and patient.status in table.own_apothecary_skips
        if wanderers < 0:
            message = _("The team's own apothecary treats only its permanent players, and not {player}.")
            raise RuleError("cannot_treat", message.format(player=patient.label), "apothecary")
