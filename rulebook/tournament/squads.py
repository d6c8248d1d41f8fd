"""The rules that hold between the rosters of one squad."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.text import _, gold
from rulebook.tournament.schema import RulesPack, SquadRules
from rulebook.tournament.verdict import Verdict


def squad_problems(pack: RulesPack, verdicts: Sequence[Verdict]) -> list[RuleError]:
    """Return what is wrong with the squad, and not with any roster by itself."""
    if (terms := pack.squads) is None:
        raise RuleError("no_squads", _("{pack} has no rules for squads.").format(pack=pack.name))
    problems = list(_repeats(terms, verdicts))
    if len(verdicts) != terms.size:
        message = _("A squad has {size} rosters; this one has {count}.")
        problems.append(RuleError("squad_size", message.format(size=terms.size, count=len(verdicts))))
    elif all(each.purses for each in verdicts):
        problems += _tier_problems(terms, verdicts)
    return problems


def _repeats(terms: SquadRules, verdicts: Sequence[Verdict]) -> Iterator[RuleError]:
    rosters = [each.roster for each in verdicts]
    races = Counter(each.rules.races[each.team.race].name for each in rosters)
    stars = Counter(market.hire_name(hire) for each in rosters for hire in each.hires)
    for name, count in races.items():
        if terms.races_differ and count > 1:
            message = _("A squad may have only one {race} team.")
            yield RuleError("squad_race_twice", message.format(race=name))
    for name, count in stars.items():
        if terms.stars_differ and count > 1:
            message = _("Only one team of a squad may hire {star}.")
            yield RuleError("squad_star_twice", message.format(star=name))


def _tier_problems(terms: SquadRules, verdicts: Sequence[Verdict]) -> Iterator[RuleError]:
    total = sum(each.roster.tier.number or 0 for each in verdicts if each.roster.tier)
    if total < terms.min_tier_sum:
        message = _("A squad's tiers must add up to {least} or more; these make {total}.")
        yield RuleError("squad_tier_sum", message.format(least=terms.min_tier_sum, total=total))
        return
    pool = terms.pool_by_tier_sum.get(total, 0)
    draws = [round(each.purses.flowing.overspent) for each in verdicts if each.purses]
    if terms.pool_by_tier_sum and sum(draws) > pool:
        message = _("The squad draws {drawn}, which is {over} more than its pool of {pool}.")
        words = message.format(drawn=gold(sum(draws)), over=gold(sum(draws) - pool), pool=gold(pool))
        yield RuleError("squad_pool", words)
    if pool and terms.all_must_draw and not all(draws):
        message = _("Every coach of the squad must draw something from its pool of {pool}.")
        yield RuleError("squad_pool_not_shared", message.format(pool=gold(pool)))
