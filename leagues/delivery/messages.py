"""What a notice looks like as a mail, and to a signed webhook."""

import base64
import hmac
import json
import secrets

from django.conf import settings
from django.utils import timezone
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _

from interface.api.messages import worded
from leagues.delivery import subscriptions
from leagues.models import Channel, Member, Notice
from rulebook.inputs import one_line

_SECRET_PREFIX = "whsec_"


def link(notice: Notice) -> str:
    """Return the notice's URL, which is only a path on a site that does not know its own address."""
    return settings.SITE_URL + notice.path


def mail(notice: Notice, member: Member) -> tuple[str, str, dict[str, str]]:
    """Return the subject, the body and the headers of a notice's mail."""
    way_out = subscriptions.link_for(member)
    headers = {"List-Unsubscribe": f"<{iri_to_uri(way_out)}>"}
    # RFC 8058 allows the mail program's own button only with an HTTPS address.
    if way_out.startswith("https:"):
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    footer = _("To stop these e-mails: {link}").format(link=way_out)
    text = str(notice.local_text)
    return one_line(f"[{notice.league.name}] {text}"), f"{text}\n\n{link(notice)}\n\n{footer}\n", headers


def new_secret() -> str:
    return _SECRET_PREFIX + base64.b64encode(secrets.token_bytes(24)).decode()


def webhook(notice: Notice, channel: Channel) -> tuple[bytes, dict[str, str]]:
    """Return the body and its headers, signed as the Standard Webhooks specification has it."""
    data = worded(
        {
            "league": notice.league.slug,
            "text": notice.local_text,
            "url": link(notice),
            "match": notice.match_id,
        }
    )
    body = json.dumps({"type": notice.kind, "timestamp": notice.at.isoformat(), "data": data}).encode()
    # After a restore the database gives out the same ids again, and a receiver would drop those as repeats.
    message_id = f"notice_{notice.pk}_{notice.at:%Y%m%d%H%M%S%f}"
    now = str(int(timezone.now().timestamp()))
    key = base64.b64decode(channel.secret.removeprefix(_SECRET_PREFIX))
    signature = base64.b64encode(hmac.digest(key, f"{message_id}.{now}.".encode() + body, "sha256")).decode()
    return body, {"webhook-id": message_id, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
