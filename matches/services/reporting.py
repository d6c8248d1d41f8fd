"""Writing on a match's sheet. On a confirmed match, the same services write on a correction's draft."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from matches.models import Match
from matches.services import asking, scheduling
from matches.services.common import (
    changing,
    draft_of,
    log,
    roller_for,
    save_draft,
    set_status,
    sheet_of,
    write_sheet,
)
from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, WrongMoment
from rulebook.match import story
from rulebook.match.ending import finishing
from rulebook.match.events import recording, repeats
from rulebook.match.pre_match import gate, petty_cash, preparation
from rulebook.match.sheet import Conditions, Event, EventReport, Preparation, Sheet, SideName
from rulebook.messages import message

Status = Match.Status


@dataclass
class ReportEditor:
    """Holds the sheet that is being edited, with the editor's access and the match's dice."""

    access: Access
    sheet: Sheet
    roller: DiceRoller


def working_sheet(access: Access, match: Match) -> Sheet:
    """Return the sheet that this person's edits go to."""
    if not match.is_confirmed:
        return sheet_of(match)
    if not (access.is_commissioner and match.stored_draft):
        raise WrongMoment("already_confirmed", _("This match is confirmed. A commissioner can correct it."))
    return draft_of(match)


@contextmanager
def editing(visitor: Visitor, match: Match, version: int | None = None) -> Iterator[ReportEditor]:
    """Lock the league and yield the report's editor, then check and save the sheet."""
    with changing(visitor, match, version) as access, _report_editor(access, match) as editor:
        yield editor


@contextmanager
def _report_editor(access: Access, match: Match) -> Iterator[ReportEditor]:
    """Yield an editor, then check and save what was written on the sheet.

    The caller holds the league's lock.
    """
    editor = ReportEditor(access, working_sheet(access, match), roller_for(access, match))
    before = working_sheet(access, match)
    yield editor
    if editor.sheet == before:
        return
    finishing.check(match.rules, editor.sheet)
    match.rolled = editor.roller.rolled
    if match.is_confirmed:
        save_draft(match, editor.sheet)
        return
    if match.status in (Status.SUBMITTED, Status.DISPUTED):
        _withdraw(access, match, editor.sheet)
    if editor.sheet.events:
        set_status(match, Status.PLAYING)
    write_sheet(match, editor.sheet)


def _withdraw(access: Access, match: Match, sheet: Sheet) -> None:
    """Withdraw a submitted report that has been changed.

    The change may have waited on a phone, so those who think that the report is in are told.
    """
    log(access, match, message("report_changed", match=str(match)))
    text = message(
        "report_changed_by", name=access.require_member().name, result=story.headline(match.rules, sheet)
    )
    is_theirs = bool(match.dispute) or match.submitted_by_id not in match.coach_ids
    asking.ask(access, match, "report", text, commissioners=is_theirs)
    set_status(match, Status.PLAYING)
    match.submitted_by = None


def set_conditions(visitor: Visitor, match: Match, conditions: Conditions) -> Match:
    with editing(visitor, match) as editor:
        _require_played(match, editor.sheet)
        gate.set_conditions(match.rules, editor.sheet, conditions, editor.roller)
    return match


def enter_conditions(
    visitor: Visitor, match: Match, conditions: Conditions, version: int | None, rolls_the_rest: bool
) -> Match:
    """Take the crowd and weather dice a few at a time, from either phone. `version` is the gate's."""
    with editing(visitor, match) as editor:
        rules, sheet = match.rules, editor.sheet
        _require_played(match, sheet)
        if version != gate.version(sheet):
            conditions = gate.merge_conditions(gate.as_typed(rules, sheet), conditions)
        gate.enter(rules, sheet, conditions, editor.roller)
        if rolls_the_rest and sheet.gate is None:
            gate.set_conditions(rules, sheet, conditions, editor.roller)
    return match


