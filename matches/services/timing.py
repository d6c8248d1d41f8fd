"""Agreeing on a kick-off time, and asking for more time."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from interface.dates import in_local_time, spoken_day
from leagues.access import Access
from leagues.models import LogEntry, Member, Notice
from matches.models import Extension, Match
from matches.services import asking
from matches.services.common import changing, log, save, tell
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Day, Id, Input, Reason
from rulebook.messages import message

FURTHEST = timedelta(days=730)


class KickOff(Input):
    at: datetime = Field(description="With no offset, it is in the league's time zone.")


class MoreTime(Input):
    until: Day = Field(description="The last day, in the league's time zone.")
    reason: Reason = ""


class Answer(Input):
    """Grants or refuses a request for more time."""

    granted: bool
    request: Id | None = Field(None, description="The request that you saw, in case it has been replaced.")


def awaited_coach(match: Match) -> Member | None:
    """Return the coach who has yet to answer a proposed time."""
    others = [
        side.team.coach for side in match.both_sides if side.team.coach_id != match.kick_off_proposer_id
    ]
    return others[0] if match.kick_off_proposer_id and others else None


def propose_kick_off(visitor: Visitor, match: Match, kick_off: KickOff) -> Match:
    """Propose a kick-off time.

    It is agreed at once if no other coach can answer, or if a commissioner sets it for two others.
    """
    with changing(visitor, match) as access:
        _require_unopened(match)
        now, member = timezone.now(), access.require_member()
        at = in_local_time(kick_off.at, "at")
        if abs(at.year - now.year) > 3 or not now - timedelta(hours=1) < at < now + FURTHEST:
            raise RuleError("impossible_time", _("Give a time in the next two years."), "at")
        can_answer = any(side.team.coach != member and side.team.coach.user_id for side in match.both_sides)
        if match.agreed_kick_off not in (None, at):
            _call_off_time(access, match)
        match.kick_off_at = at
        match.kick_off_proposer = member if can_answer and member.pk in match.coach_ids else None
        save(match)
        if match.kick_off_proposer:
            text = message("kick_off_proposed", name=member.name, time=at, match=str(match))
            log(access, match, text)
            asking.ask(access, match, "proposal", text)
        else:
            _announce_kick_off(access, match, at)
    return match


def accept_kick_off(visitor: Visitor, match: Match, version: int | None = None) -> Match:
    with changing(visitor, match, version) as access:
        _require_unopened(match)
        if not (match.kick_off_at and match.kick_off_proposer_id):
            raise WrongMoment("nothing_proposed", _("No proposed time waits for an answer."))
        if access.require_member().pk == match.kick_off_proposer_id and not access.is_commissioner:
            raise NotAllowed("own_proposal", _("You proposed this time, so your opponent accepts it."))
        match.kick_off_proposer = None
        save(match)
        _announce_kick_off(access, match, match.kick_off_at)
    return match


def clear_kick_off(visitor: Visitor, match: Match) -> Match:
    with changing(visitor, match) as access:
        _require_unopened(match)
        if match.kick_off_at:
            _call_off_time(access, match)
            save(match)
    return match


def _call_off_time(access: Access, match: Match) -> None:
    if at := match.kick_off_at:
        kind = Notice.Kind.REQUEST if match.kick_off_proposer_id else Notice.Kind.KICK_OFF
        match.kick_off_at = match.kick_off_proposer = None
        text = message("kick_off_withdrawn", time=at, match=str(match))
        log(access, match, text)
        asking.settle(match, "proposal")
        tell(access, match, kind, text)


def _announce_kick_off(access: Access, match: Match, at: datetime) -> None:
    text = message("kick_off_agreed", match=str(match), time=at)
    log(access, match, text)
    asking.settle(match, "proposal")
    tell(access, match, Notice.Kind.KICK_OFF, text)


def _require_unopened(match: Match) -> None:
    if match.has_begun:
        raise WrongMoment("already_open", _("This match has already been opened."))


def ask_for_time(visitor: Visitor, match: Match, more_time: MoreTime) -> Extension:
    """Ask for more time, replacing a request that is still open. A commissioner's own is granted at once."""
    with changing(visitor, match) as access:
        if match.is_confirmed:
            raise WrongMoment("already_confirmed", _("This match has been played and confirmed."))
        if match.due_on is None:
            raise WrongMoment("no_deadline", _("This match has no deadline."))
        # A commissioner may shorten an extension that was too long.
        last = match.due_on if access.is_commissioner else match.deadline or match.due_on
        earliest = max(last + timedelta(days=1), access.league.today)
        if more_time.until > earliest + FURTHEST:
            raise RuleError("impossible_time", _("Give a day in the next two years."), "until")
        if more_time.until < earliest:
            refusal = _("The new deadline must be {day} or later.").format(day=spoken_day(earliest))
            raise RuleError("too_early", refusal, "until")
        match.extensions.filter(state=Extension.State.ASKED).delete()
        member = access.require_member()
        extension = match.extensions.create(asked_by=member, until=more_time.until, reason=more_time.reason)
        if access.is_commissioner:
            _decide(access, match, extension, granted=True)
            return extension
        text = message("extension_asked", name=member.name, day=more_time.until, match=str(match))
        _touch(match)
        log(access, match, text, more_time.reason)
        asking.ask(access, match, "more-time", text, commissioners=True)
    return extension


def answer_request(visitor: Visitor, match: Match, answer: Answer) -> Extension:
    with changing(visitor, match) as access:
        access.require_commissioner()
        if (extension := match.extensions.filter(state=Extension.State.ASKED).first()) is None:
            raise WrongMoment("nothing_asked", _("No request for more time waits for an answer."))
        if answer.request not in (None, extension.pk):
            raise WrongMoment(
                "changed_since", _("That request has been replaced. Look at the new one first.")
            )
        _decide(access, match, extension, answer.granted)
    return extension


def _decide(access: Access, match: Match, extension: Extension, granted: bool) -> None:
    extension.state = Extension.State.GRANTED if granted else Extension.State.REFUSED
    extension.save()
    asking.settle(match, "more-time")
    if granted:
        match.extended_to = extension.until
    _touch(match)
    text = message(
        "extension_granted" if granted else "extension_refused", match=str(match), day=extension.until
    )
    log(access, match, text, extension.reason, LogEntry.Kind.RULING)
    tell(access, match, Notice.Kind.REQUEST, text)


def _touch(match: Match) -> None:
    """Save the match, and raise its version only if it has not begun.

    On an open match that would make a coach's next save stale.
    """
    if not match.has_begun:
        match.version += 1
    match.save()
