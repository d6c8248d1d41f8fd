"""Building a home ground."""

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Amount, Input, Key, Quantity
from rulebook.messages import Gold, Signed, Term, message, term
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import GroundTier
from rulebook.schema.ruleset import choose
from rulebook.team import limits
from rulebook.team.effects import Change, Counted, Effect, FacilityBuilt, Upgraded, fold, paid_in
from rulebook.team.state import TeamState
from rulebook.text import _, gold
from rulebook.working import Working


class BuildingOrder(Input):
    """Orders exactly one of a deposit, a tier or a facility."""

    deposit: Amount | None = Field(None, description="Gold to move from the treasury to the building fund.")
    tier: Quantity | None = Field(None, description="The tier to upgrade the ground to.")
    facility: Key | None = None


def tier_of(rules: Ruleset, team: TeamState) -> GroundTier:
    return rules.grounds.tier(team.ground)


def upgrade_price(rules: Ruleset, team: TeamState, tier: int) -> int:
    return max(0, rules.grounds.tiers[tier].total_price - tier_of(rules, team).total_price)


def build(rules: Ruleset, team: TeamState, order: BuildingOrder) -> Change:
    """Return the change that pays into the building fund, raises the ground or adds a facility."""
    if not rules.grounds.enabled:
        raise RuleError("no_grounds", _("This league plays without home grounds."))
    if sum(value is not None for value in (order.deposit, order.tier, order.facility)) != 1:
        raise RuleError("one_order", _("Give one of: deposit, tier, facility."))
    if order.deposit is not None:
        return _deposit(rules, team, order.deposit)
    if order.tier is not None:
        return limits.within_the_cap(rules, team, _upgrade(rules, team, order.tier))
    facility = choose(rules.grounds.facilities, order.facility or "", _("facility"), "facility")
    if facility.key in team.facilities:
        raise RuleError(
            "facility_held", _("The ground already has: {name}.").format(name=facility.name), "facility"
        )
    built = FacilityBuilt(facility=facility.key)
    limits.refuse_any(limits.ground_problems(rules, fold([built], team)))
    return limits.within_the_cap(
        rules, team, _paid_for(team, facility.name, facility.price, built, "facility")
    )


def _deposit(rules: Ruleset, team: TeamState, amount: int) -> Change:
    if amount == 0:
        raise RuleError(
            "no_change", _("Pay in at least {step}.").format(step=gold(rules.gold_step)), "deposit"
        )
    limits.check_gold_step(rules, amount, "deposit")
    limits.check_affordable(team, _("That payment"), amount, "deposit")
    return Change(
        summary=message("building_fund_paid_in", amount=Gold(amount)),
        effects=[paid_in(-amount), Counted(total="fund", change=amount)],
    )


def _upgrade(rules: Ruleset, team: TeamState, tier: int) -> Change:
    tiers = rules.grounds.tiers
    if not team.ground < tier < len(tiers):
        wording = _("The ground is at tier {now}. It can only go up, and the top is tier {top}.")
        raise RuleError("unknown_tier", wording.format(now=team.ground, top=len(tiers) - 1), "tier")
    if not may_build(rules, team, tiers[tier]):
        wording = _("{race} teams may not build: {name}.").format(
            race=rules.races[team.race].name, name=tiers[tier].name
        )
        raise RuleError("not_for_this_team", wording, "tier")
    raised = Upgraded(from_tier=team.ground, to_tier=tier)
    change = _paid_for(team, tiers[tier].name, upgrade_price(rules, team, tier), raised, "tier")
    if (gained := min(tiers[tier].fans - tier_of(rules, team).fans, rules.fans.max - team.fans)) > 0:
        change.effects.append(Counted(total="fans", change=gained))
        change.notes.append(message("fans_changed", fans=Term(rules.fans.name), change=Signed(gained)))
    return change


def may_build(rules: Ruleset, team: TeamState, tier: GroundTier) -> bool:
    return limits.qualifies(team.affiliations(rules), tier.only_for, tier.not_for)


def _paid_for(team: TeamState, name: str, price: int, built: Effect, field: str) -> Change:
    from_fund = min(team.fund, price)
    if price - from_fund > team.treasury:
        wording = _("{what} costs {price}; the fund has {fund} and the treasury {treasury}.")
        words = wording.format(
            what=name, price=gold(price), fund=gold(team.fund), treasury=gold(team.treasury)
        )
        raise RuleError("not_enough_gold", words, field)
    working = Working()
    working.add(term(name), -price)
    working.add_unless_zero(message("paid_by_building_fund"), from_fund)
    return Change(
        summary=message("built", what=Term(name)),
        effects=[paid_in(from_fund - price), Counted(total="fund", change=-from_fund), built],
        working=working,
    )
