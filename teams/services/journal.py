"""Writing a team's journal, and keeping its rows equal to the fold. Callers hold the league's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from leagues.access import Access
from leagues.models import LogEntry
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.team import value
from rulebook.team.drafting import draft
from rulebook.team.effects import Change
from rulebook.team.state import PlayerState, TeamState
from teams.models import Entry, Player, Team
from teams.queries import FOLDED_FIELDS, newest_first, state_of

# An entry's place among those of one match. The match itself is at 0. Each post-match step has a
# thousand places, with purchases at their start and the step's own entry near their end, so that a
# correction can put a step in that was not needed before.
_PLACES_PER_STEP = 1000
_STEP_ENTRY = 900
BETWEEN_MATCHES = 100 * _PLACES_PER_STEP
_PLAYER_FIELDS = ["name", "number", "lost_number", "folded", "is_present"]


@contextmanager
def holding(*teams: Team) -> Iterator[None]:
    """Read the teams' players once for a run of changes, and write each team's own row at the end.

    Until then, nothing may read or write these teams but through these very objects.
    """
    rows, versions = list(Player.objects.filter(team__in=teams)), [team.version for team in teams]
    for team in teams:
        team.held_players = [row for row in rows if row.team_id == team.pk]
    try:
        yield
    finally:
        for team in teams:
            team.held_players = None
    for team, version in zip(teams, versions, strict=True):
        if team.version != version:
            team.save()


def step_place(steps: list[str], step: str) -> int:
    return (steps.index(step) + 1) * _PLACES_PER_STEP + _STEP_ENTRY


def new_entry(access: Access, team: Team, kind: str, change: Change, **fields: Any) -> Entry:
    return Entry(team=team, kind=kind, by=access.member, recorded=change.model_dump(mode="json"), **fields)


def append(
    access: Access,
    team: Team,
    kind: str,
    change: Change,
    inputs: dict[str, Any] | None = None,
    reason: str = "",
    log_as: str | None = LogEntry.Kind.TEAM,
) -> Entry:
    """Add an entry at the end of the order of play."""
    play_time, place = newest_first(team.entries.filter(is_live=True)).values_list("play_time", "place")[0]
    in_post_match = team.phase == Team.Phase.POST_MATCH
    earliest = BETWEEN_MATCHES
    if in_post_match:
        earliest = step_place(team.steps, team.step) - (0 if kind == team.step else _STEP_ENTRY)
    entry = new_entry(
        access, team, kind, change, inputs=inputs or {}, reason=reason, play_time=play_time,
        place=max(place + 1, earliest), match_id=team.match_id if in_post_match else None,
    )  # fmt: skip
    _write(access.league.rules, team, entry)
    if log_as:
        access.log(
            log_as,
            message("team_did", team=team.name, what=change.summary),
            reason,
            [team.pk],
            entry.match_id,
        )
    return entry


def append_match(access: Access, team: Team, change: Change, match_id: int, played_at: datetime) -> None:
    _write(
        access.league.rules,
        team,
        new_entry(access, team, "played", change, play_time=played_at, match_id=match_id),
    )


def _write(rules: Ruleset, team: Team, entry: Entry) -> None:
    entry.save()
    team.is_draft = False
    state = state_of(team)
    for effect in entry.change.effects:
        effect.apply(state)
    store(rules, team, state)


def totals(rules: Ruleset, state: TeamState, is_draft: bool) -> dict[str, Any]:
    """Return the columns of the team's row that follow from its state."""
    return {
        **{name: getattr(state, name) for name in FOLDED_FIELDS},
        "team_value": value.team_value(rules, state).total,
        "current_value": value.current_value(rules, state).total,
        "is_complete": not (is_draft and draft.obstacles(rules, state)),
    }


def player_row(player: PlayerState) -> dict[str, Any]:
    return player.model_dump(mode="json", exclude={"name", "number"})


def store(rules: Ruleset, team: Team, state: TeamState) -> None:
    """Write a state to the team's row and its players' rows."""
    for name, total in totals(rules, state, team.is_draft).items():
        setattr(team, name, total)
    save(team)
    # Players that the caller prefetched are about to be out of date.
    getattr(team, "_prefetched_objects_cache", {}).pop("players", None)
    held = team.held_players
    rows = {row.pk: row for row in (Player.objects.filter(team=team) if held is None else held)}
    lost = _settle_numbers(state, rows)
    _free_shirts(state, rows)
    new, changed = [], []
    for player in state.players.values():
        wanted = {
            "name": player.name,
            "number": player.number,
            "lost_number": lost.get(player.id),
            "folded": player_row(player),
            "is_present": not player.gone,
        }
        row = rows.get(player.id)
        if row is None:
            new.append(Player(id=player.id, team=team, **wanted))
        elif any(getattr(row, name) != field for name, field in wanted.items()):
            changed.append(Player(id=player.id, team=team, **wanted))
    for row in rows.values():
        if row.folded and row.pk not in state.players:
            row.folded, row.is_present = None, False
            changed.append(row)
    Player.objects.bulk_create(new)
    # These rows all exist. An upsert is several times as fast as `bulk_update`, with its CASE for each value.
    Player.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=_PLAYER_FIELDS
    )
    if held is not None:
        rows.update((row.pk, row) for row in new + changed)
        team.held_players = sorted(rows.values(), key=lambda row: (row.number, row.pk))


def _free_shirts(state: TeamState, rows: dict[str, Player]) -> None:
    """Clear the shirt numbers that are about to change.

    The database checks each row as it is written, so a player whose shirt passes on gives it up first.
    """
    wearers = {player.number: player.id for player in state.present}
    leaving = [
        row.pk for row in rows.values() if row.is_present and wearers.get(row.number, row.pk) != row.pk
    ]
    if leaving:
        Player.objects.filter(pk__in=leaving).update(is_present=False)


def as_it_would_be_stored(state: TeamState, rows: list[Player]) -> TeamState:
    """Return a copy, with the shirts that `store` would hand out."""
    settled = state.model_copy(deep=True)
    _settle_numbers(settled, {row.pk: row for row in rows})
    return settled


def _settle_numbers(state: TeamState, rows: dict[str, Player]) -> dict[str, int]:
    """Give a free shirt number to each player who comes back to find theirs taken, for as long as
    they stay.
    """
    lost = {
        row.pk: row.lost_number
        for row in rows.values()
        if row.lost_number is not None
        and row.pk in state.players
        and state.players[row.pk].number == row.number
    }
    for player_id in [each for each in lost if state.players[each].gone]:
        state.players[player_id].number = lost.pop(player_id)
    taken: set[int] = set()
    for player in sorted(
        state.present, key=lambda player: not (player.id in rows and rows[player.id].is_present)
    ):
        if player.number in taken:
            lost.setdefault(player.id, player.number)
            player.number = state.free_number()
        taken.add(player.number)
    return lost


def save(team: Team) -> None:
    """Raise the team's version, and save it unless `holding` will."""
    team.version += 1
    if team.held_players is None:
        team.save()
