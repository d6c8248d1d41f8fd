"""League tables: points, bonuses and tie-breaks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rulebook.schema.standings import Table
from rulebook.text import _
from rulebook.working import Working

#: A team's id, or its name where there is no database.
TeamKey = int | str


@dataclass(frozen=True)
class Showing:
    """One side of one game."""

    team: TeamKey
    touchdowns: int
    casualties: int = 0
    all_casualties: int = 0
    #: None means that the score decides.
    outcome: str | None = None
    #: A ruling's own points, in place of those for the outcome.
    points: int | None = None
    earns_bonuses: bool = True


@dataclass(frozen=True)
class Game:
    home: Showing
    away: Showing

    def both_ways(self) -> tuple[tuple[Showing, Showing], ...]:
        return (self.home, self.away), (self.away, self.home)


@dataclass
class Row:
    team: TeamKey
    name: str
    rank: int = 0
    played: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    td_for: int = 0
    td_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0
    bonus_points: int = 0
    points: int = 0
    #: The tie-break that settled its place among teams on the same points, or "level" if none could.
    placed_by: str | None = None
    form: list[str] = field(default_factory=list)
    #: Where the points came from: how many times each source paid, and how much in all.
    sources: dict[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def td_difference(self) -> int:
        return self.td_for - self.td_against

    @property
    def casualty_difference(self) -> int:
        return self.casualties_for - self.casualties_against

    @property
    def working(self) -> Working:
        working = Working()
        for label, (count, points) in self.sources.items():
            working.add(f"{count} × {label}", points)
        return working

    @property
    def placed_by_name(self) -> str:
        return {**tie_break_names(), "level": _("Level on every tie-break")}.get(self.placed_by or "", "")

    def credit(self, label: str, points: int) -> None:
        count, total = self.sources.get(label, (0, 0))
        self.sources[label] = (count + 1, total + points)
        self.points += points


def tie_break_names() -> dict[str, str]:
    return {
        "head_to_head": _("Head-to-head"),
        "td_difference": _("Touchdown difference"),
        "td_for": _("Touchdowns scored"),
        "td_against": _("Fewest touchdowns conceded"),
        "casualty_difference": _("Casualty difference"),
        "casualties_for": _("Casualties caused"),
        "wins": _("Wins"),
        "bonus_points": _("Bonus points"),
    }


def standings(rules: Table, names: Mapping[TeamKey, str], games: Iterable[Game]) -> list[Row]:
    """`games` are in the order of play. A side that is not in `names` gets no row."""
    games = list(games)
    rows = {team: Row(team, name) for team, name in names.items()}
    for game in games:
        for own, theirs in game.both_ways():
            if own.team in rows:
                _record(rules, rows[own.team], own, theirs)
    by_name = sorted(rows.values(), key=lambda row: row.name.casefold())
    ordered: list[Row] = []
    for level in _split(by_name, lambda row: row.points):
        for group in _break_tie(rules, level, rules.tie_breaks, games):
            for row in group:
                row.rank = len(ordered) + 1
            ordered += group
    return ordered


def _outcome(own: Showing, theirs: Showing) -> str:
    lead = own.touchdowns - theirs.touchdowns
    return own.outcome or ("win" if lead > 0 else "loss" if lead < 0 else "draw")


def _result_points(rules: Table, own: Showing, theirs: Showing) -> int:
    return getattr(rules, _outcome(own, theirs)) if own.points is None else own.points


def _record(rules: Table, row: Row, own: Showing, theirs: Showing) -> None:
    outcome = _outcome(own, theirs)
    row.played += 1
    row.wins += outcome == "win"
    row.draws += outcome == "draw"
    row.losses += outcome == "loss"
    row.form.append(outcome)
    row.td_for += own.touchdowns
    row.td_against += theirs.touchdowns
    row.casualties_for += own.casualties
    row.casualties_against += theirs.casualties
    label = {"win": _("win"), "draw": _("draw"), "loss": _("loss")}[outcome]
    row.credit(
        label if own.points is None else _("{outcome} on special terms").format(outcome=label),
        _result_points(rules, own, theirs),
    )
    for bonus in rules.bonuses.values():
        count = theirs.touchdowns if bonus.counts == "touchdowns_against" else getattr(own, bonus.counts)
        met = count >= (bonus.at_least or 0) and (bonus.at_most is None or count <= bonus.at_most)
        if bonus.enabled and own.earns_bonuses and met:
            row.bonus_points += bonus.points
            if not rules.bonuses_only_break_ties:
                row.credit(bonus.name, bonus.points)


def _split(rows: list[Row], key: Callable[[Row], int]) -> list[list[Row]]:
    return [list(group) for _value, group in groupby(sorted(rows, key=key, reverse=True), key)]


def _break_tie(
    rules: Table, tied: list[Row], tie_breaks: Sequence[str], games: list[Game]
) -> list[list[Row]]:
    """The tied rows in order, grouped where nothing tells them apart."""
    if len(tied) == 1:
        return [tied]
    groups = _split(tied, _measure(rules, tie_breaks[0], tied, games)) if tie_breaks else [tied]
    for row in tied:
        row.placed_by = tie_breaks[0] if tie_breaks else "level"
    if not tie_breaks:
        return groups
    return [settled for group in groups for settled in _break_tie(rules, group, tie_breaks[1:], games)]


def _measure(rules: Table, tie_break: str, tied: list[Row], games: list[Game]) -> Callable[[Row], int]:
    if tie_break == "td_against":
        return lambda row: -row.td_against
    if tie_break != "head_to_head":
        return lambda row: getattr(row, tie_break)
    mini_league = {row.team: 0 for row in tied}
    for game in games:
        if game.home.team in mini_league and game.away.team in mini_league:
            for own, theirs in game.both_ways():
                mini_league[own.team] += _result_points(rules, own, theirs)
    return lambda row: mini_league[row.team]
