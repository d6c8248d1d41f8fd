"""The worker's part: sending one delivery, and deciding when to try it again. It holds no league's lock."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from http.client import HTTPException

from django.conf import settings
from django.utils import timezone

from accounts.mail import sending as mail
from infrastructure.background import queue_task
from infrastructure.leases import Lease
from leagues.delivery import discord, http, messages
from leagues.models import Channel, Delivery
from rulebook.errors import RuleError
from rulebook.messages import Text, message

#: These are the waits after each failure. After the last, the delivery is given up.
RETRY_MINUTES = (1, 5, 30, 120, 360, 720)
#: A delivery that a worker took and never finished is due again after this.
LEASE = Lease(seconds=120, column="due_at")
#: This allows thirty messages a minute, which is Discord's limit for a channel.
DISCORD_GAP = timedelta(seconds=2)
SHORT_GAP = timedelta(seconds=0.5)
#: A longer wait is left to the sweep.
LONGEST_COUNTDOWN = 30
KEPT_FOR = timedelta(days=30)
State = Delivery.State


@dataclass
class DeliveryFailure:
    """Says why a channel did not get a notice, which its commissioners should hear."""

    channel: Channel
    text: Text
    #: If this is set, no later notice would get there either.
    is_for_good: bool = False


def queue(delivery_ids: list[int]) -> None:
    for delivery_id in delivery_ids:
        if not queue_task("leagues.tasks.deliver", delivery_id):
            return


def sweep() -> None:
    """Queue the deliveries that are due, and delete old finished ones."""
    due = LEASE.free(Delivery.objects.filter(state=State.PENDING))
    queue(list(due.order_by("id").values_list("pk", flat=True)))
    finished = Delivery.objects.filter(state__in=[State.SENT, State.FAILED])
    finished.filter(due_at__lt=timezone.now() - KEPT_FOR).delete()


def deliver(delivery_id: int) -> DeliveryFailure | None:
    """Send a delivery. It is safe to call twice, since only one caller gets the lease."""
    row = Delivery.objects.filter(pk=delivery_id)
    if not LEASE.take(row.filter(state=State.PENDING)):
        return None
    delivery = row.select_related("notice__league", "channel", "member").first()
    if delivery is None:
        return None
    if delivery.channel is None:
        _by_mail(delivery)
    elif not delivery.channel.is_active:
        _finish(delivery, State.FAILED, message("delivery_switched_off"))
    elif _takes_its_turn(delivery, delivery.channel):
        return _to_channel(delivery, delivery.channel)
    return None


def _by_mail(delivery: Delivery) -> None:
    member = delivery.member
    address = mail.address_of(member.user_id) if member and member.user_id and member.wants_mail else None
    if not (settings.SENDS_MAIL and member and address):
        _finish(delivery, State.FAILED, message("delivery_not_wanted"))
        return
    try:
        mail.send(address, *messages.mail(delivery.notice, member))
    except mail.NotSent as error:
        if error.reply is None:
            # A dead server then costs the worker one time-out a minute, however much mail waits for it.
            later = timezone.now() + timedelta(minutes=RETRY_MINUTES[0])
            Delivery.objects.filter(state=State.PENDING, channel=None, due_at__lt=later).update(due_at=later)
        if error.is_for_good:
            _finish(delivery, State.FAILED, error.message)
        else:
            _try_later(delivery, error.message)
    else:
        _finish(delivery, State.SENT)


def _takes_its_turn(delivery: Delivery, channel: Channel) -> bool:
    """Return whether the channel is free now. If it is not, put the delivery off."""
    now, is_discord = timezone.now(), channel.kind == Channel.Kind.DISCORD
    # In order, but one that has failed holds up no others.
    if ahead := channel.deliveries.filter(state=State.PENDING, attempts=0, pk__lt=delivery.pk).count():
        _wait(delivery, max(channel.free_at, now) + (DISCORD_GAP if is_discord else SHORT_GAP) * ahead)
        return False
    free = Channel.objects.filter(pk=channel.pk, free_at__lte=now)
    if not free.update(free_at=now + DISCORD_GAP if is_discord else now):
        _wait(delivery, max(channel.free_at, now + timedelta(seconds=1)))
        return False
    return True


def _to_channel(delivery: Delivery, channel: Channel) -> DeliveryFailure | None:
    try:
        if channel.kind == Channel.Kind.DISCORD:
            answer = discord.post(channel.url, delivery.notice)
        else:
            answer = http.post(channel.url, *messages.webhook(delivery.notice, channel))
    except RuleError as error:
        return _give_up(delivery, error.message)
    except (OSError, HTTPException, ValueError) as error:
        # A dead receiver then costs the worker one time-out a minute, however many notices wait for it.
        _leave_alone(channel, 60 * RETRY_MINUTES[0])
        return _try_later(delivery, message("delivery_unanswered", cause=type(error).__name__))
    return _follow(answer, delivery, channel)


def _follow(answer: http.Answer, delivery: Delivery, channel: Channel) -> DeliveryFailure | None:
    free_at = _leave_alone(channel, answer.pause())
    said: Text = message("delivery_answered", status=answer.status)
    if 200 <= answer.status < 300:
        _finish(delivery, State.SENT)
        return None
    if answer.status == 429 and timezone.now() - delivery.notice.at < timedelta(minutes=sum(RETRY_MINUTES)):
        # Being asked to wait is no failure.
        Delivery.objects.filter(pk=delivery.pk).update(error=said)
        _wait(delivery, free_at)
        return None
    if channel.kind == Channel.Kind.WEBHOOK and answer.status == 410:
        return _give_up(delivery, said, is_for_good=True)
    if channel.kind == Channel.Kind.DISCORD and (refusal := discord.refusal_in(answer)):
        if refusal.is_for_good:
            # Discord bans a sender that keeps calling a webhook that is gone.
            return _give_up(delivery, refusal.text, is_for_good=True)
        said = refusal.text
    return _try_later(delivery, said, not_before=free_at)


def _leave_alone(channel: Channel, seconds: float) -> datetime:
    free_at = timezone.now() + timedelta(seconds=seconds)
    Channel.objects.filter(pk=channel.pk, free_at__lt=free_at).update(free_at=free_at)
    return free_at


def _try_later(delivery: Delivery, error: Text, not_before: datetime | None = None) -> DeliveryFailure | None:
    if delivery.attempts >= len(RETRY_MINUTES):
        return _give_up(delivery, error)
    Delivery.objects.filter(pk=delivery.pk).update(attempts=delivery.attempts + 1, error=error)
    due_at = timezone.now() + timedelta(minutes=RETRY_MINUTES[delivery.attempts])
    _wait(delivery, max(due_at, not_before or due_at))
    return None


def _give_up(delivery: Delivery, error: Text, is_for_good: bool = False) -> DeliveryFailure | None:
    _finish(delivery, State.FAILED, error)
    return DeliveryFailure(delivery.channel, error, is_for_good) if delivery.channel else None


def _wait(delivery: Delivery, until: datetime) -> None:
    Delivery.objects.filter(pk=delivery.pk).update(due_at=until)
    if (seconds := (until - timezone.now()).total_seconds()) < LONGEST_COUNTDOWN:
        queue_task("leagues.tasks.deliver", delivery.pk, max(seconds, 0) + 0.1)


def _finish(delivery: Delivery, state: str, error: Text = "") -> None:
    Delivery.objects.filter(pk=delivery.pk).update(state=state, attempts=delivery.attempts + 1, error=error)
