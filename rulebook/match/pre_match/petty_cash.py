"""What each side may spend on inducements, and who pays for what it bought."""

from typing import Literal

from pydantic import BaseModel, computed_field

from rulebook.errors import RuleError
from rulebook.match.pre_match import lineup, market, stadium
from rulebook.match.sheet import SIDES, Sheet, SideName, other
from rulebook.messages import Message, Term, message, term
from rulebook.schema import Ruleset
from rulebook.team.value import current_value, team_rating
from rulebook.text import _, gold
from rulebook.working import Working


class Purse(BaseModel):
    """Holds what one side may spend before a match, and what it has spent."""

    role: Literal["favourite", "underdog", "level"] = "level"
    value: Working
    #: This is set only in a league that plays with Team Rating.
    rating: Working | None = None
    handicap: int = 0
    #: This is what the stadium gives. Like the handicap, it is spent first and gives the opponent nothing.
    gifts: Working = Working()
    petty_cash: Working = Working()
    #: The treasury may add at most this much.
    allowance: int = 0
    #: This is what the treasury has paid, even if petty cash came later that would have covered it.
    committed: int = 0
    basket: Working
    prayers_due: int = 0
    handicap_results_due: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def budget(self) -> int:
        return self.handicap + self.gifts.total + self.petty_cash.total + self.allowance

    @computed_field  # type: ignore[prop-decorator]
    @property
    def from_treasury(self) -> int:
        return max(self.committed, self.to_pay - self.petty_cash.total)

    @property
    def to_pay(self) -> int:
        """Return what must be paid with petty cash or from the treasury."""
        return max(0, self.basket.total - self.handicap - self.gifts.total)

    @property
    def standing(self) -> int:
        return (self.rating or self.value).total


