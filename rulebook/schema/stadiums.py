"""Stadiums with attributes, making one a team's home, and sponsors."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Modifier, Section, check_table, with_keys


class Attribute(Keyed):
    """Describes what sets a stadium apart.

    It holds for both teams, and each pip of its dice is worth `per_pip`.
    """

    summary: str = ""
    fan_factor: Modifier = 0
    fans_may_leave: bool = False
    #: Each team gets the first of these that it could have bought, `free_count` times.
    free_inducement: list[str] = []
    free_count: Annotated[int, Field(ge=1, le=9)] = 1
    shared_winnings_dice: DiceText | None = None
    own_winnings_dice: DiceText | None = None
    inducement_dice: DiceText | None = None
    #: This roll is taken off the price of each star, mercenary and inducement that is in a group.
    discount_dice: DiceText | None = None


class StadiumKind(Band):
    name: str
    #: A die picks one. With none, the stadium is an ordinary one.
    attributes: Annotated[list[str], Field(max_length=60)] = []


class FanBonus(Section):
    at_least: Count
    bonus: Modifier


class Residency(Section):
    """Holds the rules by which a team makes a stadium its home."""

    dice: DiceText
    win: Modifier
    loss: Modifier
    sponsor: Modifier
    major_sponsor: Modifier
    #: Only the highest that a team reaches counts.
    fan_bonuses: list[FanBonus]
    for_winnings_from: Count
    free_from: Count
    leaving_fee: Gold
    host_fan_factor: Count
    visitor_gold: Gold
    eviction_dice: DiceText
    eviction_bribe: Gold


class Sale(Band):
    """Gives what a stadium sells for on one row of the dice table."""

    gold: Gold = 0
    dice: DiceText | None = None


class Ownership(Section):
    """Holds the rules of buying and selling a stadium."""

    price: Gold
    instalment: Annotated[Gold, Field(gt=0)]
    #: This much of one instalment reaches the fund.
    instalment_worth: Gold
    #: This roll is added to the winnings after a home win, and taken from them after a home defeat.
    takings_dice: DiceText
    sale_dice: DiceText
    sale: list[Sale]

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        check_table(self.sale, self.sale_dice)
        return self


class Stadiums(Section):
    enabled: bool
    per_pip: Gold
    dice: DiceText
    kinds: list[StadiumKind]
    attributes: Annotated[dict[str, Attribute], BeforeValidator(with_keys)]
    residency: Residency
    ownership: Ownership

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        check_table(self.kinds, self.dice)
        return self


class Sponsor(Keyed):
    summary: str = ""
    #: It pays at once and is over. Any other pays with the winnings of each later match.
    one_time: bool = False
    #: A team can have only one of these.
    major: bool = False
    pays_dice: DiceText | None = None
    costs: Gold = 0
    not_for: list[str] = []
    bars_characteristics: list[str] = []
    insures_dead: bool = False
    rerolls_skills: bool = False


class Sponsors(Section):
    enabled: bool
    per_pip: Gold
    dice: DiceText
    target: Count
    win: Modifier
    play_off: Modifier
    #: Between seasons a deal lasts if a D6 and the team's fans reach this.
    renewal_target: Count
    deals: Annotated[dict[str, Sponsor], BeforeValidator(with_keys)]
