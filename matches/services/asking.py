"""Notices that wait for an answer. Each is marked read once it no longer applies."""

import secrets
from typing import Literal

from leagues.access import Access
from leagues.models import Notice, Receipt
from leagues.services.notices import announce
from matches.models import Match
from rulebook.messages import Text

RequestSubject = Literal["report", "proposal", "more-time"]


def ask(access: Access, match: Match, topic: RequestSubject, text: Text, commissioners: bool = False) -> None:
    """Send a request to the match's coaches, in place of any earlier one on this topic."""
    settle(match, topic)
    path, key = match.get_absolute_url(), f"{topic}:{secrets.token_hex(8)}"
    announce(access, Notice.Kind.REQUEST, text, path, match.coach_ids, commissioners, match.pk, key)


def settle(match: Match, topic: RequestSubject | None = None) -> None:
    """Mark the match's requests on this topic as read, or all of them if no topic is given."""
    asked = Notice.objects.filter(match_id=match.pk, kind=Notice.Kind.REQUEST)
    if topic:
        asked = asked.filter(key__startswith=f"{topic}:")
    Receipt.objects.filter(notice__in=asked, is_read=False).update(is_read=True)
