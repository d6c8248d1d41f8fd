"""Who may see a league, and who may change it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import Visitor, limited_to_league
from leagues import audit_log
from leagues.models import League, Member
from leagues.zone_and_currency import activate_zone_and_currency
from rulebook.errors import NotAllowed
from rulebook.messages import Text


@dataclass(frozen=True)
class Access:
    """Holds a visitor's standing in one league. With no member, it is an outsider or the site itself."""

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
        self, kind: str, text: Text, reason: Text = "", teams: Sequence[int] = (), match_id: int | None = None
    ) -> None:
        audit_log.add_entry(self.league, self.member, kind, text, reason, teams, match_id)


def memberships_of(visitor: Visitor) -> QuerySet[Member]:
    """Select the visitor's memberships that this request's token can reach."""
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
    """Return the visitor's access for a page, and switch to the league's time zone and currency.

    An outsider is not told that a private league exists.
    """
    access = access_to(league, request.user)
    if not league.is_public and access.member is None:
        raise Http404
    if request.method == "GET":
        league.being_shown = request.user, access
    activate_zone_and_currency(league)
    return access


def visit_slug(request: HttpRequest, slug: str) -> Access:
    return visit(request, get_object_or_404(League, slug=slug))
