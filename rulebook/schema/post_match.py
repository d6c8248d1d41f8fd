"""The figures of the post-match sequence."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Section, check_table, with_keys

StepName = Literal[
    "winnings", "fans", "injuries", "quitting", "advancement", "hiring", "building", "expensive_mistakes"
]
HiringAction = Literal["hire", "fire", "staff", "keep"]


class Winnings(Section):
    mechanic: Literal["attendance"]
    per_fan: Gold
    per_fan_whole_gate: Gold
    per_touchdown: Gold
    no_stalling: Gold


class Fans(Section):
    mechanic: Literal["dedicated_fans"]
    name: str
    dice: DiceText
    min: Count
    max: Count
    desertion_dice: DiceText


class Quitting(Section):
    min_advancements: Count
    dice: DiceText
    up_to: Count


class Purchase(Keyed):
    """One column of the advancement table."""

    gains: Literal["primary", "secondary", "characteristic"]
    random: bool = False
    #: The price in SPP of a player's first advancement, second, and so on.
    spp: list[Count]
    #: What a skill bought this way adds to the player's value.
    value: Gold = 0


class CharacteristicRow(Band):
    options: list[str]


class Advancement(Section):
    mechanic: Literal["spend_spp"]
    #: By the number of advancements held, from none to the most allowed.
    titles: list[str]
    purchases: Annotated[dict[str, Purchase], BeforeValidator(with_keys)]
    #: A player who can afford this purchase must buy something.
    forced_by: str | None = None
    random_candidates: Count
    elite_value: Gold = 0
    characteristic_dice: DiceText
    characteristic_table: list[CharacteristicRow]
    characteristic_values: dict[str, Gold]
    max_per_characteristic: Count

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        check_table(self.characteristic_table, self.characteristic_dice)
        for purchase in self.purchases.values():
            if len(purchase.spp) != len(self.titles) - 1:
                raise ValueError(f"{purchase.key} needs one price for each title after the first")
        if self.forced_by and self.forced_by not in self.purchases:
            raise ValueError(f"forced_by names {self.forced_by!r}, which is not a purchase")
        return self


class Hiring(Section):
    #: Firing may not leave fewer players than this for the next game.
    min_eligible: Count = 0
    #: Once a coach has done the action on the left, those on the right are over for this post-match.
    ends: dict[HiringAction, list[HiringAction]] = {}
    temporary_retirement: bool = False


class Mishap(Keyed):
    effect: Literal["none", "lose_dice", "keep_half", "lose_half", "keep_dice"]
    dice: DiceText | None = None
    per_pip: Gold = 0


class MistakeBand(Section):
    at_least: Gold
    #: The mishap for each total of the dice, lowest first.
    results: list[str]


class ExpensiveMistakes(Section):
    mechanic: Literal["table"]
    dice: DiceText
    mishaps: Annotated[dict[str, Mishap], BeforeValidator(with_keys)]
    bands: list[MistakeBand]
