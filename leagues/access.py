"""Who may see and change a league, and the lock that every write takes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Visitor, limited_to_league
from accounts.quotas import check_usage
from infrastructure.waiting import locked_row
from interface.refusals import NotFound
from leagues.models import League, LogEntry, Member
from rulebook.errors import NotAllowed
from rulebook.text import counting_in, money


@dataclass(frozen=True)
class Access:
    """A visitor's standing in one league. With no member, it is an outsider or the site itself."""

    league: League
    member: Member | None = None

    @property
    def is_commissioner(self) -> bool:
        return self.member is not None and self.member.is_commissioner

    def acts_for(self, coach_id: int | None) -> bool:
        return self.member is not None and (self.member.is_commissioner or self.member.pk == coach_id)

    def require_member(self) -> Member:
        if self.member is None:
            raise NotAllowed("not_a_member", _("Only members of this league can do that."))
        return self.member

    def require_commissioner(self) -> None:
        if not self.is_commissioner:
            raise NotAllowed("not_a_commissioner", _("Only a commissioner of this league can do that."))

    def log(
        self, kind: str, text: str, reason: str = "", teams: Sequence[int] = (), match_id: int | None = None
    ) -> None:
        first, second = [*teams, None, None][:2]
        LogEntry.objects.create(
            league=self.league, actor=self.member, kind=kind, text=text, reason=reason,
            team_id=first, other_team_id=second, match_id=match_id,
        )  # fmt: skip


def memberships_of(visitor: Visitor) -> QuerySet[Member]:
    """Those that count for this request."""
    members = Member.objects.filter(user_id=visitor.pk or 0)
    return members.filter(league__slug=slug) if (slug := limited_to_league(visitor)) else members


def access_to(league: League, visitor: Visitor) -> Access:
    if league.being_shown and league.being_shown[0] is visitor:
        return league.being_shown[1]
    if not visitor.pk or limited_to_league(visitor) not in ("", league.slug):
        return Access(league)
    return Access(league, league.members.filter(user_id=visitor.pk).first())


def visible_leagues(visitor: Visitor) -> QuerySet[League]:
    leagues = League.objects.filter(Q(is_public=True) | Q(pk__in=memberships_of(visitor).values("league_id")))
    return leagues.filter(slug=slug) if (slug := limited_to_league(visitor)) else leagues


def visit(request: HttpRequest, league: League) -> Access:
    """For a page. An outsider is not told that a private league exists."""
    access = access_to(league, request.user)
    if not league.is_public and access.member is None:
        raise Http404
    if request.method == "GET":
        league.being_shown = request.user, access
    # For the rest of the request. The middleware puts the site's back.
    timezone.activate(league.zone)
    money.set(league.rules.money)
    return access


def visit_slug(request: HttpRequest, slug: str) -> Access:
    return visit(request, get_object_or_404(League, slug=slug))


@contextmanager
def in_terms_of(league: League) -> Iterator[None]:
    """Times are in its time zone, and sums in its currency."""
    with timezone.override(league.zone), counting_in(league.rules.money):
        yield


@contextmanager
def previewing(visitor: Visitor, league: League) -> Iterator[Access]:
    """With no lock, but in the words that the write will use, since a preview's token is made of them."""
    check_usage(visitor)
    with in_terms_of(league):
        yield access_to(league, visitor)


@contextmanager
def locked(league_id: int) -> Iterator[League]:
    """A transaction in which no one else writes to the league, and times are in its time zone.

    One lock for the whole league cannot deadlock, and a league's writes are few and short.
    """
    with transaction.atomic():
        try:
            league = locked_row(League, league_id)
        except League.DoesNotExist:
            raise NotFound("league_deleted", _("This league has been deleted.")) from None
        with in_terms_of(league):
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
