"""Whether a roster is legal under a rules pack."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.schema import Ruleset
from rulebook.team.drafting import draft
from rulebook.team.state import TeamState
from rulebook.text import _
from rulebook.tournament.added_skills import skill_problems
from rulebook.tournament.inducements import inducement_problems
from rulebook.tournament.purses import Purse, Purses, purse_problems, purses_of
from rulebook.tournament.roster import TournamentList, TournamentRoster, admission_problem, read_roster
from rulebook.tournament.schema import RulesPack
from rulebook.tournament.stars import star_problems
from rulebook.working import Working


@dataclass
class Verdict:
    roster: TournamentRoster
    #: This is None for a roster whose race or package the pack does not have.
    purses: Purses | None
    problems: list[RuleError]

    @property
    def purses_in_use(self) -> list[Purse]:
        if (purses := self.purses) is None:
            return []
        return (
            [purses.team, purses.skills, purses.flowing]
            if purses.flowing.limit
            else [purses.team, purses.skills]
        )

    def value(self, reckoning: Callable[[Ruleset, TeamState], Working]) -> int:
        """Return the team value or the current value, with the stars' fees. Added skills add nothing."""
        team = self.roster.team.model_copy(deep=True)
        for player in team.roster:
            player.advancements = []
        return reckoning(self.roster.rules, team).total + sum(map(market.hire_cost, self.roster.hires))


def check_roster(pack: RulesPack, listed: TournamentList) -> Verdict:
    roster = read_roster(pack, listed)
    problems = [*roster.edition_problems, *_size_problems(roster), *_past_problems(roster)]
    if (allowance := roster.allowance) is None:
        return Verdict(roster, None, [admission_problem(roster), *problems])
    purses = purses_of(roster, allowance)
    problems += skill_problems(roster, allowance)
    problems += star_problems(roster, allowance)
    problems += inducement_problems(roster)
    problems += purse_problems(roster, purses)
    return Verdict(roster, purses, problems)


def _size_problems(roster: TournamentRoster) -> Iterator[RuleError]:
    limits, regulars = roster.rules.draft, len(roster.team.roster)
    stars = sum(map(len, roster.hires))
    yield from draft.line_up_problems(roster.rules, roster.team, stars)
    if regulars <= limits.max_players < regulars + stars:
        message = _("A team may have {limit} players at most, stars included; this makes {count}.")
        yield RuleError(
            "squad_full", message.format(limit=limits.max_players, count=regulars + stars), "players"
        )
    if regulars < limits.min_players <= regulars + stars and not roster.pack.stars.count_toward_minimum:
        message = _("A team needs {limit} players before it hires a star; this one has {count}.")
        yield RuleError(
            "stars_before_minimum", message.format(limit=limits.min_players, count=regulars), "players"
        )


def _past_problems(roster: TournamentRoster) -> Iterator[RuleError]:
    team = roster.team
    if team.ground or team.facilities or team.fund:
        yield RuleError("has_a_past", _("A tournament team has no ground or building fund."), "ground")
    for player in team.roster:
        if player.spp_earned or player.injuries or player.traits or not player.is_available:
            message = _("{player} has SPP, an injury or a gained trait, and a tournament player has none.")
            yield RuleError("has_a_past", message.format(player=player.label), "players")
