"""Who may change a team, and when."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.utils.translation import gettext as _

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.locking import as_member
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.post_match import STEPS
from teams.models import Team

Made = TypeVar("Made")


def require_coach(access: Access, team: Team) -> None:
    if not access.acts_for(team.coach_id):
        raise NotAllowed(
            "not_your_team",
            _("Only the coach of {team} or a commissioner can do that.").format(team=team.name),
        )


@contextmanager
def changing(visitor: Visitor, team: Team) -> Iterator[Access]:
    """Lock the league, bring `team` up to date, and check that the visitor may change it."""
    with as_member(visitor, team.league_id) as access:
        team.refresh_from_db()
        require_coach(access, team)
        yield access


def unless_changed(visitor: Visitor, team: Team, version: int | None, change: Callable[[], Made]) -> Made:
    """Make the change only if the team is still at the version that was seen, so two taps make it once."""
    with changing(visitor, team):
        check_version(team.version, version)
        return change()


def lock_problem(team: Team) -> RuleError | None:
    if team.phase != Team.Phase.LOCKED:
        return None
    message = _("The roster of {team} is locked for its match. A commissioner can unlock it.")
    return WrongMoment("roster_locked", message.format(team=team.name))


def require_unlocked(team: Team) -> None:
    if problem := lock_problem(team):
        raise problem


def step_problem(access: Access, team: Team, step: str) -> RuleError | None:
    """Return why the team cannot buy now, or None.

    A coach buys in the post-match sequence, at its step or later. A commissioner can between matches too.
    """
    rules = access.league.rules
    words = {"team": team.name, "step": STEPS[step].title(rules)}
    if team.phase == Team.Phase.LOCKED:
        return lock_problem(team)
    if team.is_draft:
        return WrongMoment(
            "still_a_draft", _("{team} has not played yet, so change its draft instead.").format(**words)
        )
    if team.phase == Team.Phase.REDRAFT:
        return WrongMoment("redrafting", _("{team} must finish its redraft first.").format(**words))
    if team.phase == Team.Phase.POST_MATCH:
        if step not in team.steps:
            return WrongMoment("wrong_step", _("This match has no “{step}” step.").format(**words))
        if team.steps.index(step) > team.steps.index(team.step):
            message = _("{team} has not come to “{step}” yet. Finish “{current}” first.")
            return WrongMoment("wrong_step", message.format(current=STEPS[team.step].title(rules), **words))
    elif team.phase == Team.Phase.FREE and not access.is_commissioner:
        message = _("“{step}” is part of the post-match sequence. Between matches, ask a commissioner.")
        return WrongMoment("not_post_match", message.format(**words))
    return None


def require_step(access: Access, team: Team, step: str) -> None:
    if problem := step_problem(access, team, step):
        raise problem
