"""A game as a table sees it, and the points that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.schema.standings import Bonus, Table
from rulebook.season import margins
from rulebook.text import _
from rulebook.working import Working

#: A team is known by its id, or by its name where there is no database.
TeamKey = int | str


#: This is the opponent in a bye.
NO_ONE = ""


def cause_count(cause: str) -> str:
    """Return the name under which a side's casualties of one cause are counted."""
    return f"casualties_by_{cause}"


# Not frozen, since that makes each of a table's thousand several times as slow to create.
@dataclass(slots=True)
class SideResult:
    """Holds what one side did in one game."""

    team: TeamKey
    touchdowns: int
    casualties: int = 0
    all_casualties: int = 0
    #: None means that the score decides.
    outcome: str | None = None
    #: These are a ruling's or a fixture's own points, in place of those for the outcome.
    points: int | None = None
    earns_bonuses: bool = True
    #: This counts events by kind, casualties by cause, and the league's counters.
    counts: Mapping[str, int] = field(default_factory=dict)
    has_joker: bool = False

    @property
    def scored(self) -> int:
        """Return the touchdowns that were really scored, whatever a concession or a ruling made of them."""
        return self.counts.get("touchdown", self.touchdowns)


@dataclass(slots=True)
class TableGame:
    home: SideResult
    away: SideResult
    key: int | None = None
    is_forfeit: bool = False
    #: Its winner takes this place and its loser the next: 1 for a final, 3 for a third-place game.
    decides_place: int | None = None

    def both_ways(self) -> tuple[tuple[SideResult, SideResult], ...]:
        return (self.home, self.away), (self.away, self.home)


def outcome(own: SideResult, theirs: SideResult) -> str:
    lead = own.touchdowns - theirs.touchdowns
    return own.outcome or ("win" if lead > 0 else "loss" if lead < 0 else "draw")


def result_points(rules: Table, own: SideResult, theirs: SideResult) -> tuple[str, int]:
    """Return the points for the result alone, and what to call them."""
    result, lead = outcome(own, theirs), own.touchdowns - theirs.touchdowns
    label = {"win": _("win"), "draw": _("draw"), "loss": _("loss")}[result]
    if theirs.team == NO_ONE:
        return _("bye"), rules.win if own.points is None else own.points
    if own.points is not None:
        return _("{outcome} on special terms").format(outcome=label), own.points
    if margin := margins.margin_for(rules, lead):
        return margins.in_words(rules, margin), margin.points
    return label, getattr(rules, result)


def bonus_points(rules: Table, own: SideResult, theirs: SideResult) -> Working:
    working = Working()
    for bonus in rules.bonuses.values() if own.earns_bonuses else []:
        count = _counted(bonus, own, theirs)
        if (
            bonus.enabled
            and count >= (bonus.at_least or 0)
            and (bonus.at_most is None or count <= bonus.at_most)
        ):
            times = min(count, count if bonus.cap is None else bonus.cap) if bonus.each else 1
            working.add_unless_zero(bonus.name, times * bonus.points)
    return working


def game_points(rules: Table, own: SideResult, theirs: SideResult) -> Working:
    working = Working()
    working.add(*result_points(rules, own, theirs))
    if not rules.bonuses_only_break_ties:
        working.lines += bonus_points(rules, own, theirs).lines
    if own.has_joker:
        working.add(_("joker"), working.total)
    return working


class Scored(NamedTuple):
    """Holds the points that one side got from a game, and how they add up."""

    outcome: str
    working: Working
    points: int
    bonus_points: int


class Scorer:
    """Works out a game's points. Each kind of result is cached, so callers must not change the workings."""

    def __init__(self, rules: Table) -> None:
        self.rules, self.bonuses = rules, [bonus for bonus in rules.bonuses.values() if bonus.enabled]
        self.known: dict[tuple[object, ...], Scored] = {}

    def score(self, own: SideResult, theirs: SideResult) -> Scored:
        # All that `game_points` and `bonus_points` go by.
        kind: tuple[object, ...] = (
            own.outcome, own.touchdowns - theirs.touchdowns, own.points, own.earns_bonuses, own.has_joker,
            theirs.team == NO_ONE,
        )  # fmt: skip
        for bonus in self.bonuses:
            kind += (_counted(bonus, own, theirs),)
        if (scored := self.known.get(kind)) is None:
            working, bonuses = game_points(self.rules, own, theirs), bonus_points(self.rules, own, theirs)
            scored = self.known[kind] = Scored(outcome(own, theirs), working, working.total, bonuses.total)
        return scored


def _counted(bonus: Bonus, own: SideResult, theirs: SideResult) -> int:
    if bonus.causes:
        return sum(own.counts.get(cause_count(cause), 0) for cause in bonus.causes)
    built_in = {
        "touchdowns": own.touchdowns,
        "touchdowns_against": theirs.touchdowns,
        "casualties": own.casualties,
        "all_casualties": own.all_casualties,
    }
    return built_in.get(bonus.counts, own.counts.get(bonus.counts, 0))
