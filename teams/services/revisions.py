"""Previewing and saving a correction to one or two journals, and undoing a single entry."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Visitor
from leagues.access import Access, access_to, as_commissioner
from leagues.models import LogEntry
from rulebook.dice import RollRequest
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Input, Key, Reason
from rulebook.team.differences import Difference, differences
from teams.models import Entry, Revision, Team
from teams.queries import post_match_entries
from teams.services import journal
from teams.services.guards import changing, require_coach, require_unlocked
from teams.services.purchases import HIRING_KINDS, PURCHASE_KINDS
from teams.services.refolding import Conflict, Decision, Plan, Refold, refold

UNDOABLE_KINDS = {*PURCHASE_KINDS, "rolled", "captain", "adjusted"}


class Resolution(Input):
    reason: Reason = ""
    decisions: dict[Key, Decision] = Field({}, description="For each conflict, by its key.")
    token: Key | None = Field(None, description="From the preview. A stale one is refused.")


class TeamPreview(BaseModel):
    team: int
    name: str
    differences: list[Difference]
    conflicts: list[Conflict]
    entries_removed: list[str]
    entries_added: list[str]


class StepRoll(BaseModel):
    #: Where in the request its dice go, such as `steps.home.fans.dice.fans`.
    field: str
    team: str
    roll: RollRequest
    faces: list[int] = []


class Preview(BaseModel):
    summary: str
    token: str
    warnings: list[str] = []
    differences: list[Difference] = []
    teams: list[TeamPreview]
    rolls_needed: list[StepRoll] = []
    rolls_used: list[StepRoll] = []

    @property
    def conflicts(self) -> list[Conflict]:
        return [conflict for team in self.teams for conflict in team.conflicts]


@dataclass
class Proposal:
    """A correction that has been worked out but not saved."""

    preview: Preview
    refolds: list[Refold] = field(default_factory=list)


def propose(
    access: Access, summary: str, plans: Sequence[Plan], resolution: Resolution, basis: str = ""
) -> Proposal:
    """`basis` stands for whatever else, besides the teams, the preview depends on."""
    refolds = [refold(access, plan, resolution.decisions) for plan in plans]
    versions = [basis, access.league.rules_version, *((plan.team.pk, plan.team.version) for plan in plans)]
    teams = [_described(access, each) for each in refolds]
    # The second half stands for the outcome, which a voided entry or a new die can change.
    outcome = [team.model_dump(exclude={"conflicts": {"__all__": {"decision"}}}) for team in teams]
    token = ".".join(hashlib.sha256(repr(part).encode()).hexdigest()[:16] for part in (versions, outcome))
    return Proposal(Preview(summary=summary, token=token, teams=teams), refolds)


def _described(access: Access, each: Refold) -> TeamPreview:
    def lines(entries: list[Entry], others: list[Entry]) -> list[str]:
        unchanged = [other.summary for other in others]
        return [each.summary for each in entries if each.is_worth_showing and each.summary not in unchanged]

    return TeamPreview(
        team=each.team.pk,
        name=each.team.name,
        differences=differences(access.league.rules, each.before, each.after),
        conflicts=each.conflicts,
        entries_removed=lines(each.removed, each.added),
        entries_added=lines(each.added, each.removed),
    )


def check_ready(preview: Preview, resolution: Resolution, needs_token: bool = True) -> None:
    if resolution.token is None and (needs_token or preview.conflicts):
        raise RuleError("preview_first", _("Look at the preview first, and send its token along."), "token")
    if resolution.token is not None and resolution.token.split(".")[0] != preview.token.split(".")[0]:
        raise WrongMoment(
            "stale", _("Something has changed since that preview. Look at the new one first."), "token"
        )
    for needed in preview.rolls_needed:
        message = _("{team} now needs a roll: {roll} ({dice}). Type it in, or let the server roll.")
        raise RuleError(
            "dice_needed",
            message.format(team=needed.team, roll=needed.roll.label, dice=needed.roll.dice),
            needed.field,
        )
    for conflict in preview.conflicts:
        if conflict.decision is None:
            message = _("Decide whether this stands or is voided: {entry}. {problem}")
            raise RuleError(
                "undecided_conflict",
                message.format(entry=conflict.entry, problem=conflict.problems[0]),
                f"decisions.{conflict.key}",
            )
        if resolution.decisions.get(conflict.key, conflict.decision) != conflict.decision:
            message = _("A match always stands, because it was really played: {entry}.").format(
                entry=conflict.entry
            )
            raise RuleError("match_stands", message, f"decisions.{conflict.key}")
    if resolution.token not in (None, preview.token):
        message = _("Those decisions or dice change the outcome. Look at the preview with them first.")
        raise WrongMoment("preview_again", message, "token")


def save(
    access: Access,
    proposal: Proposal,
    reason: str,
    match_id: int | None = None,
    undoes: Revision | None = None,
) -> Revision:
    preview = proposal.preview
    revision = Revision.objects.create(
        league=access.league, by=access.require_member(), summary=preview.summary, reason=reason,
        match_id=match_id, undoes=undoes, preview=preview.model_dump(mode="json"),
    )  # fmt: skip
    access.log(
        LogEntry.Kind.CORRECTION,
        preview.summary,
        reason,
        [each.team.pk for each in proposal.refolds],
        match_id,
    )
    for each in proposal.refolds:
        Entry.objects.filter(pk__in=[entry.pk for entry in each.removed]).update(is_live=False)
        # Covers last, since they point to the entries that they cover.
        for entry in sorted(each.added, key=lambda entry: entry.kind == "covered"):
            entry.is_live, entry.reason = True, entry.reason if entry.pk else reason
            entry.save()
            if entry.kind == "covered":
                access.log(
                    LogEntry.Kind.ADJUSTMENT,
                    f"{each.team.name}: {entry.summary}",
                    " ".join(entry.change.notes),
                    [each.team.pk],
                )
        revision.removed.add(*each.removed)
        revision.added.add(*each.added)
        each.team.is_draft = not each.team.entries.filter(is_live=True).exclude(kind="drafted").exists()
        journal.store(access.league.rules, each.team, each.after)
    return revision


def reversal(revision: Revision, team: Team) -> Plan:
    """The plan that takes a team back to before the revision."""
    added = revision.added.filter(team=team, is_live=True, covers=None)
    return Plan(team, remove=list(added), restore=list(revision.removed.filter(team=team, is_live=False)))


def check_not_undone(revision: Revision) -> None:
    if Revision.objects.filter(undoes=revision).exists():
        raise WrongMoment("already_undone", _("That correction has already been undone."))


def undo_summary(revision: Revision) -> str:
    return _("Undid correction {number}: {summary}").format(number=revision.pk, summary=revision.summary)


def undo_problem(access: Access, team: Team, entry: Entry, post_match: Sequence[Entry]) -> RuleError | None:
    """A coach can take back a purchase while the post-match is open. A roll stands."""
    if not entry.is_live:
        return WrongMoment("already_undone", _("That entry has already been undone."))
    if entry.covers_id:
        message = _(
            "This adjustment covers entry {number}, and goes when that entry is undone or no longer needs it."
        )
        return WrongMoment("cannot_undo", message.format(number=entry.covers_id))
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
    return _entry_undo(access_to(entry.team.league, visitor), entry, resolution).preview


def undo_entry(visitor: Visitor, entry: Entry, resolution: Resolution) -> Revision:
    with changing(visitor, entry.team) as access:
        entry.refresh_from_db(fields=["is_live"])
        proposal = _entry_undo(access, entry, resolution)
        if proposal.preview.conflicts and not access.is_commissioner:
            message = _("Undo this first: {entry}.").format(entry=proposal.preview.conflicts[-1].entry)
            raise WrongMoment("undo_in_order", message)
        check_ready(proposal.preview, resolution, needs_token=False)
        return save(access, proposal, resolution.reason)


def _entry_undo(access: Access, entry: Entry, resolution: Resolution) -> Proposal:
    team = entry.team
    require_coach(access, team)
    require_unlocked(team)
    if problem := undo_problem(access, team, entry, post_match_entries(team)):
        raise problem
    summary = _("{team}: undid “{entry}”").format(team=team.name, entry=entry.summary)
    return propose(access, summary, [Plan(team, remove=[entry])], resolution, f"entry {entry.pk}")


def propose_revision_undo(access: Access, revision: Revision, resolution: Resolution) -> Proposal:
    """For a revision that concerns no match."""
    access.require_commissioner()
    check_not_undone(revision)
    teams = list(access.league.teams.filter(pk__in=[each["team"] for each in revision.preview["teams"]]))
    plans = [reversal(revision, team) for team in teams]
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
