"""The lock that every write to a league takes. Permission is checked once the lock is held."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Visitor
from accounts.quotas import check_usage
from infrastructure.waiting import locked_row
from interface.refusals import NotFound
from leagues.access import Access, access_to
from leagues.models import League
from leagues.zone_and_currency import in_zone_and_currency


@contextmanager
def previewing(visitor: Visitor, league: League) -> Iterator[Access]:
    """Give access for the preview of a write, which takes no lock but uses the league's time zone and
    currency.
    """
    check_usage(visitor)
    with in_zone_and_currency(league):
        yield access_to(league, visitor)


@contextmanager
def locked(league_id: int) -> Iterator[League]:
    """Open a transaction in which no one else writes to the league, in its time zone and currency.

    One lock for the whole league cannot deadlock, and a league's writes are few and short.
    """
    with transaction.atomic():
        try:
            league = locked_row(League, league_id)
        except League.DoesNotExist:
            raise NotFound("league_deleted", _("This league has been deleted.")) from None
        with in_zone_and_currency(league):
            yield league


@contextmanager
def as_member(visitor: Visitor, league_id: int) -> Iterator[Access]:
    with locked(league_id) as league:
        access = access_to(league, visitor)
        access.require_member()
        check_usage(visitor)
        yield access


@contextmanager
def as_commissioner(visitor: Visitor, league_id: int) -> Iterator[Access]:
    with locked(league_id) as league:
        access = access_to(league, visitor)
        access.require_commissioner()
        check_usage(visitor)
        yield access
