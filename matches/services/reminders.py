"""Reminding coaches of deadlines and kick-offs. Each reminder is sent once."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from leagues.access import Access
from leagues.locking import locked
from leagues.models import League, Notice
from matches import queries
from matches.models import Match
from matches.services.common import tell
from rulebook.messages import message

BEFORE_KICK_OFF = timedelta(hours=24)
UNREPORTED = (Match.Status.SCHEDULED, Match.Status.PRE_MATCH, Match.Status.PLAYING)


def remind_all() -> None:
    timed = Match.objects.filter(
        Q(due_on__isnull=False) | Q(kick_off_at__isnull=False), status__in=UNREPORTED
    )
    leagues = League.objects.filter(reminder_days__isnull=False, pk__in=timed.values("league_id"))
    for league_id in leagues.values_list("pk", flat=True):
        with locked(league_id) as league:
            _remind(Access(league))


def _remind(access: Access) -> None:
    league, now = access.league, timezone.now()
    today = league.today
    soon = today + timedelta(days=league.reminder_days or 0)
    near = Q(due_on__lte=soon) | Q(kick_off_at__range=(now, now + BEFORE_KICK_OFF))
    for match in queries.listed().filter(near, league=league, status__in=UNREPORTED):
        at, deadline = match.agreed_kick_off, match.deadline
        if at and now < at <= now + BEFORE_KICK_OFF and not match.has_begun:
            text = message("kick_off_reminder", match=str(match), time=at)
            tell(access, match, Notice.Kind.REMINDER, text, key=f"kick-off/{match.pk}/{at.timestamp()}")
        if deadline and deadline < today:
            text = message("deadline_missed", match=str(match), day=deadline)
            tell(
                access,
                match,
                Notice.Kind.REMINDER,
                text,
                commissioners=True,
                key=f"late/{match.pk}/{deadline}",
            )
        elif deadline and deadline <= soon and not (at and now < at and timezone.localdate(at) <= deadline):
            text = message("deadline_reminder", match=str(match), day=deadline)
            tell(access, match, Notice.Kind.REMINDER, text, key=f"due/{match.pk}/{deadline}")
