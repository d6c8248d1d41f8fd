"""What a tournament roster spends from each purse, and whether it can pay."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from pydantic import BaseModel, computed_field

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.schema import Ruleset
from rulebook.team.drafting import draft
from rulebook.team.state import TeamState
from rulebook.text import _, gold, listing, ngettext
from rulebook.tournament import stars
from rulebook.tournament.added_skills import added_skills, skills_cost
from rulebook.tournament.roster import TournamentRoster
from rulebook.tournament.schema import Allowance, RulesPack


def in_unit(amount: float, unit: str) -> str:
    """Write a sum as a pack does: "20k", "1.5 points" or "6 SPP"."""
    if unit == "gold":
        return gold(round(amount))
    number = f"{amount:g}".replace("-", "−")
    if unit == "spp":
        return _("{number} SPP").format(number=number)
    # Half a point takes the plural, as none does.
    count = int(abs(amount)) if amount % 1 == 0 else 0
    return ngettext("{number} point", "{number} points", count).format(number=number)


class Purchase(BaseModel):
    label: str
    price: float


class Purse(BaseModel):
    name: str
    unit: str
    limit: float
    purchases: list[Purchase]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def spent(self) -> float:
        return sum(each.price for each in self.purchases)

    @property
    def left(self) -> float:
        return self.limit - self.spent

    @property
    def overspent(self) -> float:
        return max(0, -self.left)


@dataclass
class Purses:
    team: Purse
    skills: Purse
    #: This pays what the other two overspend. What it overspends itself is drawn from the squad's pool.
    flowing: Purse


def draft_purse(rules: Ruleset, team: TeamState) -> Purse:
    """Return a league's budget for a new team, and the players, staff and fans that it pays for."""
    lines = draft.budget(rules, team).lines
    bought = [Purchase(label=str(line.label), price=-line.amount) for line in lines if line.amount < 0]
    return _purse(_("Team gold"), "gold", sum(line.amount for line in lines if line.amount > 0), bought)


def purses_of(roster: TournamentRoster, allowance: Allowance) -> Purses:
    team = _purse(_("Team gold"), "gold", allowance.team_gold, _bought_with_gold(roster))
    skills = _purse(_("Skills"), roster.pack.skill_unit, allowance.skill_purse, _bought_as_skills(roster))
    overspends = [
        Purchase(label=each.name, price=each.overspent)
        for each in (team, skills)
        if each.overspent and each.unit == "gold"
    ]
    return Purses(team, skills, _purse(_("Flowing funds"), "gold", allowance.flowing_funds, overspends))


def _purse(name: str, unit: str, limit: float, purchases: Iterable[Purchase]) -> Purse:
    return Purse(name=name, unit=unit, limit=limit, purchases=list(purchases))


def _bought_with_gold(roster: TournamentRoster) -> Iterator[Purchase]:
    yield from draft_purse(roster.rules, roster.team).purchases
    for hire in roster.hires:
        yield Purchase(label=market.hire_name(hire), price=market.hire_cost(hire))
    offered = market.inducement_offers(roster.rules, roster.team)
    for key, count in roster.inducements.items():
        item = roster.rules.inducements[key]
        price = offered[key].cost if key in offered else item.cost
        yield Purchase(label=f"{item.name}: {count} × {gold(price)}", price=count * price)


def _bought_as_skills(roster: TournamentRoster) -> Iterator[Purchase]:
    for player in roster.team.roster:
        if names := listing(skill.name for skill in added_skills(roster, player)):
            yield Purchase(label=f"{player.label}: {names}", price=skills_cost(roster, player))
    for hire in roster.hires:
        if tax := stars.tax_on(roster, hire):
            yield Purchase(label=_("Tax on {star}").format(star=market.hire_name(hire)), price=tax)
    if tax := stars.tax_on_total_price(roster):
        yield Purchase(label=_("Tax on the stars' total price"), price=tax)


def largest_pool(pack: RulesPack, race: str) -> int:
    """Return the most that any squad with this race in it could have in its pool."""
    tier = pack.tier_of(race)
    if pack.squads is None or tier is None or tier.number is None:
        return 0
    sums, numbers = {tier.number}, {each.number or 0 for each in pack.tiers}
    for _squad_mate in range(pack.squads.size - 1):
        sums = {so_far + number for so_far, number in product(sums, numbers)}
    allowed = [total for total in sums if total >= pack.squads.min_tier_sum]
    return max((pack.squads.pool_by_tier_sum.get(total, 0) for total in allowed), default=0)


def purse_problems(roster: TournamentRoster, purses: Purses) -> Iterator[RuleError]:
    flowing = purses.flowing
    if pool := largest_pool(roster.pack, roster.team.race):
        if flowing.overspent > pool:
            message = _(
                "It needs {draw} from its squad's pool, which is {over} more than any squad of it could have."
            )
            draw, over = in_unit(flowing.overspent, "gold"), in_unit(flowing.overspent - pool, "gold")
            yield RuleError("total_gold", message.format(draw=draw, over=over))
        return
    named = {"team_gold": purses.team, "skill_budget": purses.skills}
    beyond_help = {code: purse for code, purse in named.items() if purse.overspent > flowing.limit}
    for code, purse in beyond_help.items():
        yield _overspent(code, purse, flowing.limit)
    if flowing.overspent and not beyond_help:
        yield _overspent("flowing_funds", flowing, 0)


def _overspent(code: str, purse: Purse, flowing_funds: float) -> RuleError:
    if flowing_funds:
        message = _(
            "{purse}: it spends {spent}, which is {over} more than {limit} and all the flowing funds."
        )
    else:
        message = _("{purse}: it spends {spent}, which is {over} more than {limit}.")
    sums = {"spent": purse.spent, "over": purse.overspent - flowing_funds, "limit": purse.limit}
    words = {name: in_unit(amount, purse.unit) for name, amount in sums.items()}
    return RuleError(code, message.format(purse=purse.name, **words))
