"""Which of the rarer things a visitor can do with a match, for the buttons at the foot of its page."""

from dataclasses import dataclass

from leagues.access import Access
from matches.models import Match, Side
from matches.services import scheduling, write_ups
from matches.services.common import takes_part
from rulebook.match.sheet import Sheet

_REPORTED = (Match.Status.SUBMITTED, Match.Status.DISPUTED, Match.Status.CONFIRMED)


@dataclass(frozen=True)
class Offers:
    """Says which actions a match's page offers to the visitor."""

    print_sheet: bool
    swap_venue: bool
    choose_ground: bool
    cancel: bool
    unlock: bool
    write_ups: list[Side]
    pay_for_write_up: bool
    correct: bool
    rule_unplayed: bool


def offers_for(access: Access, match: Match, sheet: Sheet | None) -> Offers:
    can_cancel = sheet is not None and match.is_open and scheduling.may_cancel(access, sheet)
    own_sides = [side for side in match.both_sides if access.acts_for(side.team.coach_id)]
    return Offers(
        print_sheet=not match.is_confirmed,
        swap_venue=not match.has_begun and scheduling.may_swap_venue(access, match),
        choose_ground=access.is_commissioner and not match.has_begun,
        cancel=can_cancel and takes_part(access, match),
        unlock=access.is_commissioner and match.is_open,
        write_ups=own_sides if match.status in _REPORTED else [],
        pay_for_write_up=access.is_commissioner and write_ups.has_write_up_to_pay_for(match),
        correct=access.is_commissioner and match.is_confirmed,
        rule_unplayed=access.is_commissioner and not match.is_confirmed,
    )
