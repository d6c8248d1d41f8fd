"""Drawing a round robin, and arranging friendlies."""

import random
import secrets
from typing import Annotated, Literal

from django.db.models import Q
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from competitions.models import Fixture, Season, Stage
from competitions.services.seasons import clear_fixtures, require_running, running, teams_of
from leagues.access import Access, as_member
from leagues.models import LogEntry
from matches.models import Match, Side
from matches.services.common import changing, log
from matches.services.scheduling import Booking, schedule
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Id, Input, Whole
from rulebook.season.round_robin import round_robin
from teams.models import Team
from teams.services import phases

SEEDS = 1_000_000


class Draw(Input):
    legs: Literal[1, 2] = Field(1, description="2 is a double round robin, home and away.")
    seed: Annotated[Whole, Field(ge=0, lt=SEEDS)] | None = Field(
        None, description="The same seed gives the same draw."
    )


class Friendly(Input):
    home: Id
    away: Id


def draw(visitor: Visitor, season: Season, asked: Draw) -> Season:
    """It replaces an earlier draw, as long as no match of that one has begun."""
    with running(visitor, season) as access:
        clear_fixtures(season)
        stage = season.stage
        teams = list(stage.teams.order_by("pk"))
        if len(teams) < 2:
            raise WrongMoment("too_few_teams", _("Enter at least two teams first."))
        stage.legs, stage.draw_seed = (
            asked.legs,
            secrets.randbelow(SEEDS) if asked.seed is None else asked.seed,
        )
        stage.save()
        random.Random(stage.draw_seed).shuffle(teams)
        occasion = _("{season}, round {number}")
        bookings = [
            Booking(home, away, occasion.format(season=season.name, number=number), number)
            for number, pairs in enumerate(round_robin(teams, asked.legs), start=1)
            for home, away in pairs
        ]
        _book(access, stage, bookings)
        access.log(
            LogEntry.Kind.SEASON,
            _("Drew {count} fixtures for {season}").format(count=len(bookings), season=season.name),
        )
    return season


def _book(access: Access, stage: Stage, bookings: list[Booking]) -> list[Match]:
    matches = schedule(access, bookings)
    Fixture.objects.bulk_create(Fixture(stage=stage, match=match) for match in matches)
    return matches


def arrange_friendly(visitor: Visitor, season: Season, asked: Friendly) -> Match:
    with as_member(visitor, season.league_id) as access:
        season.refresh_from_db()
        require_running(season)
        if asked.home == asked.away:
            raise RuleError("same_team", _("A team cannot play itself."), "away")
        (home,), (away,) = (
            teams_of(access.league, [asked.home], "home"),
            teams_of(access.league, [asked.away], "away"),
        )
        if not (access.acts_for(home.coach_id) or access.acts_for(away.coach_id)):
            raise NotAllowed("not_your_team", _("One of the two teams must be yours."))
        for team, opponent in ((home, away), (away, home)):
            phases.require_ready(access, team)
            _check_limits(access, season, team, opponent)
        booking = Booking(home, away, _("{season}, friendly").format(season=season.name), is_friendly=True)
        (match,) = _book(access, season.stage, [booking])
        log(access, match, _("Arranged a friendly: {match}").format(match=match))
    return match


def _check_limits(access: Access, season: Season, team: Team, opponent: Team) -> None:
    limits = access.league.rules.friendlies
    earlier = Match.objects.filter(fixture__stage__season=season, is_friendly=True, sides__team=team)
    if limits.max_per_season is not None and earlier.count() >= limits.max_per_season:
        message = _("{team} has had the {limit} friendlies that a season allows.")
        raise RuleError("friendly_limit", message.format(team=team.name, limit=limits.max_per_season))
    met = Side.objects.filter(match__in=earlier).exclude(team=team)
    if (
        limits.different_coaches
        and met.filter(Q(coach=opponent.coach_id) | Q(coach=None, team__coach=opponent.coach_id)).exists()
    ):
        message = _("{team} has already had a friendly against {coach} this season.")
        raise RuleError("same_coach_again", message.format(team=team.name, coach=opponent.coach.name))


def call_off(visitor: Visitor, match: Match) -> None:
    with changing(visitor, match) as access:
        if not match.is_friendly or match.status != Match.Status.SCHEDULED:
            raise WrongMoment(
                "cannot_call_off", _("Only a friendly that has not been opened can be called off.")
            )
        if match.corrections.exists():
            message = _(
                "This friendly was played and reset, and that stays on record. Rule it a double "
                "forfeit instead."
            )
            raise WrongMoment("cannot_call_off", message)
        log(access, match, _("Called off the friendly {match}").format(match=match))
        Match.objects.filter(pk=match.pk).delete()
