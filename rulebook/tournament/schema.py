"""What a tournament's rules pack can say.

A pack names races, stars and inducements as people write them. Validation turns each name into its key in the
ruleset that is given as the context.
"""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from rulebook.errors import RuleError
from rulebook.inputs import Name, Whole
from rulebook.schema import Ruleset
from rulebook.schema.base import MAX_GOLD, Count, Gold, Keyed, Section
from rulebook.text import _, listing


def _key_of(look_up: Callable[[Ruleset, str], Keyed]) -> AfterValidator:
    def key(name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Ruleset)
        try:
            return look_up(info.context, name).key
        except RuleError as error:
            raise ValueError(error.message) from None

    return AfterValidator(key)


def _refuse_repeats(names: list[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(_("these are named twice: {names}").format(names=listing(repeated)))


RaceKey = Annotated[str, _key_of(Ruleset.race)]
StarKey = Annotated[str, _key_of(Ruleset.star)]
SkillKey = Annotated[str, _key_of(Ruleset.skill)]
InducementKey = Annotated[str, _key_of(Ruleset.inducement)]
#: This is a sum in the pack's `skill_unit`. Points come in halves.
SkillCost = Annotated[float, Field(ge=0, le=MAX_GOLD, multiple_of=0.5)]
TierNumber = Annotated[Whole, Field(ge=0, le=40)]


class Allowance(Section):
    """Holds what one team may spend and take. A limit of None is no limit."""

    team_gold: Gold
    skill_purse: SkillCost = 0
    #: This gold covers what either purse overspends.
    flowing_funds: Gold = 0
    max_secondaries: Count | None = None
    #: So many players may have more than one added skill.
    max_stacked: Count | None = 0
    max_stars: Count = 0


class Tier(Section):
    """Groups races that get the same terms. Where a pack has figures for each race, it has no number."""

    number: TierNumber | None = None
    races: Annotated[list[RaceKey], Field(max_length=200)]
    #: Where there are several, the coach picks one by its place in the list.
    packages: Annotated[list[Allowance], Field(min_length=1, max_length=9)]


class AddedSkills(Section):
    primary: SkillCost
    secondary: SkillCost
    elite_surcharge: SkillCost = 0
    #: The surcharge is paid on each of a player's added skills after the first.
    stack_surcharge: SkillCost = 0
    max_per_player: Annotated[int, Field(ge=0, le=6)] = 2
    stacks_hold_secondaries: bool = True
    #: Each elite skill may be added so many times.
    max_elite_copies: Count | None = None


class StarClass(Section):
    """Groups stars with the same terms. Naming one of a pair names both."""

    name: Annotated[str, Field(max_length=60)] = ""
    #: None stands for every star that is neither banned nor in another class.
    stars: Annotated[list[StarKey], Field(max_length=400)] | None = None
    #: The tax comes out of the skill purse. Where it goes by tier, a tier that is left out has no access.
    tax: SkillCost = 0
    tax_by_tier: dict[TierNumber, SkillCost] | None = None
    max: Count | None = None


class TaxBand(Section):
    """Sets one tax on all of a team's stars, for a total price of `at_least` or more."""

    at_least: Gold
    tax: SkillCost


class InducementCap(Section):
    """Sets a lower cap on an inducement, for a team that has a star with this skill."""

    star_skill: SkillKey
    inducement: InducementKey
    max: Count


class Stars(Section):
    banned: Annotated[list[StarKey], Field(max_length=400)] = []
    #: A star who is in no class may not be hired.
    classes: Annotated[list[StarClass], Field(max_length=200)] = [StarClass()]
    may_mix_classes: bool = True
    count_toward_minimum: bool = True
    tax_by_total_price: Annotated[list[TaxBand], Field(max_length=20)] = []
    bar_secondaries: bool = False
    bar_stacks: bool = False
    inducement_caps: Annotated[list[InducementCap], Field(max_length=20)] = []

    @model_validator(mode="after")
    def _name_each_star_once(self) -> Self:
        _refuse_repeats([*self.banned, *(star for each in self.classes for star in each.stars or [])])
        if sum(each.stars is None for each in self.classes) > 1:
            raise ValueError(_("only one class can be for every other star"))
        return self


class SquadRules(Section):
    size: Annotated[int, Field(ge=2, le=8)]
    races_differ: bool = False
    stars_differ: bool = False
    min_tier_sum: Count = 0
    #: The squad's teams share this gold, which goes by the sum of their tiers. It covers what they overspend.
    pool_by_tier_sum: dict[Count, Gold] = {}
    #: With this, each coach must take something from a pool that is not empty.
    all_must_draw: bool = False


class RulesPack(Section):
    format: Literal[1] = 1
    name: Name
    version: Annotated[Name, BeforeValidator(str)]
    ruleset: str
    #: This says how sure the figures are, and where they come from.
    confidence: str = ""
    #: The organiser applies these rules, which no roster can break.
    notes: Annotated[list[str], Field(max_length=40)] = []
    skill_unit: Literal["points", "spp", "gold"]
    skills: AddedSkills
    tiers: Annotated[list[Tier], Field(min_length=1, max_length=200)]
    stars: Stars = Stars()
    #: None allows every inducement of the ruleset. A cap of None leaves the ruleset's own.
    inducements: dict[InducementKey, Count | None] | None = None
    squads: SquadRules | None = None

    def tier_of(self, race: str) -> Tier | None:
        return next((tier for tier in self.tiers if race in tier.races), None)

    @model_validator(mode="after")
    def _tiers_fit_together(self) -> Self:
        numbers = [tier.number for tier in self.tiers if tier.number is not None]
        _refuse_repeats([race for tier in self.tiers for race in tier.races])
        _refuse_repeats([_("tier {number}").format(number=number) for number in numbers])
        taxed = {number for each in self.stars.classes for number in each.tax_by_tier or {}}
        if unknown := sorted(taxed - set(numbers)):
            raise ValueError(
                _("a star has a tax for a tier that is not there: {tiers}").format(tiers=listing(unknown))
            )
        squads = self.squads
        if squads and (squads.min_tier_sum or squads.pool_by_tier_sum) and len(numbers) < len(self.tiers):
            raise ValueError(_("squads go by the sum of their tiers, so every tier needs a number"))
        return self

    @model_validator(mode="after")
    def _shares_only_gold(self) -> Self:
        flows = any(package.flowing_funds for tier in self.tiers for package in tier.packages)
        if self.skill_unit != "gold" and (flows or (self.squads and self.squads.pool_by_tier_sum)):
            raise ValueError(_("flowing funds and a squad's pool need skills that are priced in gold"))
        return self
