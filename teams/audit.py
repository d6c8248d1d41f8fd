"""Proves a team's rows against its journal."""

from collections.abc import Iterator

from leagues.models import League
from rulebook.team.correcting.conflicts import apply_checked
from rulebook.team.state import TeamState
from teams.models import IMPORTED, Entry, Team
from teams.queries import ever_joined, in_order, labels_of
from teams.services.journal import player_row, totals

#: These limits are today's, and the entry may be older than they are.
_BREAKS_BY_TODAYS_RULES = ("fans_limit", "ground_limit")


def faults(league: League) -> Iterator[str]:
    """Yield each way in which a team's rows disagree with its journal."""
    for team in league.teams.all():
        yield from (f"{team.name}: {fault}" for fault in _team_faults(league, team))


def _team_faults(league: League, team: Team) -> Iterator[str]:
    journal, state = in_order(team.entries.all()), TeamState()
    entries = [entry for entry in journal if entry.is_live]
    if not entries:
        yield "its journal is empty"
        return
    yield from _uncovered(league, team, journal)
    for entry in entries:
        for effect in entry.change.effects:
            effect.apply(state)
        if min(state.treasury, state.fund, *(player.spp for player in state.players.values())) < 0:
            yield f"gold or SPP is below zero after entry {entry.pk} ({entry.summary})"
        if entry.covers_id and not any(each.pk == entry.covers_id for each in entries):
            yield f"entry {entry.pk} covers an entry that no longer counts"
    is_draft = all(entry.kind in ("drafted", IMPORTED) for entry in entries)
    for name, total in {**totals(league.rules, state, is_draft), "is_draft": is_draft}.items():
        if getattr(team, name) != total:
            yield f"{name} is stored as {getattr(team, name)}, but the journal gives {total}"
    stored = {row.pk: (player_row(row.state), row.is_present) for row in team.players.all() if row.folded}
    expected = {player.id: (player_row(player), not player.gone) for player in state.players.values()}
    for player_id in sorted(stored.keys() | expected.keys()):
        if stored.get(player_id) != expected.get(player_id):
            yield f"player {player_id} differs from the journal"


def _uncovered(league: League, team: Team, journal: list[Entry]) -> Iterator[str]:
    """Yield a fault for each entry that rests on a player, a sum or a ground that earlier entries do not
    give.
    """
    state, known = TeamState(), ever_joined(journal, labels_of(team))
    for entry in (each for each in journal if each.is_live):
        for found in apply_checked(league.rules, state, entry.change.effects, known):
            if found.cover and found.code not in _BREAKS_BY_TODAYS_RULES:
                yield (
                    f"entry {entry.pk} ({entry.summary}) lacks its covering adjustment: {found.message} "
                    "Any correction of that match, or of one before it, mends this"
                )
