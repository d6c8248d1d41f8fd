"""A commissioner's rulings on many late matches at once. All of them are made, or none."""

from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from leagues.access import Access
from leagues.locking import as_commissioner
from leagues.models import League, Notice
from matches.models import Match
from matches.services import confirming, post_match, submitting, timing
from matches.services.common import tell
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Day, Id, Input, Key, Reason
from rulebook.match.sheet import ShootOutReport, SideName
from rulebook.messages import message

#: These are in the order in which they are carried out, so that each frees teams for the next.
ACTIONS = ("close", "confirm", "grant", "refuse", "extend", "remind", "rule")


class Ruling(Input):
    """Gives a commissioner's decision on one late match."""

    match: Id
    action: Literal["close", "confirm", "grant", "refuse", "extend", "remind", "rule"] = Field(
        description="`close` ends its post-matches with defaults. `grant` and `refuse` answer a request "
        "for time."
    )
    result: Key = Field("", description="For `rule`: a kind of unplayed result.")
    conceder: SideName | None = None
    request: Id | None = Field(None, description="For `grant` and `refuse`: the request that you saw.")


class Rulings(Input):
    rulings: list[Ruling] = Field(min_length=1, max_length=200)
    until: Day | None = Field(None, description="For `extend`.")
    reason: Reason = ""
    closes_post_matches: bool = Field(False, description="For `rule`: end both post-matches with defaults.")


def rule_in_bulk(visitor: Visitor, league: League, rulings: Rulings) -> list[Match]:
    """Make all the rulings, or none.

    Where a team is ruled on twice, its post-match in between is closed with defaults.
    """
    with as_commissioner(visitor, league.pk) as access:
        matches = league.matches.in_bulk([each.match for each in rulings.rulings])
        for place, each in enumerate(rulings.rulings):
            if each.match not in matches:
                raise RuleError(
                    "unknown_match", _("This league has no such match."), f"rulings.{place}.match"
                )
        if rulings.until is None and any(each.action == "extend" for each in rulings.rulings):
            raise RuleError("required", _("Give the new deadline."), "until")
        ruled: dict[int, Match] = {}
        for place, each in sorted(
            enumerate(rulings.rulings),
            key=lambda pair: (ACTIONS.index(pair[1].action), matches[pair[1].match].round or 0),
        ):
            match = matches[each.match]
            name = str(match)
            try:
                _carry_out(visitor, access, match, each, rulings, ruled)
            except RuleError as error:
                error.field, error.message = f"rulings.{place}", f"{name}: {error.message}"
                raise
    return list(matches.values())


def _carry_out(
    visitor: Visitor, access: Access, match: Match, ruling: Ruling, rulings: Rulings, ruled: dict[int, Match]
) -> None:
    match.refresh_from_db()
    if ruling.action == "close":
        _close(visitor, match)
    elif ruling.action == "confirm":
        confirming.confirm(visitor, match)
    elif ruling.action in ("grant", "refuse"):
        timing.answer_request(
            visitor, match, timing.Answer(granted=ruling.action == "grant", request=ruling.request)
        )
    elif ruling.action == "extend" and rulings.until:
        timing.ask_for_time(visitor, match, timing.MoreTime(until=rulings.until, reason=rulings.reason))
    elif ruling.action == "remind":
        text = message("match_awaited", name=access.require_member().name, match=str(match))
        tell(access, match, Notice.Kind.REMINDER, text)
    else:
        _rule(visitor, match, ruling, rulings.reason, ruled)
        if rulings.closes_post_matches:
            match.refresh_from_db()
            _close(visitor, match)


def _close(visitor: Visitor, match: Match) -> None:
    for side in match.both_sides:
        if side.is_in_post_match:
            post_match.close_with_defaults(visitor, match, side.role)


def _rule(visitor: Visitor, match: Match, ruling: Ruling, reason: str, ruled: dict[int, Match]) -> None:
    kind = match.league.rules.result(ruling.result)
    if kind.played:
        raise RuleError("wrong_kind_of_result", _("Choose a kind of result for a match that was not played."))
    if (sheet := match.sheet) and sheet.events and match.is_open:
        raise WrongMoment("has_events", _("It has events, so rule on it from its own page."))
    for team in [side.team for side in match.both_sides]:
        if (earlier := ruled.get(team.match_id or 0)) is not None:
            role = next(side.role for side in earlier.both_sides if side.team_id == team.pk)
            post_match.close_with_defaults(visitor, earlier, role)
    by_lot = ShootOutReport() if match.needs_winner and kind.outcome == "draw" else None
    report = submitting.QuickReport(
        result=kind.key, conceder=ruling.conceder, reason=reason, shoot_out=by_lot
    )
    ruled[match.pk] = submitting.quick_report(visitor, match, report)
