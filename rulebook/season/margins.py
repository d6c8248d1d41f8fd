"""Points that go by a game's margin."""

from typing import Literal

from rulebook.schema.standings import Margin, Table
from rulebook.text import _


def reach(rules: Table, margin: Margin) -> Literal["exact", "wider", "narrower"]:
    """Return which leads a margin covers.

    A margin means "or more", unless it is for a close game: less than a win, or more than a loss.
    """
    if margin.exact:
        return "exact"
    is_for_close_games = margin.points < rules.win if margin.lead > 0 else margin.points > rules.loss
    return "narrower" if is_for_close_games else "wider"


def margin_for(rules: Table, lead: int) -> Margin | None:
    """Return the nearest margin that covers this lead."""

    def holds(margin: Margin) -> bool:
        further = "wider" if abs(lead) > abs(margin.lead) else "narrower"
        return margin.lead * lead > 0 and (margin.lead == lead or reach(rules, margin) == further)

    return min(filter(holds, rules.margins), key=lambda margin: abs(margin.lead - lead), default=None)


def in_words(rules: Table, margin: Margin) -> str:
    size = abs(margin.lead)
    text = {
        "exact": _("{outcome} by {lead}"),
        "wider": _("{outcome} by {lead} or more"),
        "narrower": _("{outcome} by up to {lead}") if size > 1 else _("{outcome} by {lead}"),
    }[reach(rules, margin)]
    return text.format(outcome=_("win") if margin.lead > 0 else _("loss"), lead=size)
