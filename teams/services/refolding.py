"""Folding a journal again with entries taken out or put in, to see what would come of it.

It saves nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from typing_extensions import TypedDict

from leagues.access import Access
from rulebook.messages import Text, message
from rulebook.post_match import STEPS
from rulebook.team.correcting.conflicts import EffectConflict, apply_checked
from rulebook.team.effects import Change, fold
from rulebook.team.state import TeamState
from teams.models import BEFORE_ANY_MATCH, IMPORTED, Entry, Player, Team
from teams.queries import ever_joined, folded, in_order, labelled
from teams.services.journal import new_entry

Decision = Literal["stand", "void"]
#: These kinds of entry follow from a match's report and dice. They change only by correcting that match.
MATCH_KINDS = {"played", IMPORTED, *STEPS}
#: An entry of this kind holds what correcting an imported match did to its players' careers.
RECOUNTED = "recounted"
ALWAYS_STANDING = {*MATCH_KINDS, RECOUNTED, "season_ended", "recovered", "redrafted"}


@dataclass
class Recomputed:
    """Stands for an entry that is worked out afresh, from the team as it stands at its place."""

    kind: str
    match_id: int | None
    play_time: datetime | None
    place: int
    work_out: Callable[[TeamState], Change | None]

    @property
    def order(self) -> tuple[datetime, int, bool, int]:
        return self.play_time or BEFORE_ANY_MATCH, self.place, True, 0


@dataclass
class Move:
    """Lists the entries that follow their match to another time of play."""

    entries: set[int]
    to: datetime


@dataclass
class Plan:
    """Lists the entries that a correction takes out of one journal, restores, adds or moves."""

    team: Team
    remove: list[Entry] = field(default_factory=list)
    #: These entries count again. A covering adjustment among them does so only if it is still the right one.
    restore: list[Entry] = field(default_factory=list)
    add: list[Recomputed] = field(default_factory=list)
    move: Move | None = None


class DecisionWording(TypedDict, total=False):
    stand: Text
    void: Text


class Conflict(BaseModel):
    """Describes a later entry that a correction breaks, and the commissioner's decision on it."""

    key: str
    entry: Text
    codes: list[str]
    problems: list[Text]
    #: This is false for a match, which was really played, and for a season change. Those always stand.
    can_void: bool
    decision: Decision | None
    #: This says what each decision means, where it is not a journal entry that stands or is voided.
    wording: DecisionWording = {}

    @property
    def decision_in_words(self) -> Text:
        return self.wording.get(self.decision or "stand", "")


@dataclass
class Refold:
    """Holds a team before and after a plan, with the entries that change and the conflicts."""

    team: Team
    player_rows: list[Player]
    before: TeamState
    after: TeamState = field(default_factory=TeamState)
    #: These entries give `after`, in the order of play.
    counting: list[Entry] = field(default_factory=list)
    move: Move | None = None
    removed: list[Entry] = field(default_factory=list)
    #: These are in the order of play. New ones are unsaved.
    added: list[Entry] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)


