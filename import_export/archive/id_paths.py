"""Where ids sit inside stored JSON. A `Rewrite` gives its value with every id in it renamed."""

from collections.abc import Callable
from typing import Any

from import_export.archive.ids import IdMap

Rewrite = Callable[[IdMap, Any], Any]


def fields(**parts: Rewrite) -> Rewrite:
    """Return a rewrite that applies each given rewrite to the field of its name."""

    def rewrite(ids: IdMap, value: Any) -> Any:
        for name, part in parts.items():
            if value.get(name):
                value[name] = part(ids, value[name])
        return value

    return rewrite


def each(item: Rewrite) -> Rewrite:
    """Return a rewrite that applies `item` to every item of a list."""
    return lambda ids, values: [item(ids, value) for value in values]


def mapping(keys: Rewrite | None = None, values: Rewrite | None = None) -> Rewrite:
    """Return a rewrite for the keys and the values of a mapping."""
    # Sorted, since the two databases keep keys in different orders, and ids are numbered as they are met.
    return lambda ids, found: {
        keys(ids, key) if keys else key: values(ids, value) if values and value else value
        for key, value in sorted(found.items())
    }


def row_of(table: str) -> Rewrite:
    return lambda ids, number: ids.row(table, number)


def trace_of(table: str) -> Rewrite:
    """Return a rewrite for the id of a row that may have been deleted since."""
    return lambda ids, number: ids.trace(table, number)


def _players_anywhere(ids: IdMap, value: Any) -> Any:
    if isinstance(value, list):
        return [_players_anywhere(ids, item) for item in value]
    if isinstance(value, dict):
        return {
            ids.players_in(key): item if key == "name" else _players_anywhere(ids, item)
            for key, item in sorted(value.items())
        }
    return ids.players_in(value) if isinstance(value, str) else value


PLAYER: Rewrite = IdMap.player
#: This rewrites a shirt number, a position, or the name of a roll, any of which may be or hold a player's id.
MENTION: Rewrite = _players_anywhere
RULES: Rewrite = IdMap.rules

PLAYER_STATE = fields(id=PLAYER)
_PLAYERS = each(PLAYER)
CHANGE = fields(
    effects=each(
        fields(player=PLAYER, newcomer=PLAYER_STATE, players=_PLAYERS, kept=_PLAYERS, released=_PLAYERS)
    ),
    rolls=MENTION,
)
_SIDE = fields(
    team=fields(players=mapping(PLAYER, PLAYER_STATE)), steps=MENTION, rolls=MENTION, suffered=mapping(PLAYER)
)
_EVENT = fields(
    player=PLAYER,
    victim=PLAYER,
    logged_by=trace_of("members"),
    reported=fields(player=MENTION, victim=MENTION, nominees=MENTION),
)
SHEET = fields(id=IdMap.sheet, home=_SIDE, away=_SIDE, events=each(_EVENT))
RECORD = fields(
    sheet=SHEET,
    rules_document=RULES,
    teams=mapping(values=trace_of("teams")),
    coaches=mapping(values=trace_of("members")),
)
FEEDS = each(fields(stages=each(row_of("stages"))))
TEAMS = each(trace_of("teams"))
_NUMBERED_INPUTS = fields(season=trace_of("seasons"), write_up=trace_of("matches"))


def inputs(ids: IdMap, given: Any) -> Any:
    """Rewrite the ids in a journal entry's inputs."""
    return _NUMBERED_INPUTS(ids, MENTION(ids, given))
