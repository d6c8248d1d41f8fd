"""Building next season's team from a budget that last season earned."""

from collections.abc import Callable

from pydantic import BaseModel, Field

from rulebook.errors import RuleError, within
from rulebook.inputs import Input, Key, Quantity
from rulebook.messages import Gold, Term, message
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.schema.ruleset import find_position
from rulebook.team import effects as fx
from rulebook.team import hiring, limits
from rulebook.team.between_seasons import surplus
from rulebook.team.drafting import captaincy, draft
from rulebook.team.drafting.roster_list import read_choices
from rulebook.team.state import PlayerState, TeamState
from rulebook.team.value import staff_price
from rulebook.text import _, gold
from rulebook.working import Working


class Terms(BaseModel):
    """Holds one team's season, and what the commissioner set for the redraft.

    They are stored in its journal.
    """

    played: int
    won: int
    drawn: int
    friendlies: int = 0
    touchdowns: int = 0
    casualties: int = 0
    cap: int | None
    keeps_fans: bool
    #: These players were retired when the season ended.
    retired: list[str] = []
    above_cap: surplus.Surplus | None = None


class RedraftList(Input):
    keep: list[Key] = Field([], max_length=99, description="The ids of the players who return.")
    hire: list[hiring.Signing] = Field([], max_length=99)
    staff: dict[Key, Quantity] = Field({}, description="All of it is paid for again, at the draft's prices.")
    fans: Quantity | None = None
    choices: dict[Key, Key] = Field({}, description="A new league, where the race picks one.")
    captain: Key | None = Field(None, description="A returning player's id, or the position of a new player.")
    cures: list[Key] = Field(
        [], max_length=99, description="Injuries to cure with gold above the cap, by key."
    )
    extra_fans: Quantity = Field(0, description="Bought with gold above the cap.")


def funds(rules: Ruleset, team: TeamState, terms: Terms) -> Working:
    """Return the team's redraft budget, line by line."""
    rates, working = rules.off_season.redraft, Working()
    working.add(message("redraft_base"), rates.base + rules.races[team.race].extra_budget)
    working.add_unless_zero(message("treasury"), team.treasury)
    for label, count, rate in (
        (message("fixtures_played"), terms.played, rates.per_game),
        (message("friendlies_played"), terms.friendlies, rates.per_friendly),
        (message("touchdowns"), terms.touchdowns, rates.per_touchdown),
        (message("casualties"), terms.casualties, rates.per_casualty),
        (message("fixtures_won"), terms.won, rates.per_win),
        (message("fixtures_drawn"), terms.drawn, rates.per_draw),
    ):
        working.add_unless_zero(message("times_rate", what=label, count=count, rate=Gold(rate)), count * rate)
    if terms.cap is not None and working.total > terms.cap:
        working.add(message("over_redraft_cap", cap=Gold(terms.cap)), terms.cap - working.total)
    return working


def excess(rules: Ruleset, team: TeamState, terms: Terms) -> int:
    """Return the gold that the redraft's cap takes from the team."""
    return funds(rules, team, terms.model_copy(update={"cap": None})).total - funds(rules, team, terms).total


def return_price(rules: Ruleset, player: PlayerState) -> int:
    rates = rules.off_season.redraft
    has_agent = player.wants_to_retire or not rates.retirement_dice
    return player.worth(rules) + (rates.agent_fee * player.seasons if has_agent else 0)


def free_fans(rules: Ruleset, team: TeamState, terms: Terms) -> int:
    return (
        team.fans if terms.keeps_fans or rules.off_season.redraft.carries_fans else rules.draft.starting_fans
    )


def most_fans(rules: Ruleset, team: TeamState, terms: Terms) -> int:
    free = free_fans(rules, team, terms)
    return free if rules.off_season.redraft.carries_fans else max(free, rules.draft.max_fans)


def check(
    rules: Ruleset, team: TeamState, terms: Terms, listed: RedraftList, new_id: Callable[[], str]
) -> tuple[draft.Draft, fx.Change]:
    """Return the team that the list makes with every limit that it breaks, and the change that
    leads there.
    """
    budget, race = funds(rules, team, terms), rules.races[team.race]
    effects = _players(rules, team, listed, budget, new_id) + _sideline(rules, team, terms, listed, budget)
    bought = surplus.spend(
        terms.above_cap, excess(rules, team, terms), team, listed.keep, listed.cures, listed.extra_fans
    )
    effects += bought.effects
    effects.append(fx.Founded(race=team.race, choices=_choices(rules, team, listed)))
    effects.append(fx.paid_in(budget.total - team.treasury))
    released = [player.id for player in team.roster if player.id not in listed.keep]
    effects.insert(
        0,
        fx.Assumed(
            treasury=team.treasury, fans=team.fans, staff=team.staff, kept=listed.keep, released=released
        ),
    )
    after = fx.fold(effects, team)
    problems = [
        *limits.squad_problems(rules, _without_withdrawn(race, listed), after.roster),
        *limits.team_staff_problems(rules, after, after.staff),
        *limits.cap_problems(rules, after),
    ]
    if listed.extra_fans and after.fans > rules.fans.max:
        wording = _("{fans}: a team has {limit} at most.").format(fans=rules.fans.name, limit=rules.fans.max)
        problems.append(RuleError("fans_limit", wording, "extra_fans"))
    if listed.captain:
        effects += _captain(rules, team, after, listed.captain)
    if budget.total < 0:
        problems.append(
            RuleError(
                "over_budget", _("The redraft is {over} over its budget.").format(over=gold(-budget.total))
            )
        )
    checked = draft.Draft(after, budget, problems, list(draft.still_missing(rules, after)))
    # A journal entry's working adds up to its change in gold.
    working = Working(lines=list(budget.lines))
    working.add_unless_zero(message("less_old_treasury"), -team.treasury)
    return checked, fx.Change(
        summary=message("team_redrafted", count=len(after.roster)),
        effects=effects,
        working=working,
        notes=bought.notes,
    )