def refold(access: Access, plan: Plan, decisions: Mapping[str, Decision]) -> Refold:
    """Replay a team's journal with the plan's changes.

    A conflict with no decision yet is treated as standing, so that those after it show too.
    """
    team, rules = plan.team, access.league.rules
    entries, rows = in_order(team.entries.all()), list(team.players.all())
    labels = [(row.pk, row.name, row.number) for row in rows]
    live = [entry for entry in entries if entry.is_live]
    result = Refold(team, rows, labelled(folded(live), labels), removed=list(plan.remove), move=plan.move)
    changed: list[Entry | Recomputed] = [*plan.remove, *plan.restore, *plan.add]
    if changed and all(item.kind == IMPORTED for item in changed):
        return _with_no_effects(access, plan, result)
    start = min((item.order[:2] for item in changed if item.kind != IMPORTED), default=(BEFORE_ANY_MATCH, 0))
    earlier_count = sum(entry.order[:2] < start for entry in live)
    counting = [entry for entry in live[:earlier_count] if entry not in plan.remove]
    later = [entry for entry in [*live[earlier_count:], *plan.restore] if entry not in plan.remove]
    for each in later:
        if plan.move and each.pk in plan.move.entries:
            each.play_time = plan.move.to
    covers = [entry for entry in later if entry.covers_id]
    items: list[Entry | Recomputed] = [*(entry for entry in later if not entry.covers_id), *plan.add]
    # Copying the team for each entry would take most of the time. A break goes back to this copy instead.
    checkpoint, unchecked = labelled(folded(counting), labels), len(counting)
    state, known = checkpoint.model_copy(deep=True), ever_joined(entries, labels)

    for item in sorted(items, key=lambda item: item.order):
        entry = item if isinstance(item, Entry) else _worked_out(access, team, item, state)
        if entry is None:
            continue
        if not (breaks := apply_checked(rules, state, entry.change.effects, known)):
            counting.append(entry)
            continue
        needed = _cover(access, entry, breaks)
        if earlier := next((each for each in covers if entry.pk and _same_cover(each, needed)), None):
            counting += [earlier, entry]
        else:
            result.conflicts.append(_conflict(entry, breaks, decisions))
            counting += [] if result.conflicts[-1].decision == "void" else [needed, entry]
        checkpoint = fold(
            (effect for each in counting[unchecked:] for effect in each.change.effects), checkpoint
        )
        state, unchecked = checkpoint.model_copy(deep=True), len(counting)

    result.after, result.counting = labelled(state, labels), counting
    kept, was_live = {entry.pk for entry in counting}, {entry.pk for entry in live}
    result.removed = [entry for entry in live if entry.pk not in kept]
    result.added = [entry for entry in counting if entry.pk not in was_live]
    return result


def _with_no_effects(access: Access, plan: Plan, result: Refold) -> Refold:
    """Apply a plan for an imported match, which changes no roster and so can conflict with nothing."""
    new = [_worked_out(access, plan.team, item, result.before) for item in plan.add]
    result.after, result.added = result.before, [*plan.restore, *filter(None, new)]
    return result


def _worked_out(access: Access, team: Team, item: Recomputed, state: TeamState) -> Entry | None:
    change = item.work_out(state)
    if change is None:
        return None
    if item.kind == IMPORTED:
        return new_entry(access, team, IMPORTED, change, match_id=item.match_id, at=item.play_time)
    return new_entry(
        access, team, item.kind, change, match_id=item.match_id, play_time=item.play_time, place=item.place
    )


def _conflict(entry: Entry, breaks: list[EffectConflict], decisions: Mapping[str, Decision]) -> Conflict:
    key = str(entry.pk or f"{entry.team_id}-{entry.kind}")
    can_void = entry.kind not in ALWAYS_STANDING
    return Conflict(
        key=key,
        entry=entry.summary,
        codes=[each.code for each in breaks],
        problems=[each.message for each in breaks],
        can_void=can_void,
        decision=decisions.get(key) if can_void else "stand",
    )


def _cover(access: Access, entry: Entry, breaks: list[EffectConflict]) -> Entry:
    change = Change(
        summary=message("entry_covered", entry=entry.summary),
        effects=[effect for each in breaks for effect in each.cover],
        notes=[each.message for each in breaks],
    )
    inputs = {"covers": [each.code for each in breaks]}
    return new_entry(
        access,
        entry.team,
        "covered",
        change,
        inputs=inputs,
        covers=entry,
        play_time=entry.play_time,
        place=entry.place,
    )


def _same_cover(earlier: Entry, needed: Entry) -> bool:
    """Return whether two covering adjustments are the same, ignoring players' names and numbers."""
    old, new = (
        [effect.model_dump(exclude={"newcomer": {"name", "number"}}) for effect in cover.change.effects]
        for cover in (earlier, needed)
    )
    return earlier.covers_id == needed.covers_id and earlier.inputs == needed.inputs and old == new
