"""Editing or resetting a confirmed match, and confirming a late one."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Visitor
from leagues.access import Access
from leagues.locking import previewing
from leagues.models import Notice, rules_in
from matches import hooks, signals
from matches.models import Correction, Match
from matches.services import confirming, dating, noted_winnings, post_match, recounting, scheduling
from matches.services.common import (
    changing,
    draft_of,
    roller_for,
    save,
    save_draft,
    set_status,
    sheet_of,
    tell,
    write_sheet,
)
from matches.services.recomputing import Recomputation, StepInputs, own_entries
from rulebook.dice import DiceRoller
from rulebook.errors import RuleError, WrongMoment
from rulebook.match import story
from rulebook.match.differences import sheet_differences
from rulebook.match.ending import finishing, result
from rulebook.match.sheet import SIDES, Sheet, SideName
from rulebook.messages import Message, Text, alone, message
from rulebook.post_match import STEPS, steps_of
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import Difference
from teams.models import Revision, Team
from teams.queries import has_played_after
from teams.services import phases, revisions
from teams.services.refolding import Conflict, Plan
from teams.services.revisions import Preview, Proposal, Resolution

Action = Literal["edit", "reset", "confirm"]


class MatchResolution(Resolution):
    steps: StepInputs = Field({}, description="New dice or outcomes for post-match steps, by side and step.")
    roll_missing: bool = Field(False, description="Let the server make each roll that is newly needed.")


class MatchSnapshot(BaseModel):
    """Holds a confirmed match, whole. With no sheet, it is a match that has not been played."""

    sheet: Sheet | None = None
    played_at: datetime | None = None
    rules_document: str = ""
    rules_version: int = 0
    teams: dict[SideName, int] = {}
    coaches: dict[SideName, int | None] = {}
    #: This is the step that each team had come to, while its post-match was open.
    open_steps: dict[SideName, str] = {}

    def same_report(self, other: "MatchSnapshot") -> bool:
        def report(record: MatchSnapshot) -> object:
            return record.sheet and record.sheet.model_dump(exclude={"home": {"steps"}, "away": {"steps"}})

        return report(self) == report(other) and self.played_at == other.played_at


@dataclass
class MatchProposal:
    proposal: Proposal
    after: MatchSnapshot
    roller: DiceRoller


def snapshot_of(match: Match) -> MatchSnapshot:
    return MatchSnapshot(
        sheet=match.sheet,
        played_at=match.played_at,
        rules_document=match.rules_document_id,
        rules_version=match.rules_version,
        teams={side.role: side.team_id for side in match.both_sides},
        coaches={side.role: side.coach_id for side in match.both_sides},
        open_steps={side.role: side.team.step for side in match.both_sides if side.is_in_post_match},
    )


def confirmed_snapshot(match: Match) -> MatchSnapshot:
    """Return the match as it counts today, which is an empty record unless it is confirmed."""
    return snapshot_of(match) if match.is_confirmed else MatchSnapshot()


def start_draft(visitor: Visitor, match: Match) -> Match:
    """Begin a correction.

    From here the reporting services write on a copy, and nothing counts until it is applied.
    """
    with changing(visitor, match) as access:
        _require_correctable(access, match)
        hooks.check_change(match)
        if not match.stored_draft:
            save_draft(match, sheet_of(match))
    return match


def drop_draft(visitor: Visitor, match: Match) -> Match:
    with changing(visitor, match) as access:
        access.require_commissioner()
        match.stored_draft = None
        save(match)
    return match


def preview(visitor: Visitor, match: Match, action: Action, resolution: MatchResolution) -> Preview:
    with previewing(visitor, match.league) as access:
        return _propose(access, match, action, resolution).proposal.preview


def apply(visitor: Visitor, match: Match, action: Action, resolution: MatchResolution) -> Revision:
    """Save a correction whose preview the commissioner has seen."""
    with changing(visitor, match) as access:
        revision = save_proposal(access, match, _propose(access, match, action, resolution), resolution)
        if action == "confirm":
            for side in match.both_sides:
                post_match.proceed(access, match, side)
    return revision


def _require_correctable(access: Access, match: Match) -> None:
    access.require_commissioner()
    if not match.is_confirmed:
        raise WrongMoment(
            "not_confirmed", _("Only a confirmed match needs correcting. This one can simply be changed.")
        )


def _propose(access: Access, match: Match, action: Action, resolution: MatchResolution) -> MatchProposal:
    after, roller = snapshot_of(match), roller_for(access, match)
    questions: list[Conflict | None] = [None, None]
    if action == "confirm":
        access.require_commissioner()
        confirming.require_submitted(match)
        steps = steps_of(match.rules, sheet_of(match))
        # A team that has played since has no post-match to go back to: its steps run with no purchases.
        latest = [
            side
            for side in match.both_sides
            if match.played_at and not has_played_after(side.team, match.played_at)
        ]
        after.open_steps = {side.role: steps[0] for side in latest if steps}
        summary = message("late_report_confirmed", match=str(match))
    elif action == "reset":
        _require_correctable(access, match)
        after, summary = MatchSnapshot(), message("match_reset", match=str(match))
    else:
        _require_correctable(access, match)
        draft, summary = draft_of(match), message("match_corrected", match=str(match))
        finishing.complete(match.rules, draft, roller)
        after.sheet, after.played_at, draft.new_time = draft, draft.new_time or match.played_at, None
        questions = [
            noted_winnings.settle(match.rules, sheet_of(match), draft, role, resolution.decisions)
            for role in SIDES
        ]
    plans = [
        Plan(side.team, remove=own_entries(match, side), add=recounting.entries(match, side, after.sheet))
        for side in match.both_sides
    ]
    made = propose_correction(
        access, match, summary, plans, after, resolution, roller, recompute=action != "reset"
    )
    for team, question in zip(made.proposal.preview.teams, questions, strict=True):
        if question:
            team.conflicts.insert(0, question)
    return made


def propose_correction(
    access: Access,
    match: Match,
    summary: Message,
    plans: list[Plan],
    after: MatchSnapshot,
    resolution: MatchResolution,
    roller: DiceRoller,
    recompute: bool,
) -> MatchProposal:
    # A preview is refused for whatever would refuse the save.
    hooks.check_change(match)
    for role, steps in resolution.steps.items():
        if unknown := steps.keys() - STEPS.keys():
            name = min(unknown)
            raise RuleError(
                "unknown_choice",
                _("There is no post-match step called “{name}”.").format(name=name),
                f"steps.{role}.{name}",
            )
    if after.sheet and after.played_at and not after.sheet.imported:
        for plan in plans:
            plan.move = dating.move_in_journal(match, plan.team, after.played_at)
    work = None
    if recompute and after.sheet and after.played_at:
        work = Recomputation(
            match, after.sheet, after.played_at, roller, resolution.steps, resolution.roll_missing
        )
        for plan, role in zip(plans, SIDES, strict=True):
            plan.add += work.entries(role, after.open_steps.get(role))
    elsewhere = _conflicts_elsewhere(match, after)
    basis = (summary, match.pk, match.version, elsewhere)
    proposal = revisions.propose(access, summary, plans, resolution, basis)
    proposal.preview.warnings += elsewhere
    proposal.preview.differences = _report_differences(match.rules, confirmed_snapshot(match), after)
    proposal.preview.table = _table_differences(match, after)
    if after.sheet is None and proposal.preview.conflicts:
        warning = message("reset_is_a_gift")
        proposal.preview.warnings.append(warning)
    if work:
        proposal.preview.rolls_needed, proposal.preview.rolls_used = work.needed, work.used
        proposal.preview.outcomes = work.outcomes
    return MatchProposal(proposal, after, roller)


def _report_differences(rules: Ruleset, before: MatchSnapshot, after: MatchSnapshot) -> list[Difference]:
    found = sheet_differences(rules, before.sheet, after.sheet)
    if before.played_at and after.played_at and before.played_at != after.played_at:
        was, now = alone(before.played_at), alone(after.played_at)
        found.append(Difference(what=message("fact_played_at"), before=was, after=now))
    return found


def _table_differences(match: Match, after: MatchSnapshot) -> list[Difference]:
    # A match that was reset follows its league again, but its old report comes back under its own rules.
    rules = rules_in(after.rules_document) if after.sheet else match.rules
    return list(chain.from_iterable(hooks.table_differences(match, rules, after.sheet)))


def _conflicts_elsewhere(match: Match, after: MatchSnapshot) -> list[Text]:
    """Return warnings about what the new result does elsewhere, such as in a later round of a cup."""
    winners = [
        side.team_id
        for side in match.both_sides
        if after.sheet and result.outcome(match.rules, after.sheet, side.role) == "win"
    ]
    return list(chain.from_iterable(hooks.result_warnings(match, winners[0] if winners else None)))


def save_proposal(
    access: Access,
    match: Match,
    made: MatchProposal,
    resolution: MatchResolution,
    undoes: Revision | None = None,
) -> Revision:
    revisions.check_ready(made.proposal.preview, resolution)
    before = confirmed_snapshot(match)
    revision = revisions.save(access, made.proposal, resolution.reason, match.pk, undoes)
    match.rolled = made.roller.rolled
    _put_in_place(access, match, made.after)
    Correction.objects.create(
        revision=revision,
        match=match,
        before=before.model_dump(mode="json"),
        after=made.after.model_dump(mode="json"),
    )
    now = story.headline(match.rules, made.after.sheet) if made.after.sheet else message("match_to_be_played")
    text = message("match_now_stands", summary=revision.summary, result=now)
    tell(access, match, Notice.Kind.RESULT, text)
    signals.result_changed.send(Match, access=access, match=match)
    return revision


def _put_in_place(access: Access, match: Match, record: MatchSnapshot) -> None:
    if record.sheet is None:
        scheduling.put_back(access, match)
        return
    set_status(match, Match.Status.CONFIRMED)
    match.played_at, match.stored_draft, match.dispute = record.played_at, None, ""
    match.rules_document_id, match.rules_version = record.rules_document, record.rules_version
    for side in match.both_sides:
        side.coach_id = record.coaches[side.role]
        if step := record.open_steps.get(side.role):
            phases.move(side.team, Team.Phase.POST_MATCH, match.pk, steps_of(match.rules, record.sheet), step)
        elif side.team.match_id == match.pk:
            phases.release(side.team)
    write_sheet(match, record.sheet)
