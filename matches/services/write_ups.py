"""The coaches' stories of a match, and the gold that a league may pay for them."""

from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from interface.markdown import MAX_LENGTH
from leagues.models import LogEntry
from matches.models import Match
from matches.services.common import changing
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Amount, Input
from rulebook.match.sheet import SideName
from rulebook.team.correcting import adjustments
from teams.queries import state_of
from teams.services import journal
from teams.services.guards import require_unlocked


class Grant(Input):
    """Gives the gold that each team gets for a write-up."""

    amount: Annotated[Amount, Field(gt=0)] = Field(10_000, description="For each of the two teams.")


def write_up(visitor: Visitor, match: Match, role: SideName, text: str) -> Match:
    """Save a coach's write-up. It is no part of the report, so it voids no confirmation."""
    with changing(visitor, match) as access:
        side = match.side(role)
        if not access.acts_for(side.team.coach_id):
            raise NotAllowed("not_your_team", _("Each coach writes their own side's story."))
        if len(text) > MAX_LENGTH:
            raise RuleError(
                "too_long", _("A write-up has {limit} characters at most.").format(limit=MAX_LENGTH), "text"
            )
        side.write_up = text.strip()
        side.save(update_fields=["write_up"])
    return match


def has_write_up_to_pay_for(match: Match) -> bool:
    return match.is_confirmed and any(side.write_up for side in match.both_sides)


def pay_for_write_up(visitor: Visitor, match: Match, grant: Grant) -> Match:
    """Pay both teams for a write-up, once for each match.

    It is an adjustment, so it can be undone from each team's journal.
    """
    with changing(visitor, match) as access:
        access.require_commissioner()
        if not has_write_up_to_pay_for(match):
            raise WrongMoment("no_write_up", _("The match must be confirmed and have a write-up."))
        unpaid = [
            side.team
            for side in match.both_sides
            if not side.team.entries.filter(is_live=True, paid_write_up=match.pk).exists()
        ]
        if not unpaid:
            raise WrongMoment("already_paid", _("Both teams have been paid for this write-up."))
        reason = _("For the write-up of {match}").format(match=match)
        order = adjustments.Adjustment(kind="gold", amount=grant.amount, reason=reason)
        for team in unpaid:
            require_unlocked(team)
            change = adjustments.adjust(access.league.rules, state_of(team), order)
            inputs = {"kind": "gold", "amount": grant.amount, "write_up": match.pk}
            journal.append(access, team, "adjusted", change, inputs, reason, LogEntry.Kind.ADJUSTMENT)
    return match
