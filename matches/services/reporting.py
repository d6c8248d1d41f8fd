"""Writing on a match's sheet. On a confirmed match, the same services write on a correction's draft."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from matches.models import Match
from matches.services import asking, scheduling
from matches.services.common import changing, cup_for, log, save, sheet_of, write_sheet
from rulebook.dice import Cup
from rulebook.errors import RuleError, WrongMoment
from rulebook.match import ending, events, gate, petty_cash, preparation, story
from rulebook.match.sheet import Conditions, Event, EventReport, Preparation, Sheet, SideName

Status = Match.Status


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
    with changing(visitor, match, version) as access, _desk(access, match) as desk:
        yield desk


@contextmanager
def _desk(access: Access, match: Match) -> Iterator[Desk]:
    """Checks and saves what was written on the sheet. The caller holds the league's lock."""
    desk = Desk(access, working_sheet(access, match), cup_for(access, match))
    before = working_sheet(access, match)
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
        asking.settle(match, "report")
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
    if sheet.imported:
        raise WrongMoment("imported", _("An imported match has no pre-match."))
    if not match.rules.results[sheet.result].played:
        raise WrongMoment("not_played", _("A match that was not played has no pre-match."))


def kick_off(visitor: Visitor, match: Match) -> Match:
    """The server rolls the fans, the weather and what the underdog is due, if no one has."""
    with changing(visitor, match) as access:
        scheduling.require_open(match)
        if match.status == Status.PRE_MATCH:
            sheet, cup = sheet_of(match), cup_for(access, match)
            if sheet.gate is None:
                gate.set_conditions(match.rules, sheet, Conditions(), cup)
            preparation.draw_what_is_due(match.rules, sheet, cup)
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
        with _desk(access, match) as desk:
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
