"""A match's time of play: which can be given, and what follows from a change to it."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from interface.dates import spoken_time
from leagues.access import Access
from matches import hooks
from matches.models import Match, Side
from matches.services.common import sheet_of
from matches.services.recomputing import own_entries
from rulebook.errors import RuleError, WrongMoment
from rulebook.match.sheet import Sheet
from rulebook.team.state import TeamState
from teams.models import Entry, Team
from teams.queries import folded, with_labels
from teams.services import moving
from teams.services.redrafting import SEASON_ENDED
from teams.services.refolding import Move, Plan, refold

#: A phone's clock may run a little ahead of the server's.
CLOCK_SLACK = timedelta(minutes=10)
TICK = timedelta(microseconds=1)
EARLIEST_YEAR = 1986


def time_of_play(match: Match, given: datetime | None) -> datetime:
    now = timezone.now()
    time = now if given is None else _aware(given)
    if time.year < EARLIEST_YEAR or time > now + CLOCK_SLACK:
        raise RuleError(
            "impossible_time",
            _("Give the time at which the match was played. It cannot be in the future."),
            "played_at",
        )
    if given:
        hooks.check_time_of_play(match, time)
    time = min(time, now)
    # The time orders a team's journal, so two of its matches cannot share one.
    entries = Entry.objects.filter(team__sides__match=match, is_live=True)
    while entries.filter(play_time=time, kind="played").exists():
        time += TICK
    # What outlived a reset of this match must come after its new report, which pays for it again.
    while entries.filter(play_time=time).exists():
        time -= TICK
    return time


def _aware(time: datetime) -> datetime:
    return time if timezone.is_aware(time) else timezone.make_aware(time)


def _stands_for(given: datetime, time: datetime) -> bool:
    """Return whether the given time is the stored one, which a form shows only to the minute."""
    return _aware(given) in (time, time.replace(second=0, microsecond=0))


def set_time(access: Access, match: Match, sheet: Sheet, given: datetime | None) -> None:
    """Note a new time of play on `sheet` alone.

    If the match passes another of a team's, it gets the roster of its new time.
    """
    was = match.played_at
    if given is None or was is None or _stands_for(given, sheet.new_time or was):
        return
    time = was if _stands_for(given, was) else time_of_play(match, given)
    for side in [] if sheet.imported else match.both_sides:
        if moving.changes_order(side.team, was, time):
            _check_same_season(side.team, was, time)
            sheet.side(side.role).team = _roster_at(access, match, side, was, time)
        else:
            sheet.side(side.role).team = sheet_of(match).side(side.role).team
    sheet.new_time = None if time == was else time


def _roster_at(access: Access, match: Match, side: Side, was: datetime, time: datetime) -> TeamState:
    """Return the team at a new time of play, without what the match itself has brought."""
    going = moving.move_with(side.team, match.pk, was, time).entries
    bought = side.team.entries.filter(pk__in=going, is_live=True)
    rest = refold(access, Plan(side.team, remove=[*own_entries(match, side), *bought]), {}).counting
    team = with_labels(folded(entry for entry in rest if entry.order[0] < time), side.team)
    team.players = {player.id: player for player in team.roster}
    return team


def _check_same_season(team: Team, was: datetime, time: datetime) -> None:
    first, last = sorted((was, time))
    ends = team.entries.filter(is_live=True, kind=SEASON_ENDED, play_time__gte=first, play_time__lt=last)
    if (end := ends.first()) and end.play_time:
        message = _("{team} ended a season with its match of {time}, and this one cannot move past that.")
        raise RuleError(
            "other_season", message.format(team=team.name, time=spoken_time(end.play_time)), "played_at"
        )


def move_in_journal(match: Match, team: Team, time: datetime) -> Move | None:
    """Return the journal entries that must move if a correction leaves the match at `time`."""
    was = match.played_at
    if was == time:
        return None
    if team.entries.filter(~Q(match_id=match.pk), is_live=True, kind="played", play_time=time).exists():
        message = _("{team} now has another match at that very time. Change the time of one of them.")
        raise WrongMoment("changed_since", message.format(team=team.name))
    if was is None:
        return None
    if moving.changes_order(team, was, time):
        _check_same_season(team, was, time)
        if team.phase == Team.Phase.POST_MATCH:
            message = _(
                "That time changes the order of its matches, so {team} must finish its post-match first."
            )
            raise RuleError("team_busy", message.format(team=team.name), "played_at")
    return moving.move_with(team, match.pk, was, time)
