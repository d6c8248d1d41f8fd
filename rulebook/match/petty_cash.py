"""What each side may spend on inducements, and who pays for what it bought."""

from typing import Literal

from pydantic import BaseModel, computed_field

from rulebook.errors import RuleError
from rulebook.match import lineup, market
from rulebook.match.sheet import SIDES, Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.team.value import current_value
from rulebook.text import _, gold
from rulebook.working import Working


class Purse(BaseModel):
    role: Literal["favourite", "underdog", "level"] = "level"
    value: Working
    handicap: int = 0
    petty_cash: Working = Working()
    #: The most that the treasury may add.
    allowance: int = 0
    basket: Working

    @computed_field  # type: ignore[prop-decorator]
    @property
    def budget(self) -> int:
        return self.handicap + self.petty_cash.total + self.allowance

    @computed_field  # type: ignore[prop-decorator]
    @property
    def from_treasury(self) -> int:
        return max(0, self.basket.total - self.handicap - self.petty_cash.total)


def purses(rules: Ruleset, sheet: Sheet) -> dict[SideName, Purse]:
    both = {
        side: Purse(
            value=match_value(rules, sheet, side),
            handicap=sheet.side(side).handicap,
            basket=basket(rules, sheet, side),
        )
        for side in SIDES
    }
    higher = max(SIDES, key=lambda side: both[side].value.total)
    favourite, underdog = both[higher], both[other(higher)]
    if gap := favourite.value.total - underdog.value.total:
        favourite.role, underdog.role = "favourite", "underdog"
        favourite.allowance = sheet.side(higher).team.treasury
        underdog.allowance = min(rules.petty_cash.underdog_top_up, sheet.side(other(higher)).team.treasury)
        underdog.petty_cash.add(_("Difference in current value"), gap)
        spent = _("{team} spends from its treasury").format(team=sheet.side(higher).name)
        underdog.petty_cash.add_unless_zero(spent, favourite.from_treasury)
    return both


def match_value(rules: Ruleset, sheet: Sheet, side: SideName) -> Working:
    working = current_value(rules, sheet.side(side).team, lineup.first_journeymen(rules, sheet, side))
    for free in market.free_inducements(rules, sheet, side):
        share = rules.round_down(free.cost * rules.grounds.free_inducement_percent // 100)
        working.add(_("Free at home: {name}").format(name=free.name), share)
    return working


def basket(rules: Ruleset, sheet: Sheet, side: SideName) -> Working:
    own = sheet.side(side)
    offers = market.inducement_offers(rules, own.team)
    working = Working()
    for key, count in own.preparation.inducements.items():
        working.add(f"{count} × {offers[key].inducement.name}", count * offers[key].cost)
    for key in own.preparation.stars:
        members = market.act(rules, rules.stars[key])
        working.add(market.act_name(members), market.act_cost(members))
    for hire in own.preparation.mercenaries:
        position = rules.races[own.team.race].positions[hire.position]
        label = _("Mercenary {position}").format(position=position.name) + (
            f" + {hire.skill}" if hire.skill else ""
        )
        working.add(label, market.mercenary_cost(rules, own.team, hire))
    return working


def check_spending(rules: Ruleset, sheet: Sheet) -> None:
    # The favourite first: what it overspends would otherwise pass for the underdog's petty cash.
    for side, purse in sorted(purses(rules, sheet).items(), key=lambda pair: pair[1].role):
        if purse.basket.total > purse.budget:
            message = _("{team} can spend {budget} on inducements, and its purchases come to {cost}.")
            words = message.format(
                team=sheet.side(side).name, budget=gold(purse.budget), cost=gold(purse.basket.total)
            )
            if purse.role == "level":
                words += " " + _("Teams of equal value get no petty cash and may not use their treasuries.")
            raise RuleError("not_enough_gold", words, "inducements")
