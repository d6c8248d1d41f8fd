"""The limits on what a team may hold, at the draft and ever after."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rulebook.errors import RuleError
from rulebook.messages import Term, message
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.team.effects import Change, fold
from rulebook.team.state import PlayerState, TeamState
from rulebook.team.value import team_value
from rulebook.text import _, gold


def refuse_any(problems: Iterable[RuleError]) -> None:
    if problem := next(iter(problems), None):
        raise problem


def qualifies(affiliations: Iterable[str], only_for: Sequence[str] = (), not_for: Sequence[str] = ()) -> bool:
    """Return whether a team with these affiliations qualifies. An empty `only_for` means any team."""
    names = set(affiliations)
    return (not only_for or not names.isdisjoint(only_for)) and names.isdisjoint(not_for)


def check_affordable(team: TeamState, what: str, price: int, field: str | None = None) -> None:
    if price > team.treasury:
        wording = _("{what} costs {price}; the treasury has {treasury}.")
        raise RuleError(
            "not_enough_gold",
            wording.format(what=what, price=gold(price), treasury=gold(team.treasury)),
            field,
        )


def check_gold_step(rules: Ruleset, amount: int, field: str) -> None:
    if amount % rules.gold_step:
        wording = _("Gold comes in steps of {step}, and {amount} is not one.")
        raise RuleError("odd_gold", wording.format(step=gold(rules.gold_step), amount=gold(amount)), field)


def squad_problems(rules: Ruleset, race: Race, players: Sequence[PlayerState]) -> Iterator[RuleError]:
    if len(players) > rules.draft.max_players:
        yield RuleError(
            "squad_full", message("squad_full", limit=rules.draft.max_players, count=len(players)), "players"
        )
    yield from position_problems(race, players)
    yield from specialist_problems(rules, race, players)


def _is_specialist(rules: Ruleset, race: Race, player: PlayerState) -> bool:
    position = race.positions.get(player.profile.key)
    return not ((position and position.lineman) or rules.draft.lineman_keyword in player.profile.keywords)


def specialist_problems(rules: Ruleset, race: Race, players: Sequence[PlayerState]) -> Iterator[RuleError]:
    limit, counts_all = rules.draft.max_specialists, rules.draft.counts_absent_specialists
    count = sum((counts_all or each.is_available) and _is_specialist(rules, race, each) for each in players)
    if limit is not None and count > limit:
        yield RuleError(
            "too_many_specialists",
            message(
                "too_many_specialists" if counts_all else "too_many_fit_specialists", limit=limit, count=count
            ),
            "players",
        )


def cap_problems(rules: Ruleset, after: TeamState, before: TeamState | None = None) -> Iterator[RuleError]:
    """Yield an error if a purchase takes the team over the value cap.

    A team that skills have taken over the cap can still buy what adds nothing to its value.
    """
    if (cap := rules.value.cap) is None:
        return
    value = team_value(rules, after).total
    if value > max(cap, team_value(rules, before).total if before else 0):
        wording = _("That makes a team value of {value}, and the league's cap is {cap}.")
        yield RuleError("over_the_cap", wording.format(value=gold(value), cap=gold(cap)))


def within_the_cap(rules: Ruleset, team: TeamState, change: Change) -> Change:
    if rules.value.cap is not None:
        refuse_any(cap_problems(rules, fold(change.effects, team), team))
    return change


def position_problems(race: Race, players: Sequence[PlayerState]) -> Iterator[RuleError]:
    for key, count in Counter(player.profile.key for player in players).items():
        position = race.positions.get(key)
        if position and count > position.max:
            words = message(
                "position_full",
                race=Term(race.name),
                limit=position.max,
                what=Term(position.name),
                count=count,
            )
            yield RuleError("position_full", words, "players")
    for group, limit in race.group_limits.items():
        count = sum(player.profile.group == group for player in players)
        if count > limit:
            words = message("position_full", race=Term(race.name), limit=limit, what=Term(group), count=count)
            yield RuleError("group_full", words, "players")


def newcomer_problems(rules: Ruleset, team: TeamState, newcomer: PlayerState) -> Iterator[RuleError]:
    """Yield only the broken limits that the newcomer touches, so that a ruling on one does not block the
    others.
    """
    race, roster = rules.races[team.race], [*team.roster, newcomer]
    yield from (problem for problem in squad_problems(rules, race, roster) if problem.code == "squad_full")
    own = newcomer.profile
    if _is_specialist(rules, race, newcomer):
        yield from specialist_problems(rules, race, roster)
    yield from position_problems(
        race, [p for p in roster if p.profile.key == own.key or (own.group and p.profile.group == own.group)]
    )


def staff_problems(rules: Ruleset, race: Race, staff: dict[str, int]) -> Iterator[RuleError]:
    for key, count in staff.items():
        item = rules.staff[key]
        if item.apothecary and count and not race.apothecary:
            yield RuleError("no_apothecary", message("no_apothecary", race=Term(race.name)), key)
        elif count > item.max:
            yield RuleError(
                "staff_full", message("staff_full", item=Term(item.plural), limit=item.max, count=count), key
            )


def team_staff_problems(rules: Ruleset, team: TeamState, staff: dict[str, int]) -> Iterator[RuleError]:
    """Yield the broken staff limits, counting the staff that a trophy gives."""
    free = {rules.off_season.trophy_staff: team.trophies}
    return staff_problems(
        rules, rules.races[team.race], {key: count + free.get(key, 0) for key, count in staff.items()}
    )


def ground_problems(rules: Ruleset, team: TeamState) -> Iterator[RuleError]:
    tiers = rules.grounds.tiers
    if not 0 <= team.ground < len(tiers):
        wording = message("unknown_tier", top=len(tiers) - 1)
        yield RuleError("unknown_tier", wording, "ground")
    elif len(team.facilities) > (tier := tiers[team.ground]).slots:
        yield RuleError(
            "no_facility_slot",
            message("no_facility_slot", ground=Term(tier.name), slots=tier.slots, count=len(team.facilities)),
            "facility",
        )
