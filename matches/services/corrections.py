"""Editing or resetting a confirmed match, confirming a late one, and undoing any of those."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Visitor
from leagues.access import Access, access_to, as_commissioner
from matches import signals
from matches.models import Correction, Match
from matches.services import confirming, post_match, scheduling
from matches.services.common import changing, cup_for, save, sheet_of, write_sheet
from matches.services.recomputing import Recomputation, StepInputs, own_entries
from rulebook.dice import Cup
from rulebook.errors import RuleError, WrongMoment
from rulebook.match import ending, story
from rulebook.match.sheet import SIDES, Sheet, SideName
from rulebook.post_match import STEPS, steps_of
from teams.models import Revision, Team
from teams.queries import has_played_after
from teams.services import phases, revisions
from teams.services.refolding import MATCH_KINDS, Plan
from teams.services.revisions import Preview, Proposal, Resolution

Action = Literal["edit", "reset", "confirm"]


class MatchResolution(Resolution):
    steps: StepInputs = Field({}, description="New dice or outcomes for post-match steps, by side and step.")
    roll_missing: bool = Field(False, description="Let the server make each roll that is newly needed.")


class Record(BaseModel):
    """A confirmed match, whole. With no sheet, it is a match that has not been played."""

    sheet: Sheet | None = None
    played_at: datetime | None = None
    rules_document: str = ""
    rules_version: int = 0
    teams: dict[SideName, int] = {}
    coaches: dict[SideName, int | None] = {}
    #: The step that each team had come to, while its post-match was open.
    open_steps: dict[SideName, str] = {}

    def same_report(self, other: "Record") -> bool:
        def report(record: Record) -> object:
            return record.sheet and record.sheet.model_dump(exclude={"home": {"steps"}, "away": {"steps"}})

        return report(self) == report(other)


@dataclass
class MatchProposal:
    proposal: Proposal
    after: Record
    cup: Cup


def record_of(match: Match) -> Record:
    return Record(
        sheet=match.sheet,
        played_at=match.played_at,
        rules_document=match.rules_document_id,
        rules_version=match.rules_version,
        teams={side.role: side.team_id for side in match.both_sides},
        coaches={side.role: side.coach_id for side in match.both_sides},
        open_steps={side.role: side.team.step for side in match.both_sides if side.is_in_post_match},
    )


def _counting(match: Match) -> Record:
    return record_of(match) if match.is_confirmed else Record()


def start_draft(visitor: Visitor, match: Match) -> Match:
    """From here the reporting services write on a copy, and nothing counts until it is applied."""
    with changing(visitor, match) as access:
        _require_correctable(access, match)
        if not match.stored_draft:
            draft = sheet_of(match)
            # The draft notes only the steps that it changes, since a post-match may go on meanwhile.
            draft.home.steps, draft.away.steps = {}, {}
            match.stored_draft = draft.model_dump(mode="json")
            save(match)
    return match


def drop_draft(visitor: Visitor, match: Match) -> Match:
    with changing(visitor, match) as access:
        access.require_commissioner()
        match.stored_draft = None
        save(match)
    return match


def preview(visitor: Visitor, match: Match, action: Action, asked: MatchResolution) -> Preview:
    return _propose(access_to(match.league, visitor), match, action, asked).proposal.preview


def apply(visitor: Visitor, match: Match, action: Action, asked: MatchResolution) -> Revision:
    with changing(visitor, match) as access:
        revision = _save(access, match, _propose(access, match, action, asked), asked)
        if action == "confirm":
            for side in match.both_sides:
                post_match.proceed(access, match, side)
    return revision


def preview_undo(visitor: Visitor, revision: Revision, asked: MatchResolution) -> Preview:
    access = access_to(revision.league, visitor)
    if revision.match_id is None:
        return revisions.propose_revision_undo(access, revision, asked).preview
    return _propose_undo(access, Match.objects.get(pk=revision.match_id), revision, asked).proposal.preview


def undo(visitor: Visitor, revision: Revision, asked: MatchResolution) -> Revision:
    if revision.match_id is None:
        return revisions.undo_revision(visitor, revision, asked)
    with as_commissioner(visitor, revision.league_id) as access:
        match = Match.objects.get(pk=revision.match_id)
        return _save(access, match, _propose_undo(access, match, revision, asked), asked, undoes=revision)


def _require_correctable(access: Access, match: Match) -> None:
    access.require_commissioner()
    if not match.is_confirmed:
        raise WrongMoment(
            "not_confirmed", _("Only a confirmed match needs correcting. This one can simply be changed.")
        )
    signals.match_changing.send(Match, access=access, match=match)


def _propose(access: Access, match: Match, action: Action, asked: MatchResolution) -> MatchProposal:
    after, cup = record_of(match), cup_for(access, match)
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
        summary = _("Confirmed the late report {match}")
    elif action == "reset":
        _require_correctable(access, match)
        after, summary = Record(), _("Reset {match}")
    else:
        _require_correctable(access, match)
        after.sheet, summary = _drafted_sheet(match, cup), _("Corrected {match}")
    plans = [Plan(side.team, remove=own_entries(match, side)) for side in match.both_sides]
    return _worked_out(
        access, match, summary.format(match=match), plans, after, asked, cup, recompute=action != "reset"
    )


def _drafted_sheet(match: Match, cup: Cup) -> Sheet:
    confirmed = sheet_of(match)
    draft = Sheet.model_validate(match.stored_draft) if match.stored_draft else confirmed
    for role in SIDES:
        draft.side(role).steps = {**confirmed.side(role).steps, **draft.side(role).steps}
    ending.complete(match.rules, draft, cup)
    return draft


def _propose_undo(access: Access, match: Match, revision: Revision, asked: MatchResolution) -> MatchProposal:
    access.require_commissioner()
    revisions.check_not_undone(revision)
    signals.match_changing.send(Match, access=access, match=match)
    correction = Correction.objects.get(revision=revision)
    was, now = Record.model_validate(correction.before), _counting(match)
    if match.is_open or not now.same_report(Record.model_validate(correction.after)):
        raise WrongMoment(
            "changed_since", _("The match has changed since that correction. Undo the later change first.")
        )
    plans = [revisions.reversal(revision, side.team) for side in match.both_sides]
    if was.sheet and not now.sheet:
        _check_can_return(match, revision, was)
    elif was.sheet:
        was.open_steps = now.open_steps
    # Putting the old entries back is exact. If a post-match has gone on since, they are worked out again.
    moved_on = False
    for plan, side in zip(plans, match.both_sides, strict=True):
        extra = [entry for entry in own_entries(match, side) if entry not in plan.remove]
        plan.remove += extra
        moved_on |= bool(extra) or now.open_steps != Record.model_validate(correction.after).open_steps
    recompute = moved_on and was.sheet is not None and now.sheet is not None
    if recompute and was.sheet and now.sheet:
        for plan, role in zip(plans, SIDES, strict=True):
            plan.restore = [entry for entry in plan.restore if entry.kind not in MATCH_KINDS]
            was.sheet.side(role).steps = {**now.sheet.side(role).steps, **was.sheet.side(role).steps}
    return _worked_out(
        access, match, revisions.undo_summary(revision), plans, was, asked, cup_for(access, match), recompute
    )


def _check_can_return(match: Match, revision: Revision, was: Record) -> None:
    """Whether a match that was reset can be put back as it was."""
    for side in match.both_sides:
        team, played_at = side.team, was.played_at or revision.at
        revisions.check_same_founding(revision, team)
        if was.teams[side.role] != team.pk:
            raise WrongMoment("changed_since", _("The venue has been swapped since. Swap it back first."))
        is_latest = not has_played_after(team, played_at)
        reopens = side.role in was.open_steps
        if (reopens and (team.match_id or not is_latest)) or (
            team.phase == Team.Phase.POST_MATCH and is_latest
        ):
            message = _("{team} has gone on to another match since the reset. Report this one again instead.")
            raise WrongMoment("changed_since", message.format(team=team.name))


def _worked_out(
    access: Access,
    match: Match,
    summary: str,
    plans: list[Plan],
    after: Record,
    asked: MatchResolution,
    cup: Cup,
    recompute: bool,
) -> MatchProposal:
    for role, steps in asked.steps.items():
        for name in steps.keys() - STEPS.keys():
            raise RuleError(
                "unknown_choice",
                _("There is no post-match step called “{name}”.").format(name=name),
                f"steps.{role}.{name}",
            )
    work = None
    if recompute and after.sheet and after.played_at:
        work = Recomputation(match, after.sheet, after.played_at, cup, asked.steps, asked.roll_missing)
        for plan, role in zip(plans, SIDES, strict=True):
            plan.add = work.entries(role, after.open_steps.get(role))
    proposal = revisions.propose(access, summary, plans, asked, f"{summary} {match.pk} {match.version}")
    proposal.preview.differences = story.sheet_differences(match.rules, _counting(match).sheet, after.sheet)
    if after.sheet is None and proposal.preview.conflicts:
        warning = _(
            "What you let stand is a gift: if this match is reported again, it pays its gold and SPP "
            "again. To avoid that, void its purchases, or correct the match instead of resetting it."
        )
        proposal.preview.warnings.append(warning)
    if work:
        proposal.preview.rolls_needed, proposal.preview.rolls_used = work.needed, work.used
    return MatchProposal(proposal, after, cup)


def _save(
    access: Access, match: Match, made: MatchProposal, asked: MatchResolution, undoes: Revision | None = None
) -> Revision:
    revisions.check_ready(made.proposal.preview, asked)
    before = _counting(match)
    revision = revisions.save(access, made.proposal, asked.reason, match.pk, undoes)
    match.rolled = made.cup.rolled
    _put_in_place(access, match, made.after)
    Correction.objects.create(
        revision=revision,
        match=match,
        before=before.model_dump(mode="json"),
        after=made.after.model_dump(mode="json"),
    )
    signals.result_changed.send(Match, access=access)
    return revision


def _put_in_place(access: Access, match: Match, record: Record) -> None:
    if record.sheet is None:
        scheduling.put_back(access, match)
        return
    match.status, match.played_at, match.stored_draft, match.dispute = (
        Match.Status.CONFIRMED,
        record.played_at,
        None,
        "",
    )
    match.rules_document_id, match.rules_version = record.rules_document, record.rules_version
    for side in match.both_sides:
        side.coach_id = record.coaches[side.role]
        if step := record.open_steps.get(side.role):
            phases.move(side.team, Team.Phase.POST_MATCH, match.pk, steps_of(match.rules, record.sheet), step)
        elif side.team.match_id == match.pk:
            phases.release(side.team)
    write_sheet(match, record.sheet)
