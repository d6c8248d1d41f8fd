"""Handing mail to the mail server. An unconfirmed address gets nothing but the link that confirms it.

A server can take seconds to answer, so nothing here is called inside a transaction.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPSenderRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from rulebook.errors import RuleError
from rulebook.inputs import one_line

logger = logging.getLogger(__name__)
MAX_SUBJECT = 150


class NotSent(RuleError):
    """The mail server refused a mail. `reply` is its status code, or None if it takes no mail at all."""

    def __init__(self, reply: int | None) -> None:
        self.reply = reply
        self.is_for_good = reply is not None and reply >= 500
        message = (
            _("The mail server refused the mail. Check the address, or tell the site's admin.")
            if self.is_for_good
            else _("The mail could not be sent. Try again later, or tell the site's admin.")
        )
        super().__init__("mail_not_sent", message)


def confirmed_addresses() -> QuerySet[EmailAddress]:
    return EmailAddress.objects.filter(verified=True, user__is_active=True).order_by("-primary", "id")


def address_of(user_id: int) -> str | None:
    return confirmed_addresses().filter(user_id=user_id).values_list("email", flat=True).first()


def send(address: str, subject: str, body: str, headers: dict[str, str] | None = None) -> None:
    # This header keeps out-of-office replies away.
    headers = {"Auto-Submitted": "auto-generated", **(headers or {})}
    with _failing_as_not_sent():
        EmailMessage(one_line(subject)[:MAX_SUBJECT], body, to=[address], headers=headers).send()


def check_server() -> None:
    with _failing_as_not_sent(), get_connection():
        pass


@contextmanager
def _failing_as_not_sent() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        logger.error("A mail could not be sent: %r", error)
        raise NotSent(_reply_in(error)) from error


def _reply_in(error: Exception) -> int | None:
    if isinstance(error, SMTPRecipientsRefused):
        return next(code for code, _text in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPSenderRefused | SMTPDataError) else None


def send_to(user: User, subject: str, body: str) -> bool:
    """Mail news that the user also gets on the site, and return whether the mail went."""
    if not settings.SENDS_MAIL or not (address := address_of(user.pk)):
        return False
    try:
        send(address, subject, body)
    except NotSent:
        return False
    return True
