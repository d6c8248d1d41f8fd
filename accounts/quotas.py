"""What one account may take of the site. Admins and organisers have no quotas."""

from django.utils.translation import gettext as _

from accounts.models import User, Visitor
from accounts.usage import used_by
from infrastructure.waiting import locked_row
from rulebook.errors import NotAllowed, WrongMoment

MAX_LEAGUES = 50
MAX_TOKENS = 500
#: This limit is for each league, and does not apply to its commissioners.
MAX_TEAMS = 100
MAX_MEGABYTES = 1000
MAX_MINUTES_A_DAY = 60


def check(visitor: Visitor, used: float, limit: int, message: str) -> None:
    """Refuse if `used` has reached the limit, unless the user is trusted.

    The message has a `{limit}` placeholder.
    """
    if used >= limit and not (isinstance(visitor, User) and visitor.is_trusted):
        advice = _("The site's admin can lift that limit.")
        raise WrongMoment("over_quota", f"{message.format(limit=limit)} {advice}")


def check_usage(visitor: Visitor) -> None:
    if isinstance(visitor, User):
        used = used_by(visitor)
        message = _("Your account has added {limit:,} MB to this site, and can add no more.")
        check(visitor, used.bytes / 1_000_000, MAX_MEGABYTES, message)
        message = _("Your account has kept the server busy for {limit} minutes today. Go on tomorrow.")
        check(visitor, used.seconds / 60, MAX_MINUTES_A_DAY, message)


def check_new_league(user: User) -> None:
    """Refuse if the user may not start or import another league."""
    if not user.may_start_leagues():
        message = _("On this site the admin decides who starts leagues. Ask them.")
        raise NotAllowed("not_an_organiser", message)
    check_usage(user)
    message = _("You already run {limit} leagues. Delete one, or hand it over, to start another.")
    check(user, user.memberships.filter(is_commissioner=True).count(), MAX_LEAGUES, message)


def claim_new_league(user: User) -> None:
    """Check the league quota with the user's row locked, so that leagues started together are counted in
    turn.
    """
    check_new_league(locked_row(User, user.pk))
