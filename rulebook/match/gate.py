"""The crowd and the weather."""

from rulebook.dice import Cup, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import venue
from rulebook.match.sheet import SIDES, Conditions, Gate, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.text import _, listing, plain
from rulebook.working import Working


def fixed_weather(rules: Ruleset, sheet: Sheet) -> str | None:
    return next(
        (facility.weather for facility in venue.facilities(rules, sheet, "home") if facility.weather), None
    )


def roll_requests(rules: Ruleset, sheet: Sheet) -> list[RollRequest]:
    fans = _("Fans of {team}")
    requests = [
        RollRequest(f"{side}_fans", fans.format(team=sheet.side(side).name), rules.gate.dice)
        for side in SIDES
    ]
    if not fixed_weather(rules, sheet):
        requests.append(RollRequest("weather", _("Weather"), rules.weather.dice))
    return requests


def set_conditions(rules: Ruleset, sheet: Sheet, conditions: Conditions, cup: Cup) -> None:
    tray = cup.tray("gate", conditions.dice)
    if (fixed := fixed_weather(rules, sheet)) and (
        "weather" in tray.typed or plain(conditions.weather or fixed) != plain(fixed)
    ):
        message = _("This ground has a roof, so there is no weather roll: it is {weather}.")
        raise RuleError("no_weather_roll", message.format(weather=fixed), "weather")
    tray.accept(roll_requests(rules, sheet))
    fan_dice = {side: tray.total(f"{side}_fans", rules.gate.dice) for side in SIDES}
    weather = fixed or _weather(rules, conditions.weather, tray)
    sheet.gate = Gate(fan_dice=fan_dice, weather=weather, rolls=tray.record())


def _weather(rules: Ruleset, named: str | None, tray: Tray) -> str:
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
        if ground := venue.ground(rules, sheet, side):
            working.add_unless_zero(ground.name, ground.fan_factor)
    return working


def attendance(rules: Ruleset, sheet: Sheet) -> int:
    return sum(fan_factor(rules, sheet, side).total for side in SIDES)
