"""Founding a team: drafting a new one, or entering one that has played before."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulebook.errors import RuleError
from rulebook.messages import Gold, Term, Text, message
from rulebook.schema import Ruleset
from rulebook.team import limits
from rulebook.team.drafting.roster_list import ReadRoster, RosterList, read_list
from rulebook.team.effects import Change, Counted, Effect, FacilityBuilt, Founded, Joined, Staffed, paid_in
from rulebook.team.state import TeamState
from rulebook.team.value import staff_price
from rulebook.text import _, gold, listing, ngettext
from rulebook.working import Working


@dataclass
class Draft:
    """Holds a drafted team with its budget, the limits that it breaks and what it lacks."""

    team: TeamState
    #: This is the budget, less everything bought.
    budget: Working
    #: The draft breaks these limits, and is refused if there are any.
    problems: list[RuleError]
    #: The draft still needs these before it can play. Such a draft can be saved.
    missing: list[RuleError]


def check_draft(rules: Ruleset, listed: RosterList, new_id: Callable[[], str]) -> Draft:
    reading = read_list(rules, listed, new_id)
    problems = reading.problems
    if listed.has_a_past:
        wording = _("A new team has no skills, SPP, injuries, gold or ground of its own yet.")
        problems.insert(0, RuleError("not_a_rookie_team", wording, "players"))
    problems += purchase_problems(rules, reading.team)
    return Draft(
        reading.team, budget(rules, reading.team), problems, list(still_missing(rules, reading.team))
    )


def budget(rules: Ruleset, team: TeamState) -> Working:
    """Return the draft budget less every purchase, line by line."""
    working = Working()
    working.add(message("draft_budget"), rules.draft.budget)
    race = rules.races[team.race]
    working.add_unless_zero(message("draft_extra_budget", race=Term(race.name)), race.extra_budget)
    for (name, cost), count in Counter((p.profile.name, p.profile.cost) for p in team.roster).items():
        working.add(message("times_rate", what=Term(name), count=count, rate=Gold(cost)), -count * cost)
    for key, count in team.staff.items():
        price = staff_price(rules, team.race, rules.staff[key])
        working.add(
            message("times_rate", what=Term(rules.staff[key].plural), count=count, rate=Gold(price)),
            -count * price,
        )
    bought = max(0, team.fans - rules.draft.starting_fans)
    price = rules.draft.fan_price
    working.add_unless_zero(
        message("times_rate", what=Term(rules.fans.name), count=bought, rate=Gold(price)), -bought * price
    )
    return working


def purchase_problems(rules: Ruleset, team: TeamState) -> Iterator[RuleError]:
    if (race := rules.races[team.race]).banned:
        yield RuleError("banned", _("{name} is banned in this league.").format(name=race.name), "race")
    yield from limits.cap_problems(rules, team)
    if team.fans > rules.draft.max_fans:
        wording = _("{fans}: a new team may have {limit} at most.")
        yield RuleError(
            "fans_limit", wording.format(fans=rules.fans.name, limit=rules.draft.max_fans), "fans"
        )
    if (left := budget(rules, team).total) < 0:
        wording = _("The draft costs {cost}, which is {over} over the budget of {budget}.")
        whole = rules.draft.budget + race.extra_budget
        yield RuleError(
            "over_budget", wording.format(cost=gold(whole - left), over=gold(-left), budget=gold(whole))
        )


def still_missing(rules: Ruleset, team: TeamState) -> Iterator[RuleError]:
    yield from line_up_problems(rules, team)
    yield from _open_choices(rules, team)


def obstacles(rules: Ruleset, team: TeamState) -> list[RuleError]:
    """Return why a saved draft cannot play. The rules may have changed since it was saved."""
    race = rules.races[team.race]
    withdrawn = [
        RuleError(
            "unknown_position",
            _("{player} has a position that is no longer in the rules.").format(player=player.label),
            "players",
        )
        for player in team.roster
        if player.profile.key not in race.positions
    ]
    limited = [
        *limits.squad_problems(rules, race, team.roster),
        *limits.staff_problems(rules, race, team.staff),
    ]
    return [*withdrawn, *limited, *purchase_problems(rules, team), *still_missing(rules, team)]


def line_up_problems(rules: Ruleset, team: TeamState, stars: int = 0) -> Iterator[RuleError]:
    count, trait = len(team.roster) + stars, rules.draft.minority_trait
    if count < rules.draft.min_players:
        wording = ngettext(
            "A new team needs at least {limit} player; this one has {count}.",
            "A new team needs at least {limit} players; this one has {count}.",
            rules.draft.min_players,
        )
        yield RuleError(
            "too_few_players", wording.format(limit=rules.draft.min_players, count=count), "players"
        )
    if trait and (held := sum(player.has(trait) for player in team.roster)) > count - held:
        wording = _("A new team may not have more players with {trait} ({held}) than without ({others}).")
        yield RuleError(
            "too_many_minor", wording.format(trait=trait, held=held, others=count - held), "players"
        )


def _open_choices(rules: Ruleset, team: TeamState) -> Iterator[RuleError]:
    for choice in rules.races[team.race].choices.values():
        if choice.key not in team.choices:
            wording = _("{what}: pick one of {options}.").format(
                what=choice.name, options=listing(choice.options)
            )
            yield RuleError("choice_missing", wording, f"choices.{choice.key}")


def draft(rules: Ruleset, listed: RosterList, new_id: Callable[[], str]) -> Change:
    """Return the change that founds a team, and refuse a list that breaks a limit."""
    checked = check_draft(rules, listed, new_id)
    limits.refuse_any(checked.problems)
    return priced_draft(rules, checked.team)


def priced_draft(rules: Ruleset, team: TeamState) -> Change:
    """Price a draft under today's rules.

    A draft that a smaller budget has overtaken keeps its players, but cannot play until it is trimmed.
    """
    positions, team = rules.races[team.race].positions, team.model_copy(deep=True)
    for player in team.roster:
        if player.profile.key in positions:
            player.profile = positions[player.profile.key].profile()
    team.fans = max(team.fans, rules.draft.starting_fans)
    left = budget(rules, team)
    if left.total >= 0:
        left.add_unless_zero(message("starting_grant"), rules.draft.grant)
    return Change(
        summary=message("team_drafted", count=len(team.roster)),
        effects=_founding(team, max(0, left.total)),
        working=left,
    )


def enter_existing(rules: Ruleset, listed: RosterList, new_id: Callable[[], str]) -> Change:
    """Enter a team from another league or from paper. No budget applies, but every lasting limit does."""
    return enter_read(rules, read_list(rules, listed, new_id))


def enter_read(rules: Ruleset, reading: ReadRoster, before: TeamState | None = None) -> Change:
    """Enter an existing team from a list that has been read.

    An odd sum of gold that the team had `before` may stay.
    """
    team = reading.team
    limits.refuse_any([*reading.problems, *_open_choices(rules, team)])
    if not team.roster:
        raise RuleError("too_few_players", _("List the team's players."), "players")
    for purse in ("treasury", "fund"):
        if getattr(team, purse) != getattr(before, purse, None):
            limits.check_gold_step(rules, getattr(team, purse), purse)
    return Change(
        summary=message("team_entered", count=len(team.roster)),
        effects=_founding(team, team.treasury),
    )


def enter_imported(team: TeamState, source: str, notes: list[Text]) -> Change:
    """Enter a team as its file has it, whatever limits it breaks. A debt is written off."""
    working = Working()
    if team.treasury < 0:
        working.add(message("treasury_in_file"), team.treasury)
        working.add(message("debt_written_off"), -team.treasury)
    return Change(
        summary=message("team_imported", file=source, count=len(team.roster)),
        effects=_founding(team, max(0, team.treasury)),
        working=working,
        notes=notes,
    )


def _founding(team: TeamState, treasury: int) -> list[Effect]:
    effects: list[Effect] = [Founded(race=team.race, choices=team.choices), paid_in(treasury)]
    totals = [
        Counted(total="fans", change=team.fans),
        Counted(total="ground", change=team.ground),
        Counted(total="fund", change=team.fund),
    ]
    effects += [total for total in totals if total.change]
    effects += [Staffed(item=item, change=count) for item, count in team.staff.items()]
    effects += [FacilityBuilt(facility=key) for key in team.facilities]
    return effects + [Joined(newcomer=player) for player in team.roster]
