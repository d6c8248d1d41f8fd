"""A coach's matches as an iCalendar feed."""

from collections.abc import Callable
from datetime import UTC, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event, Timezone

from leagues.models import Member
from matches import queries
from matches.models import Match

GAME = timedelta(hours=3)


def feed(member: Member, full_url: Callable[[str], str]) -> bytes:
    """Return the member's matches as an iCalendar file."""
    calendar = Calendar()
    calendar.add("prodid", "-//Torshov//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", member.league.name)
    calendar.add("x-published-ttl", "PT1H")
    for match in queries.listed().filter(sides__team__coach=member).distinct():
        if event := _event(match):
            event.add("uid", f"match-{match.pk}@{member.league.slug}.torshov")
            event.add("dtstamp", timezone.now())
            event.add("sequence", match.version)
            event.add("description", str(match.occasion))
            event.add("url", full_url(match.get_absolute_url()))
            calendar.add_component(event)
    if not calendar.subcomponents:
        # RFC 5545 wants at least one component, and a time zone is the one that shows nothing.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return calendar.to_ical()


def _event(match: Match) -> Event | None:
    """Return the match's calendar event, at its kick-off or time of play.

    With neither, its deadline is a whole day.
    """
    event = Event()
    if match.is_confirmed and not match.rules.results[match.result].played:
        return None
    if (
        start := match.kick_off_at
        if not match.has_begun
        else min(filter(None, [match.agreed_kick_off, match.played_at]), default=None)
    ):
        event.add("summary", str(match))
        event.add("dtstart", start.astimezone(UTC))
        event.add("dtend", start.astimezone(UTC) + GAME)
        event.add(
            "status", "TENTATIVE" if match.kick_off_proposer_id and not match.has_begun else "CONFIRMED"
        )
    elif match.deadline:
        event.add("summary", _("Last day for {match}").format(match=match))
        event.add("dtstart", match.deadline)
        event.add("dtend", match.deadline + timedelta(days=1))
        event.add("transp", "TRANSPARENT")
    else:
        return None
    return event
