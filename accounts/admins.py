"""Who runs the site, and what they decide: who may sign up, who may start leagues, and reset links."""

import logging
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from pydantic import Field

from accounts import hooks, signals
from accounts.mail.sending import send_to
from accounts.models import Site, User, Visitor
from accounts.services import require_full_account, reset_path, user_named
from interface.refusals import NotFound
from rulebook import inputs
from rulebook.errors import NotAllowed
from rulebook.inputs import Input

logger = logging.getLogger("torshov.accounts")


def admins() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True).order_by("username")


def require_admin(visitor: Visitor) -> User:
    user = require_full_account(visitor)
    if not user.is_superuser:
        raise NotAllowed("not_admin", _("Only the site's admin can do that."))
    return user


@contextmanager
def locked_site() -> Iterator[Site]:
    """Open a transaction in which no one else changes the site's settings or its admins."""
    with transaction.atomic():
        yield Site.objects.select_for_update().get_or_create(pk=1)[0]


def first_admin_link(base: str = "") -> str:
    """Return the link that makes the first admin, or "" once there is one.

    `base` is for a site with no address set.
    """
    if admins().exists():
        return ""
    with locked_site() as site:
        site.admin_code = site.admin_code or secrets.token_urlsafe(24)
        site.save()
    return (settings.SITE_URL or base) + reverse("first_admin", args=[site.admin_code])


def check_admin_code(site: Site, code: str) -> None:
    if not _matches(site.admin_code, code) or admins().exists():
        message = _("That link is wrong, or has been used. “torshov admin_link” prints the one that works.")
        raise NotFound("bad_code", message, "code")


def become_first_admin(visitor: Visitor, code: str) -> None:
    user = require_full_account(visitor)
    with locked_site() as site:
        check_admin_code(site, code)
        set_admin(user, True)


def set_admin(user: User, is_admin: bool) -> None:
    """Grant or withdraw admin rights. It serves the command line, so it checks no permission."""
    with locked_site() as site:
        site.admin_code, user.is_superuser = "", is_admin
        site.save()
        user.save(update_fields=["is_superuser"])
    logger.warning(
        "User %s (%r) is %s admin", user.pk, user.username, "now an" if is_admin else "no longer an"
    )


class SiteSettings(Input):
    sign_up: Site.SignUp
    new_leagues: Site.NewLeagues
    organisers: list[Annotated[str, Field(max_length=150)]] = Field(
        max_length=500, description="The usernames of those who may always start leagues, and have no quotas."
    )


def site_settings() -> dict[str, Any]:
    site, organisers = Site.current(), User.objects.filter(is_organiser=True).order_by("username")
    names = list(organisers.values_list("username", flat=True))
    return {"sign_up": site.sign_up, "new_leagues": site.new_leagues, "organisers": names}


def change_site(visitor: Visitor, changes: Mapping[str, Any]) -> None:
    admin = require_admin(visitor)
    with locked_site() as site:
        wanted = inputs.read(SiteSettings, {**site_settings(), **changes})
        organisers = [user_named(name, "organisers").pk for name in wanted.organisers]
        User.objects.filter(is_organiser=True).exclude(pk__in=organisers).update(is_organiser=False)
        User.objects.filter(is_organiser=False, pk__in=organisers).update(is_organiser=True)
        if wanted.sign_up != site.sign_up:
            site.sign_up_code = secrets.token_urlsafe(16) if wanted.sign_up == Site.SignUp.INVITED else ""
        site.sign_up, site.new_leagues = wanted.sign_up, wanted.new_leagues
        site.save()
    logger.warning("User %s set the site to %s", admin.pk, wanted.model_dump_json())


def require_open_sign_up(code: str) -> None:
    """Refuse a sign-up that the site does not allow.

    `code` comes from the newcomer's invitation link, if any.
    """
    site = Site.current()
    if site.sign_up == Site.SignUp.NO_ONE:
        raise NotAllowed("sign_up_closed", _("This site takes no new accounts. Ask its admin."))
    if site.sign_up == Site.SignUp.INVITED and not _is_invited(site, code):
        message = _("Signing up here takes an invitation. Ask a league's commissioner, or the site's admin.")
        raise NotAllowed("invitation_needed", message, "invitation")


def _is_invited(site: Site, code: str) -> bool:
    return _matches(site.sign_up_code, code) or any(hooks.is_open_invitation(code))


def _matches(secret: str, given: str) -> bool:
    return bool(secret) and constant_time_compare(secret, given)


def make_reset_path(admin: Visitor, username: str) -> str:
    return recorded_reset_path(by=require_admin(admin), user=user_named(username))


def recorded_reset_path(user: User, by: User | None = None) -> str:
    """Return a password reset path, and tell the user and their leagues that it was made.

    `by` is None for the command line.
    """
    with transaction.atomic():
        link = user.reset_links.create(made_by=by.username if by else "")
        signals.reset_link_made.send(Site, link=link)
    maker = f"user {by.pk}" if by else "the command"
    logger.warning("A reset link for user %s (%r) was made by %s", user.pk, user.username, maker)
    body = _(
        "{maker} made a link that sets a new password for the account “{name}” at {site}. If you did not ask "
        "for it, change your password, which ends the link, and tell your commissioners.\n"
    ).format(maker=link.maker, name=user.username, site=settings.SITE_URL)
    send_to(user, _("A reset link was made for your account"), body)
    return reset_path(user)
