"""The score, the casualty counts and the terms that each side gets."""

from collections import Counter
from typing import Literal

from pydantic import BaseModel

from rulebook.match.events import spp
from rulebook.match.pre_match import prayers
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Sheet, SideName, other
from rulebook.schema import Ruleset
from rulebook.schema.report import Friendlies, Terms
from rulebook.season.games import cause_count

Outcome = Literal["win", "draw", "loss"]


class Score(BaseModel):
    """Holds one side's totals and outcome."""

    touchdowns: int
    #: These are only the casualties that earn SPP.
    casualties: int
    #: This counts every casualty that the opponent suffered.
    all_casualties: int
    outcome: Outcome
    #: This counts events by kind, casualties by cause, and the league's counters.
    counts: dict[str, int]


IN_FULL = Friendlies(spp=True, mvps=True, winnings_percent=100, injuries=True, league_rolls=True)


def carried_over(rules: Ruleset, sheet: Sheet) -> Friendlies:
    """Return what the match does to the rosters."""
    if sheet.resurrection or sheet.imported:
        return Friendlies()
    return rules.friendlies if sheet.friendly else IN_FULL


def terms(rules: Ruleset, sheet: Sheet, side: SideName) -> Terms:
    """Return what this kind of result gives the side."""
    kind = rules.results[sheet.result]
    return kind.conceder if side == sheet.conceder else kind.terms


def scored(sheet: Sheet, side: SideName) -> int:
    """Count the touchdowns that the side really scored."""
    return sum(not event.awarded for event in sheet.of_kind("touchdown", side))


def touchdowns(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return the side's touchdowns in the official result."""
    if sheet.imported and sheet.ruled_touchdowns is None:
        # An imported score stands, whatever today's rules make of a concession.
        return len(sheet.of_kind("touchdown", side))
    return official_touchdowns(rules, sheet, side, scored(sheet, side), scored(sheet, other(side)))


def official_touchdowns(rules: Ruleset, sheet: Sheet, side: SideName, own: int, theirs: int) -> int:
    """Return the side's touchdowns in the official result, given those that both sides really scored."""
    kind = rules.results[sheet.result]
    given = kind.touchdowns if sheet.ruled_touchdowns is None else sheet.ruled_touchdowns
    if kind.outcome == "score":
        return own
    if side == sheet.conceder:
        return own if kind.score == "lead_by_one" else 0
    least = {"to_nil": 0, "takes_all": own + theirs + 1, "lead_by_one": theirs + 1}[kind.score]
    return max(given, own, least if sheet.conceder else 0)


def outcome(rules: Ruleset, sheet: Sheet, side: SideName) -> Outcome:
    if rules.results[sheet.result].outcome == "both_lose":
        return "loss"
    if sheet.conceder:
        return "loss" if side == sheet.conceder else "win"
    lead = touchdowns(rules, sheet, side) - touchdowns(rules, sheet, other(side))
    if not lead and sheet.shoot_out:
        return "win" if side == sheet.shoot_out.winner else "loss"
    return "win" if lead > 0 else "loss" if lead < 0 else "draw"


def awarded_touchdowns_due(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    if sheet.imported:
        return 0
    winning_by_concession = (
        sheet.conceder == other(side) and rules.results[sheet.result].awarded_touchdowns_earn_spp
    )
    return touchdowns(rules, sheet, side) - scored(sheet, side) if winning_by_concession else 0


def mvps_due(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    return (
        terms(rules, sheet, side).mvps + extra_mvps(rules, sheet, side)
        if carried_over(rules, sheet).mvps
        else 0
    )


def extra_mvps(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    return sum(each.extra_mvp for each in prayers.held_results(rules, sheet, side))


def counts(sheet: Sheet, side: SideName) -> dict[str, int]:
    """Count the side's events by kind, its casualties by cause, and the league's counters."""
    own = [event for event in sheet.events if event.side == side]
    kinds = Counter(cause_count(event.cause) if event.cause else event.kind for event in own)
    return {**kinds, **sheet.side(side).counters, "touchdown": scored(sheet, side)}


def scores(rules: Ruleset, sheet: Sheet) -> dict[SideName, Score]:
    pitch = Pitch(rules, sheet)
    return {
        side: Score(
            touchdowns=touchdowns(rules, sheet, side),
            casualties=sum(
                spp.casualty_worth(rules, pitch, event) is not None
                for event in sheet.of_kind("casualty", side)
            ),
            all_casualties=len(sheet.of_kind("casualty", side)),
            outcome=outcome(rules, sheet, side),
            counts=counts(sheet, side),
        )
        for side in SIDES
    }
