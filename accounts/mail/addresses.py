"""An account's e-mail address: giving it, confirming it, and getting a reset link at it."""

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.core import ratelimit
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.forms import EmailField
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.mail import sending
from accounts.models import User
from accounts.services import require_full_account, reset_path
from interface.pages import full_url
from rulebook.errors import RuleError, WrongMoment

MAX_LENGTH = 254


def addresses_of(user: User) -> QuerySet[EmailAddress]:
    return EmailAddress.objects.filter(user=user).order_by("-verified", "-primary", "id")


def awaits_confirmation(user: User) -> bool:
    """Return whether the user has given an address but not yet confirmed it."""
    return settings.SENDS_MAIL and bool(user.email) and not sending.address_of(user.pk)


def set_address(request: HttpRequest, email: str) -> EmailAddress:
    """Add an address and send it a confirmation link.

    A confirmed address stays in use until the new one is confirmed. Giving one again sends a new link.
    """
    user = require_full_account(request.user)
    address, is_new = EmailAddress.objects.get_or_create(user=user, email=_cleaned(email))
    others = addresses_of(user).exclude(pk=address.pk)
    if settings.SENDS_MAIL and not address.verified:
        others = others.filter(verified=False)
        try:
            _send_confirmation(request, address)
        except RuleError:
            if is_new:
                address.delete()
            raise
    _remove(user, others)
    return address


def remove_address(request: HttpRequest, email: str | None = None) -> None:
    """Remove one of the user's addresses, or all of them if none is named."""
    user = require_full_account(request.user)
    _remove(user, addresses_of(user) if email is None else addresses_of(user).filter(email=email))


@transaction.atomic
def _remove(user: User, addresses: QuerySet[EmailAddress]) -> None:
    """Delete the addresses, and make the best remaining one the account's primary address."""
    addresses.delete()
    if best := addresses_of(user).first():
        best.set_as_primary()
    user.email = best.email if best else ""
    user.save(update_fields=["email"])


def welcome(request: HttpRequest, user: User) -> str | None:
    """Send a new user a confirmation link, and return the address that it went to, if any."""
    if not settings.SENDS_MAIL or not (address := addresses_of(user).first()):
        return None
    _send_confirmation(request, address)
    return address.email


def _send_confirmation(request: HttpRequest, address: EmailAddress) -> None:
    # Anyone can give anyone's address, so only a few links go to it.
    limit = {"action": "confirm_email", "key": address.email, "user": address.user}
    if not ratelimit.consume(request, dry_run=True, **limit):
        message = _("Several links have been sent already. Look among your spam, or try again in an hour.")
        raise WrongMoment("too_many_mails", message)
    link = full_url(request, reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key]))
    body = _(
        "This address was given for the account “{name}” at {site}. If that is you, confirm it within three "
        "days:\n\n{link}\n\nIf not, do nothing. Nothing else is sent to an address that is not confirmed.\n"
    ).format(name=address.user.username, site=request.get_host(), link=link)
    sending.send(address.email, _("Confirm your e-mail address"), body)
    ratelimit.consume(request, **limit)


def confirm(request: HttpRequest, key: str) -> None:
    confirmation = EmailConfirmationHMAC.from_key(key)
    if confirmation is None:
        raise RuleError("bad_key", _("That link is wrong, used or too old."), "key")
    if not confirmation.confirm(request):
        raise WrongMoment("address_taken", _("Another account has confirmed that address."), "key")


def send_reset_link(request: HttpRequest, email: str) -> None:
    """Mail a reset link to the address, if it is confirmed.

    The asker is not told whether an account has it.
    """
    if not settings.SENDS_MAIL:
        raise RuleError("no_mail", _("This site sends no mail. Ask its admin for a reset link."))
    email = _cleaned(email)
    if not ratelimit.consume(request, action="reset_password", key=email):
        raise WrongMoment("too_many_mails", _("That was asked too often. Try again in a minute."))
    address = sending.confirmed_addresses().filter(email=email).first()
    if address is None:
        # A mail server that is down then gives the same answer for every address.
        sending.check_server()
        return
    body = _(
        "Someone asked for a new password for the account “{name}” at {site}. If that was you, set it within "
        "three days:\n\n{link}\n\nIf not, do nothing, and your password stays as it is.\n"
    ).format(
        name=address.user.username, site=request.get_host(), link=full_url(request, reset_path(address.user))
    )
    sending.send(address.email, _("Set a new password"), body)


def _cleaned(email: str) -> str:
    try:
        return EmailField(max_length=MAX_LENGTH).clean(email).lower()
    except ValidationError as error:
        raise RuleError("invalid", error.messages[0], "email") from None
