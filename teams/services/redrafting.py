"""A coach's part of the season change: the recovery rolls and the redraft."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Visitor
from rulebook.dice import DiceRoller
from rulebook.errors import WrongMoment
from rulebook.schema import Ruleset
from rulebook.team.between_seasons import recovery, redraft
from rulebook.team.state import TeamState
from teams.models import Entry, Team, new_player_id
from teams.queries import folded, live_entries, state_of, with_labels
from teams.services import journal, phases
from teams.services.guards import changing, require_unlocked

SEASON_ENDED = "season_ended"


@dataclass
class OpenRedraft:
    """Holds a redraft that the coach can still change."""

    opened_by: Entry
    terms: redraft.Terms
    #: This is the team before its redraft.
    team: TeamState
    #: These are to be rolled for now, which is before the redraft is saved, or in some editions after.
    ailments: list[recovery.Ailment]
    saved: Entry | None


def open_redraft(rules: Ruleset, team: Team) -> OpenRedraft | None:
    """Return the team's open redraft, if any.

    A saved one can be changed for as long as it is the journal's last entry.
    """
    entries = live_entries(team)
    saved = entries.pop() if entries[-1].kind == "redrafted" else None
    if team.phase != Team.Phase.REDRAFT and not (saved and team.phase == Team.Phase.FREE):
        return None
    entries = [entry for entry in entries if not (saved and entry.covers_id == saved.pk)]
    opened_by = next(entry for entry in reversed(entries) if entry.kind == SEASON_ENDED)
    terms, state = (
        redraft.Terms.model_validate(opened_by.inputs["redraft"]),
        with_labels(folded(entries), team),
    )
    has_rolled = any(entry.kind == "recovered" for entry in entries[entries.index(opened_by) :])
    rolls_last = rules.off_season.recovery.after_redraft
    ailments = []
    if team.phase == Team.Phase.REDRAFT and not has_rolled and rolls_last == bool(saved):
        ailments = recovery.ailments(rules, state_of(team) if saved else state, terms.retired)
    return OpenRedraft(opened_by, terms, state, ailments, saved)


def require_redraft(rules: Ruleset, team: Team) -> OpenRedraft:
    require_unlocked(team)
    if (current := open_redraft(rules, team)) is None:
        raise WrongMoment("no_redraft", _("{team} has no redraft open.").format(team=team.name))
    return current


def recover(visitor: Visitor, team: Team, given: recovery.RecoveryInput) -> Entry:
    """Make a team's rolls between seasons."""
    with changing(visitor, team) as access:
        rules = access.league.rules
        current = require_redraft(rules, team)
        if not current.ailments:
            raise WrongMoment(
                "wrong_step", _("{team} has no recovery rolls left to make.").format(team=team.name)
            )
        roller = DiceRoller(team.seed, team.rolled, access.is_commissioner)
        change = recovery.recover(
            current.ailments, given, roller.tray(f"recovery/{current.opened_by.pk}", given.dice)
        )
        team.rolled = roller.rolled
        entry = journal.append(access, team, "recovered", change, given.model_dump(exclude_defaults=True))
        if current.saved:
            phases.release(team)
        return entry


def save_redraft(visitor: Visitor, team: Team, listed: redraft.RedraftList) -> Entry:
    with changing(visitor, team) as access:
        rules = access.league.rules
        current = require_redraft(rules, team)
        if current.ailments and not current.saved:
            raise WrongMoment("wrong_step", _("Make the recovery rolls first."))
        change = redraft.redraft(rules, current.team, current.terms, listed, new_player_id)
        if current.saved:
            team.entries.filter(Q(pk=current.saved.pk) | Q(covers=current.saved)).update(is_live=False)
            journal.store(rules, team, current.team)
        entry = journal.append(access, team, "redrafted", change, listed.model_dump(exclude_defaults=True))
        phases.move(team, Team.Phase.REDRAFT)
        if not require_redraft(rules, team).ailments:
            phases.release(team)
        return entry
