"""A team's draft and its approval."""

import zlib
from typing import Any

from django.db.models import ProtectedError
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import Visitor
from interface.refusals import check_version
from leagues.access import Access
from leagues.locking import as_commissioner, as_member
from leagues.models import League, LogEntry
from leagues.services.members import member_of
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Id, Input, Name, Reason
from rulebook.loader import FaultyRuleset
from rulebook.messages import Clauses, Text, message
from rulebook.schema import Ruleset
from rulebook.team.drafting import draft
from rulebook.team.drafting.draft_changes import draft_changes
from rulebook.team.drafting.roster_list import RosterList
from rulebook.team.effects import Change, fold
from teams.models import IMPORTED, Team, new_player_id
from teams.queries import state_of
from teams.services import journal, retyping
from teams.services.details import Colour, check_name
from teams.services.guards import changing, require_unlocked

COLOURS = ["#b3261e", "#1d5fb8", "#1e7a46", "#7a3bb0", "#c96a00", "#0f7b86", "#a81f63", "#3d4a5c", "#d9a400"]


class NewTeam(RosterList):
    name: Name
    colour: Colour | None = None
    coach: Id | None = Field(None, description="A member's id. Only a commissioner drafts for someone else.")
    existing: bool = Field(
        False, description="For a commissioner: a team that has played before, with no budget."
    )


class Verdict(Input):
    """Approves a team, or sends it back with a note."""

    approve: bool = True
    note: Reason = ""


def create_team(visitor: Visitor, league: League, new: NewTeam) -> Team:
    """Create a team. The draft may be unfinished, and even empty, but may break no limit."""
    with as_member(visitor, league.pk) as access:
        coach = access.require_member() if new.coach is None else member_of(league, new.coach, "coach")
        if not access.acts_for(coach.pk):
            raise NotAllowed(
                "not_a_commissioner", _("Only a commissioner can draft for someone else."), "coach"
            )
        check_name(league, new.name)
        colour = new.colour or COLOURS[zlib.crc32(new.name.encode()) % len(COLOURS)]
        team = Team(league=access.league, coach=coach, name=new.name, colour=colour)
        if not _waits_for_approval(access):
            team.approval = Team.Approval.APPROVED
        change = _founding(access, team, new, new.existing)
        _found(access, team, change, new.existing, change.summary)
    return team


def save_draft(visitor: Visitor, team: Team, listed: RosterList, existing: bool = False) -> Team:
    """Replace the whole draft. With `existing`, a commissioner replaces it with a team that has a past."""
    with changing(visitor, team) as access:
        require_unlocked(team)
        require_open_draft(team, existing)
        before = state_of(team)
        change = _founding(access, team, listed, existing)
        changes = [] if existing else draft_changes(access.league.rules, before, fold(change.effects))
        text: Text = change.summary
        if before.roster and changes:
            text = message("team_draft_changed", changes=Clauses(changes))
        if team.approval == Team.Approval.RETURNED:
            team.approval = Team.Approval.PENDING
        elif changes and loses_approval(access, team):
            team.approval = Team.Approval.PENDING
            text = message("team_needs_approval", change=text)
        _found(access, team, change, existing, text)
    return team


def loses_approval(access: Access, team: Team) -> bool:
    """Return whether the team would lose its approval if this person changed its draft."""
    return team.approval == Team.Approval.APPROVED and _waits_for_approval(access)


def _waits_for_approval(access: Access) -> bool:
    return access.league.approves_teams and not access.is_commissioner


def require_open_draft(team: Team, existing: bool = False) -> None:
    if not (is_unplayed(team) if existing else team.is_draft):
        wording = _("{team} is past its draft. From here on it changes in the post-match sequence.")
        raise WrongMoment("draft_closed", wording.format(team=team.name))


def is_unplayed(team: Team) -> bool:
    return not team.entries.filter(is_live=True).exclude(kind__in=["drafted", "entered", IMPORTED]).exists()


