"""The crowd and the weather."""

import zlib

from rulebook.dice import DiceRoller, RollRequest, Tray
from rulebook.errors import RuleError, WrongMoment
from rulebook.match import set_aside
from rulebook.match.pre_match import home_ground, stadium
from rulebook.match.sheet import SIDES, WEATHER, Conditions, Event, Gate, Sheet, SideName, other
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.text import _, listing, plain
from rulebook.working import Working


def fixed_weather(rules: Ruleset, sheet: Sheet) -> str | None:
    return next(
        (facility.weather for facility in home_ground.facilities(rules, sheet, "home") if facility.weather),
        None,
    )


def roll_requests(rules: Ruleset, sheet: Sheet) -> list[RollRequest]:
    requests = [
        RollRequest(f"{side}_fans", message("roll_fans", team=sheet.side(side).name), rules.gate.dice)
        for side in SIDES
    ]
    if not fixed_weather(rules, sheet):
        requests.append(RollRequest("weather", message("weather"), rules.weather.dice))
    return requests + stadium.roll_requests(rules, sheet)


def set_conditions(rules: Ruleset, sheet: Sheet, conditions: Conditions, roller: DiceRoller) -> None:
    """Settle the crowd and the weather.

    The server rolls what is not given. With nothing given, the dice that were typed early count.
    """
    if conditions == Conditions():
        conditions = sheet.early_conditions
    sheet.early_conditions = Conditions()
    tray = roller.tray("gate", conditions.dice)
    if (fixed := fixed_weather(rules, sheet)) and (
        "weather" in tray.typed or plain(conditions.weather or fixed) != plain(fixed)
    ):
        wording = _("This ground has a roof, so there is no weather roll: it is {weather}.")
        raise RuleError("no_weather_roll", wording.format(weather=fixed), "weather")
    tray.accept(roll_requests(rules, sheet))
    fan_dice = {side: tray.total(f"{side}_fans", rules.gate.dice) for side in SIDES}
    weather = fixed or weather_from(rules, conditions.weather, tray)
    place = stadium.settle(rules, sheet, conditions.stadium, tray)
    sheet.gate = Gate(fan_dice=fan_dice, weather=weather, stadium=place, rolls=tray.record())
    sheet.gate.set_aside = set_aside.remarks(roller, "gate", sheet.gate.rolls, roll_requests(rules, sheet))


def enter(rules: Ruleset, sheet: Sheet, conditions: Conditions, roller: DiceRoller) -> None:
    """Keep the dice that are typed so far.

    A server roll would stand, so none is made that the coaches may yet make.
    """
    if sheet.gate is None:
        sheet.early_conditions = conditions
        trial = sheet.model_copy()
        set_conditions(rules, trial, conditions, DiceRoller("", roller.rolled, roller.may_overrule))
        if trial.gate and trial.gate.rolls.by_server:
            return
    if conditions != as_typed(rules, sheet) or sheet.gate is None:
        set_conditions(rules, sheet, conditions, roller)


def as_typed(rules: Ruleset, sheet: Sheet) -> Conditions:
    """Return what people have given, without the server's rolls."""
    if sheet.gate is None:
        return sheet.early_conditions
    rolls = sheet.gate.rolls
    typed = Conditions(dice=rolls.typed)
    if "weather" not in rolls.faces and not fixed_weather(rules, sheet):
        typed.weather = sheet.gate.weather
    if "stadium" not in rolls.faces and stadium.options(rules, sheet):
        typed.stadium = sheet.stadium.host or sheet.stadium.attribute if sheet.stadium else stadium.ORDINARY
    return typed


def version(sheet: Sheet) -> int:
    """Return a number that changes with the conditions, and with nothing else on the sheet."""
    return zlib.crc32((sheet.gate or sheet.early_conditions).model_dump_json().encode())


def merge_conditions(saved: Conditions, sent: Conditions) -> Conditions:
    """Merge the saved conditions with those of a sender who had not seen them.

    Each phone may give some of the dice.
    """
    both = Conditions(
        dice=saved.dice | sent.dice,
        weather=sent.weather or saved.weather,
        stadium=sent.stadium or saved.stadium,
    )
    pairs = [(saved.weather, both.weather), (saved.stadium, both.stadium)]
    if any(was and was != now for was, now in [*pairs, *((saved.dice[n], both.dice[n]) for n in saved.dice)]):
        wording = _("Someone gave other fans or weather meanwhile. Check them, then send them again.")
        raise WrongMoment("stale", wording, "version")
    return both


def weather_at(sheet: Sheet, event: Event | None = None) -> str | None:
    """Return the weather when the event happened, or the latest weather if no event is given."""
    earlier = sheet.before(event) if event else sheet.events
    changes = [each.reported.weather for each in earlier if each.kind == WEATHER]
    return changes[-1] if changes else sheet.gate.weather if sheet.gate else None


def weather_from(rules: Ruleset, named: str | None, tray: Tray) -> str:
    names = {plain(row.name): row.name for row in rules.weather.table}
    if named and plain(named) not in names:
        raise RuleError(
            "unknown_choice",
            _("The weather is one of: {names}.").format(names=listing(names.values())),
            "weather",
        )
    if named and "weather" not in tray.typed:
        return names[plain(named)]
    rolled = band_for(rules.weather.table, tray.total("weather", rules.weather.dice)).name
    if named and names[plain(named)] != rolled:
        raise RuleError("dice_disagree", _("Those dice give {outcome}.").format(outcome=rolled), "weather")
    return rolled


def fan_factor(rules: Ruleset, sheet: Sheet, side: SideName) -> Working:
    working = Working()
    if sheet.gate:
        working.add(rules.fans.name, sheet.side(side).team.fans)
        working.add(rules.gate.dice, sheet.gate.fan_dice[side])
        if ground := home_ground.ground(rules, sheet, side):
            working.add_unless_zero(ground.name, ground.fan_factor)
        if found := stadium.attribute(rules, sheet):
            working.add_unless_zero(found.name, max(found.fan_factor, -working.total))
        if rules.stadiums and stadium.host(rules, sheet) == side:
            working.add_unless_zero(_("At home"), rules.stadiums.residency.host_fan_factor)
        working.add_unless_zero(_("Walked out"), -min(sheet.side(side).fans_left, working.total))
    return working


def fame(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return the side's FAME, which is 1 for more fans than the opponent and 2 for twice as many."""
    own, theirs = (fan_factor(rules, sheet, each).total for each in (side, other(side)))
    return 0 if own <= theirs else 1 if own < 2 * theirs else 2


def crowd(rules: Ruleset, sheet: Sheet) -> int:
    """Return the attendance as the edition states it. With FAME, each point is a thousand fans."""
    scale = 1000 if rules.gate.mechanic == "fame" else 1
    return attendance(rules, sheet) * scale * (rules.finals.winnings_multiplier if sheet.is_final else 1)


def attendance(rules: Ruleset, sheet: Sheet) -> int:
    """Return the sum of both sides' fan factors."""
    return sum(fan_factor(rules, sheet, side).total for side in SIDES)
