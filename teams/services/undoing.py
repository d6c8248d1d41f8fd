"""Undoing a single entry, and undoing a revision."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from leagues.locking import as_commissioner, previewing
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.messages import Message, Row, message
from teams.models import Entry, Revision, Team
from teams.queries import post_match_entries
from teams.services.guards import changing, require_coach, require_unlocked
from teams.services.purchases import HIRING_KINDS, PURCHASE_KINDS
from teams.services.refolding import Plan
from teams.services.revisions import Preview, Proposal, Resolution, check_ready, propose, save

UNDOABLE_KINDS = {*PURCHASE_KINDS, "rolled", "captain", "adjusted", "prize"}


def reversals(revision: Revision, teams: list[Team]) -> list[Plan]:
    """Return the plans that take these teams back to before the revision."""
    added, removed = revision.added.filter(is_live=True, covers=None), revision.removed.filter(is_live=False)
    return [
        Plan(
            team,
            remove=[entry for entry in added if entry.team_id == team.pk],
            restore=[entry for entry in removed if entry.team_id == team.pk],
        )
        for team in teams
    ]


def check_not_undone(revision: Revision) -> None:
    if Revision.objects.filter(undoes=revision).exists():
        raise WrongMoment("already_undone", _("That correction has already been undone."))


def undo_summary(revision: Revision) -> Message:
    return message("correction_undone", number=Row("revisions", revision.pk), summary=revision.summary)


def undo_problem(access: Access, team: Team, entry: Entry, post_match: Sequence[Entry]) -> RuleError | None:
    """Return why the entry cannot be undone, or None.

    A coach can take back a purchase while the post-match is open. A roll stands.
    """
    if not entry.is_live:
        return WrongMoment("already_undone", _("That entry has already been undone."))
    if entry.covers_id:
        wording = _(
            "This adjustment covers entry {number}, and goes when that entry is undone or no longer needs it."
        )
        return WrongMoment("cannot_undo", wording.format(number=entry.covers_id))
    if entry.kind not in UNDOABLE_KINDS:
        return WrongMoment(
            "cannot_undo",
            _(
                "Only a purchase, an advancement or an adjustment is undone by itself. Correct "
                "the match instead."
            ),
        )
    if access.is_commissioner:
        return None
    if entry not in post_match or entry.kind not in PURCHASE_KINDS or entry.change.rolls.faces:
        return NotAllowed("not_a_commissioner", _("Only a commissioner can undo that now."))
    hirings = [each for each in post_match if each.kind in HIRING_KINDS.values()]
    if entry in hirings[:-1]:
        return WrongMoment("undo_in_order", _("Undo the later hirings and firings first."))
    return None


def preview_entry_undo(visitor: Visitor, entry: Entry, resolution: Resolution) -> Preview:
    with previewing(visitor, entry.team.league) as access:
        return _entry_undo(access, entry, resolution).preview


def undo_entry(visitor: Visitor, entry: Entry, resolution: Resolution) -> Revision:
    with changing(visitor, entry.team) as access:
        entry.refresh_from_db(fields=["is_live"])
        proposal = _entry_undo(access, entry, resolution)
        if proposal.preview.conflicts and not access.is_commissioner:
            wording = _("Undo this first: {entry}.").format(entry=proposal.preview.conflicts[-1].entry)
            raise WrongMoment("undo_in_order", wording)
        check_ready(proposal.preview, resolution, needs_token=False)
        return save(access, proposal, resolution.reason)


def _entry_undo(access: Access, entry: Entry, resolution: Resolution) -> Proposal:
    team = entry.team
    require_coach(access, team)
    require_unlocked(team)
    if problem := undo_problem(access, team, entry, post_match_entries(team)):
        raise problem
    summary = message("entry_undone", team=team.name, entry=entry.summary)
    return propose(access, summary, [Plan(team, remove=[entry])], resolution, f"entry {entry.pk}")


def propose_revision_undo(access: Access, revision: Revision, resolution: Resolution) -> Proposal:
    """Work out the undoing of a revision that concerns no match."""
    access.require_commissioner()
    check_not_undone(revision)
    teams = list(access.league.teams.filter(pk__in=[each["team"] for each in revision.preview["teams"]]))
    plans = reversals(revision, teams)
    for plan in plans:
        require_unlocked(plan.team)
        check_same_founding(revision, plan.team)
    if not any(plan.remove or plan.restore for plan in plans):
        raise WrongMoment("already_undone", _("That correction has already been undone."))
    return propose(access, undo_summary(revision), plans, resolution, f"revision {revision.pk}")


def check_same_founding(revision: Revision, team: Team) -> None:
    if team.entries.filter(kind__in=["drafted", "entered"], at__gt=revision.at).exists():
        raise WrongMoment(
            "drafted_again",
            _("The draft of {team} has changed since that correction.").format(team=team.name),
        )


def undo_revision(visitor: Visitor, revision: Revision, resolution: Resolution) -> Revision:
    with as_commissioner(visitor, revision.league_id) as access:
        proposal = propose_revision_undo(access, revision, resolution)
        check_ready(proposal.preview, resolution)
        return save(access, proposal, resolution.reason, undoes=revision)
