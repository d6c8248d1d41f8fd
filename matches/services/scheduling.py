"""Putting a match in the calendar, opening it, and taking it back there."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from leagues.models import LogEntry
from leagues.services.rules import take_errata
from matches import signals
from matches.models import Extension, Match, Side
from matches.services.common import changing, log, save, set_status, sheet_of, write_sheet
from matches.services.dating import time_of_play
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Input, Reason
from rulebook.match.sheet import SIDES, Sheet, SideSheet
from rulebook.messages import Text, message
from teams.models import Team
from teams.queries import has_played_after, state_at, state_of
from teams.services import phases


class Explanation(Input):
    """Gives the reason for cancelling or unlocking a match."""

    reason: Reason = ""


class Venue(Input):
    """Asks to swap the home and away teams, or to play on neutral ground."""

    swap: bool = False
    neutral: bool | None = None


@dataclass(frozen=True)
class Booking:
    """Describes a match that is to be scheduled."""

    home: Team
    away: Team
    occasion: Text
    round: int | None = None
    is_friendly: bool = False
    is_neutral: bool = False
    needs_winner: bool = False
    is_final: bool = False
    is_resurrection: bool = False
    has_handicaps: bool = True
    opens_on: date | None = None
    due_on: date | None = None


def schedule(access: Access, bookings: list[Booking]) -> list[Match]:
    """Create the matches. The caller holds the league's lock and has checked permission."""
    league = access.league
    matches = Match.objects.bulk_create(
        Match(
            league=league,
            rules_document_id=league.rules_document_id,
            rules_version=league.rules_version,
            **{name: value for name, value in vars(each).items() if name not in SIDES},
        )
        for each in bookings
    )
    Side.objects.bulk_create(
        Side(match=match, role=role, team=team)
        for match, each in zip(matches, bookings, strict=True)
        for role, team in (("home", each.home), ("away", each.away))
    )
    signals.schedule_changed.send(Match, access=access)
    return matches


def replace_teams(access: Access, match: Match, home: Team, away: Team) -> None:
    """Give other teams to a match that has not been opened. The caller holds the league's lock."""
    match.sides.all().delete()
    Side.objects.bulk_create(
        Side(match=match, role=role, team=team) for role, team in zip(SIDES, (home, away), strict=True)
    )
    match.extensions.filter(state=Extension.State.ASKED).delete()
    match.refresh_from_db()
    match.kick_off_at = match.kick_off_proposer = None
    save(match)
    signals.schedule_changed.send(Match, access=access)


def may_swap_venue(access: Access, match: Match) -> bool:
    """Return whether the visitor may swap the venue.

    A home ground is worth gold, so a coach can give it away but not take it.
    """
    return access.acts_for(match.home.team.coach_id)


def change_venue(visitor: Visitor, match: Match, venue: Venue) -> Match:
    with changing(visitor, match) as access:
        if match.status != Match.Status.SCHEDULED:
            raise WrongMoment("already_open", _("The venue can change only before the match is opened."))
        if not may_swap_venue(access, match) or venue.neutral is not None:
            access.require_commissioner()
        if venue.swap:
            home, away = match.both_sides
            home.role, away.role = "away", "home"
            # Both rows are written again, since no moment may have two home sides.
            match.sides.all().delete()
            Side.objects.bulk_create([away, home])
            match.refresh_from_db()
        if venue.neutral is not None:
            match.is_neutral = venue.neutral
        save(match)
        log(
            access,
            match,
            message(
                "match_on_neutral_ground" if match.is_neutral else "match_hosted",
                match=str(match),
                team=match.home.team.name,
            ),
        )
    return match


def open_match(visitor: Visitor, match: Match, played_at: datetime | None = None) -> Match:
    """Begin the pre-match.

    Opening a match that is already open does nothing, since both coaches will press the button.
    """
    with changing(visitor, match) as access:
        if match.is_confirmed:
            raise WrongMoment("already_confirmed", _("This match has been played and confirmed."))
        if match.status == Match.Status.SCHEDULED:
            write_sheet(match, begin(access, match, played_at))
            log(access, match, message("match_opened", match=str(match)))
    return match


def begin(access: Access, match: Match, played_at: datetime | None) -> Sheet:
    """Lock both rosters, and return a sheet that holds them as they were at the time of play."""
    match.played_at = time_of_play(match, played_at)
    set_status(match, Match.Status.PRE_MATCH)
    take_errata(access.league)
    match.rules_document_id, match.rules_version = (
        access.league.rules_document_id,
        access.league.rules_version,
    )
    for side in match.both_sides:
        phases.lock(access, side.team, match.pk)
        side.coach = side.team.coach
    return blank_sheet(match, match.played_at)


def blank_sheet(match: Match, played_at: datetime | None = None) -> Sheet:
    """Return an empty sheet with the rosters of that time, or else today's."""
    home, away = (_side_sheet(side, played_at) for side in match.both_sides)
    return Sheet(
        id=secrets.token_hex(8),
        neutral=match.is_neutral,
        friendly=match.is_friendly,
        home=home,
        away=away,
        resurrection=match.is_resurrection,
        needs_winner=match.needs_winner,
        is_final=match.is_final,
    )


def _side_sheet(side: Side, played_at: datetime | None) -> SideSheet:
    if played_at and has_played_after(side.team, played_at):
        team = state_at(side.team, played_at)
    else:
        team = state_of(side.team)
    team.players = {player.id: player for player in team.roster}
    return SideSheet(name=side.team.name, team=team, handicap=side.handicap)


def may_cancel(access: Access, sheet: Sheet) -> bool:
    return access.is_commissioner or not sheet.events


def cancel(visitor: Visitor, match: Match, why: Explanation) -> Match:
    with changing(visitor, match) as access:
        require_open(match)
        if not may_cancel(access, sheet_of(match)):
            refusal = _("This match has events. Undo them, or ask a commissioner to cancel it.")
            raise WrongMoment("has_events", refusal)
        put_back(access, match)
        log(access, match, message("match_opening_cancelled", match=str(match)), why.reason)
        signals.match_cancelled.send(Match, access=access, match=match)
    return match


def unlock(visitor: Visitor, match: Match, why: Explanation) -> Match:
    """Take the match back to before its pre-match, and let both coaches change their rosters."""
    with changing(visitor, match) as access:
        access.require_commissioner()
        require_open(match)
        if not why.reason:
            raise RuleError("required", _("Give a reason; both coaches will see it."), "reason")
        put_back(access, match)
        for side in match.both_sides:
            phases.move(side.team, Team.Phase.UNLOCKED)
        log(
            access,
            match,
            message("match_rosters_unlocked", match=str(match)),
            why.reason,
            LogEntry.Kind.RULING,
        )
        signals.match_cancelled.send(Match, access=access, match=match)
    return match


def require_open(match: Match) -> None:
    if match.is_confirmed:
        raise WrongMoment(
            "already_confirmed", _("This match is confirmed. A commissioner can correct or reset it.")
        )
    if not match.is_open:
        raise WrongMoment("not_open", _("This match has not been opened yet. Start its pre-match first."))


def put_back(access: Access, match: Match) -> None:
    set_status(match, Match.Status.SCHEDULED)
    match.played_at, match.dispute, match.stored_draft = None, "", None
    match.submitted_by = match.submitted_at = None
    for side in match.both_sides:
        side.coach = None
        if side.team.match_id == match.pk:
            phases.give_up_match(access, side.team)
    write_sheet(match, None)
    signals.schedule_changed.send(Match, access=access)
