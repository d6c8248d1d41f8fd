"""Refusing a time of play that lies long before the match's season."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from competitions import queries
from matches.models import Match
from rulebook.errors import RuleError

#: This leaves room for a league that moves here in mid-season, and too little for a wrong year.
LEAD = timedelta(days=180)


def guard_time_of_play(match: Match, time: datetime) -> None:
    """Refuse a time long before the season began.

    A season began when it was created, or with its first match if that was played earlier.
    """
    fixture = queries.load_fixture(match)
    if fixture is None or time >= (season := fixture.stage.season).created_at - LEAD:
        return
    first = Match.objects.filter(fixture__stage__season=season).aggregate(time=Min("played_at"))["time"]
    began = min(season.created_at, first or season.created_at)
    if time < began - LEAD:
        message = _(
            "That is long before {season}, which began on {day}. Check the year, or import older results."
        )
        words = message.format(season=season.name, day=date_format(localdate(began), "j F Y"))
        raise RuleError("before_the_season", words, "played_at")
