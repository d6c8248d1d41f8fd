"""Creating a season, entering its teams, and deleting one that has not begun."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from competitions.models import Fixture, Season
from leagues.access import Access, as_commissioner
from leagues.models import League, LogEntry
from matches.models import Match
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Name
from rulebook.text import listing
from teams.models import Entry, Team
from teams.services import phases
from teams.services.redrafting import SEASON_ENDED

MAX_TEAMS = 64


class Entries(Input):
    teams: list[Id] = Field([], max_length=MAX_TEAMS)


class NewSeason(Entries):
    name: Name


def require_running(season: Season) -> None:
    if season.is_finished:
        raise WrongMoment(
            "season_finished",
            _("{season} is finished. A commissioner must reopen it first.").format(season=season.name),
        )


@contextmanager
def running(visitor: Visitor, season: Season) -> Iterator[Access]:
    with as_commissioner(visitor, season.league_id) as access:
        season.refresh_from_db()
        require_running(season)
        yield access


def guard_finished_season(match: Match, **signal: Any) -> None:
    if fixture := Fixture.objects.filter(match=match).select_related("stage__season").first():
        season = fixture.stage.season
        require_running(season)
        if season.has_ended and match.status == Match.Status.SCHEDULED and match.played_at:
            ends = Entry.objects.filter(team__sides__match=match, kind=SEASON_ENDED, inputs__season=season.pk)
            if end := ends.filter(play_time__lt=match.played_at).order_by("play_time").first():
                message = _(
                    "{season} has ended. Report the match from paper, as played no later than "
                    "{time:%Y-%m-%d %H:%M}."
                )
                raise RuleError(
                    "after_the_season",
                    message.format(season=season.name, time=localtime(end.play_time)),
                    "played_at",
                )


def create_season(visitor: Visitor, league: League, new: NewSeason) -> Season:
    with as_commissioner(visitor, league.pk) as access:
        if league.seasons.filter(name=new.name).exists():
            raise RuleError(
                "name_taken",
                _("This league already has a season called {name}.").format(name=new.name),
                "name",
            )
        season = access.league.seasons.create(name=new.name)
        season.stages.create()
        access.log(LogEntry.Kind.SEASON, _("Created {season}").format(season=season.name))
        _enter(access, season, new.teams)
    return season


def set_teams(visitor: Visitor, season: Season, entries: Entries) -> Season:
    """A change of teams takes away fixtures that are drawn but not yet begun."""
    with running(visitor, season) as access:
        _enter(access, season, entries.teams)
    return season


def teams_of(league: League, ids: list[int], field: str) -> list[Team]:
    found = league.teams.in_bulk(ids)
    for missing in set(ids) - set(found):
        raise RuleError("unknown_team", _("This league has no team {id}.").format(id=missing), field)
    return [found[team_id] for team_id in dict.fromkeys(ids)]


def _enter(access: Access, season: Season, ids: list[int]) -> None:
    teams, entered = teams_of(access.league, ids, "teams"), set(season.stage.teams.all())
    if set(teams) == entered:
        return
    for team in set(teams) - entered:
        phases.require_ready(access, team)
    clear_fixtures(season)
    season.stage.teams.set(teams)
    text = _("{season} now has these teams: {teams}").format(
        season=season.name, teams=listing(teams) or _("none")
    )
    access.log(LogEntry.Kind.SEASON, text)


def clear_fixtures(season: Season) -> None:
    stage = season.stage
    drawn = Match.objects.filter(fixture__stage=stage, is_friendly=False)
    if drawn.exclude(status=Match.Status.SCHEDULED, corrections=None).exists():
        raise WrongMoment(
            "season_under_way",
            _("Matches of {season} have begun, so its teams and fixtures stand.").format(season=season.name),
        )
    drawn.delete()
    stage.legs = stage.draw_seed = None
    stage.save()


def delete_season(visitor: Visitor, season: Season) -> None:
    with running(visitor, season) as access:
        clear_fixtures(season)
        if Fixture.objects.filter(stage__season=season).exists():
            raise WrongMoment(
                "season_under_way",
                _("{season} has friendlies, so it cannot be deleted.").format(season=season.name),
            )
        access.log(LogEntry.Kind.SEASON, _("Deleted {season}").format(season=season.name))
        season.delete()