def prepare(visitor: Visitor, match: Match, side: SideName, choices: Preparation) -> Match:
    """Save a side's pre-match choices.

    Either coach may enter either side's choices, short of spending the other's treasury.
    """
    with editing(visitor, match) as editor:
        _require_played(match, editor.sheet)
        before = petty_cash.purses(match.rules, editor.sheet)
        preparation.prepare(match.rules, editor.sheet, side, choices, editor.roller)
        petty_cash.check_spending(match.rules, editor.sheet)
        after = petty_cash.purses(match.rules, editor.sheet)
        for each in match.both_sides:
            if after[each.role].from_treasury > before[
                each.role
            ].from_treasury and not editor.access.acts_for(each.team.coach_id):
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
    """Start the match. The server rolls the fans, the weather and what the underdog is due, if no one has."""
    with changing(visitor, match) as access:
        scheduling.require_open(match)
        if match.status == Status.PRE_MATCH:
            sheet, roller = sheet_of(match), roller_for(access, match)
            if sheet.gate is None:
                gate.set_conditions(match.rules, sheet, Conditions(), roller)
            preparation.draw_what_is_due(match.rules, sheet, roller)
            set_status(match, Status.PLAYING)
            match.rolled = roller.rolled
            write_sheet(match, sheet)
    return match


def add_event(
    visitor: Visitor,
    match: Match,
    reported: EventReport,
    seen: list[str] | None = None,
    is_another: bool = False,
) -> Event | None:
    """Add an event to the report, and return it.

    An id that the sheet has had before adds nothing, and gives None if that event was since undone. A sender
    who says which events they have `seen` is asked about one that may be a repeat.
    """
    with changing(visitor, match) as access:
        sheet = (
            working_sheet(access, match) if match.stored_draft and access.is_commissioner else sheet_of(match)
        )
        if reported.id and (sheet.event(reported.id) or reported.id in sheet.removed_events):
            return sheet.event(reported.id)
        with _report_editor(access, match) as editor:
            event = recording.put(
                match.rules, editor.sheet, reported.id or secrets.token_hex(8), reported, editor.roller
            )
            event.logged_by, event.logged_at = access.require_member().pk, timezone.now()
            if not is_another and (twin := repeats.likely_duplicate(editor.sheet, event, seen)):
                if seen is not None:
                    # What could not be added anyway needs no question.
                    finishing.check(match.rules, editor.sheet)
                    raise _question(match, editor.sheet, twin)
                event.may_repeat = twin.id
            return event


def _question(match: Match, sheet: Sheet, twin: Event) -> WrongMoment:
    moment = _moment_of(match, sheet, twin)
    logger = match.league.members.filter(pk=twin.logged_by or 0).first()
    message = _("{name} has already logged this: {event}. Is yours the same one?").format(
        name=logger.name if logger else _("Someone"),
        event=", ".join(str(part) for part in (moment.title, moment.text, moment.score) if part),
    )
    return WrongMoment("maybe_repeated", message, "is_another")


def edit_event(
    visitor: Visitor, match: Match, event_id: str, reported: EventReport, revision: int | None = None
) -> Event:
    with editing(visitor, match) as editor:
        event = editor.sheet.event(event_id)
        if event is None:
            raise WrongMoment(
                "unknown_event", _("That event is not in the report. Someone may have undone it.")
            )
        if revision not in (None, event.revision):
            raise WrongMoment(
                "stale",
                _("Someone changed this event while you were editing it. It now reads: {text}.").format(
                    text=_moment_of(match, editor.sheet, event).text
                ),
                "version",
            )
        return recording.put(match.rules, editor.sheet, event_id, reported, editor.roller)


def _moment_of(match: Match, sheet: Sheet, event: Event) -> story.TimelineEvent:
    return next(moment for moment in story.timeline(match.rules, sheet) if moment.event.id == event.id)


def remove_event(visitor: Visitor, match: Match, event_id: str) -> None:
    """Remove an event. Removing it twice is the same as once."""
    with editing(visitor, match) as editor:
        if editor.sheet.event(event_id):
            recording.remove(editor.sheet, event_id)
        elif event_id not in editor.sheet.removed_events:
            raise RuleError("unknown_event", _("That event is not in the report."))
