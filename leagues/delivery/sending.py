"""The worker's part: sending one delivery, and deciding when to try it again. It holds no league's lock."""

import json
import math
from contextlib import suppress
from datetime import datetime, timedelta
from http.client import HTTPException

from django.utils import timezone
from django.utils.translation import gettext as _

from interface.background import queue_task
from leagues.delivery import http, messages
from leagues.models import Channel, Delivery
from rulebook.errors import RuleError

#: The wait after each failure. After the last, it is given up.
RETRY_MINUTES = (1, 5, 30, 120, 360, 720)
#: A delivery that a worker took and never finished is due again after this.
LEASE = timedelta(minutes=2)
#: Thirty messages a minute, which is Discord's limit for a channel.
DISCORD_GAP = timedelta(seconds=2)
SHORT_GAP = timedelta(seconds=0.5)
LONGEST_PAUSE = 3600
#: A longer wait is left to the sweep.
LONGEST_COUNTDOWN = 30
KEPT_FOR = timedelta(days=30)
State = Delivery.State


def queue(delivery_ids: list[int]) -> None:
    for delivery_id in delivery_ids:
        if not queue_task("leagues.tasks.deliver", delivery_id):
            return


def sweep() -> None:
    now = timezone.now()
    queue(
        list(
            Delivery.objects.filter(state=State.PENDING, due_at__lte=now)
            .order_by("id")
            .values_list("pk", flat=True)
        )
    )
    Delivery.objects.filter(state__in=[State.SENT, State.FAILED], due_at__lt=now - KEPT_FOR).delete()


def deliver(delivery_id: int) -> None:
    """Safe to call twice: only one caller gets the lease."""
    now, row = timezone.now(), Delivery.objects.filter(pk=delivery_id)
    if not row.filter(state=State.PENDING, due_at__lte=now).update(due_at=now + LEASE):
        return
    delivery = row.select_related("notice__league", "channel", "member__user").first()
    if delivery is None:
        return
    try:
        if delivery.channel:
            _to_channel(delivery, delivery.channel)
        else:
            _by_mail(delivery)
    except RuleError as error:
        _finish(delivery, State.FAILED, error.message)
    except (OSError, HTTPException, ValueError) as error:
        _try_later(delivery, _("No answer: {cause}").format(cause=type(error).__name__))


def _by_mail(delivery: Delivery) -> None:
    member = delivery.member
    if not (member and member.wants_mail and member.user and member.user.email):
        raise RuleError("no_mail", _("The member no longer gets e-mail."))
    messages.mail(delivery.notice, member, member.user.email).send()
    _finish(delivery, State.SENT)


def _to_channel(delivery: Delivery, channel: Channel) -> None:
    if not channel.is_active:
        raise RuleError("switched_off", _("The channel is switched off."))
    now, row, is_discord = timezone.now(), Channel.objects.filter(pk=channel.pk), channel.kind == "discord"
    # In order, but one that has failed holds up no others.
    if ahead := channel.deliveries.filter(state=State.PENDING, attempts=0, pk__lt=delivery.pk).count():
        _wait(delivery, max(channel.free_at, now) + (DISCORD_GAP if is_discord else SHORT_GAP) * ahead)
        return
    if not row.filter(free_at__lte=now).update(free_at=now + DISCORD_GAP * is_discord):
        _wait(delivery, max(channel.free_at, now + timedelta(seconds=1)))
        return
    body, headers = (
        (messages.discord(delivery.notice), {}) if is_discord else messages.webhook(delivery.notice, channel)
    )
    try:
        answer = http.post(channel.url, body, headers)
    except (OSError, HTTPException):
        # A dead receiver then costs the worker one time-out a minute, however many notices wait for it.
        row.update(free_at=timezone.now() + timedelta(minutes=RETRY_MINUTES[0]))
        raise
    free_at = timezone.now() + timedelta(seconds=_pause(answer))
    row.filter(free_at__lt=free_at).update(free_at=free_at)
    said = _("The receiver answered {status}.").format(status=answer.status)
    if 200 <= answer.status < 300:
        _finish(delivery, State.SENT)
    elif answer.status == 429 and now - delivery.notice.at < timedelta(minutes=sum(RETRY_MINUTES)):
        # Being asked to wait is no failure.
        Delivery.objects.filter(pk=delivery.pk).update(error=said)
        _wait(delivery, free_at)
    elif answer.status == 410 or (is_discord and answer.status in (401, 403, 404)):
        # Discord bans a sender that keeps calling a webhook that is gone.
        row.update(is_active=False)
        _finish(delivery, State.FAILED, said + " " + _("The channel is switched off."))
    else:
        _try_later(delivery, said)


def _pause(answer: http.Answer) -> float:
    """The seconds for which the receiver asks to be left alone."""
    asked = []
    if answer.headers.get("X-RateLimit-Remaining") == "0":
        asked.append(answer.headers.get("X-RateLimit-Reset-After"))
    if answer.status == 429:
        asked += ["1", answer.headers.get("Retry-After")]
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            asked.append(json.loads(answer.body)["retry_after"])
    seconds = [0.0]
    for each in asked:
        with suppress(ValueError, TypeError, OverflowError):
            seconds.append(float(each or 0))
    return min(max(each for each in seconds if not math.isnan(each)), LONGEST_PAUSE)


def _try_later(delivery: Delivery, error: str) -> None:
    if delivery.attempts >= len(RETRY_MINUTES):
        _finish(delivery, State.FAILED, error)
        return
    Delivery.objects.filter(pk=delivery.pk).update(attempts=delivery.attempts + 1, error=error)
    _wait(delivery, timezone.now() + timedelta(minutes=RETRY_MINUTES[delivery.attempts]))


def _wait(delivery: Delivery, until: datetime) -> None:
    Delivery.objects.filter(pk=delivery.pk).update(due_at=until)
    if (seconds := (until - timezone.now()).total_seconds()) < LONGEST_COUNTDOWN:
        queue_task("leagues.tasks.deliver", delivery.pk, max(seconds, 0) + 0.1)


def _finish(delivery: Delivery, state: str, error: str = "") -> None:
    Delivery.objects.filter(pk=delivery.pk).update(state=state, attempts=delivery.attempts + 1, error=error)
