"""The figures of the pre-match sequence."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Section, check_table, with_keys


class Gate(Section):
    mechanic: Literal["fan_factor"]
    dice: DiceText


class WeatherRow(Band):
    name: str


class Weather(Section):
    dice: DiceText
    table: list[WeatherRow]

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        check_table(self.table, self.dice)
        return self


class Journeymen(Section):
    up_to: Count
    trait: str


class PettyCash(Section):
    mechanic: Literal["difference_plus_spending"]
    #: The most that the underdog may add from its own treasury.
    underdog_top_up: Gold


class Deal(Section):
    """Other terms for teams that have one of these leagues, special rules or race names."""

    teams: list[str]
    cost: Gold | None = None
    max: Count | None = None


class Inducement(Keyed):
    max: Count
    cost: Gold
    only_for: list[str] = []
    needs_apothecary_access: bool = False
    deals: list[Deal] = []
    #: Each one bought can be used once, in one of these ways.
    care: list[Literal["apothecary", "regeneration"]] = []
    gives_prayer: bool = False
    extra_journeymen: DiceText | None = None
    not_with_star: str | None = None


class Mercenaries(Section):
    max: Count
    surcharge: Gold
    skill_price: Gold
    trait: str


class StarHire(Section):
    max: Count


class Prayer(Keyed):
    roll: int
    #: Replaces the usual SPP of these events.
    spp: dict[str, Count] = {}
    #: SPP for casualties of these causes, which earn none otherwise.
    casualty_spp: dict[str, Count] = {}


class Prayers(Section):
    dice: DiceText
    table: Annotated[dict[str, Prayer], BeforeValidator(with_keys)]


class GroundTier(Section):
    name: str
    total_price: Gold
    fan_factor: Count = 0
    winnings: Gold = 0
    slots: Count = 0


class Facility(Keyed):
    price: Gold
    summary: str
    weather: str | None = None
    winnings_dice: DiceText | None = None
    winnings_per_pip: Gold = 0
    #: The host gets the first of these that it could have bought.
    free_inducement: list[str] = []


class Grounds(Section):
    enabled: bool
    tiers: Annotated[list[GroundTier], Field(min_length=1)]
    facilities: Annotated[dict[str, Facility], BeforeValidator(with_keys)]
    #: The share of a free inducement's list price that is added to the host's value.
    free_inducement_percent: Count


class HandicapBand(Section):
    below: Annotated[float, Field(gt=0, le=0.5)]
    gold: Gold


class Handicap(Section):
    enabled: bool
    min_games: Count
    bands: list[HandicapBand]
