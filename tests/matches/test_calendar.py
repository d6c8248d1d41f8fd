from django.test import Client
from icalendar import Calendar


def test_a_calendar_with_no_matches_has_the_one_component_that_rfc_5545_asks_for(club):
    feed = Client().get(club.boss.post("calendars", league=club.slug)["url"]).content
    assert [part.name for part in Calendar.from_ical(feed).walk()] == ["VCALENDAR", "VTIMEZONE", "STANDARD"]