def _founding(access: Access, team: Team, listed: RosterList, existing: bool) -> Change:
    rules = access.league.rules
    own = set(team.players.values_list("pk", flat=True)) if team.pk else set()
    listed = listed.model_copy(deep=True)
    for player in listed.players:
        player.id = player.id if player.id in own else None
    if existing:
        access.require_commissioner()
    if existing and not team.is_draft:
        return retyping.enter_again(rules, state_of(team), listed, new_player_id)
    return (draft.enter_existing if existing else draft.draft)(rules, listed, new_player_id)


def _found(access: Access, team: Team, change: Change, existing: bool, logged: Text) -> None:
    team.is_draft = not existing
    replace_founding(access, team, "entered" if existing else "drafted", change)
    access.log(LogEntry.Kind.TEAM, message("team_did", team=team.name, what=logged), teams=[team.pk])


def replace_founding(access: Access, team: Team, kind: str, change: Change) -> None:
    journal.store(access.league.rules, team, fold(change.effects))
    team.entries.exclude(kind=IMPORTED).update(is_live=False)
    journal.new_entry(access, team, kind, change).save()


def guard_what_teams_have(league: League, rules: Ruleset) -> None:
    """Refuse new rules that drop something that a team uses.

    Players and prices are copied into a journal, but these are looked up.
    """
    for team in league.teams.all():
        needs = {
            f"races.{team.race}": team.race in rules.races,
            "characteristics": rules.characteristics.keys() == league.rules.characteristics.keys(),
            "grounds.tiers": team.ground < len(rules.grounds.tiers),
            **{f"grounds.facilities.{key}": key in rules.grounds.facilities for key in team.facilities},
        }
        if removed := [place for place, is_kept in needs.items() if not is_kept]:
            raise FaultyRuleset(
                removed[0], _("{team} uses this, so it cannot be taken out").format(team=team.name)
            )


def reprice(access: Access, **signal: Any) -> None:
    """Reprice the league's drafts after a change of rules.

    A draft whose match is open waits until that match is cancelled.
    """
    for team in access.league.teams.all():
        if not reprice_draft(access, team):
            journal.store(access.league.rules, team, state_of(team))


def reprice_draft(access: Access, team: Team) -> bool:
    """Give a draft today's positions and prices, and return whether it changed."""
    if not team.is_draft or team.phase == Team.Phase.LOCKED:
        return False
    state = state_of(team)
    repriced = draft.priced_draft(access.league.rules, state)
    if is_changed := fold(repriced.effects) != state:
        replace_founding(access, team, "drafted", repriced)
    return is_changed


def judge(visitor: Visitor, team: Team, verdict: Verdict, version: int | None = None) -> Team:
    """Approve a team or send it back, as a commissioner."""
    with as_commissioner(visitor, team.league_id) as access:
        team.refresh_from_db()
        check_version(team.version, version)
        if verdict.approve and not team.is_complete:
            raise WrongMoment(
                "draft_incomplete", draft.obstacles(access.league.rules, state_of(team))[0].message
            )
        if not verdict.approve:
            require_unlocked(team)
            if not team.is_draft:
                raise WrongMoment("draft_closed", _("Only a draft can be sent back."))
            if not verdict.note:
                raise RuleError("required", _("Tell the coach what to change."), "note")
        team.approval = Team.Approval.APPROVED if verdict.approve else Team.Approval.RETURNED
        team.approval_note = verdict.note
        journal.save(team)
        access.log(
            LogEntry.Kind.TEAM,
            message("team_approved" if verdict.approve else "team_sent_back", team=team.name),
            verdict.note,
            [team.pk],
        )
    return team


def delete_team(visitor: Visitor, team: Team) -> None:
    with changing(visitor, team) as access:
        refusal = WrongMoment(
            "team_in_use", _("A team that is in a season or has a history cannot be deleted.")
        )
        if not team.is_draft:
            access.require_commissioner()
        if not is_unplayed(team):
            raise refusal
        access.log(LogEntry.Kind.TEAM, message("team_deleted", team=team.name))
        try:
            team.delete()
        except ProtectedError:
            raise refusal from None
