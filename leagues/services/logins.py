"""What happens in a league when something happens to a member's account."""

from typing import Any

from django.urls import reverse

from accounts.models import ResetLink, User
from leagues.access import Access
from leagues.locking import locked
from leagues.models import LogEntry, Notice
from leagues.services.members import open_invitations
from rulebook.messages import message


def is_open_invitation(code: str) -> bool:
    return code.isprintable() and open_invitations().filter(code=code).exists()


def note_reset_link(link: ResetLink, **signal: Any) -> None:
    """Log a reset link in each of the user's leagues, since it opens them all and its maker cannot edit their
    logs.
    """
    for member in link.user.memberships.order_by("league_id"):
        with locked(member.league_id) as league:
            text = message("password_link_made", maker=link.maker, name=member.name)
            Access(league).log(LogEntry.Kind.MEMBER, text)
            # Not announced, since that would send it to the league's channels too.
            notice = league.notices.create(kind=Notice.Kind.REMINDER, text=text, path=reverse("account"))
            notice.receipts.create(member=member)


def stop_calendar_feeds(user: User, **signal: Any) -> None:
    user.memberships.exclude(calendar_key="").update(calendar_key="")
