"""A bare score from a program that knows the two teams but not the fixture."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from matches.models import Match
from matches.services.submitting import QuickReport, quick_report
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Whole
from rulebook.match.sheet import EventReport

Tally = Annotated[Whole, Field(ge=0, le=30)]


class TeamScore(Input):
    team: Id
    touchdowns: Tally
    casualties: Tally = 0


class BareResult(Input):
    scores: list[TeamScore] = Field(min_length=2, max_length=2, description="In either order.")
    match: Id | None = Field(
        None, description="Needed where the teams have more than one match left to play."
    )
    played_at: datetime | None = None
    confirm: bool = False


def report_by_teams(visitor: Visitor, visible: QuerySet[Match], bare: BareResult) -> Match:
    """Submit a score for the two teams' fixture.

    The order of the teams never picks the fixture, because a client may well have them swapped.
    """
    first, second = bare.scores
    if first.team == second.team:
        raise RuleError("same_team", _("Name two different teams."), "scores")
    waiting = visible.filter(
        status__in=[Match.Status.SCHEDULED, Match.Status.PRE_MATCH, Match.Status.PLAYING]
    )
    between = waiting.filter(sides__team=first.team).filter(sides__team=second.team)
    candidates = list(between.filter(pk=bare.match) if bare.match else between)
    if not candidates:
        raise RuleError(
            "no_fixture",
            _("These teams have no such match left to report."),
            "match" if bare.match else "scores",
        )
    if len(candidates) > 1:
        options = "; ".join(f"{match.pk} ({match.occasion})" for match in candidates)
        raise WrongMoment(
            "which_fixture",
            _("These teams meet more than once. Say which match: {options}.").format(options=options),
            "match",
        )
    match = candidates[0]
    roles = {side.team_id: side.role for side in match.both_sides}
    events = [
        EventReport(kind=kind, side=roles[score.team])
        for score in bare.scores
        for kind in ["touchdown"] * score.touchdowns + ["casualty"] * score.casualties
    ]
    return quick_report(
        visitor, match, QuickReport(events=events, played_at=bare.played_at, confirm=bare.confirm)
    )
