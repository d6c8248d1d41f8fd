"""Writing on a match's sheet. On a confirmed match, the same services write on a correction's draft."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.models import LogEntry
from matches.models import Match
from matches.services import confirming, scheduling
from matches.services.common import changing, cup_for, log, save, sheet_of, write_sheet
from rulebook.dice import Cup
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Reason
from rulebook.match import ending, events, gate, petty_cash, preparation, report, story
from rulebook.match.sheet import Conditions, Event, EventReport, Preparation, Sheet, SideName
from teams.queries import has_played_after

Status = Match.Status
MAX_WRITE_UP = 20_000


class QuickReport(report.Report):
    played_at: datetime | None = Field(None, description="Now, unless given. Ignored once the match is open.")
    confirm: bool = Field(False, description="For a commissioner: confirm it in the same request.")
    reason: Reason = Field("", description="Why a ruling was made.")


@dataclass
class Desk:
    access: Access
    sheet: Sheet
    cup: Cup


def working_sheet(access: Access, match: Match) -> Sheet:
    """The sheet that this person's edits go to."""
    if not match.is_confirmed:
        return sheet_of(match)
    if not (access.is_commissioner and match.stored_draft):
        raise WrongMoment("already_confirmed", _("This match is confirmed. A commissioner can correct it."))
    return Sheet.model_validate(match.stored_draft)


@contextmanager
def editing(visitor: Visitor, match: Match, version: int | None = None) -> Iterator[Desk]:
    with changing(visitor, match, version) as access:
        desk = Desk(access, working_sheet(access, match), cup_for(access, match))
        before = desk.sheet.model_copy(deep=True)
        yield desk
        if desk.sheet == before:
            return
        ending.check(match.rules, desk.sheet)
        match.rolled = desk.cup.rolled
        if match.is_confirmed:
            match.stored_draft = desk.sheet.model_dump(mode="json")
            save(match)
            return
        if match.status in (Status.SUBMITTED, Status.DISPUTED):
            log(
                access,
                match,
                _("Changed the report of {match}, so it must be submitted again").format(match=match),
            )
            match.status, match.submitted_by, match.submitted_at = Status.PLAYING, None, None
        if desk.sheet.events:
            match.status = Status.PLAYING
        write_sheet(match, desk.sheet)


def set_conditions(visitor: Visitor, match: Match, conditions: Conditions) -> Match:
    with editing(visitor, match) as desk:
        _require_played(match, desk.sheet)
        gate.set_conditions(match.rules, desk.sheet, conditions, desk.cup)
    return match


def prepare(visitor: Visitor, match: Match, side: SideName, asked: Preparation) -> Match:
    """Either coach may enter either side's choices, short of spending the other's treasury."""
    with editing(visitor, match) as desk:
        _require_played(match, desk.sheet)
        before = petty_cash.purses(match.rules, desk.sheet)
        preparation.prepare(match.rules, desk.sheet, side, asked, desk.cup)
        petty_cash.check_spending(match.rules, desk.sheet)
        after = petty_cash.purses(match.rules, desk.sheet)
        for each in match.both_sides:
            if after[each.role].from_treasury > before[each.role].from_treasury and not desk.access.acts_for(
                each.team.coach_id
            ):
                message = _(
                    "That would take gold from the treasury of {team}, which only its coach or "
                    "a commissioner can do."
                )
                raise RuleError("not_your_treasury", message.format(team=each.team.name), "inducements")
    return match


def _require_played(match: Match, sheet: Sheet) -> None:
    if not match.rules.results[sheet.result].played:
        raise WrongMoment("not_played", _("A match that was not played has no pre-match."))


def kick_off(visitor: Visitor, match: Match) -> Match:
    """The server rolls the fans and the weather if no one has."""
    with changing(visitor, match) as access:
        scheduling.require_open(match)
        if match.status == Status.PRE_MATCH:
            sheet, cup = sheet_of(match), cup_for(access, match)
            if sheet.gate is None:
                gate.set_conditions(match.rules, sheet, Conditions(), cup)
            match.status, match.rolled = Status.PLAYING, cup.rolled
            write_sheet(match, sheet)
    return match


def add_event(visitor: Visitor, match: Match, asked: EventReport) -> Event | None:
    """An id that the sheet has seen before adds nothing. None means that event was since undone."""
    with changing(visitor, match) as access:
        seen = (
            working_sheet(access, match) if match.stored_draft and access.is_commissioner else sheet_of(match)
        )
        if asked.id and (seen.event(asked.id) or asked.id in seen.removed_events):
            return seen.event(asked.id)
        with editing(visitor, match) as desk:
            return events.put(match.rules, desk.sheet, asked.id or secrets.token_hex(8), asked, desk.cup)


