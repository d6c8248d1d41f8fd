"""Undoing a correction."""

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from leagues.locking import as_commissioner, previewing
from matches.models import Correction, Match
from matches.services.common import roller_for
from matches.services.corrections import (
    MatchProposal,
    MatchResolution,
    MatchSnapshot,
    confirmed_snapshot,
    propose_correction,
    save_proposal,
)
from matches.services.recomputing import own_entries
from rulebook.errors import WrongMoment
from rulebook.match.sheet import SIDES
from teams.models import Revision, Team
from teams.queries import has_played_after
from teams.services import undoing as team_undoing
from teams.services.refolding import MATCH_KINDS
from teams.services.revisions import Preview


def preview_undo(visitor: Visitor, revision: Revision, resolution: MatchResolution) -> Preview:
    with previewing(visitor, revision.league) as access:
        if revision.match_id is None:
            return team_undoing.propose_revision_undo(access, revision, resolution).preview
        return _propose_undo(access, *_corrected(revision), revision, resolution).proposal.preview


def _corrected(revision: Revision) -> tuple[Match, Correction]:
    correction = Correction.objects.select_related("match").get(revision=revision)
    if correction.match is None:
        raise WrongMoment(
            "changed_since", _("The match has been called off since, so this cannot be undone.")
        )
    return correction.match, correction


def undo(visitor: Visitor, revision: Revision, resolution: MatchResolution) -> Revision:
    if revision.match_id is None:
        return team_undoing.undo_revision(visitor, revision, resolution)
    with as_commissioner(visitor, revision.league_id) as access:
        match, correction = _corrected(revision)
        proposal = _propose_undo(access, match, correction, revision, resolution)
        return save_proposal(access, match, proposal, resolution, undoes=revision)


def _propose_undo(
    access: Access, match: Match, correction: Correction, revision: Revision, resolution: MatchResolution
) -> MatchProposal:
    access.require_commissioner()
    team_undoing.check_not_undone(revision)
    was, now = MatchSnapshot.model_validate(correction.before), confirmed_snapshot(match)
    if match.is_open or not now.same_report(MatchSnapshot.model_validate(correction.after)):
        raise WrongMoment(
            "changed_since", _("The match has changed since that correction. Undo the later change first.")
        )
    plans = team_undoing.reversals(revision, [side.team for side in match.both_sides])
    if was.sheet and not now.sheet:
        _check_can_return(match, revision, was)
    elif was.sheet:
        was.open_steps = now.open_steps
    # Putting the old entries back is exact. If a post-match has gone on since, they are worked out again.
    moved_on = False
    for plan, side in zip(plans, match.both_sides, strict=True):
        extra = [entry for entry in own_entries(match, side) if entry not in plan.remove]
        plan.remove += extra
        moved_on |= bool(extra) or now.open_steps != MatchSnapshot.model_validate(correction.after).open_steps
    recompute = moved_on and was.sheet is not None and now.sheet is not None
    if recompute and was.sheet and now.sheet:
        for plan, role in zip(plans, SIDES, strict=True):
            plan.restore = [entry for entry in plan.restore if entry.kind not in MATCH_KINDS]
            was.sheet.side(role).steps = {**now.sheet.side(role).steps, **was.sheet.side(role).steps}
    return propose_correction(
        access,
        match,
        team_undoing.undo_summary(revision),
        plans,
        was,
        resolution,
        roller_for(access, match),
        recompute,
    )


def _check_can_return(match: Match, revision: Revision, was: MatchSnapshot) -> None:
    """Refuse if a match that was reset cannot be put back as it was."""
    for side in match.both_sides:
        team, played_at = side.team, was.played_at or revision.at
        if team.pk not in was.teams.values():
            raise WrongMoment(
                "changed_since", _("Other teams play this match now, so the old report cannot return.")
            )
        team_undoing.check_same_founding(revision, team)
        if was.teams[side.role] != team.pk:
            raise WrongMoment("changed_since", _("The venue has been swapped since. Swap it back first."))
        is_latest = not has_played_after(team, played_at)
        reopens = side.role in was.open_steps
        if (reopens and (team.match_id or not is_latest)) or (
            team.phase == Team.Phase.POST_MATCH and is_latest
        ):
            message = _("{team} has gone on to another match since the reset. Report this one again instead.")
            raise WrongMoment("changed_since", message.format(team=team.name))
