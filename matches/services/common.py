"""What every change to a match begins and ends with."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.locking import as_member
from leagues.models import LogEntry
from leagues.services.notices import announce
from matches import hooks
from matches.models import Match
from matches.services import asking
from rulebook.dice import DiceRoller
from rulebook.errors import NotAllowed, WrongMoment
from rulebook.match.ending import result
from rulebook.match.pre_match.petty_cash import known_value
from rulebook.match.sheet import SIDES, Sheet, StepInput
from rulebook.messages import Text


def takes_part(access: Access, match: Match) -> bool:
    return any(access.acts_for(side.team.coach_id) for side in match.both_sides)


def require_part(access: Access, match: Match) -> None:
    if not takes_part(access, match):
        raise NotAllowed("not_your_match", _("Only the two coaches or a commissioner can do that."))


@contextmanager
def changing(visitor: Visitor, match: Match, version: int | None = None) -> Iterator[Access]:
    """Lock the league, bring `match` up to date, and check that the visitor may change it."""
    try:
        with as_member(visitor, match.league_id) as access:
            match.refresh_from_db()
            require_part(access, match)
            check_version(match.version, version)
            yield access
    except Exception:
        # The caller goes on to show the match, and must not see what was rolled back.
        match.refresh_from_db()
        raise


def sheet_of(match: Match) -> Sheet:
    if (sheet := match.sheet) is None:
        raise WrongMoment("not_open", _("This match has not been opened yet. Start its pre-match first."))
    return sheet


def draft_of(match: Match) -> Sheet:
    """Return a correction's working copy, with the post-match steps that it has not changed as they are
    today.
    """
    confirmed = sheet_of(match)
    if not match.stored_draft:
        return confirmed
    draft = Sheet.model_validate(match.stored_draft)
    for role in SIDES:
        changed = draft.side(role).steps
        steps = confirmed.side(role).steps | changed
        draft.side(role).steps = {
            name: each for name, each in steps.items() if changed.get(name) != StepInput()
        }
    return draft


def save_draft(match: Match, draft: Sheet) -> None:
    """Save a correction's working copy.

    Only the steps that it changes are stored, since a post-match may go on meanwhile.
    """
    confirmed, stored = sheet_of(match), draft.model_copy(deep=True)
    for role in SIDES:
        was, now = confirmed.side(role).steps, draft.side(role).steps
        stored.side(role).steps = {
            name: now.get(name, StepInput()) for name in was | now if was.get(name) != now.get(name)
        }
    match.stored_draft = stored.model_dump(mode="json")
    save(match)


def roller_for(access: Access, match: Match) -> DiceRoller:
    return DiceRoller(match.seed, match.rolled, access.is_commissioner)


def set_status(match: Match, status: Match.Status) -> None:
    """Change the status, if the competition lets the match be opened, confirmed or corrected.

    Only imported history sets a status in another way, and a test checks that.
    """
    if not match.has_begun or match.is_confirmed or status == Match.Status.CONFIRMED:
        hooks.check_change(match)
    match.status = status


def save(match: Match) -> None:
    """Save the match with a new version."""
    match.version += 1
    match.save()


def write_sheet(match: Match, sheet: Sheet | None) -> None:
    """Save the match with this sheet, and with the counts that follow from it."""
    if sheet and sheet.new_time:
        match.played_at, sheet.new_time = sheet.new_time, None
    match.stored_sheet = sheet.model_dump(mode="json") if sheet else None
    match.result, match.conceder = (sheet.result, sheet.conceder or "") if sheet else ("", "")
    save(match)
    if match.is_confirmed or sheet is None:
        asking.settle(match, None if sheet else "report")
    scores = result.scores(match.rules, sheet) if sheet else {}
    for side in match.both_sides:
        score = scores.get(side.role)
        for count in ("touchdowns", "casualties", "all_casualties"):
            setattr(side, count, getattr(score, count, 0))
        side.counts = score.counts if score else {}
        side.outcome = score.outcome if score and match.is_confirmed else ""
        side.value = known_value(match.rules, sheet, side.role) if sheet and side.outcome else None
        side.save()


def tell(
    access: Access, match: Match, kind: str, text: Text, commissioners: bool = False, key: str = ""
) -> None:
    """Send a notice to the match's coaches."""
    announce(access, kind, text, match.get_absolute_url(), match.coach_ids, commissioners, match.pk, key)


def log(access: Access, match: Match, text: Text, reason: Text = "", kind: str = LogEntry.Kind.MATCH) -> None:
    """Add a line about the match to the audit log."""
    access.log(kind, text, reason, [side.team_id for side in match.both_sides], match.pk)