def edit_event(
    visitor: Visitor, match: Match, event_id: str, asked: EventReport, revision: int | None = None
) -> Event:
    with editing(visitor, match) as desk:
        event = desk.sheet.event(event_id)
        if event is None:
            raise WrongMoment(
                "unknown_event", _("That event is not in the report. Someone may have undone it.")
            )
        if revision not in (None, event.revision):
            raise WrongMoment(
                "stale",
                _("Someone changed this event while you were editing it. It now reads: {text}.").format(
                    text=_text_of(match, desk.sheet, event)
                ),
                "version",
            )
        return events.put(match.rules, desk.sheet, event_id, asked, desk.cup)


def _text_of(match: Match, sheet: Sheet, event: Event) -> str:
    return next(moment.text for moment in story.timeline(match.rules, sheet) if moment.event.id == event.id)


def remove_event(visitor: Visitor, match: Match, event_id: str) -> None:
    """Removing it twice is the same as once."""
    with editing(visitor, match) as desk:
        if desk.sheet.event(event_id):
            events.remove(desk.sheet, event_id)
        elif event_id not in desk.sheet.removed_events:
            raise RuleError("unknown_event", _("That event is not in the report."))


def set_ending(visitor: Visitor, match: Match, asked: ending.Ending, version: int | None = None) -> Match:
    """Records how the match ended without submitting it. It is how a correction's draft gets its ending."""
    with editing(visitor, match, version) as desk:
        _finish(match, desk.sheet, asked, desk.cup)
    return match


def submit(
    visitor: Visitor, match: Match, asked: ending.Ending | None = None, version: int | None = None
) -> Match:
    """With no ending, the one on the sheet stands."""
    with changing(visitor, match) as access:
        _require_unsubmitted(match)
        check_version(match.version, version)
        sheet, cup = sheet_of(match), cup_for(access, match)
        _finish(match, sheet, asked or ending.ending_of(sheet), cup)
        _hand_in(access, match, sheet, cup)
    return match


def submit_again(visitor: Visitor, match: Match, asked: ending.Ending, version: int | None = None) -> Match:
    """For the coach who finishes second, with an MVP of their own. It voids the first submission."""
    with changing(visitor, match):
        set_ending(visitor, match, asked, version)
        return submit(visitor, match)


def _finish(match: Match, sheet: Sheet, asked: ending.Ending, cup: Cup) -> None:
    if match.rules.result(asked.result).played != match.rules.results[sheet.result].played:
        message = _(
            "A played match and an unplayed one are reported differently. Make a ruling, or reset the match."
        )
        raise RuleError("wrong_kind_of_result", message, "result")
    ending.finish(match.rules, sheet, asked, cup)


def quick_report(visitor: Visitor, match: Match, asked: QuickReport) -> Match:
    """A whole report at once, or a commissioner's ruling on a match that was not played."""
    with changing(visitor, match) as access:
        is_ruling = not access.league.rules.result(asked.result).played
        if is_ruling or asked.confirm:
            access.require_commissioner()
        if is_ruling and match.is_open:
            scheduling.put_back(access, match)
        if match.status == Status.SCHEDULED:
            sheet = scheduling.begin(access, match, asked.played_at)
        else:
            _require_unsubmitted(match)
            if (sheet := sheet_of(match)).events:
                raise WrongMoment(
                    "has_events", _("This match already has events. Go on with its report instead.")
                )
        cup = cup_for(access, match)
        report.fill_in(match.rules, sheet, asked, cup)
        _hand_in(access, match, sheet, cup, asked.reason, is_ruling)
        is_late = any(
            has_played_after(side.team, match.played_at or timezone.now()) for side in match.both_sides
        )
        if (asked.confirm or is_ruling) and not is_late:
            confirming.apply(access, match)
    return match


def _require_unsubmitted(match: Match) -> None:
    scheduling.require_open(match)
    if match.status == Status.SUBMITTED:
        raise WrongMoment(
            "already_submitted", _("This report has already been submitted, and waits for confirmation.")
        )


def _hand_in(
    access: Access, match: Match, sheet: Sheet, cup: Cup, reason: str = "", is_ruling: bool = False
) -> None:
    match.status, match.rolled, match.dispute = Status.SUBMITTED, cup.rolled, ""
    match.submitted_by, match.submitted_at = access.member, timezone.now()
    write_sheet(match, sheet)
    text = _("Ruled {result}") if is_ruling else _("Submitted {result}")
    kind = LogEntry.Kind.RULING if is_ruling else LogEntry.Kind.MATCH
    log(access, match, text.format(result=story.headline(match.rules, sheet)), reason, kind)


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
