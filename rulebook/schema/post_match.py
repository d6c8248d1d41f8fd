"""The figures of the post-match sequence."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Section, check_table, with_keys

StepName = Literal[
    "winnings", "winnings_reroll", "spiralling_expenses", "residency", "fans", "injuries", "quitting",
    "training", "advancement", "scouts", "eviction", "sponsor_dues", "new_sponsor", "hiring", "stadium",
    "building", "expensive_mistakes",
]  # fmt: skip
WINNINGS_NAMES = (
    "roll", "fame", "attendance", "fan_factor", "fans", "touchdowns", "touchdowns_against", "casualties",
    "won", "drew", "lost", "stalled", "team_value",
)  # fmt: skip
HiringAction = Literal["hire", "fire", "staff", "keep"]


class Winnings(Section):
    """Holds the rules of a match's winnings."""

    mechanic: Literal["attendance", "fame", "formula"]
    #: This is paid for any played match, under each mechanic.
    base: Gold = 0
    per_fan: Gold = 0
    per_fan_whole_gate: Gold = 0
    per_touchdown: Gold = 0
    no_stalling: Gold = 0
    win_or_draw: Gold = 0
    dice: DiceText = "D6"
    #: This is paid for each pip of the dice and each point of FAME.
    per_pip: Gold = 0
    winner_rerolls: bool = False
    #: The formula can use the names in `WINNINGS_NAMES`.
    formula: Annotated[str, Field(max_length=200)] = ""


class SpirallingExpenses(Section):
    enabled: bool
    start: Gold
    step: Annotated[Gold, Field(gt=0)]
    per_step: Gold


class Fans(Section):
    """Holds the rules of gaining and losing fans."""

    mechanic: Literal["dedicated_fans", "fan_factor"]
    name: str
    dice: DiceText
    #: These replace `dice` after a win.
    win_dice: DiceText | None = None
    min: Count
    max: Annotated[int, Field(ge=0, le=99)]
    #: With no dice, exactly one fan deserts.
    desertion_dice: DiceText | None = None


class Quitting(Section):
    """Says which players may quit after a concession."""

    min_advancements: Count = 0
    min_spp: Count = 0
    dice: DiceText
    up_to: Count


class Purchase(Keyed):
    """Describes one column of the advancement table."""

    gains: Literal["primary", "secondary", "characteristic"]
    random: bool = False
    #: For a random skill: the coaches name this many, and a die picks one. With none, the table is used.
    named_candidates: Annotated[int, Field(ge=0, le=6)] = 0
    #: This lists the price in SPP of a player's first advancement, second, and so on.
    spp: list[Count] = []
    #: A skill that is bought this way adds this to the player's value.
    value: Gold = 0
    #: This replaces `value` for a player's first advancement, elite or not.
    first_value: Gold | None = None


class CharacteristicRow(Band):
    options: list[str]


class Advancement(Section):
    """Holds the rules by which players gain skills and characteristics."""

    mechanic: Literal["spend_spp", "thresholds", "one_a_match"]
    #: Titles go by the number of advancements held, from none to the most allowed.
    titles: Annotated[list[str], Field(min_length=1)]
    #: An improvement roll is due at each of these totals of SPP. They are never spent.
    thresholds: list[Count] = []
    #: This many SPP earn the second title. No advancement can be bought with fewer.
    experienced_at: Count | None = None
    purchases: Annotated[dict[str, Purchase], BeforeValidator(with_keys)]
    #: A player who can afford this purchase must buy something.
    forced_by: str | None = None
    random_candidates: Annotated[int, Field(ge=1, le=4)] = 1
    #: If this is set, one die picks from the category's list, in place of two D6 for its half and its row.
    random_die: DiceText | None = None
    elite_value: Gold = 0
    characteristic_dice: DiceText
    characteristic_table: list[CharacteristicRow]
    characteristic_values: dict[str, Gold]
    max_per_characteristic: Count
    #: A point lost to an injury can then be gained again.
    limit_counts_injuries: bool = False
    #: With `one_a_match`, the skill cannot go to a player who ended the match as a casualty.
    skips_casualties: bool = False

    @property
    def has_spp(self) -> bool:
        return self.mechanic != "one_a_match"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        check_table(self.characteristic_table, self.characteristic_dice)
        if {each.gains for each in self.purchases.values()} != {"primary", "secondary", "characteristic"}:
            raise ValueError("it needs a way to gain a primary skill, a secondary skill and a characteristic")
        if self.mechanic == "thresholds" and len(self.thresholds) != len(self.titles) - 1:
            raise ValueError("it needs one threshold for each title after the first")
        for purchase in self.purchases.values():
            if self.mechanic == "spend_spp" and len(purchase.spp) != len(self.titles) - 1:
                raise ValueError(f"{purchase.key} needs one price for each title after the first")
        if self.forced_by and self.forced_by not in self.purchases:
            raise ValueError(f"forced_by names {self.forced_by!r}, which is not a purchase")
        return self


class Scouts(Section):
    """A player gets an offer from elsewhere on a roll of no more than the skills that they have learned."""

    enabled: bool
    dice: DiceText
    #: Paying the player's value keeps them, and adds this to it. With none, they cannot be kept.
    keeping_adds: Gold | None = None


class Hiring(Section):
    """Holds the rules of hiring and firing after a match."""

    allows_firing: bool = True
    #: Firing may not leave fewer players than this for the next game.
    min_eligible: Count = 0
    #: Once a coach has done the action on the left, those on the right are over for this post-match.
    ends: dict[HiringAction, list[HiringAction]] = {}
    temporary_retirement: bool = False
    #: A journeyman's advancements then add nothing to the price.
    keeps_at_list_price: bool = False


class Mishap(Keyed):
    """Describes one result of the expensive mistakes table."""

    effect: Literal["none", "lose_dice", "keep_half", "lose_half", "keep_dice"]
    dice: DiceText | None = None
    per_pip: Gold = 0


class MistakeBand(Section):
    at_least: Gold
    #: This lists the mishap for each total of the dice, lowest first.
    results: list[str]


class ExpensiveMistakes(Section):
    mechanic: Literal["table"]
    enabled: bool = True
    dice: DiceText
    mishaps: Annotated[dict[str, Mishap], BeforeValidator(with_keys)]
    bands: list[MistakeBand]
