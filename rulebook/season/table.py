"""A league table from its games."""

from collections.abc import Iterable, Mapping

from rulebook.schema.standings import Table, Zones
from rulebook.season import formula
from rulebook.season.games import Scored, Scorer, SideResult, TableGame, TeamKey, outcome
from rulebook.season.rows import Figures, GameLine, Row
from rulebook.season.tie_breaks import break_tie, split


def standings(
    rules: Table,
    names: Mapping[TeamKey, str],
    games: Iterable[TableGame],
    figures: Mapping[TeamKey, Figures] | None = None,
) -> list[Row]:
    """Return the table's rows from the top.

    `games` are in the order of play. A side that is not in `names` gets no row.
    """
    games = list(games)
    rows = {team: Row(team, name, (figures or {}).get(team, Figures())) for team, name in names.items()}
    score = Scorer(rules).score
    for game in games:
        home, away = score(game.home, game.away), score(game.away, game.home)
        if row := rows.get(game.home.team):
            _record(rules, row, game.key, game.home, game.away, home, away.points)
        if row := rows.get(game.away.team):
            _record(rules, row, game.key, game.away, game.home, away, home.points)
    _add_up(rules, rows)
    placed = _placed_by_finals(rows, games)
    others = sorted(
        (row for row in rows.values() if row.placed_by is None), key=lambda row: row.name.casefold()
    )
    groups = [
        group
        for level in split(others, lambda row: row.points if row.score is None else row.score)
        for group in break_tie(rules, level, rules.tie_breaks, games)
    ]
    ordered = _ranked(groups, placed)
    mark_zones(rules.zones, ordered)
    return ordered


def _record(
    rules: Table, row: Row, key: int | None, own: SideResult, theirs: SideResult, scored: Scored, against: int
) -> None:
    row.lines.append(GameLine(key, theirs.team, scored.outcome, scored.working, scored.points, against))
    row.td_for += own.touchdowns if rules.awarded_touchdowns_count else own.scored
    row.td_against += theirs.touchdowns if rules.awarded_touchdowns_count else theirs.scored
    row.casualties_for += own.casualties
    row.casualties_against += theirs.casualties
    for name, count in own.counts.items():
        row.counts[name] += count
    row.bonus_points += scored.bonus_points


def _add_up(rules: Table, rows: Mapping[TeamKey, Row]) -> None:
    for row in rows.values():
        if rules.best_of:
            for line in sorted(row.lines, key=lambda line: -line.points)[rules.best_of :]:
                line.counts = False
        row.points = sum(line.points for line in row.lines if line.counts) + row.figures.awards.total
    for row in rows.values():
        met = [line for line in row.lines if line.opponent in rows]
        row.opponents_points = sum(rows[line.opponent].points for line in met)
        row.opponents_points_elsewhere = row.opponents_points - sum(line.opponent_points for line in met)
        row.score = formula.evaluate(rules.formula, row.values()) if rules.formula else None


def _placed_by_finals(rows: Mapping[TeamKey, Row], games: list[TableGame]) -> dict[int, Row]:
    """Return the rows that finals have placed, by place.

    A drawn final decides nothing. A team keeps the best place that a final gave it.
    """
    placed: dict[int, Row] = {}
    for game in sorted(
        (game for game in games if game.decides_place), key=lambda game: game.decides_place or 0
    ):
        for own, theirs in game.both_ways():
            if outcome(own, theirs) == "win":
                for place, side in enumerate((own, theirs), start=game.decides_place or 0):
                    if (row := rows.get(side.team)) and row.placed_by is None and place not in placed:
                        placed[place], row.placed_by = row, "final"
    return placed


def _ranked(groups: list[list[Row]], placed: dict[int, Row]) -> list[Row]:
    ordered = [row for group in groups for row in group]
    for place in sorted(placed):
        ordered.insert(place - 1, placed[place])
    for place, row in enumerate(ordered, start=1):
        row.rank = place
    for group in groups:
        for row in group:
            row.rank = group[0].rank
    return ordered


def mark_zones(zones: Zones, ordered: list[Row]) -> None:
    """Put each row in its zone. A barred team gives its place at the top to the next one."""
    for place, row in enumerate(ordered, start=1):
        row.zone = "relegation" if place > len(ordered) - zones.relegation else None
    eligible = [row for row in ordered if not row.figures.barred]
    for place, row in enumerate(eligible[: zones.promotion + zones.play_offs], start=1):
        row.zone = "promotion" if place <= zones.promotion else "play_offs"
