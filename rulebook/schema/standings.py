"""How results become a table and ratings."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulebook.schema.base import Count, Keyed, Section, with_keys

Points = Annotated[int, Field(ge=-10_000, le=10_000)]
TieBreak = Literal[
    "head_to_head",
    "td_difference",
    "td_for",
    "td_against",
    "casualty_difference",
    "casualties_for",
    "wins",
    "bonus_points",
]


class Bonus(Keyed):
    enabled: bool = False
    #: `casualties` are those that earned SPP, and `all_casualties` those of every cause.
    counts: Literal["touchdowns", "touchdowns_against", "casualties", "all_casualties"]
    at_least: Count | None = None
    at_most: Count | None = None
    points: Points = 1


class Table(Section):
    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bonuses: Annotated[dict[str, Bonus], BeforeValidator(with_keys)] = {}
    #: Bonus points then stay out of the total, and count through the `bonus_points` tie-break.
    bonuses_only_break_ties: bool = False
    tie_breaks: list[TieBreak] = []


class Elo(Section):
    mechanic: Literal["elo"] = "elo"
    start: float = 1500
    scale: Annotated[float, Field(gt=0)] = 400
    k: Annotated[float, Field(gt=0)] = 32
