"""A calculator, as the reference's files describe it. docs/reference.md has the language."""

from typing import Any, Literal, NamedTuple, Self

from pydantic import model_validator

from rulebook.schema.base import DiceText, Section

Given = dict[str, Any]


class Outcome(NamedTuple):
    """Names one way in which a calculation can end."""

    #: This sorts the outcome in the list.
    order: tuple[int, ...]
    text: str


class Setting(Section):
    """Describes an input, which is a number if it has `high`, a choice if it has `options`, and otherwise a
    switch.
    """

    label: str
    low: int = 0
    high: int | None = None
    options: dict[str, str] = {}
    default: int | str | None = None

    @property
    def is_switch(self) -> bool:
        return self.high is None and not self.options

    @property
    def usual(self) -> int | str:
        return next(iter(self.options), self.low) if self.default is None else self.default


class Step(Section):
    """Describes one step of a calculator, which rolls, sets a value or ends it."""

    when: str = ""

    roll: str = ""
    dice: DiceText = "D6"
    label: str = ""
    #: If this condition holds, the coach may use a re-roll, once in a calculation.
    fails: str = ""
    #: If this condition holds, the rule itself has the roll made once more.
    again: str = ""

    let: str = ""
    be: str = ""

    #: These two end the calculation.
    say: str = ""
    casualty: Literal["rolled", "mildest"] | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.roll, self.let, self.say, self.casualty))) != 1:
            raise ValueError("a step has exactly one of roll, let, say and casualty")
        if bool(self.let) != bool(self.be) or bool(self.roll) != bool(self.label):
            raise ValueError("let goes with be, and roll with label")
        return self


class Calculator(Section):
    """Describes a calculator's inputs and steps."""

    title: str
    #: This says what the calculator takes for granted.
    note: str = ""
    mechanic: Literal["steps", "block", "chain"] = "steps"
    inputs: dict[str, Setting] = {}
    steps: list[Step] = []
    #: Its outcomes rise in weight, so the chance of each "or worse" is shown too.
    cumulative: bool = False
    #: In a chain, the edition allows this many team re-rolls in one turn.
    most_team_rerolls: int = 1

    @model_validator(mode="after")
    def _always_ends(self) -> Self:
        if self.mechanic == "steps" and (
            not self.steps or self.steps[-1].when or self.steps[-1].roll or self.steps[-1].let
        ):
            raise ValueError("the last step must be a say or a casualty, with no when")
        return self
