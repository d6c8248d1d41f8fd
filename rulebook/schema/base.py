"""Building blocks of the ruleset schema."""

from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rulebook.dice import NOTATION, Dice

MAX_GOLD = 100_000_000

#: This marks a number as a sum of money, for forms and for rulesets that scale their prices.
IS_GOLD = "gold"

Gold = Annotated[int, Field(ge=0, le=MAX_GOLD), IS_GOLD]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Count = Annotated[int, Field(ge=0, le=1000)]
DiceText = Annotated[str, StringConstraints(pattern=NOTATION)]


class Section(BaseModel):
    """This is the base of every part of a ruleset."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_max_length=1000, allow_inf_nan=False)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """Return the same object.

        Rules never change, so every copy of a team can share its players' profiles.
        """
        return self


class Keyed(Section):
    """This is an item of a mapping. The loader fills in `key`, and `name` where the key is the name."""

    key: str = Field("", max_length=80)
    name: str = Field("", max_length=200)


class Band(Section):
    """A band is a row of a dice table. It covers every total above the previous row's, up to its own."""

    up_to: Annotated[int, Field(ge=-99, le=999)]


AnyBand = TypeVar("AnyBand", bound=Band)


def band_for(table: Sequence[AnyBand], total: int) -> AnyBand:
    """Return the row that covers a total.

    The last row also takes totals that modifiers push off the table.
    """
    return next((row for row in table if total <= row.up_to), table[-1])


def check_table(table: Sequence[Band], dice: str) -> None:
    limits = [row.up_to for row in table]
    if not limits or limits != sorted(set(limits)) or limits[-1] < Dice.parse(dice).totals[-1]:
        raise ValueError(f"the rows must rise and cover every total of {dice}")


def with_keys(items: Any) -> Any:
    if not isinstance(items, dict):
        return items
    return {
        key: {"name": key, **item, "key": key} if isinstance(item, dict) else item
        for key, item in items.items()
    }
