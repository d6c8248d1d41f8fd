"""Following a calculator's steps."""

import ast
from collections.abc import Callable
from functools import cache, lru_cache, partial
from string import Formatter
from typing import Any

from simpleeval import SimpleEval

from rulebook.odds import casualty, rerolls
from rulebook.odds.rollers import Faces, Roller, total
from rulebook.odds.schema import Calculator, Given, Outcome, Setting, Step
from rulebook.schema import Ruleset

_FUNCTIONS = {"min": min, "max": max}


def settings(calculator: Calculator, rules: Ruleset | None) -> dict[str, Setting]:
    """Return the inputs of a calculator that is made of steps."""
    found = dict(calculator.inputs)
    if rules and any(step.casualty for step in calculator.steps):
        found |= casualty.settings(rules)
    if any(step.fails for step in calculator.steps):
        found["reroll"] = rerolls.setting()
    return found


def procedure(calculator: Calculator, rules: Ruleset | None, given: Given) -> Callable[[Roller], Outcome]:
    """Return a function that runs the calculator's steps."""
    start = given | {name: 0 for step in calculator.steps for name in _sets(step)}
    start |= {"regeneration_target": rules.casualties.regeneration.target} if rules else {}
    # Steps that say the same are one outcome.
    first_said = {step.say: place for place, step in reversed(list(enumerate(calculator.steps)))}
    needed = _needed_from_each(calculator.steps)
    minds_doubles = any(name.endswith("_double") for name in needed[0])

    def run(first: int, so_far: dict[str, Any], roller: Roller) -> Outcome:
        values = dict(so_far)
        for number, step in enumerate(calculator.steps[first:], first):
            if step.when and not _evaluate(step.when, values):
                continue
            if step.roll and number > first:
                # Branches that differ only in dice that no longer matter are followed once.
                state = number, *(values.get(name) for name in needed[number])
                return roller.follow(state, partial(run, number, values))
            if step.roll:
                _roll(roller, step, values, minds_doubles)
            elif step.let:
                values[step.let] = _evaluate(step.be, values)
            elif step.casualty and rules:
                harm = step.casualty, values.get("injury", 0) if rules.casualties.injury_roll else 0
                place, text = roller.follow(harm, partial(casualty.roll_casualty, rules, given, *harm))
                return Outcome((len(calculator.steps), place), text)
            else:
                figures = (values[name] for name in _placeholders(step.say))
                return Outcome((first_said[step.say], *figures), step.say.format_map(values))
        raise AssertionError("The schema makes the last step an outcome.")

    return partial(run, 0, start)


def _needed_from_each(steps: list[Step]) -> list[list[str]]:
    """Return, for each step, the names that it or a later one reads."""
    needed = [["reroll"]]
    for step in reversed(steps):
        expressions = filter(None, (step.when, step.fails, step.again, step.be))
        read = {name for each in expressions for name in _names(each)} | set(_placeholders(step.say))
        needed.append(sorted(read.union(needed[-1])))
    return needed[:0:-1]


def _sets(step: Step) -> tuple[str, ...]:
    return (step.roll, f"{step.roll}_double") if step.roll else (step.let,)


def _roll(roller: Roller, step: Step, values: dict[str, Any], minds_doubles: bool) -> None:
    def read(faces: Faces) -> tuple[int, bool]:
        return total(step.dice, faces), minds_doubles and len(faces) > 1 and len(set(faces)) == 1

    def throw(label: str) -> None:
        values.update(zip(_sets(step), roller.roll(label, step.dice, read), strict=True))

    throw(step.label)
    if step.again and _evaluate(step.again, values):
        throw(rerolls.label(step.label))
    elif step.fails and _evaluate(step.fails, values):
        kind, values["reroll"] = values["reroll"], "none"
        if rerolls.is_granted(roller, kind):
            throw(rerolls.label(step.label))


def _evaluate(expression: str, values: dict[str, Any]) -> Any:
    return _value(expression, *(values[name] for name in _names(expression)))


@lru_cache(maxsize=20_000)
def _value(expression: str, *figures: Any) -> Any:
    """Evaluate an expression. It is cached, because every branch of the dice asks the same few questions."""
    return SimpleEval(functions=_FUNCTIONS, names=dict(zip(_names(expression), figures, strict=True))).eval(
        expression
    )


@cache
def _names(expression: str) -> tuple[str, ...]:
    nodes = ast.walk(ast.parse(expression, mode="eval"))
    return tuple({node.id for node in nodes if isinstance(node, ast.Name)} - _FUNCTIONS.keys())


@cache
def _placeholders(text: str) -> tuple[str, ...]:
    return tuple(name for _text, name, _format, _conversion in Formatter().parse(text) if name)
