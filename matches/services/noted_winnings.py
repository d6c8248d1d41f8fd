"""Winnings that were noted on paper, when a correction changes what the rules would pay.

The paper may have had the right sum all along, or have shared the report's mistake. So the preview asks.
"""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from rulebook.match.sheet import Sheet, SideName
from rulebook.post_match import PostMatchSide, income
from rulebook.schema import Ruleset
from rulebook.text import gold
from teams.services.refolding import Conflict, Decision


def settle(
    rules: Ruleset, before: Sheet, after: Sheet, role: SideName, decisions: Mapping[str, Decision]
) -> Conflict | None:
    """Return the conflict over noted winnings, if any, and take the note off `after` if that is the
    decision.
    """
    noted = after.side(role).winnings
    if noted is None or noted != before.side(role).winnings:
        return None
    was, now = (
        income.span(PostMatchSide(rules, each, role, each.side(role).team)) for each in (before, after)
    )
    if now in (was, (noted, noted)):
        return None
    key = f"{role}-winnings"
    if decisions.get(key) == "void":
        after.side(role).winnings = None
    message = _("By the rules, the old report paid {was}, and the corrected one pays {now}.")
    return Conflict(
        key=key,
        entry=_("Winnings noted on paper as {gold}").format(gold=gold(noted)),
        codes=["noted_winnings"],
        problems=[message.format(was=income.span_in_words(*was), now=income.span_in_words(*now))],
        can_void=True,
        decision=decisions.get(key),
        wording={"stand": _("Keep the noted sum"), "void": _("Pay what the rules give")},
    )
