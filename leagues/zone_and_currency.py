"""Times are read and shown in a league's own time zone, and sums in its own currency."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from leagues.models import League
from rulebook.text import counting_in, money


def activate_zone_and_currency(league: League) -> None:
    """Use the league's for the rest of the request, after which the middleware restores the site's."""
    timezone.activate(league.zone)
    money.set(league.rules.money)


@contextmanager
def in_zone_and_currency(league: League) -> Iterator[None]:
    with timezone.override(league.zone), counting_in(league.rules.money):
        yield
