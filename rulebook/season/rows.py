"""One team's line in a table."""

from collections import Counter
from dataclasses import dataclass, field

from rulebook.messages import Text
from rulebook.schema.standings import Table
from rulebook.season.games import TeamKey
from rulebook.text import _, ngettext
from rulebook.working import Working

#: A formula can use these, besides the kinds of event and the league's counters.
FORMULA_NAMES = (
    "points", "games", "wins", "draws", "losses", "td_for", "td_against", "td_difference", "casualties_for",
    "casualties_against", "casualty_difference", "bonus_points", "opponents_points", "fans", "squad_size",
    "team_value",
)  # fmt: skip


@dataclass(frozen=True)
class Figures:
    """Holds what a table knows of a team besides its games."""

    fans: int = 0
    squad_size: int = 0
    team_value: int = 0
    coin_toss: int = 0
    #: These are points awarded or docked, each with its reason.
    awards: Working = field(default_factory=Working)
    #: This says why the team can take no place in a zone or a later stage, if it cannot.
    barred: str = ""


@dataclass(slots=True)
class GameLine:
    match: int | None
    opponent: TeamKey
    outcome: str
    working: Working
    points: int
    #: The opponent got this many points from the same game.
    opponent_points: int
    #: This is false for a game that is not among the team's best.
    counts: bool = True


@dataclass
class Row:
    """Holds one team's totals and rank in a table."""

    team: TeamKey
    name: str
    figures: Figures = field(default_factory=Figures)
    rank: int = 0
    lines: list[GameLine] = field(default_factory=list)
    td_for: int = 0
    td_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    bonus_points: int = 0
    points: int = 0
    opponents_points: int = 0
    opponents_points_elsewhere: int = 0
    #: This is the ranking formula's result, where there is one.
    score: float | None = None
    #: This says what settled its place among teams that were level: a tie-break, "final", or "level" for
    #: nothing.
    placed_by: str | None = None
    zone: str | None = None

    @property
    def form(self) -> list[str]:
        return [line.outcome for line in self.lines]

    @property
    def played(self) -> int:
        return len(self.lines)

    @property
    def wins(self) -> int:
        return self.form.count("win")

    @property
    def draws(self) -> int:
        return self.form.count("draw")

    @property
    def losses(self) -> int:
        return self.form.count("loss")

    @property
    def td_difference(self) -> int:
        return self.td_for - self.td_against

    @property
    def casualty_difference(self) -> int:
        return self.casualties_for - self.casualties_against

    @property
    def working(self) -> Working:
        """Return the lines that show where the points came from."""
        times: Counter[Text] = Counter()
        points: Counter[Text] = Counter()
        for source in (source for line in self.lines if line.counts for source in line.working.lines):
            times[source.label] += 1
            points[source.label] += source.amount
        working = Working()
        for label, count in times.items():
            working.add(f"{count} × {label}", points[label])
        if left_out := sum(not line.counts for line in self.lines):
            working.add(
                ngettext("{count} game left out", "{count} games left out", left_out).format(count=left_out),
                0,
            )
        working.lines += self.figures.awards.lines
        return working

    def values(self) -> dict[str, float]:
        """Return the team's figures, by the names that tie-breaks and formulas use."""
        own = {
            name: getattr(self, name)
            for name in (*FORMULA_NAMES, "opponents_points_elsewhere")
            if hasattr(self, name)
        }
        figures = {
            name: number for name, number in vars(self.figures).items() if name not in ("awards", "barred")
        }
        return {**self.counts, **own, **figures, "games": self.played}

    @property
    def placed_by_name(self) -> str:
        return placed_by_names().get(self.placed_by or "", "")


def goes_by_rosters(rules: Table) -> bool:
    """Return whether a team's fans, squad or value can change its place."""
    used = " ".join([*rules.tie_breaks, rules.formula or "", rules.tie_break_formula or ""])
    return any(name in used for name in ("fans", "squad_size", "team_value"))


def placed_by_names() -> dict[str, str]:
    return tie_break_names() | {"level": _("Level on every tie-break"), "final": _("A final")}


def tie_break_names() -> dict[str, str]:
    return {
        "head_to_head": _("Head-to-head"),
        "td_difference": _("Touchdown difference"),
        "td_for": _("Touchdowns scored"),
        "td_against": _("Fewest touchdowns conceded"),
        "casualty_difference": _("Casualty difference"),
        "casualties_for": _("Casualties caused"),
        "wins": _("Wins"),
        "draws": _("Draws"),
        "bonus_points": _("Bonus points"),
        "opponents_points": _("Opponents' points"),
        "opponents_points_elsewhere": _("Opponents' points from their other games"),
        "fans": _("Fans"),
        "squad_size": _("Squad size"),
        "team_value": _("Team value"),
        "formula": _("The tie-break formula"),
        "coin_toss": _("A coin toss"),
    }
