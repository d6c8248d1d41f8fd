"""The signed link in each mailed notice, with which its reader stops such mail without signing in."""

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.translation import gettext as _

from interface.refusals import NotFound
from leagues.models import Member

_SALT = "leagues.unsubscribe"


def link_for(member: Member) -> str:
    """Return the member's unsubscribe link.

    It names the login too, so that it has no power over someone who takes over the place.
    """
    code = signing.Signer(salt=_SALT).sign(f"{member.pk}-{member.user_id}")
    return settings.SITE_URL + reverse("unsubscribe", args=[code])


def member_of(code: str) -> Member:
    try:
        member_id, user_id = signing.Signer(salt=_SALT).unsign(code).split("-")
        return Member.objects.select_related("league").get(pk=member_id, user_id=user_id)
    except (signing.BadSignature, Member.DoesNotExist):
        message = _("This link is not whole, or its coach has left the league and gets no more mail from it.")
        raise NotFound("bad_link", message) from None


def set_wanted(member: Member, wants_mail: bool) -> None:
    """Switch the member's mail on or off.

    It takes no lock, since a mail program asks only once, however busy the league is.
    """
    member.wants_mail = wants_mail
    member.save(update_fields=["wants_mail"])
