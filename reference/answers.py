"""What a calculator says, for a page or the API."""

from collections.abc import Mapping
from secrets import SystemRandom
from typing import Any, Literal

from pydantic import BaseModel

from reference.editions import ReferenceEdition
from rulebook.odds import calculating
from rulebook.odds.chance import Chance, listed
from rulebook.odds.schema import Setting


class OddsInput(BaseModel):
    label: str
    kind: Literal["switch", "number", "choice"]
    value: int | str
    #: These two limit a number.
    low: int | None = None
    high: int | None = None
    #: This maps the keys of a choice's options to their labels.
    options: dict[str, str] = {}


class Odds(BaseModel):
    title: str
    note: str
    inputs: dict[str, OddsInput]
    chances: list[Chance]


class Throw(BaseModel):
    label: str
    faces: list[int]


class Rolled(BaseModel):
    """Holds the outcome of one roll of a calculator, and its dice."""

    outcome: str
    throws: list[Throw]


def odds(edition: ReferenceEdition, key: str, asked: Mapping[str, Any]) -> Odds:
    calculator = edition.calculator(key)
    given = calculating.read(calculator, edition.rules, asked)
    return Odds(
        title=calculator.title,
        note=calculator.note,
        inputs={
            name: _input(setting, given[name])
            for name, setting in calculating.settings(calculator, edition.rules).items()
        },
        chances=listed(calculating.chances(calculator, edition.rules, given), calculator.cumulative),
    )


def _input(setting: Setting, value: int | str) -> OddsInput:
    if setting.high is not None:
        return OddsInput(label=setting.label, kind="number", value=value, low=setting.low, high=setting.high)
    kind: Any = "choice" if setting.options else "switch"
    return OddsInput(label=setting.label, kind=kind, value=value, options=setting.options)


def roll(edition: ReferenceEdition, key: str, asked: Mapping[str, Any]) -> Rolled:
    """Roll a calculator's dice. Nothing is stored: these dice count in no match's books."""
    calculator = edition.calculator(key)
    given = calculating.read(calculator, edition.rules, asked)
    outcome, thrown = calculating.roll(calculator, edition.rules, given, SystemRandom())
    return Rolled(outcome=outcome, throws=[Throw(label=label, faces=list(faces)) for label, faces in thrown])
