"""Days and times in words, in the time zone of the league at hand."""

from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from rulebook.errors import RuleError

#: A date that is further off than this is shown with its year.
NEAR = timedelta(days=180)


def spoken_day(day: date) -> str:
    """Return a day such as "Mon 3 May", with its year if it is far off."""
    return date_format(day, "D j M" if abs(day - timezone.localdate()) < NEAR else "D j M Y")


def spoken_time(time: datetime) -> str:
    local = timezone.localtime(time)
    return f"{spoken_day(local.date())}, {date_format(local, 'H:i T')}"


def spoken_date(when: date) -> str:
    return spoken_time(when) if isinstance(when, datetime) else spoken_day(when)


def in_local_time(time: datetime, field: str) -> datetime:
    """Return an aware datetime, reading one with no offset in the league's time zone."""
    if timezone.is_aware(time):
        return time
    local = timezone.make_aware(time)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise RuleError("impossible_time", _("The clocks change at that time. Give another."), field)
    return local
