"""What a notice looks like in each place that it is sent to."""

import base64
import hmac
import json
import re
import secrets

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from leagues.models import Channel, Member, Notice
from rulebook.inputs import one_line

#: In UTF-16 units, which is the stricter way to count.
DISCORD_LIMIT = 2000
_SUPPRESS_EMBEDS = 4
_SECRET_PREFIX = "whsec_"


def link(notice: Notice) -> str:
    """Only a path, on a site that does not know its own address."""
    return settings.SITE_URL + notice.path


def mail(notice: Notice, member: Member, address: str) -> EmailMessage:
    footer = _("To stop these e-mails: {link}").format(
        link=settings.SITE_URL + reverse("edit_member", args=[member.pk])
    )
    subject = one_line(f"[{notice.league.name}] {notice.text}")[:150]
    return EmailMessage(subject, f"{notice.text}\n\n{link(notice)}\n\n{footer}\n", to=[address])


def discord(notice: Notice) -> bytes:
    # A zero-width space breaks up mentions and links, besides the mentions being switched off below.
    text = (
        re.sub(r"([\\*_~`|<>\[\]#-])", r"\\\1", notice.text)
        .replace("@", "@\u200b")
        .replace("://", ":\u200b//")
    )
    ending = f"\n{link(notice)}" if settings.SITE_URL else ""
    room, units = 2 * (DISCORD_LIMIT - len(ending)), text.encode("utf-16-le")
    if len(units) > room:
        text = units[: room - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"
    message = {"content": text + ending, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    return json.dumps(message).encode()


def new_secret() -> str:
    return _SECRET_PREFIX + base64.b64encode(secrets.token_bytes(24)).decode()


def webhook(notice: Notice, channel: Channel) -> tuple[bytes, dict[str, str]]:
    """The body and its headers, signed as the Standard Webhooks specification has it."""
    data = {"league": notice.league.slug, "text": notice.text, "url": link(notice), "match": notice.match_id}
    body = json.dumps({"type": notice.kind, "timestamp": notice.at.isoformat(), "data": data}).encode()
    message_id, now = f"notice_{notice.pk}", str(int(timezone.now().timestamp()))
    key = base64.b64decode(channel.secret.removeprefix(_SECRET_PREFIX))
    signature = base64.b64encode(hmac.digest(key, f"{message_id}.{now}.".encode() + body, "sha256")).decode()
    return body, {"webhook-id": message_id, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
