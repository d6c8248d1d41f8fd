"""Which inducements, stars and mercenaries a team may have, and at what price."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.errors import RuleError
from rulebook.match.pre_match import home_ground, stadium
from rulebook.match.sheet import Mercenary, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Inducement
from rulebook.schema.roster import Star
from rulebook.team.limits import qualifies
from rulebook.team.state import TeamState
from rulebook.text import _


@dataclass(frozen=True)
class Offer:
    """Gives the price and the limit of an inducement for one team."""

    inducement: Inducement
    cost: int
    max: int


def inducement_offers(rules: Ruleset, team: TeamState) -> dict[str, Offer]:
    names, race = set(team.affiliations(rules)), rules.races[team.race]
    offers = {}
    for item in rules.inducements.values():
        if item.banned or not qualifies(names, item.only_for):
            continue
        if item.only_tiers and race.tier not in item.only_tiers:
            continue
        if item.needs_no_apothecary if race.apothecary else item.needs_apothecary_access:
            continue
        deals = [deal for deal in item.deals if names & set(deal.teams)]
        cost = min((deal.cost for deal in deals if deal.cost is not None), default=item.cost)
        limit = max((deal.max for deal in deals if deal.max is not None), default=item.max)
        offers[item.key] = Offer(item, cost, limit)
    return offers


def group_problems(rules: Ruleset, counts: dict[str, int], code: str) -> Iterator[RuleError]:
    """Yield a problem for each group of inducements, such as wizards, that is over its shared limit."""
    for group, limit in rules.inducement_groups.items():
        if sum(count for key, count in counts.items() if rules.inducements[key].group == group) > limit:
            wording = _("A team may have {limit} of the kind “{group}” at most.")
            yield RuleError(code, wording.format(limit=limit, group=group), "inducements")


def free_inducements(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Inducement]:
    offers = inducement_offers(rules, sheet.side(side).team)
    firsts = (
        next((key for key in facility.free_inducement if key in offers), None)
        for facility in home_ground.facilities(rules, sheet, side)
    )
    return [rules.inducements[key] for key in firsts if key]


def stadium_inducements(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Inducement]:
    """Return the stadium's free inducements. Unlike a home ground's, they are outside limits and values."""
    if (found := stadium.attribute(rules, sheet)) is None:
        return []
    offers = inducement_offers(rules, sheet.side(side).team)
    return [rules.inducements[key] for key in found.free_inducement if key in offers][:1] * found.free_count


def held_inducements(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Inducement]:
    """Return an item for each inducement that the side has, bought or free."""
    bought = sheet.side(side).preparation.inducements
    items = [rules.inducements[key] for key, count in bought.items() for _ in range(count)]
    return items + free_inducements(rules, sheet, side) + stadium_inducements(rules, sheet, side)


def plays_for(star: Star, affiliations: list[str]) -> bool:
    return qualifies(affiliations, star.plays_for, star.not_for)


def hired_together(rules: Ruleset, star: Star) -> list[Star]:
    """Return the star, or both of a pair. The one who carries the price comes first."""
    members = [star, rules.stars[star.pair_with]] if star.pair_with else [star]
    return sorted(members, key=lambda member: (-member.cost, member.key))


def star_offers(rules: Ruleset, team: TeamState) -> list[list[Star]]:
    names = team.affiliations(rules)
    acts = (hired_together(rules, star) for star in rules.stars.values() if plays_for(star, names))
    return list({members[0].key: members for members in acts if not is_banned(members)}.values())


def is_banned(members: list[Star]) -> bool:
    return any(member.banned for member in members)


def may_hire(rules: Ruleset, sheet: Sheet) -> bool:
    """Return whether stars and mercenaries may be hired for this match."""
    return rules.finals.hires or not sheet.is_final


def hire_name(members: list[Star]) -> str:
    return " & ".join(member.name for member in members)


def hire_cost(members: list[Star]) -> int:
    return sum(member.cost for member in members)


def mercenary_cost(rules: Ruleset, team: TeamState, hire: Mercenary) -> int:
    fee = rules.races[team.race].positions[hire.position].cost
    return fee + rules.mercenaries.surcharge + (rules.mercenaries.skill_price if hire.skill else 0)
