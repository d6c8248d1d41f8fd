"""Ordering teams that are level."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rulebook.schema.standings import Table
from rulebook.season import formula
from rulebook.season.games import TableGame, result_points
from rulebook.season.rows import Row

Measure = Callable[[Row], float]


def split(rows: list[Row], measure: Measure) -> list[list[Row]]:
    """Group the rows that are equal on the measure, highest first."""
    return [list(group) for _value, group in groupby(sorted(rows, key=measure, reverse=True), measure)]


def break_tie(
    rules: Table, tied: list[Row], tie_breaks: Sequence[str], games: list[TableGame]
) -> list[list[Row]]:
    """Return the tied rows in order, grouped where nothing tells them apart."""
    if len(tied) == 1:
        return [tied]
    for row in tied:
        row.placed_by = tie_breaks[0] if tie_breaks else "level"
    if not tie_breaks:
        return [tied]
    groups = split(tied, _measure(rules, tie_breaks[0], tied, games))
    return [settled for group in groups for settled in break_tie(rules, group, tie_breaks[1:], games)]


def _measure(rules: Table, tie_break: str, tied: list[Row], games: list[TableGame]) -> Measure:
    if tie_break == "head_to_head":
        return _mini_league(rules, tied, games)
    if tie_break == "formula":
        return lambda row: formula.evaluate(rules.tie_break_formula or "0", row.values())
    return lambda row: -row.td_against if tie_break == "td_against" else row.values()[tie_break]


def _mini_league(rules: Table, tied: list[Row], games: list[TableGame]) -> Measure:
    points = {row.team: 0 for row in tied}
    for game in games:
        if (
            game.home.team in points
            and game.away.team in points
            and (rules.forfeits_in_head_to_head or not game.is_forfeit)
        ):
            for own, theirs in game.both_ways():
                points[own.team] += result_points(rules, own, theirs)[1]
    return lambda row: points[row.team]
