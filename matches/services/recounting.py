"""Keeping careers in step when an imported match is corrected.

Its players came with totals that include it, so their rosters get the difference that the correction makes.
"""

from collections import Counter, defaultdict

from matches.models import Match, Side
from rulebook.match.events import spp
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import Sheet, SideName
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team.state import PlayerState, TeamState
from teams.services.refolding import RECOUNTED, Recomputed

_SPP = "spp"


def entries(match: Match, side: Side, after: Sheet | None) -> list[Recomputed]:
    """Give the entry that the side's journal needs, if any. With no sheet, the match is being reset."""
    before = match.sheet
    if before is None or not before.imported:
        return []
    differences = _careers(match.rules, after, side.role)
    for player, counts in _careers(match.rules, before, side.role).items():
        differences[player].subtract(counts)
    changed = {player: counts for player, counts in differences.items() if any(counts.values())}
    if not changed:
        return []

    def work_out(team: TeamState) -> fx.Change:
        return fx.Change(
            summary=message("careers_recounted", match=str(match)),
            effects=[_effect(team.players[key], changed[key]) for key in changed if key in team.players],
        )

    # It goes straight after the team's arrival, and after the entries of earlier corrections.
    place = side.team.entries.filter(kind=RECOUNTED).count() + 1
    return [Recomputed(RECOUNTED, None, None, place, work_out)]


def _careers(rules: Ruleset, sheet: Sheet | None, role: SideName) -> dict[str, Counter[str]]:
    """Give what the match adds to each player's record, with the SPP."""
    careers: dict[str, Counter[str]] = defaultdict(Counter)
    if sheet is None or not rules.results[sheet.result].played:
        return careers
    pitch = Pitch(rules, sheet)
    for player in pitch.lineups[role]:
        careers[player.id]["games"] = 1
    for event in sheet.events:
        if event.player in careers and (worth := spp.worth(rules, pitch, event)) is not None:
            careers[event.player].update({event.kind: 1, _SPP: worth})
    return careers


def _effect(player: PlayerState, difference: Counter[str]) -> fx.Recounted:
    """Return the change to a player's career.

    No total goes below zero. SPP that a present player has spent are a conflict for the commissioner.
    """
    events = {
        kind: max(count, -player.record.get(kind, 0))
        for kind, count in difference.items()
        if count and kind != _SPP
    }
    least = -player.spp if player.gone else -player.spp_earned
    return fx.Recounted(player=player.id, spp=max(difference[_SPP], least), events=events)
