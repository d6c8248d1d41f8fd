"""Winnings that were noted on paper, when a correction changes what the rules would pay.

The paper may have had the right sum all along, or have shared the report's mistake. So the preview asks.
"""

from collections.abc import Mapping

from rulebook.match.sheet import Sheet, SideName
from rulebook.messages import Gold, message
from rulebook.post_match import PostMatchSide, income
from rulebook.schema import Ruleset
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
    return Conflict(
        key=key,
        entry=message("noted_winnings", gold=Gold(noted)),
        codes=["noted_winnings"],
        problems=[
            message("noted_winnings_differ", was=income.span_in_words(*was), now=income.span_in_words(*now))
        ],
        can_void=True,
        decision=decisions.get(key),
        wording={"stand": message("keep_noted_winnings"), "void": message("pay_by_rules")},
    )
