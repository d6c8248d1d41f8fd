"""The sheet of a match that was played before its league came here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.match.sheet import (
    SIDES,
    Event,
    EventReport,
    Sheet,
    ShootOut,
    ShootOutReport,
    SideName,
    SideSheet,
)
from rulebook.schema import Ruleset
from rulebook.team.state import PlayerState, TeamState

#: This limits one side's touchdowns, and its casualties. Each is an event, and a sheet holds only so many.
MOST_OF_A_KIND = 50


@dataclass(frozen=True)
class Deed:
    """Describes one touchdown, casualty or other event of an imported match."""

    #: This is a key of the ruleset's `events`.
    kind: str
    #: This is the id of one of the side's `players`.
    player: str | None = None
    #: For a casualty, this is a key of the ruleset's casualty results.
    result: str | None = None


@dataclass(frozen=True)
class PastSide:
    #: These are totals. Whatever `deeds` do not account for is credited to no player.
    touchdowns: int = 0
    casualties: int = 0
    #: This is the team's value in gold.
    value: int | None = None
    #: These players took part. Each has the id of a player of the team.
    players: Sequence[PlayerState] = ()
    deeds: Sequence[Deed] = ()
    #: These are casualty results, by the id of the player who suffered each.
    suffered: Mapping[str, str] = field(default_factory=dict)
    #: This is set if the team had another race then.
    race: str | None = None
    #: These are keyed as the league's counters are.
    counters: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class PastResult:
    home: PastSide
    away: PastSide
    #: This is a key of the ruleset's `results`: played, conceded, walkover, double_forfeit, ruled_draw and so
    #: on.
    kind: str = "played"
    #: This is set only for a kind of result in which one side concedes.
    conceder: SideName | None = None
    #: This side went through after a level score.
    shoot_out_winner: SideName | None = None


def sheet_of(rules: Ruleset, sheet_id: str, teams: Sequence[tuple[str, str]], past: PastResult) -> Sheet:
    """Build the sheet of an imported match. `teams` are the name and race of each, home first."""
    kind = rules.results[past.kind]
    if (kind.outcome == "one_concedes") != (past.conceder is not None):
        raise ValueError(f"The conceder does not fit a result of the kind {kind.key}.")
    home, away = (
        SideSheet(
            name=name,
            team=TeamState(race=own.race or race, players={player.id: player for player in own.players}),
            recorded_value=own.value,
            suffered=dict(own.suffered),
            counters=dict(own.counters),
        )
        for (name, race), own in zip(teams, (past.home, past.away), strict=True)
    )
    sheet = Sheet(id=sheet_id, imported=True, home=home, away=away, result=kind.key, conceder=past.conceder)
    cause = next((each.key for each in rules.casualties.causes.values() if each.earns_spp), None)
    cause = cause or next(iter(rules.casualties.causes))
    for side in SIDES:
        for deed in _in_full(getattr(past, side)):
            facts: dict[str, Any] = {
                "id": f"e{len(sheet.events) + 1}",
                "kind": deed.kind,
                "side": side,
                "player": deed.player,
            }
            sheet.events.append(
                Event(
                    **facts,
                    cause=cause if deed.kind == "casualty" else None,
                    result=deed.result,
                    awarded=deed.kind == "touchdown" and not kind.played,
                    reported=EventReport.model_validate(facts),
                )
            )
    is_level = len(sheet.of_kind("touchdown", "home")) == len(sheet.of_kind("touchdown", "away"))
    if (winner := past.shoot_out_winner) and is_level and kind.outcome in ("score", "draw"):
        sheet.needs_winner = True
        sheet.shoot_out = ShootOut(winner=winner, reported=ShootOutReport(winner=winner))
    return sheet


def _in_full(side: PastSide) -> Iterator[Deed]:
    yield from side.deeds
    for kind, total in (("touchdown", side.touchdowns), ("casualty", side.casualties)):
        yield from [Deed(kind)] * (total - sum(deed.kind == kind for deed in side.deeds))
