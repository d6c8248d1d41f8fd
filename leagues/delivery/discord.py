"""What Discord wants of a message to a webhook, and what its errors mean."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from django.utils.encoding import iri_to_uri

from leagues.delivery import http
from leagues.delivery.messages import link
from leagues.models import Notice
from rulebook.inputs import one_line
from rulebook.messages import Message, Text, message

#: A message's length is counted in UTF-16 units, which is the stricter way.
LIMIT = 2000
#: No more than this is kept of Discord's own words for an error.
MAX_SAID = 150
_SUPPRESS_EMBEDS = 4


@dataclass
class Refusal:
    """Says why Discord refused a message."""

    text: Text
    #: This says whether every later message would be refused too.
    is_for_good: bool


def post(url: str, notice: Notice) -> http.Answer:
    parts = urlsplit(url)
    # Without waiting, Discord reports success for a message that it then fails to save.
    query = urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})
    # A request may be blocked unless it names its sender in this form.
    agent = (
        f"DiscordBot ({iri_to_uri(settings.SITE_URL) or 'http://localhost'}, {version('torshov')}) Torshov"
    )
    return http.post(parts._replace(query=query).geturl(), _message(notice), {"User-Agent": agent})


def _message(notice: Notice) -> bytes:
    # A zero-width space breaks up mentions and links, besides the mentions being switched off below.
    text = (
        re.sub(r"([\\*_~`|<>\[\]#-])", r"\\\1", str(notice.local_text))
        .replace("@", "@\u200b")
        .replace("://", ":\u200b//")
    )
    ending = f"\n{link(notice)}" if settings.SITE_URL else ""
    room, units = 2 * (LIMIT - len(ending)), text.encode("utf-16-le")
    if len(units) > room:
        text = units[: room - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"
    body = {"content": text + ending, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    return json.dumps(body).encode()


def refusal_in(answer: http.Answer) -> Refusal | None:
    """Return Discord's refusal, if the answer is one.

    Discord's own errors have a code. Anything else comes from what stands in front of it, and may pass.
    """
    error = answer.json()
    if not 400 <= answer.status < 500 or not isinstance(code := error.get("code"), int):
        return None
    if lasting := _lasting_fault(answer.status, code):
        return Refusal(lasting, is_for_good=True)
    said = one_line(str(error.get("message", "")))[:MAX_SAID]
    return Refusal(message("discord_error", code=code, said=said), False)


def _lasting_fault(status: int, code: int) -> Message | None:
    match status, code:
        case (_, 10015) | (404, 0):
            return message("discord_no_webhook")
        case (_, 50027) | (401, 0):
            return message("discord_bad_address")
        case _, 10003:
            return message("discord_no_channel")
        case _, 50001 | 50013:
            return message("discord_not_allowed")
        case _, 220001:
            return message("discord_forum")
    return None
