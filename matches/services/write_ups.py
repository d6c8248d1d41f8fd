"""The coaches' stories of a match."""

from django.utils.translation import gettext as _

from accounts.models import Visitor
from matches.models import Match
from matches.services.common import changing
from rulebook.errors import NotAllowed, RuleError
from rulebook.match.sheet import SideName

MAX_WRITE_UP = 20_000


def write_up(visitor: Visitor, match: Match, role: SideName, text: str) -> Match:
    """A write-up is no part of the report, so it voids no confirmation."""
    with changing(visitor, match) as access:
        side = match.side(role)
        if not access.acts_for(side.team.coach_id):
            raise NotAllowed("not_your_team", _("Each coach writes their own side's story."))
        if len(text) > MAX_WRITE_UP:
            raise RuleError(
                "too_long", _("A write-up has {limit} characters at most.").format(limit=MAX_WRITE_UP), "text"
            )
        side.write_up = text.strip()
        side.save(update_fields=["write_up"])
    return match
