"""What one account may take of the site. Admins and organisers have no quotas."""

from django.utils.translation import gettext as _

from accounts.models import User
from rulebook.errors import NotAllowed, WrongMoment

MAX_LEAGUES = 50


def over_quota(cause: str) -> WrongMoment:
    return WrongMoment("over_quota", f"{cause} " + _("The site's admin can lift that limit."))


def check_new_league(user: User) -> None:
    """It holds for a league that is imported too."""
    if not user.may_start_leagues():
        raise NotAllowed(
            "not_an_organiser", _("On this site the admin decides who starts leagues. Ask them.")
        )
    if not user.is_trusted and user.memberships.filter(is_commissioner=True).count() >= MAX_LEAGUES:
        message = _("You already run {count} leagues. Delete one, or hand it over, to start another.")
        raise over_quota(message.format(count=MAX_LEAGUES))


def claim_new_league(user: User) -> None:
    """In the transaction that makes it, so that leagues that are started together are counted in turn."""
    check_new_league(User.objects.select_for_update(no_key=True).get(pk=user.pk))