def redraft(
    rules: Ruleset, team: TeamState, terms: Terms, listed: RedraftList, new_id: Callable[[], str]
) -> fx.Change:
    """Return the change that redrafts the team, and refuse a list that breaks a limit."""
    checked, change = check(rules, team, terms, listed, new_id)
    limits.refuse_any([*checked.problems, *checked.missing])
    return change


def _without_withdrawn(race: Race, listed: RedraftList) -> Race:
    """Return the race without the limit on withdrawn positions, whose players can return though no one can be
    hired.
    """
    hired = {find_position(race, signing.position).key for signing in listed.hire}
    positions = {key: each for key, each in race.positions.items() if each.max or key in hired}
    return race.model_copy(update={"positions": positions})


def _players(
    rules: Ruleset, team: TeamState, listed: RedraftList, budget: Working, new_id: Callable[[], str]
) -> list[fx.Effect]:
    kept = {player_id: team.player(player_id, "keep") for player_id in listed.keep}
    effects: list[fx.Effect] = [
        fx.MadeCaptain(player=p.id, skill=None) for p in team.players.values() if p.captain
    ]
    effects += [
        fx.Left(player=player.id, reason="released") for player in team.roster if player.id not in kept
    ]
    for player in kept.values():
        fee = return_price(rules, player) - player.worth(rules)
        label = message(
            "value_and_agents_fee", player=player.mention, value=Gold(player.worth(rules)), fee=Gold(fee)
        )
        budget.add(label if fee else player.mention, -return_price(rules, player))
    squad = TeamState(players=kept)
    for place, signing in enumerate(listed.hire):
        with within(f"hire.{place}"):
            position = find_position(rules.races[team.race], signing.position)
            number = squad.free_number() if signing.number is None else signing.number
            hiring.check_number(squad, number)
        rookie = PlayerState(id=new_id(), name=signing.name, number=number, profile=position.profile())
        squad.players[rookie.id] = rookie
        effects.append(fx.Joined(newcomer=rookie))
        budget.add(rookie.mention, -position.cost)
    return effects


def _sideline(
    rules: Ruleset, team: TeamState, terms: Terms, listed: RedraftList, budget: Working
) -> list[fx.Effect]:
    wanted = {
        hiring.staff_item(rules, name, f"staff.{name}").key: count for name, count in listed.staff.items()
    }
    effects: list[fx.Effect] = []
    for item in rules.staff.values():
        count, price = wanted.get(item.key, 0), staff_price(rules, team.race, item)
        budget.add_unless_zero(
            message("times_rate", what=Term(item.plural), count=count, rate=Gold(price)), -count * price
        )
        if change := count - team.staff.get(item.key, 0):
            effects.append(fx.Staffed(item=item.key, change=change))
    free = free_fans(rules, team, terms)
    fans, most = free if listed.fans is None else listed.fans, most_fans(rules, team, terms)
    if not free <= fans <= most:
        wording = _("{fans}: this redraft allows {low} to {high}.")
        raise RuleError("fans_limit", wording.format(fans=rules.fans.name, low=free, high=most), "fans")
    budget.add_unless_zero(
        message(
            "times_rate", what=Term(rules.fans.name), count=fans - free, rate=Gold(rules.draft.fan_price)
        ),
        (free - fans) * rules.draft.fan_price,
    )
    return [*effects, fx.Counted(total="fans", change=fans - team.fans)]


def _choices(rules: Ruleset, team: TeamState, listed: RedraftList) -> dict[str, str]:
    choices = {**team.choices, **read_choices(rules.races[team.race], listed.choices)}
    for key in rules.off_season.redraft.kept_choices:
        if key in team.choices and choices[key] != team.choices[key]:
            raise RuleError(
                "choice_is_final", _("{name} is for good.").format(name=team.choices[key]), f"choices.{key}"
            )
    return choices


def _captain(rules: Ruleset, before: TeamState, after: TeamState, named: str) -> list[fx.Effect]:
    meant = (
        p for p in after.roster if p.id == named or (p.id not in before.players and p.profile.key == named)
    )
    if (player := next(meant, None)) is None:
        raise RuleError("cannot_be_captain", _("The captain must be on the new roster."), "captain")
    if problem := captaincy.candidate_problem(rules, after, player):
        raise problem
    terms = captaincy.terms(rules, after)
    return [fx.MadeCaptain(player=player.id, skill=terms.skill if terms else None)]
