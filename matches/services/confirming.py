"""Confirming or disputing a submitted report. Confirming is what makes it count."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Visitor
from accounts.services import check_pin, has_usable_pin
from interface.refusals import check_version
from leagues.access import Access, access_to
from leagues.locking import locked
from leagues.models import Member, Notice
from matches import signals
from matches.models import Extension, Match
from matches.services import asking, post_match
from matches.services.common import changing, log, require_part, save, set_status, sheet_of, tell, write_sheet
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.match import story
from rulebook.match.played import played
from rulebook.messages import Text, message
from rulebook.team.correcting.conflicts import apply_checked
from teams.queries import has_played_after, state_of

Status = Match.Status


def can_confirm(access: Access, match: Match) -> bool:
    return access.is_commissioner or access.member in confirmers(match)


def confirmers(match: Match) -> list[Member]:
    """Return the coaches who can confirm: all but the submitter, and whoever has since taken their team."""
    submitter = match.submitted_by_id or 0
    return [
        side.team.coach for side in match.both_sides if submitter not in (side.team.coach_id, side.coach_id)
    ]


def pin_holder(access: Access, match: Match) -> Member | None:
    """Return the coach who could confirm with a PIN on this person's phone."""
    return next((coach for coach in confirmers(match) if coach != access.member and coach.user_id), None)


def has_pin(coach: Member | None) -> bool:
    return bool(coach and coach.user and has_usable_pin(coach.user))


def confirm(visitor: Visitor, match: Match, version: int | None = None) -> Match:
    with changing(visitor, match) as access:
        require_submitted(match)
        check_version(match.version, version)
        if not can_confirm(access, match):
            raise NotAllowed(
                "own_report", _("You submitted this report, so your opponent or a commissioner confirms it.")
            )
        apply(access, match)
    return match


def confirm_with_pin(visitor: Visitor, match: Match, pin: str, version: int | None = None) -> Match:
    access = access_to(match.league, visitor)
    require_part(access, match)
    require_submitted(match)
    opponent = pin_holder(access, match)
    if opponent is None and access.member in confirmers(match):
        raise RuleError("no_pin", _("This report waits for your own word, so confirm it with no PIN."), "pin")
    if opponent is None or opponent.user is None:
        raise RuleError(
            "no_pin", _("Your opponent has no login, so a commissioner confirms for them."), "pin"
        )
    check_pin(opponent.user, pin, opponent.name)
    with changing(visitor, match, version):
        require_submitted(match)
        if opponent not in confirmers(match):
            raise NotAllowed(
                "own_report",
                _("{name} submitted this report, and cannot confirm it too.").format(name=opponent.name),
            )
        how = message("report_confirmed_by_pin", name=access.require_member().name)
        apply(Access(access.league, opponent), match, how)
    return match


def require_disputable(access: Access, match: Match) -> None:
    require_submitted(match)
    if not can_confirm(access, match):
        raise NotAllowed("own_report", _("You submitted this report. Change it instead of disputing it."))


def dispute(visitor: Visitor, match: Match, comment: str) -> Match:
    with changing(visitor, match) as access:
        require_disputable(access, match)
        if not comment.strip():
            raise RuleError("required", _("Say what is wrong with the report."), "comment")
        set_status(match, Status.DISPUTED)
        match.dispute = comment.strip()
        save(match)
        log(access, match, message("report_disputed", match=str(match)), match.dispute)
        text = message("report_is_disputed", match=str(match))
        asking.ask(access, match, "report", text, commissioners=True)
    return match


def require_submitted(match: Match) -> None:
    if match.is_confirmed:
        raise WrongMoment("already_confirmed", _("This match has already been confirmed."))
    if match.status not in (Status.SUBMITTED, Status.DISPUTED):
        raise WrongMoment(
            "not_submitted", _("This report has not been submitted, or has changed since it was.")
        )


def needs_preview(match: Match) -> bool:
    """Return whether the report lands before later matches, or a correction has overtaken its rosters."""
    sheet = sheet_of(match)
    for side in match.both_sides:
        if match.played_at and has_played_after(side.team, match.played_at):
            return True
        known = sheet.side(side.role).team.players
        if apply_checked(
            match.rules, state_of(side.team), played(match.rules, sheet, side.role).effects, known
        ):
            return True
    return False


def apply(access: Access, match: Match, how: Text = "") -> None:
    """Confirm the match and start both post-match sequences. The caller holds the league's lock."""
    set_status(match, Status.CONFIRMED)
    if needs_preview(match):
        refusal = _(
            "This report changes what came after it, so a commissioner confirms it after "
            "looking at the preview."
        )
        raise WrongMoment("needs_preview", refusal)
    rules, sheet = match.rules, sheet_of(match)
    match.dispute = ""
    match.extensions.filter(state=Extension.State.ASKED).delete()
    write_sheet(match, sheet)
    log(access, match, message("report_confirmed", result=story.headline(rules, sheet)), how)
    post_match.begin(access, match)
    result = message("match_result", occasion=match.occasion, result=story.headline(rules, sheet))
    tell(access, match, Notice.Kind.RESULT, result)
    signals.result_changed.send(Match, access=access, match=match)


def confirm_overdue() -> None:
    """Confirm each undisputed report that has waited as many days as its league allows."""
    waiting = Match.objects.filter(status=Status.SUBMITTED, league__auto_confirm_days__isnull=False)
    for match_id, league_id in waiting.values_list("pk", "league_id"):
        try:
            with locked(league_id) as league:
                days = league.auto_confirm_days or 0
                due = waiting.filter(
                    pk=match_id, submitted_at__lte=timezone.now() - timedelta(days=days)
                ).first()
                if due:
                    apply(Access(league), due, message("report_unanswered", count=days))
        except WrongMoment:
            # It stays on the commissioner's list of things to do.
            continue
