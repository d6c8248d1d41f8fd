"""The login goes. Each league keeps its coach, without a login, so that its history stays whole."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User, Visitor
from accounts.services import whole_account
from leagues.access import Access, locked
from leagues.models import Delivery, Member
from leagues.services.members import other_commissioners, take_login_away
from rulebook.errors import RuleError, WrongMoment
from transfer.models import Import


def obstacles(user: User) -> list[str]:
    """No one may be left with a league, or a site, that no one can run."""
    found = []
    for member in user.memberships.filter(is_commissioner=True).select_related("league"):
        others = Member.objects.filter(league=member.league, user__isnull=False).exclude(pk=member.pk)
        if others.exists() and not other_commissioners(member).exists():
            message = _("You are the only commissioner of {league}. Name another one under Members first.")
            found.append(message.format(league=member.league.name))
    people = User.objects.exclude(pk=user.pk)
    if user.is_superuser and people.exists() and not people.filter(is_superuser=True).exists():
        found.append(
            _("You are the site's only admin. Name another with “torshov make_admin USERNAME” first.")
        )
    return found


def delete_account(visitor: Visitor, password: str) -> None:
    user = whole_account(visitor)
    if not user.check_password(password):
        raise RuleError("wrong_password", _("That is not your password."), "password")
    with transaction.atomic():
        # Every league is locked first, and in one order, so that two commissioners cannot both go.
        leagues = []
        for league_id in user.memberships.order_by("league_id").values_list("league_id", flat=True):
            with locked(league_id) as league:
                leagues.append(league)
        for obstacle in obstacles(user):
            raise WrongMoment("still_needed", obstacle)
        for league in leagues:
            member = league.members.get(user=user)
            member.club, member.naf_number, member.naf_name = "", None, ""
            Delivery.objects.filter(member=member).delete()
            take_login_away(Access(league), member)
        user.imports.exclude(state=Import.State.DONE).delete()
        user.delete()
