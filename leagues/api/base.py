"""The base of every endpoint whose subject belongs to a league."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import mixins
from rest_framework.permissions import SAFE_METHODS

from accounts.api.base import Endpoint
from accounts.models import Visitor
from interface.refusals import NotFound, check_version
from leagues.access import memberships_of, visible_leagues
from leagues.locking import locked
from leagues.models import League
from rulebook.errors import RuleError
from rulebook.text import money


def league_named(visitor: Visitor, slug: str) -> League:
    league = visible_leagues(visitor).filter(slug=slug).first()
    if league is None:
        raise NotFound("unknown_league", _("There is no league “{slug}”.").format(slug=slug), "league")
    return league


def _league_of(subject: Any) -> League | None:
    while subject is not None and not isinstance(subject, League):
        subject = next(
            (getattr(subject, up) for up in ("league", "team", "season") if hasattr(subject, up)), None
        )
    return subject


class LeagueEndpoint(mixins.ListModelMixin, Endpoint):
    #: An endpoint sets this if its subjects have no version of their own, and their team's stands for it.
    goes_by_team = False

    def visible(self) -> QuerySet[League]:
        return visible_leagues(self.request.user)

    def run_by_visitor(self) -> QuerySet[League]:
        return League.objects.filter(
            members__in=memberships_of(self.request.user).filter(is_commissioner=True)
        )

    def league_named(self, slug: str) -> League:
        return league_named(self.request.user, slug)

    def versioned(self, subject: Any) -> Any:
        """Return the row whose version stands for the subject's."""
        return subject.team if self.goes_by_team else subject

    def get_object(self) -> Any:
        subject = super().get_object()
        # For the rest of the request, so that sums in sentences have their unit.
        if league := _league_of(subject):
            money.set(league.rules.money)
        if self.request.method not in SAFE_METHODS and (seen := self.seen_version()) is not None:
            row = self.versioned(subject)
            if not hasattr(row, "version"):
                raise RuleError("no_version", _("This has no version to check."), "version")
            # The request's transaction keeps this lock until the write is done.
            with locked(row.pk if isinstance(row, League) else row.league_id):
                row.refresh_from_db(fields=["version"])
                check_version(row.version, seen)
        return subject

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        # On a detail address, the query string belongs to the action and not to this list's filters.
        return queryset if self.detail else super().filter_queryset(queryset)