def purses(rules: Ruleset, sheet: Sheet) -> dict[SideName, Purse]:
    """Work out both sides' petty cash and spending."""
    both = {side: _purse(rules, sheet, side) for side in SIDES}
    if sheet.imported:
        return both
    higher = max(SIDES, key=lambda side: both[side].standing)
    favourite, underdog = both[higher], both[other(higher)]
    if gap := favourite.standing - underdog.standing:
        favourite.role, underdog.role = "favourite", "underdog"
    if rating := rules.active_team_rating:
        reached = [band for band in rating.bands if band.at_least <= gap]
        if gap and (band := max(reached, key=lambda band: band.at_least, default=None)):
            underdog.handicap_results_due = min(band.rolls + band.picks, len(rating.table))
    elif rules.finals.petty_cash or not sheet.is_final:
        _pay_petty_cash(rules, sheet, higher, favourite, underdog)
    if rules.prayers and rules.prayers.per_unspent:
        unspent = max(0, underdog.petty_cash.total - underdog.to_pay)
        underdog.prayers_due = min(unspent // rules.prayers.per_unspent, len(rules.prayers.table))
    return both


def _purse(rules: Ruleset, sheet: Sheet, side: SideName) -> Purse:
    own = sheet.side(side)
    purse = Purse(
        value=match_value(rules, sheet, side),
        rating=None if sheet.imported else team_rating(rules, own.team),
        handicap=own.handicap,
        basket=basket(rules, sheet, side),
        allowance=own.team.treasury,
    )
    if rules.petty_cash.mechanic == "declared":
        purse.allowance = own.declared
        purse.value.add_unless_zero(_("Moved from the treasury"), own.declared)
    if rules.stadiums and sheet.stadium and (found := stadium.attribute(rules, sheet)):
        if found.inducement_dice:
            purse.gifts.add(term(found.name), sheet.stadium.pips * rules.stadiums.per_pip)
        if sheet.stadium.host == other(side):
            purse.gifts.add_unless_zero(message("as_visitor"), rules.stadiums.residency.visitor_gold)
    return purse


def _pay_petty_cash(
    rules: Ruleset, sheet: Sheet, higher: SideName, favourite: Purse, underdog: Purse
) -> None:
    mechanic, gap = rules.petty_cash.mechanic, favourite.standing - underdog.standing
    spends = _("{team} spends from its treasury")
    underdog.petty_cash.add_unless_zero(_("Difference in current value"), gap)
    if mechanic == "difference_plus_spending" and not gap:
        favourite.allowance = underdog.allowance = 0
    elif mechanic == "difference_plus_spending":
        underdog.allowance = min(rules.petty_cash.underdog_top_up, underdog.allowance)
        underdog.petty_cash.add_unless_zero(spends.format(team=sheet.side(higher).name), favourite.to_pay)
    elif mechanic == "answering":
        # What a team has paid stays paid. It pays more only where the other's gold falls short.
        put_up = min(sheet.side(higher).declared, favourite.to_pay)
        answer = min(sheet.side(other(higher)).declared, underdog.to_pay)
        underdog.committed = max(answer, underdog.to_pay - gap - put_up)
        favourite.committed = max(put_up, favourite.to_pay - underdog.committed)
        underdog.petty_cash.add_unless_zero(spends.format(team=sheet.side(higher).name), favourite.committed)
        favourite.petty_cash.add_unless_zero(
            spends.format(team=sheet.side(other(higher)).name), underdog.from_treasury
        )


def in_order_of_buying(rules: Ruleset, sheet: Sheet) -> list[SideName]:
    both = purses(rules, sheet)
    return sorted(SIDES, key=lambda side: -both[side].standing)


def value_at_kick_off(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return the team's value, with the gold that it put up itself in editions where that counts."""
    purse = purses(rules, sheet)[side]
    return purse.value.total + (purse.from_treasury if rules.petty_cash.mechanic == "answering" else 0)


def known_value(rules: Ruleset, sheet: Sheet, side: SideName) -> int | None:
    return sheet.side(side).recorded_value if sheet.imported else match_value(rules, sheet, side).total


def match_value(rules: Ruleset, sheet: Sheet, side: SideName) -> Working:
    if sheet.imported:
        working = Working()
        working.add_unless_zero(_("As recorded"), sheet.side(side).recorded_value or 0)
        return working
    working = current_value(rules, sheet.side(side).team, lineup.first_journeymen(rules, sheet, side))
    for free in market.free_inducements(rules, sheet, side):
        share = rules.round_down(free.cost * rules.grounds.free_inducement_percent // 100)
        working.add(_("Free at home: {name}").format(name=free.name), share)
    return working


def priced(rules: Ruleset, sheet: Sheet, side: SideName) -> list[tuple[Message, int, bool]]:
    """Return each purchase with its list price, and whether it is a famous name that a stadium can
    discount.
    """
    own = sheet.side(side)
    offers = market.inducement_offers(rules, own.team)
    lines = [
        (
            message("times", count=count, what=Term(offers[key].inducement.name)),
            count * offers[key].cost,
            bool(offers[key].inducement.group),
        )
        for key, count in own.preparation.inducements.items()
    ]
    for key in own.preparation.stars:
        members = market.hired_together(rules, rules.stars[key])
        lines.append((term(market.hire_name(members)), market.hire_cost(members), True))
    for hire in own.preparation.mercenaries:
        position = rules.races[own.team.race].positions[hire.position]
        label = message(
            "mercenary_with_skill" if hire.skill else "mercenary_hired",
            position=Term(position.name),
            skill=Term(hire.skill or ""),
        )
        lines.append((label, market.mercenary_cost(rules, own.team, hire), True))
    return lines


def basket(rules: Ruleset, sheet: Sheet, side: SideName) -> Working:
    """Return what the side has bought, line by line, with any discounts."""
    working, found = Working(), stadium.attribute(rules, sheet)
    discounts = iter(sheet.side(side).discounts)
    for label, price, is_famous in priced(rules, sheet, side):
        working.add(label, price)
        if is_famous and rules.stadiums and found and found.discount_dice:
            # The price never falls below one pip.
            per_pip = rules.stadiums.per_pip
            working.add_unless_zero(
                term(found.name), -max(0, min(next(discounts, 0) * per_pip, price - per_pip))
            )
    return working


def check_spending(rules: Ruleset, sheet: Sheet) -> None:
    # The favourite first: what it overspends would otherwise pass for the underdog's petty cash.
    for side, purse in sorted(purses(rules, sheet).items(), key=lambda pair: -pair[1].standing):
        own = sheet.side(side)
        if purse.basket.total > purse.budget or purse.from_treasury > purse.allowance:
            wording = _("{team} can spend {budget} on inducements, and its purchases come to {cost}.")
            words = wording.format(team=own.name, budget=gold(purse.budget), cost=gold(purse.basket.total))
            if purse.role == "level" and rules.petty_cash.mechanic == "difference_plus_spending":
                words += " " + _("Teams of equal value get no petty cash and may not use their treasuries.")
            raise RuleError("not_enough_gold", words, "inducements")
        bought = sum(item.gives_prayer for item in market.held_inducements(rules, sheet, side))
        has_more = (
            len(own.prayers) > bought + purse.prayers_due or len(own.handicaps) > purse.handicap_results_due
        )
        if has_more and rules.results[sheet.result].played:
            wording = _(
                "{team} would have more prayers or handicap results than it is due. Take one away first."
            )
            raise RuleError("too_many_results", wording.format(team=own.name), "inducements")
