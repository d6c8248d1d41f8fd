"""Creating a season, keeping a finished one as it is, and deleting one that has not begun."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from accounts.models import Visitor
from competitions import queries, signals
from competitions.models import Season, Stage
from leagues.access import Access
from leagues.locking import as_commissioner, as_member
from leagues.models import League, LogEntry
from matches.models import Match
from rulebook.errors import RuleError, WrongMoment
from rulebook.messages import message
from teams.models import Entry
from teams.services.redrafting import SEASON_ENDED


def require_running(season: Season) -> None:
    if season.is_finished:
        raise WrongMoment(
            "season_finished",
            _("{season} is finished. A commissioner can reopen it, under Fixtures.").format(
                season=season.name
            ),
        )


@contextmanager
def running(visitor: Visitor, season: Season) -> Iterator[Access]:
    """Lock the league for a commissioner's change to a running season, and signal the change afterwards."""
    with as_commissioner(visitor, season.league_id) as access:
        season.refresh_from_db()
        require_running(season)
        yield access
        signals.season_changed.send(Season, access=access)


@contextmanager
def changing(visitor: Visitor, stage: Stage, by_coaches: bool = False) -> Iterator[Access]:
    """Lock the league and bring `stage` up to date. Its season must be running."""
    try:
        with (as_member if by_coaches else as_commissioner)(visitor, stage.season.league_id) as access:
            if not Stage.objects.filter(pk=stage.pk).exists():
                raise WrongMoment("stage_deleted", _("This stage has been deleted."))
            stage.refresh_from_db()
            require_running(stage.season)
            yield access
            signals.season_changed.send(Season, access=access)
    except RuleError:
        # The caller goes on to show the stage, and must not see what was rolled back.
        if stage.pk and Stage.objects.filter(pk=stage.pk).exists():
            stage.refresh_from_db()
        raise


def guard_finished_season(match: Match) -> None:
    if fixture := queries.load_fixture(match):
        season = fixture.stage.season
        require_running(season)
        if season.has_ended and match.status == Match.Status.SCHEDULED and match.played_at:
            ends = Entry.objects.filter(team__sides__match=match, kind=SEASON_ENDED, ended_season=season.pk)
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


def check_name(league: League, name: str, field: str = "name") -> None:
    if league.seasons.filter(name=name).exists():
        raise RuleError(
            "name_taken", _("This league already has a season called {name}.").format(name=name), field
        )


def deletion_obstacle(season: Season) -> str:
    """Return why the season cannot be deleted, or "" if it can."""
    matches = Match.objects.filter(queries.BEGUN | Q(is_friendly=True), fixture__stage__season=season)
    is_friendly = matches.values_list("is_friendly", flat=True).first()
    if is_friendly is None:
        return ""
    if is_friendly:
        return _("{season} has friendlies, so it cannot be deleted.").format(season=season.name)
    return _("Matches of {season} have begun, so it cannot be deleted.").format(season=season.name)


def delete_season(visitor: Visitor, season: Season) -> None:
    with running(visitor, season) as access:
        if reason := deletion_obstacle(season):
            raise WrongMoment("season_under_way", reason)
        access.log(LogEntry.Kind.SEASON, message("season_deleted", season=season.name))
        Match.objects.filter(fixture__stage__season=season).delete()
        season.delete()
