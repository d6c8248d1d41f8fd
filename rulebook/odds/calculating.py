"""A calculator's input, its chances, and a roll of it."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from types import ModuleType
from typing import Any

from rulebook.errors import RuleError
from rulebook.odds import block, chain, steps
from rulebook.odds.rollers import RandomRoller, Throw, chances_of
from rulebook.odds.schema import Calculator, Given, Setting
from rulebook.schema import Ruleset
from rulebook.text import _, listing

_MECHANICS: dict[str, ModuleType] = {"steps": steps, "block": block, "chain": chain}
_SWITCH = {"1": 1, "true": 1, "on": 1, "0": 0, "false": 0, "": 0}
_LONGEST_ECHO = 40


def settings(calculator: Calculator, rules: Ruleset | None) -> dict[str, Setting]:
    """Return a calculator's inputs, by name."""
    return _MECHANICS[calculator.mechanic].settings(calculator, rules)


def read(calculator: Calculator, rules: Ruleset | None, asked: Mapping[str, Any]) -> Given:
    """Validate a calculator's inputs, and fill in the defaults.

    Every input is bounded, and so is the work.
    """
    known = settings(calculator, rules)
    for name in asked:
        if name not in known:
            message = _("This calculator has no input “{name}”. It has: {names}.")
            words = message.format(name=name[:_LONGEST_ECHO], names=listing(known) or _("none"))
            raise RuleError("unknown_field", words, name[:_LONGEST_ECHO])
    return {
        name: _value(name, each, asked[name]) if name in asked else each.usual for name, each in known.items()
    }


def _value(name: str, setting: Setting, asked: Any) -> int | str:
    text = str(asked).strip().lower()
    if setting.options:
        if text in setting.options:
            return text
        message = _("“{label}” is one of: {options}.").format(
            label=setting.label, options=listing(setting.options)
        )
    elif setting.high is None:
        if text in _SWITCH:
            return _SWITCH[text]
        message = _("“{label}” is true or false.").format(label=setting.label)
    else:
        for number in range(setting.low, setting.high + 1):
            if text in (str(number), f"{number:+}"):
                return number
        message = _("“{label}” is a whole number from {low} to {high}.").format(**dict(setting))
    raise RuleError("out_of_range", message, name)


def chances(calculator: Calculator, rules: Ruleset | None, given: Given) -> dict[str, Fraction]:
    """Return the chance of each outcome, in the calculator's order. They add up to one."""
    found: dict[str, Fraction] = {}
    procedure = _MECHANICS[calculator.mechanic].procedure(calculator, rules, given)
    for outcome, chance in sorted(chances_of(procedure).items()):
        found[outcome.text] = found.get(outcome.text, 0) + chance
    return found


def roll(
    calculator: Calculator, rules: Ruleset | None, given: Given, random: Random
) -> tuple[str, list[Throw]]:
    """Roll a calculator once, and return its outcome and the dice."""
    roller = RandomRoller(random)
    return _MECHANICS[calculator.mechanic].procedure(calculator, rules, given)(roller).text, roller.thrown
