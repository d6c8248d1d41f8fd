"""Every change to an account."""

import hashlib
import re
import secrets

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.hashers import check_password, make_password
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import quotas, signals
from accounts.models import ApiToken, User, Visitor, fold_username
from rulebook.errors import NotAllowed, RuleError

MAX_PIN_FAILURES = 5


def signed_in(visitor: Visitor) -> User:
    if not isinstance(visitor, User):
        raise NotAllowed("not_signed_in", _("Sign in first."))
    return visitor


def require_full_account(visitor: Visitor) -> User:
    """Return the signed-in user, but refuse a limited token, which could otherwise make itself a
    wider one.
    """
    user = signed_in(visitor)
    if user.token and (user.token.league or user.token.is_read_only):
        raise NotAllowed(
            "limited_token", _("A token that is read-only or held to one league cannot do that.")
        )
    return user


def token_digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def leagues_of(user: User) -> dict[str, str]:
    """Return the names of the user's leagues, by slug."""
    return dict(user.memberships.order_by("league__name").values_list("league__slug", "league__name"))


def create_token(
    visitor: Visitor, name: str, is_read_only: bool = False, league: str = ""
) -> tuple[ApiToken, str]:
    user, secret = require_full_account(visitor), secrets.token_urlsafe(32)
    if league and league not in leagues_of(user):
        raise RuleError("unknown_league", _("You are in no league “{slug}”.").format(slug=league), "league")
    message = _("You have {limit} tokens. Revoke one that you no longer use.")
    quotas.check(user, user.tokens.count(), quotas.MAX_TOKENS, message)
    token = user.tokens.create(
        name=name, digest=token_digest(secret), is_read_only=is_read_only, league=league
    )
    return token, secret


def revoke_token(visitor: Visitor, token: ApiToken) -> None:
    if token.user != require_full_account(visitor):
        raise NotAllowed("not_yours", _("That token is someone else's."))
    token.delete()


def reset_path(user: User) -> str:
    """Return the address of a page at which the user can set a new password, once."""
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", kwargs={"uidb36": user_pk_to_url_str(user), "key": key})


def replace_password(user: User, password: str) -> None:
    """Set the password, and remove the tokens and PIN, which anyone who knew the old one could have made."""
    user.set_password(password)
    user.pin_hash, user.pin_failures = "", 0
    with transaction.atomic():
        user.save(update_fields=["password", "pin_hash", "pin_failures"])
        user.tokens.all().delete()
        signals.password_replaced.send(User, user=user)


def find_user(username: str) -> User | None:
    """Find a user by name, ignoring case. If several names differ only in case, the spelling must match."""
    found = list(User.objects.filter(folded_name=fold_username(username)))
    if len(found) > 1:
        # The accounts that SQLite let in differ in a letter outside ASCII, and `bytes.lower` leaves those.
        found = [user for user in found if user.username == username] or [
            user for user in found if user.username.encode().lower() == username.encode().lower()
        ]
    return found[0] if len(found) == 1 else None


def user_named(username: str, field: str = "username") -> User:
    if (user := find_user(username)) is None:
        raise RuleError("unknown_user", _("No one has the username “{name}”.").format(name=username), field)
    return user


def set_pin(visitor: Visitor, pin: str) -> None:
    """Set the user's PIN, or remove it if `pin` is empty."""
    if pin and not re.fullmatch(r"[0-9]{4,8}", pin):
        raise RuleError("bad_pin", _("A PIN is 4 to 8 digits."), "pin")
    user = require_full_account(visitor)
    user.pin_hash, user.pin_failures = make_password(pin) if pin else "", 0
    user.save(update_fields=["pin_hash", "pin_failures"])


def has_usable_pin(user: User) -> bool:
    return bool(user.pin_hash) and user.pin_failures < MAX_PIN_FAILURES


def check_pin(user: User, pin: str, name: str = "") -> None:
    """Call it outside the transaction that it guards, so that a wrong guess stays counted."""
    name = name or user.username
    if not user.pin_hash:
        message = _("{name} has not set a PIN. They can do so on their account page.")
        raise RuleError("no_pin", message.format(name=name), "pin")
    # The guess is counted before it is checked, so that guesses sent together get no extra tries.
    account = User.objects.filter(pk=user.pk)
    if not account.filter(pin_failures__lt=MAX_PIN_FAILURES).update(pin_failures=F("pin_failures") + 1):
        message = _(
            "That PIN is locked after {count} wrong tries. Its owner can set a new one on their account page."
        )
        raise RuleError("pin_locked", message.format(count=MAX_PIN_FAILURES), "pin")
    if not check_password(pin, user.pin_hash):
        left = MAX_PIN_FAILURES - account.get().pin_failures
        message = (
            _("That is not the PIN of {name}. Tries left: {count}.")
            if left
            else _("That is not the PIN of {name}. It is now locked, until they set a new one.")
        )
        raise RuleError("wrong_pin", message.format(name=name, count=left), "pin")
    account.update(pin_failures=0)
