"""Taking a team through its post-match steps."""

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from leagues.models import LogEntry
from matches.models import Match, Side
from matches.services.common import changing, cup_for, log, save, sheet_of
from rulebook.errors import RuleError, WrongMoment
from rulebook.match.sheet import SideName, StepInput
from rulebook.post_match import STEPS, Aftermath
from rulebook.schema import Ruleset
from rulebook.team import advancement
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import listing
from teams.models import Team
from teams.queries import state_of
from teams.services import journal, phases, purchases
from teams.services.guards import require_coach


def aftermath(match: Match, side: Side) -> Aftermath:
    return Aftermath(match.rules, sheet_of(match), side.role, state_of(side.team))


def take_step(visitor: Visitor, match: Match, role: SideName, step: str, given: StepInput) -> Match:
    """`step` must be the current one, so that a request sent twice does not run the next step too."""
    with changing(visitor, match) as access:
        side = _open_side(access, match, role)
        if step != side.team.step:
            message = _("{team} is at the step “{title}” ({step}).")
            words = message.format(
                team=side.team.name, title=STEPS[side.team.step].title(match.rules), step=side.team.step
            )
            raise WrongMoment("wrong_step", words, "step")
        _run(access, match, side, given, roll=True)
        proceed(access, match, side)
    return match


def close_with_defaults(visitor: Visitor, match: Match, role: SideName) -> Match:
    """The server rolls every die, nothing is bought, and a forced advancement is a random skill."""
    with changing(visitor, match) as access:
        access.require_commissioner()
        side = _open_side(access, match, role)
        log(
            access,
            match,
            _("Closed the post-match of {team} with defaults").format(team=side.team.name),
            kind=LogEntry.Kind.RULING,
        )
        while side.is_in_post_match:
            while forced := _forced(access.league.rules, side.team, state_of(side.team)):
                purchases.buy_advancement(
                    access, side.team, forced[0].id, advancement.default_order(access.league.rules, forced[0])
                )
            _run(access, match, side, StepInput(), roll=True)
            proceed(access, match, side)
    return match


def proceed(access: Access, match: Match, side: Side) -> None:
    """Runs each step that has no choice in it and already has its dice."""
    while side.is_in_post_match and not STEPS[side.team.step].waits_for_coach(aftermath(match, side)):
        try:
            _run(
                access,
                match,
                side,
                sheet_of(match).side(side.role).steps.get(side.team.step, StepInput()),
                roll=False,
            )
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


def _run(access: Access, match: Match, side: Side, given: StepInput, roll: bool) -> None:
    """Nothing is written unless the step succeeds."""
    team, after, cup = side.team, aftermath(match, side), cup_for(access, match)
    if forced := _forced(access.league.rules, team, after.team):
        message = _("These players must advance first: {players}.")
        raise WrongMoment("must_advance", message.format(players=listing(player.label for player in forced)))
    change = STEPS[team.step].run(after, given, cup.tray(f"{side.role}/{team.step}", given.dice, roll))
    if change:
        used = given.model_copy(update={"dice": change.rolls.faces})
        after.sheet.side(side.role).steps[team.step] = used
        match.stored_sheet, match.rolled = after.sheet.model_dump(mode="json"), cup.rolled
        journal.append(access, team, team.step, change, used.model_dump(exclude_defaults=True), log_as=None)
    phases.next_step(team)
    save(match)


def _forced(rules: Ruleset, team: Team, state: TeamState) -> list[PlayerState]:
    """From the advancement step on, no step ends while a player must still advance.

    `rules` are the league's of today, since advancements are bought under those.
    """
    if "advancement" not in team.steps[: team.steps.index(team.step) + 1]:
        return []
    return [player for player in state.present if advancement.must_advance(rules, player)]
