"""Finishing a report and handing it in, from the table or from paper."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.models import LogEntry
from matches.models import Match
from matches.services import asking, confirming, dating, scheduling
from matches.services.common import changing, log, roller_for, set_status, sheet_of, write_sheet
from matches.services.reporting import editing
from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Reason
from rulebook.match import report, story
from rulebook.match.ending import finishing, last_submission
from rulebook.match.sheet import Sheet
from rulebook.messages import message
from teams.queries import has_played_after

Status = Match.Status


class QuickReport(report.Report):
    played_at: datetime | None = Field(None, description="Left out, it is now, or when the match was opened.")
    confirm: bool = Field(False, description="For a commissioner: confirm it in the same request.")
    reason: Reason = Field("", description="Why a ruling was made.")


def set_ending(visitor: Visitor, match: Match, ending: finishing.Ending, version: int | None = None) -> Match:
    """Record how the match ended without submitting it. It is how a correction's draft gets its ending."""
    with editing(visitor, match, version) as editor:
        _finish(editor.access, match, editor.sheet, ending, editor.roller)
    return match


def submit(
    visitor: Visitor, match: Match, ending: finishing.Ending | None = None, version: int | None = None
) -> Match:
    """Hand in the report. With no ending, the one on the sheet stands."""
    with changing(visitor, match) as access:
        _require_unsubmitted(match)
        check_version(match.version, version)
        _submit(access, match, ending)
    return match


def submit_again(
    visitor: Visitor, match: Match, ending: finishing.Ending, version: int | None = None
) -> Match:
    """Submit for the coach who finishes second, with an MVP of their own. It voids the first submission."""
    with changing(visitor, match, version) as access:
        scheduling.require_open(match)
        if adds_nothing(access, match, ending):
            _require_unsubmitted(match)
        _submit(access, match, ending)
    return match


def _submit(access: Access, match: Match, ending: finishing.Ending | None) -> None:
    sheet, roller = sheet_of(match), roller_for(access, match)
    _finish(access, match, sheet, ending or finishing.ending_of(sheet), roller)
    if match.status == Status.DISPUTED and sheet == match.sheet and not access.is_commissioner:
        message = _("This report is disputed. Change it, or leave it for a commissioner to rule on.")
        raise WrongMoment("disputed", message)
    _hand_in(access, match, sheet, roller)
    _ask_for_confirmation(access, match, sheet)


def adds_nothing(access: Access, match: Match, ending: finishing.Ending) -> bool:
    """Return whether the report already ends like this."""
    sheets = sheet_of(match), sheet_of(match)
    _finish(access, match, sheets[1], ending, roller_for(access, match))
    for sheet in sheets:
        # An award that is given again moves to the end.
        sheet.events.sort(key=lambda event: event.id)
    return sheets[0] == sheets[1]


def _finish(access: Access, match: Match, sheet: Sheet, ending: finishing.Ending, roller: DiceRoller) -> None:
    is_other_sort = match.rules.result(ending.result).played != match.rules.results[sheet.result].played
    if is_other_sort and not sheet.imported:
        message = _(
            "A played match and an unplayed one are reported differently. Make a ruling, or reset the match."
        )
        raise RuleError("wrong_kind_of_result", message, "result")
    dating.set_time(access, match, sheet, ending.played_at)
    finishing.finish(match.rules, sheet, ending, roller)


def quick_report(visitor: Visitor, match: Match, whole_report: QuickReport) -> Match:
    """Submit a whole report at once, or a commissioner's ruling on a match that was not played."""
    with changing(visitor, match) as access:
        is_ruling = not access.league.rules.result(whole_report.result).played
        if is_ruling or whole_report.confirm:
            access.require_commissioner()
        if is_ruling and match.is_open:
            scheduling.put_back(access, match)
        if match.status == Status.SCHEDULED:
            sheet = scheduling.begin(access, match, whole_report.played_at)
        else:
            _require_unsubmitted(match)
            if (sheet := sheet_of(match)).events:
                raise WrongMoment(
                    "has_events", _("This match already has events. Go on with its report instead.")
                )
            dating.set_time(access, match, sheet, whole_report.played_at)
        roller = roller_for(access, match)
        report.fill_in(match.rules, sheet, whole_report, roller)
        _hand_in(access, match, sheet, roller, whole_report.reason, is_ruling)
        is_late = any(
            has_played_after(side.team, match.played_at or timezone.now()) for side in match.both_sides
        )
        if (whole_report.confirm or is_ruling) and not is_late:
            confirming.apply(access, match)
        else:
            _ask_for_confirmation(access, match, sheet)
    return match


def _ask_for_confirmation(access: Access, match: Match, sheet: Sheet) -> None:
    text = message("report_waits", result=story.headline(match.rules, sheet))
    asking.ask(access, match, "report", text)


def _require_unsubmitted(match: Match) -> None:
    scheduling.require_open(match)
    if match.status == Status.SUBMITTED:
        raise WrongMoment(
            "already_submitted", _("This report has already been submitted, and waits for confirmation.")
        )


def _hand_in(
    access: Access, match: Match, sheet: Sheet, roller: DiceRoller, reason: str = "", is_ruling: bool = False
) -> None:
    set_status(match, Status.SUBMITTED)
    match.rolled, match.dispute = roller.rolled, ""
    match.submitted_by, match.submitted_at = access.member, timezone.now()
    for side in match.both_sides:
        if side.team.coach == access.member:
            sheet.side(side.role).own_word = last_submission.as_it_stands(match.rules, sheet, side.role)
    write_sheet(match, sheet)
    kind = LogEntry.Kind.RULING if is_ruling else LogEntry.Kind.MATCH
    log(
        access,
        match,
        message(
            "report_ruled" if is_ruling else "report_submitted", result=story.headline(match.rules, sheet)
        ),
        reason,
        kind,
    )
