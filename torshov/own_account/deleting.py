"""The login goes. Each league keeps its coach, without a login, so that its history stays whole."""

import re
from contextlib import ExitStack

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.admins import locked_site
from accounts.models import User, Visitor
from accounts.services import require_full_account
from import_export.models import Import
from leagues.access import Access
from leagues.locking import locked
from leagues.models import Delivery, LogEntry, Member
from leagues.services.members import other_commissioners, take_login_away
from rulebook.errors import RuleError, WrongMoment
from rulebook.messages import message

_NAF_LINE = re.compile(r"(?P<name>.*)'s NAF number is now (?P<number>[0-9]+)")


def obstacles(user: User) -> list[str]:
    """Return the reasons why the account cannot go. No league or site may be left with no one to run it."""
    found = []
    for member in user.memberships.filter(is_commissioner=True).select_related("league"):
        if not other_commissioners(member).exists():
            message = _(
                "You are the only commissioner of {league}. First name another one under Members, or delete "
                "the league in its settings."
            )
            found.append(message.format(league=member.league.name))
    people = User.objects.exclude(pk=user.pk)
    if user.is_superuser and people.exists() and not people.filter(is_superuser=True).exists():
        found.append(
            _("You are the site's only admin. Name another with “torshov make_admin USERNAME” first.")
        )
    return found


def delete_account(visitor: Visitor, password: str) -> None:
    user = require_full_account(visitor)
    if not user.check_password(password):
        raise RuleError("wrong_password", _("That is not your password."), "password")
    with locked_site(), ExitStack() as held:
        # Locks come first, and in one order, so that two commissioners or admins cannot both go.
        members = Member.objects.filter(Q(user=user) | Q(former_user=user)).order_by("league_id")
        for league_id in members.values_list("league_id", flat=True):
            held.enter_context(locked(league_id))
        if reasons := obstacles(user):
            raise WrongMoment("still_needed", reasons[0])
        for member in members.select_related("league"):
            _forget(member)
        user.imports.exclude(state=Import.State.DONE).delete()
        user.delete()


def _forget(member: Member) -> None:
    member.club, member.naf_number, member.naf_name = "", None, ""
    member.save()
    Delivery.objects.filter(member=member).delete()
    # A log that an earlier release wrote has the numbers in it, under whatever name the coach then had.
    in_use = {str(number) for number in member.league.members.values_list("naf_number", flat=True)}
    for line in member.league.log.filter(kind=LogEntry.Kind.MEMBER):
        found = _NAF_LINE.fullmatch(line.text) if isinstance(line.text, str) else None
        if found and found["number"] not in in_use:
            line.text = message("naf_number_changed", name=found["name"])
            line.save(update_fields=["text"])
    if member.user_id:
        take_login_away(Access(member.league), member)
