"""What a tournament roster's added skills cost, and the caps on them."""

from collections import Counter
from collections.abc import Iterator

from rulebook.errors import RuleError
from rulebook.schema.roster import Skill
from rulebook.team.advancing.skills import access
from rulebook.team.state import PlayerState
from rulebook.text import _
from rulebook.tournament.roster import TournamentRoster
from rulebook.tournament.schema import AddedSkills, Allowance


def added_skills(roster: TournamentRoster, player: PlayerState) -> list[Skill]:
    return [roster.rules.skill(gain.skill) for gain in player.advancements if gain.skill]


def skill_price(prices: AddedSkills, player: PlayerState, skill: Skill) -> float:
    """Return the price of a skill that is the player's first."""
    price = prices.primary if access(player, skill) == "primary" else prices.secondary
    return price + prices.elite_surcharge if skill.elite else price


def skills_cost(roster: TournamentRoster, player: PlayerState) -> float:
    prices, added = roster.pack.skills, added_skills(roster, player)
    stacked = len(added[1:])
    return sum(skill_price(prices, player, skill) for skill in added) + stacked * prices.stack_surcharge


def most_per_player(terms: AddedSkills, allowance: Allowance) -> int:
    return min(terms.max_per_player, 1) if allowance.max_stacked == 0 else terms.max_per_player


def skill_problems(roster: TournamentRoster, allowance: Allowance) -> Iterator[RuleError]:
    terms, stars = roster.pack.skills, roster.pack.stars
    secondaries = stacks = 0
    elite: Counter[str] = Counter()
    for player in roster.team.roster:
        added = added_skills(roster, player)
        own_secondaries = sum(access(player, skill) == "secondary" for skill in added)
        secondaries += own_secondaries
        stacks += len(added) > 1
        elite.update(skill.name for skill in added if skill.elite)
        if len(added) < len(player.advancements):
            message = _("{player} has an improved characteristic, and only skills can be added.")
            yield _problem("characteristic", message, player=player.label)
        if len(added) > most_per_player(terms, allowance):
            message = _("Added skills: a player may have {limit} at most, and {player} has {count}.")
            limit = most_per_player(terms, allowance)
            yield _problem("skills_per_player", message, limit=limit, player=player.label, count=len(added))
        if len(added) > 1 and own_secondaries and not terms.stacks_hold_secondaries:
            message = _("{player} has more than one added skill, so none of them may be a secondary.")
            yield _problem("stack_with_secondary", message, player=player.label)
    if allowance.max_secondaries is not None and secondaries > allowance.max_secondaries:
        message = _("Secondary skills: this team may have {limit} at most, and has {count}.")
        yield _problem("secondary_limit", message, limit=allowance.max_secondaries, count=secondaries)
    # Where no one may stack, each such player has been named already.
    if allowance.max_stacked and stacks > allowance.max_stacked:
        message = _(
            "Players with more than one added skill: this team may have {limit} at most, and has {count}."
        )
        yield _problem("stack_limit", message, limit=allowance.max_stacked, count=stacks)
    for name, count in elite.items():
        if terms.max_elite_copies is not None and count > terms.max_elite_copies:
            message = _(
                "Players with {skill} added: a team may have {limit} at most, and this one has {count}."
            )
            yield _problem("elite_copies", message, skill=name, limit=terms.max_elite_copies, count=count)
    if roster.stars and stars.bar_secondaries and secondaries:
        yield _problem("star_bars_secondary", _("A team with a star may have no secondary skills."))
    if roster.stars and stars.bar_stacks and stacks:
        yield _problem(
            "star_bars_stack", _("In a team with a star, no player may have more than one added skill.")
        )


def _problem(code: str, message: str, **words: object) -> RuleError:
    return RuleError(code, message.format(**words), "players")
