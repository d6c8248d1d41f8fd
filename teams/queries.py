"""A team's state and journal."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, QuerySet

from rulebook.team.effects import Joined, fold
from rulebook.team.state import PlayerState, TeamState
from teams.models import IMPORTED, Entry, Player, Team

FOLDED_FIELDS = [name for name in TeamState.model_fields if name != "players"]


def state_of(team: Team) -> TeamState:
    """Return the team today, from its rows."""
    rows = team.players.all() if team.held_players is None else team.held_players
    players = {player.pk: player.state for player in rows if player.folded}
    return TeamState(players=players, **{name: getattr(team, name) for name in FOLDED_FIELDS})


def live_entries(team: Team, **only: Any) -> list[Entry]:
    return in_order(team.entries.filter(is_live=True, **only).select_related("by"))


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.order)


def newest_first(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.order_by(
        F("play_time").desc(nulls_last=True), "-place", F("covers_id").desc(nulls_first=True), "-id"
    )


def folded(entries: Iterable[Entry]) -> TeamState:
    """Return the team that these entries' effects give."""
    return fold(effect for entry in entries for effect in entry.change.effects)


def ever_joined(entries: Iterable[Entry], labels: list[tuple[str, str, int]]) -> dict[str, PlayerState]:
    """Return each player as they joined, with today's name.

    Entries that no longer count still know theirs.
    """
    joinings = (effect for entry in entries for effect in entry.change.effects if isinstance(effect, Joined))
    return labelled(fold(joinings), labels).players


def labels_of(team: Team) -> list[tuple[str, str, int]]:
    return list(team.players.values_list("pk", "name", "number"))


def with_labels(state: TeamState, team: Team) -> TeamState:
    """Give the players of a fold the names and numbers that they have today."""
    return labelled(state, labels_of(team))


def labelled(state: TeamState, labels: list[tuple[str, str, int]]) -> TeamState:
    """Put the given names and numbers on the state's players."""
    for player_id, name, number in labels:
        if player := state.players.get(player_id):
            player.name, player.number = name, number
    return state


def state_at(team: Team, time: datetime) -> TeamState:
    """Return the team as it would have taken the pitch at that time."""
    earlier = [entry for entry in live_entries(team) if entry.play_time is None or entry.play_time < time]
    return with_labels(folded(earlier), team)


def has_played_after(team: Team, time: datetime) -> bool:
    return team.entries.filter(is_live=True, play_time__gt=time).exists()


def known_by_results(teams: QuerySet[Team]) -> QuerySet[Team]:
    """Select the teams that have imported matches and have never had a player."""
    imported = Entry.objects.filter(team=OuterRef("pk"), kind=IMPORTED)
    return teams.filter(Exists(imported), ~Exists(Player.objects.filter(team=OuterRef("pk"))), is_draft=True)


def post_match_entries(team: Team) -> list[Entry]:
    """Return what the open post-match sequence has recorded so far."""
    if not team.match_id:
        return []
    entries = live_entries(team, match_id=team.match_id)
    return [entry for entry in entries if entry.play_time == entries[-1].play_time]


@dataclass
class JournalLine:
    entry: Entry
    #: This is none for an entry that no longer counts.
    treasury: int | None


def journal(team: Team, with_superseded: bool = False) -> list[JournalLine]:
    """Return the journal's lines, newest first, with the treasury after each entry."""
    entries = team.entries.select_related("by")
    lines, treasury = [], 0
    listed = list(entries if with_superseded else entries.filter(is_live=True))
    # Imported matches have no place in the order of play. They are shown by date, before all the rest.
    imported = sorted((each for each in listed if each.kind == IMPORTED), key=lambda each: (each.at, each.pk))
    own = sorted((each for each in listed if each.kind != IMPORTED), key=lambda each: each.order)
    for entry in imported + own:
        treasury += entry.change.gold if entry.is_live else 0
        lines.append(JournalLine(entry, treasury if entry.is_live else None))
    return [line for line in reversed(lines) if line.entry.is_worth_showing]


def latest_lines(team: Team, count: int) -> list[JournalLine]:
    """Return the newest lines of the journal, working the treasury back from today's."""
    # At most one entry of a match is not worth showing, and the match's own always is.
    own = team.entries.filter(is_live=True).exclude(kind=IMPORTED).select_related("by")
    own = own.only("team", "kind", "at", "recorded", "play_time", "match_id", "is_live", "by__name")
    entries, lines, treasury = list(newest_first(own)[: 2 * count]), [], team.treasury
    if len(entries) < 2 * count:
        return journal(team)[:count]
    for entry in entries:
        lines.append(JournalLine(entry, treasury))
        treasury -= entry.change.gold
    return [line for line in lines if line.entry.is_worth_showing][:count]
