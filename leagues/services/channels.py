"""A league's Discord channels and webhooks."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field, StringConstraints

from accounts.models import Visitor
from leagues.access import Access
from leagues.delivery import addresses, messages
from leagues.delivery.sending import DeliveryFailure
from leagues.locking import as_commissioner, locked
from leagues.models import Channel, Delivery, League, LogEntry, Notice
from leagues.services import notices
from rulebook import inputs
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Input
from rulebook.messages import message

MAX_CHANNELS = 10
NoticeKind = Literal["result", "fixtures", "kick_off", "news", "season", "reminder", "request"]
USUAL_TOPICS: list[NoticeKind] = ["result", "fixtures", "kick_off", "news", "season"]


class ChannelDetails(Input):
    url: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
    topics: list[NoticeKind] = Field(USUAL_TOPICS, max_length=20)
    is_active: bool = True


class NewChannel(ChannelDetails):
    kind: Literal["discord", "webhook"]


def add_channel(visitor: Visitor, league: League, new: NewChannel) -> Channel:
    with as_commissioner(visitor, league.pk) as access:
        addresses.parsed(new.url)
        if league.channels.count() >= MAX_CHANNELS:
            raise RuleError(
                "too_many", _("A league has {limit} channels at most.").format(limit=MAX_CHANNELS)
            )
        channel = league.channels.create(
            **new.model_dump(include=set(NewChannel.model_fields)), secret=messages.new_secret()
        )
        access.log(LogEntry.Kind.LEAGUE, message("channel_added", channel=channel.mention))
    return channel


def update_channel(visitor: Visitor, channel: Channel, changes: Mapping[str, Any]) -> Channel:
    with as_commissioner(visitor, channel.league_id) as access:
        channel.refresh_from_db()
        before = {name: getattr(channel, name) for name in ChannelDetails.model_fields}
        details = inputs.read(ChannelDetails, {**before, **changes})
        if details.url != channel.url:
            addresses.parsed(details.url)
            channel.free_at = timezone.now()
        channel.url, channel.topics, channel.is_active = details.url, details.topics, details.is_active
        channel.save()
        access.log(LogEntry.Kind.LEAGUE, message("channel_changed", channel=channel.mention))
    return channel


def remove_channel(visitor: Visitor, channel: Channel) -> None:
    with as_commissioner(visitor, channel.league_id) as access:
        access.log(LogEntry.Kind.LEAGUE, message("channel_removed", channel=channel.mention))
        channel.delete()


def send_test(visitor: Visitor, channel: Channel) -> Delivery:
    with as_commissioner(visitor, channel.league_id) as access:
        if not channel.is_active:
            raise WrongMoment("switched_off", _("Switch the channel on first."))
        league = access.league
        text = message("channel_tested", league=league.name)
        notice = league.notices.create(kind=Notice.Kind.NEWS, text=text, path=league.get_absolute_url())
        delivery = Delivery(notice=notice, channel=channel)
        notices.send([delivery])
    return delivery


def report(trouble: DeliveryFailure) -> None:
    """Tell the commissioners of a failed delivery, and switch off a channel that can get nothing more."""
    channel = trouble.channel
    with locked(channel.league_id) as league:
        # A commissioner may have mended or removed it while the notice was on its way.
        unchanged = league.channels.filter(pk=channel.pk, url=channel.url, is_active=True)
        if not unchanged.exists():
            return
        access, key = Access(league), ""
        if trouble.is_for_good:
            unchanged.update(is_active=False)
            access.log(LogEntry.Kind.LEAGUE, message("channel_switched_off", channel=channel.mention))
            text = message("channel_switched_off_because", channel=channel.mention, cause=trouble.text)
        else:
            text = message("channel_not_reached", channel=channel.mention, cause=trouble.text)
            key = f"channel {channel.pk} failed {timezone.localdate()}"
        notices.announce(
            access,
            Notice.Kind.REQUEST,
            text,
            channel.get_absolute_url(),
            to=[],
            commissioners=True,
            key=key,
            to_channels=False,
        )
