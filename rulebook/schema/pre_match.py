"""The figures of the pre-match sequence."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Section, check_table, with_keys


class Gate(Section):
    """Holds the rules for the size of the crowd."""

    mechanic: Literal["fan_factor", "fame"]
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
    up_to: Annotated[int, Field(ge=0, le=30)]
    trait: str
    optional: bool = False


class PettyCash(Section):
    mechanic: Literal["difference_plus_spending", "difference_only", "answering", "declared"]
    #: With `difference_plus_spending`, the most that the underdog may add from its own treasury.
    underdog_top_up: Gold = 0


class Finals(Section):
    """Holds the special rules of semi-finals and finals."""

    winnings_multiplier: Annotated[int, Field(ge=1, le=10)] = 1
    petty_cash: bool = True
    #: This says whether stars and mercenaries may be hired.
    hires: bool = True


class Deal(Section):
    """Gives another price or limit to teams that have one of these leagues, special rules or race names."""

    teams: list[str]
    cost: Gold | None = None
    max: Count | None = None


class Inducement(Keyed):
    max: Count
    cost: Gold
    banned: bool = False
    #: Inducements of one group share its limit.
    group: str | None = None
    only_for: list[str] = []
    only_tiers: list[Count] = []
    needs_no_apothecary: bool = False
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
    max: Annotated[int, Field(ge=0, le=16)]
    #: A star whom both teams hire plays for neither, and both pay.
    cancels_when_shared: bool = False


class Prayer(Keyed):
    roll: Count
    #: The prayer then ends with the next touchdown, or at half-time.
    one_drive: bool = False
    #: This replaces the usual SPP of these events.
    spp: dict[str, Count] = {}
    #: This gives SPP for casualties of these causes, which earn none otherwise.
    casualty_spp: dict[str, Count] = {}


class Prayers(Section):
    dice: DiceText
    #: The underdog gets one for each such sum of petty cash that it leaves unspent.
    per_unspent: Gold | None = None
    table: Annotated[dict[str, Prayer], BeforeValidator(with_keys)]


class GroundTier(Section):
    name: str
    total_price: Gold
    fan_factor: Count = 0
    winnings: Gold = 0
    slots: Count = 0
    #: A team gains this many fans for good on reaching the tier, counting those of lower tiers.
    fans: Count = 0
    only_for: list[str] = []
    not_for: list[str] = []


class Facility(Keyed):
    price: Gold
    summary: str
    weather: str | None = None
    winnings_dice: DiceText | None = None
    winnings_per_pip: Gold = 0
    #: The host gets the first of these that it could have bought.
    free_inducement: list[str] = []


class Grounds(Section):
    """Holds the rules of home grounds."""

    enabled: bool
    tiers: Annotated[list[GroundTier], Field(min_length=1)]
    facilities: Annotated[dict[str, Facility], BeforeValidator(with_keys)]
    #: This share of a free inducement's list price is added to the host's value.
    free_inducement_percent: Count
    counts_in_value: bool = False

    def tier(self, number: int) -> GroundTier:
        """Return the tier with this number, or the nearest that there is."""
        return self.tiers[min(max(number, 0), len(self.tiers) - 1)]


class HandicapBand(Section):
    below: Annotated[float, Field(gt=0, le=0.5)]
    gold: Gold


class Handicap(Section):
    """Holds the rules of the handicap between coaches of different ratings."""

    enabled: bool
    min_games: Count
    bands: list[HandicapBand]


class RatingBand(Section):
    at_least: Count
    rolls: Annotated[int, Field(ge=0, le=9)]
    #: The coach picks this many results, after the rolls.
    picks: Annotated[int, Field(ge=0, le=9)] = 0


class HandicapResult(Keyed, Band):
    summary: str = ""
    extra_mvp: bool = False
    halves_their_fans: bool = False


class TeamRating(Section):
    """Holds the handicap by team rating, which takes the place of petty cash."""

    enabled: bool
    gold_per_point: Annotated[Gold, Field(gt=0)]
    spp_per_point: Annotated[int, Field(ge=1, le=1000)]
    per_fan: Gold
    bands: list[RatingBand]
    dice: DiceText
    table: Annotated[dict[str, HandicapResult], BeforeValidator(with_keys)]

    @model_validator(mode="after")
    def _covers_the_dice(self) -> Self:
        check_table(list(self.table.values()), self.dice)
        return self
