"""Taking a team through its post-match steps."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.models import LogEntry
from matches.models import Match, Side
from matches.services.common import changing, log, roller_for, sheet_of
from rulebook.errors import RuleError, WrongMoment
from rulebook.match.played import played
from rulebook.match.sheet import Sheet, SideName, StepInput
from rulebook.messages import message
from rulebook.post_match import STEPS, PostMatchSide, steps_of
from rulebook.schema import Ruleset
from rulebook.team.advancing import advancement
from rulebook.team.grounds import BuildingOrder
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import listing
from teams.models import Team
from teams.queries import state_of
from teams.services import journal, phases, purchases
from teams.services.guards import require_coach


def post_match_side(match: Match, side: Side) -> PostMatchSide:
    return _after(match.league.rules, match, sheet_of(match), side)


def take_step(visitor: Visitor, match: Match, role: SideName, step: str, given: StepInput) -> Match:
    """Take a post-match step.

    `step` must be the current one, so that a request sent twice does not run the next step too.
    """
    with changing(visitor, match) as access:
        side = _open_side(access, match, role)
        if step != side.team.step:
            message = _("{team} is at the step “{title}” ({step}).")
            words = message.format(
                team=side.team.name, title=STEPS[side.team.step].title(match.rules), step=side.team.step
            )
            raise WrongMoment("wrong_step", words, "step")
        with _stepping(match, [side]) as sheet:
            _run(access, match, _after(access.league.rules, match, sheet, side), given, roll=True)
            _proceed(access, match, sheet, side)
    return match


def pay_and_take_step(
    visitor: Visitor,
    match: Match,
    role: SideName,
    deposit: BuildingOrder | None,
    team_version: int | None,
    step: tuple[str, StepInput] | None,
) -> None:
    """Pay into the building fund and take the step, so that both happen or neither does."""
    with changing(visitor, match):
        if deposit:
            team = match.side(role).team
            # The version makes a double tap pay once.
            check_version(team.version, team_version)
            purchases.build(visitor, team, deposit)
        if step:
            take_step(visitor, match, role, *step)


def close_with_defaults(visitor: Visitor, match: Match, role: SideName) -> Match:
    """Finish a team's post-match.

    The server rolls every die, nothing is bought, and a forced advancement is a random skill.
    """
    with changing(visitor, match) as access:
        access.require_commissioner()
        side = _open_side(access, match, role)
        log(
            access,
            match,
            message("post_match_closed", team=side.team.name),
            kind=LogEntry.Kind.RULING,
        )
        rules = access.league.rules
        with _stepping(match, [side]) as sheet:
            while side.is_in_post_match:
                while forced := _forced(rules, side.team, state_of(side.team)):
                    order = advancement.default_order(rules, forced[0])
                    purchases.buy_advancement(access, side.team, forced[0].id, order)
                _run(access, match, _after(access.league.rules, match, sheet, side), StepInput(), roll=True)
                _proceed(access, match, sheet, side)
    return match


def begin(access: Access, match: Match) -> None:
    """Write a confirmed match into both journals, and start each team on its steps."""
    with _stepping(match, match.both_sides) as sheet:
        for side in match.both_sides:
            change = played(match.rules, sheet, side.role)
            journal.append_match(access, side.team, change, match.pk, match.played_at or timezone.now())
            phases.begin_post_match(side.team, match.pk, steps_of(match.rules, sheet))
            _proceed(access, match, sheet, side)


def proceed(access: Access, match: Match, side: Side) -> None:
    """Run each step that has no choice in it and already has its dice."""
    with _stepping(match, [side]) as sheet:
        _proceed(access, match, sheet, side)


@contextmanager
def _stepping(match: Match, sides: list[Side]) -> Iterator[Sheet]:
    """Read the match and its teams once and write them once, however many steps are run."""
    sheet, version = sheet_of(match), match.version
    with journal.holding(*(side.team for side in sides)):
        yield sheet
    if match.version != version:
        match.stored_sheet = sheet.model_dump(mode="json")
        match.save(update_fields=["stored_sheet", "rolled", "version"])


def _after(today: Ruleset, match: Match, sheet: Sheet, side: Side) -> PostMatchSide:
    return PostMatchSide(match.rules, sheet, side.role, state_of(side.team), today)


def _proceed(access: Access, match: Match, sheet: Sheet, side: Side) -> None:
    while side.is_in_post_match:
        after = _after(access.league.rules, match, sheet, side)
        if STEPS[side.team.step].waits_for_coach(after):
            return
        try:
            _run(access, match, after, after.own.steps.get(side.team.step, StepInput()), roll=False)
        except RuleError:
            # It lacks a die, or what the report noted no longer fits. The coach is asked.
            return


def _open_side(access: Access, match: Match, role: SideName) -> Side:
    side = match.side(role)
    require_coach(access, side.team)
    if not side.is_in_post_match:
        message = (
            _("{team} has finished its post-match.")
            if match.is_confirmed
            else _("The post-match begins once the report is confirmed.")
        )
        raise WrongMoment("not_post_match", message.format(team=side.team.name))
    return side


def _run(access: Access, match: Match, after: PostMatchSide, given: StepInput, roll: bool) -> None:
    """Run one step, within `_stepping`. Nothing is changed unless the step succeeds."""
    team, roller = match.side(after.side).team, roller_for(access, match)
    if forced := _forced(access.league.rules, team, after.team):
        message = _("These players must advance first: {players}.")
        raise WrongMoment("must_advance", message.format(players=listing(player.label for player in forced)))
    change = STEPS[team.step].run(after, given, roller.tray(f"{after.side}/{team.step}", given.dice, roll))
    if change:
        used = given.model_copy(update={"dice": change.rolls.faces})
        after.own.steps[team.step], match.rolled = used, roller.rolled
        journal.append(access, team, team.step, change, used.model_dump(exclude_defaults=True), log_as=None)
    phases.next_step(team)
    match.version += 1


def _forced(rules: Ruleset, team: Team, state: TeamState) -> list[PlayerState]:
    """Return the players who must advance.

    From the advancement step on, no step ends while a player must still advance. `rules` are the league's of
    today, since advancements are bought under those.
    """
    if "advancement" not in team.steps[: team.steps.index(team.step) + 1]:
        return []
    return [player for player in state.present if advancement.must_advance(rules, player)]
