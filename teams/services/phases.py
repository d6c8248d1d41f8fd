"""A team's way through a match. The match's services call these, holding the league's lock."""

from django.utils.translation import gettext as _

from leagues.access import Access
from rulebook.errors import WrongMoment
from rulebook.team.drafting import draft
from teams.models import Team
from teams.queries import state_of
from teams.services.founding import reprice_draft
from teams.services.journal import save


def lock(access: Access, team: Team, match_id: int) -> None:
    """Lock the team's roster for a match, and refuse a team that is not ready."""
    if team.phase == Team.Phase.LOCKED:
        message = _("{team} has another match open. That one must be confirmed or cancelled first.")
        raise WrongMoment("team_busy", message.format(team=team.name))
    if team.phase == Team.Phase.POST_MATCH:
        message = _("{team} has not finished the post-match sequence of its last match.")
        raise WrongMoment("team_busy", message.format(team=team.name))
    if team.phase == Team.Phase.REDRAFT:
        message = _(
            "{team} has not finished its redraft. If its coach is gone, a commissioner can redraft it, or "
            "drop it out."
        )
        raise WrongMoment("team_busy", message.format(team=team.name))
    # A correction may have made it a draft again, at the prices of its day.
    reprice_draft(access, team)
    require_ready(access, team)
    move(team, Team.Phase.LOCKED, match_id)


def can_start(team: Team) -> bool:
    """Return whether the team is free to start a match."""
    is_free = team.phase in (Team.Phase.FREE, Team.Phase.UNLOCKED)
    return is_free and team.is_complete and team.approval == Team.Approval.APPROVED


def require_ready(access: Access, team: Team) -> None:
    if not team.is_complete:
        reason = draft.obstacles(access.league.rules, state_of(team))[0].message
        raise WrongMoment(
            "draft_incomplete",
            _("The draft of {team} is not ready. {reason}").format(team=team.name, reason=reason),
        )
    if team.approval == Team.Approval.RETIRED:
        message = _("{team} is retired. A commissioner can bring it back from its page.")
        raise WrongMoment("not_approved", message.format(team=team.name))
    if team.approval != Team.Approval.APPROVED:
        raise WrongMoment(
            "not_approved", _("A commissioner has not approved {team} yet.").format(team=team.name)
        )


def move(
    team: Team, phase: str, match_id: int | None = None, steps: list[str] | None = None, step: str = ""
) -> None:
    """Put the team in another phase."""
    team.phase, team.match_id, team.steps, team.step = phase, match_id, steps or [], step
    save(team)


def release(team: Team) -> None:
    """Free the team from its match or its redraft."""
    move(team, Team.Phase.FREE)


def give_up_match(access: Access, team: Team) -> None:
    """Free the team from its match. A draft then catches up with the changes of rules that it missed."""
    was_locked = team.phase == Team.Phase.LOCKED
    release(team)
    if was_locked:
        reprice_draft(access, team)


def begin_post_match(team: Team, match_id: int, steps: list[str]) -> None:
    if steps:
        move(team, Team.Phase.POST_MATCH, match_id, steps, steps[0])
    else:
        release(team)


def next_step(team: Team) -> None:
    if later := team.steps[team.steps.index(team.step) + 1 :]:
        move(team, Team.Phase.POST_MATCH, team.match_id, team.steps, later[0])
    else:
        release(team)
