"""Previewing and saving a correction to one or two journals."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from leagues.access import Access
from leagues.models import LogEntry
from rulebook.dice import RollRequest
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Input, Key, Reason
from rulebook.messages import Sentences, Text, alone, message
from rulebook.team.correcting.differences import Difference, differences
from teams.models import IMPORTED, Entry, Revision
from teams.services import journal
from teams.services.refolding import Conflict, Decision, Plan, Refold, refold


class Resolution(Input):
    """Gives a correction's reason, the decisions on its conflicts, and the token of its preview."""

    reason: Reason = ""
    decisions: dict[Key, Decision] = Field({}, description="For each conflict, by its key.")
    token: Key | None = Field(None, description="From the preview. A stale one is refused.")


class TeamPreview(BaseModel):
    team: int
    name: str
    differences: list[Difference]
    conflicts: list[Conflict]
    entries_removed: list[Text]
    entries_added: list[Text]


class StepRoll(BaseModel):
    #: This says where in the request its dice go, such as `steps.home.fans.dice.fans`.
    field: str
    team: str
    roll: RollRequest
    faces: list[int] = []


class StepOutcome(BaseModel):
    """Describes a part of a post-match step that is no die, such as a choice or an outcome noted in place of
    dice.
    """

    #: This says where in the request it goes, such as `steps.home.fans.change`. A player's id follows
    #: `players`.
    field: str
    team: str
    label: Text
    #: These are labels by value. For a player, `yes` puts them in the list.
    options: dict[str, str]
    recorded: str = ""


class Preview(BaseModel):
    """Shows all that a correction would change, and what it still needs."""

    summary: Text
    token: str
    warnings: list[Text] = []
    differences: list[Difference] = []
    #: This lists each team whose points or place change. Other results may move them before the correction is
    #: saved.
    table: list[Difference] = []
    teams: list[TeamPreview]
    rolls_needed: list[StepRoll] = []
    rolls_used: list[StepRoll] = []
    outcomes: list[StepOutcome] = []

    @property
    def conflicts(self) -> list[Conflict]:
        return [conflict for team in self.teams for conflict in team.conflicts]


@dataclass
class Proposal:
    """Holds a correction that has been worked out but not saved."""

    preview: Preview
    refolds: list[Refold] = field(default_factory=list)


def propose(
    access: Access, summary: Text, plans: Sequence[Plan], resolution: Resolution, basis: object = ""
) -> Proposal:
    """Work out a correction without saving it.

    `basis` stands for whatever else, besides the teams, the preview depends on.
    """
    refolds = [refold(access, plan, resolution.decisions) for plan in plans]
    versions = [basis, access.league.rules_version, *((plan.team.pk, plan.team.version) for plan in plans)]
    teams = [_described(access, each) for each in refolds]
    # The second half stands for the outcome, which a voided entry or a new die can change.
    outcome = [team.model_dump(exclude={"conflicts": {"__all__": {"decision"}}}) for team in teams]
    token = ".".join(hashlib.sha256(repr(part).encode()).hexdigest()[:16] for part in (versions, outcome))
    return Proposal(Preview(summary=summary, token=token, teams=teams), refolds)


def _described(access: Access, refolded: Refold) -> TeamPreview:
    def lines(entries: list[Entry], others: list[Entry]) -> list[Text]:
        changed = (entry for entry in entries if not any(_says_the_same(entry, other) for other in others))
        return [entry.summary for entry in changed if entry.is_worth_showing]

    return TeamPreview(
        team=refolded.team.pk,
        name=refolded.team.name,
        differences=differences(
            access.league.rules,
            refolded.before,
            journal.as_it_would_be_stored(refolded.after, refolded.player_rows),
        ),
        conflicts=refolded.conflicts,
        entries_removed=lines(refolded.removed, refolded.added),
        entries_added=lines(refolded.added, refolded.removed),
    )


def _says_the_same(entry: Entry, other: Entry) -> bool:
    """Return whether two entries say the same.

    An entry of the first release has only a sentence for a summary, so it goes by its effects.
    """
    if isinstance(entry.summary, str) or isinstance(other.summary, str):
        return entry.kind == other.kind and entry.change.effects == other.change.effects
    return entry.summary == other.summary


def check_ready(preview: Preview, resolution: Resolution, needs_token: bool = True) -> None:
    if resolution.token is None and (needs_token or preview.conflicts):
        raise RuleError("preview_first", _("Look at the preview first, and send its token along."), "token")
    if resolution.token is not None and resolution.token.split(".")[0] != preview.token.split(".")[0]:
        raise WrongMoment(
            "stale", _("Something has changed since that preview. Look at the new one first."), "token"
        )
    if preview.rolls_needed:
        needed = preview.rolls_needed[0]
        wording = _("{team} now needs a roll: {roll} ({dice}). Type it in, or let the server roll.")
        raise RuleError(
            "dice_needed",
            wording.format(team=needed.team, roll=needed.roll.label, dice=needed.roll.dice),
            needed.field,
        )
    for conflict in preview.conflicts:
        if conflict.decision is None:
            wording = _("Decide whether this stands or is voided: {entry}. {problem}")
            raise RuleError(
                "undecided_conflict",
                wording.format(entry=conflict.entry, problem=conflict.problems[0]),
                f"decisions.{conflict.key}",
            )
        if resolution.decisions.get(conflict.key, conflict.decision) != conflict.decision:
            wording = _("A match or a season change always stands: {entry}.").format(entry=conflict.entry)
            raise RuleError("match_stands", wording, f"decisions.{conflict.key}")
    if resolution.token not in (None, preview.token):
        wording = _("Those decisions or dice change the outcome. Look at the preview with them first.")
        raise WrongMoment("preview_again", wording, "token")


def save(
    access: Access,
    proposal: Proposal,
    reason: str,
    match_id: int | None = None,
    undoes: Revision | None = None,
) -> Revision:
    """Save a proposal as a revision of its teams' journals."""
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
                    message("team_did", team=each.team.name, what=entry.summary),
                    alone(Sentences(entry.change.notes)),
                    [each.team.pk],
                )
        if each.move:
            Entry.objects.filter(pk__in=each.move.entries).update(play_time=each.move.to)
        revision.removed.add(*each.removed)
        revision.added.add(*each.added)
        live = each.team.entries.filter(is_live=True)
        each.team.is_draft = not live.exclude(kind__in=["drafted", IMPORTED]).exists()
        journal.store(access.league.rules, each.team, each.after)
    return revision
