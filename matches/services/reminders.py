"""Reminding coaches of deadlines and kick-offs. Each reminder is sent once."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from interface.dates import spoken_day, spoken_time
from leagues.access import Access
from leagues.locking import locked
from leagues.models import League, Notice
from matches import queries
from matches.models import Match
from matches.services.common import tell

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
            text = _("Reminder: {match} kicks off on {time}.").format(match=match, time=spoken_time(at))
            tell(access, match, Notice.Kind.REMINDER, text, key=f"kick-off/{match.pk}/{at.timestamp()}")
        if deadline and deadline < today:
            text = _("{match} was due on {day}, and has no result.").format(
                match=match, day=spoken_day(deadline)
            )
            tell(
                access,
                match,
                Notice.Kind.REMINDER,
                text,
                commissioners=True,
                key=f"late/{match.pk}/{deadline}",
            )
        elif deadline and deadline <= soon and not (at and now < at and timezone.localdate(at) <= deadline):
            text = _("Reminder: {match} is due on {day}.").format(match=match, day=spoken_day(deadline))
            tell(access, match, Notice.Kind.REMINDER, text, key=f"due/{match.pk}/{deadline}")
