"""Telling members and channels what has happened."""

from collections.abc import Iterable
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.mail.sending import confirmed_addresses
from accounts.models import Visitor
from leagues.access import Access, memberships_of
from leagues.delivery import sending
from leagues.models import Delivery, Receipt
from rulebook.messages import Text


def announce(
    access: Access,
    kind: str,
    text: Text,
    path: str,
    to: Iterable[int] | None = None,
    commissioners: bool = False,
    match_id: int | None = None,
    key: str = "",
    to_channels: bool = True,
) -> None:
    """Send a notice to members and channels.

    The caller holds the league's lock. `to` are members' ids, and None is everyone. No one is told of what
    they did themselves. Nothing leaves the site until the transaction is committed.
    """
    league = access.league
    if key and league.notices.filter(key=key).exists():
        return
    notice = league.notices.create(kind=kind, text=text, path=path, match_id=match_id, key=key)
    members = league.members.exclude(user=None).exclude(pk=access.member.pk if access.member else 0)
    if to is not None:
        members = members.filter(
            Q(pk__in=list(to)) | Q(is_commissioner=True) if commissioners else Q(pk__in=list(to))
        )
    has_address = Exists(confirmed_addresses().filter(user=OuterRef("user")))
    readers = list(members.values_list("pk", "wants_mail", has_address))
    Receipt.objects.bulk_create(Receipt(notice=notice, member_id=member) for member, *_mail in readers)
    deliveries = [
        Delivery(notice=notice, member_id=member)
        for member, wants_mail, is_reachable in readers
        if settings.SENDS_MAIL and wants_mail and is_reachable
    ]
    deliveries += [
        Delivery(notice=notice, channel=channel)
        for channel in league.channels.filter(is_active=True)
        if to_channels and kind in channel.topics
    ]
    send(deliveries)


def send(deliveries: list[Delivery]) -> None:
    """Save the deliveries, and queue them once the transaction is committed."""
    if ids := [each.pk for each in Delivery.objects.bulk_create(deliveries)]:
        transaction.on_commit(partial(sending.queue, ids))


def receipts_of(visitor: Visitor) -> QuerySet[Receipt]:
    return Receipt.objects.filter(member__in=memberships_of(visitor)).select_related("notice__league")


def mark_read(visitor: Visitor, up_to: int | None = None) -> None:
    """Mark the visitor's notices as read.

    `up_to` is the newest that was seen, so that one that has come since stays unread.
    """
    unread = receipts_of(visitor).filter(is_read=False)
    (unread if up_to is None else unread.filter(pk__lte=up_to)).update(is_read=True)
