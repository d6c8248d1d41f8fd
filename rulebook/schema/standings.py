"""How results become a table and ratings."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from rulebook.schema.base import Count, Keyed, Section, with_keys

Points = Annotated[int, Field(ge=-10_000, le=10_000)]
Formula = Annotated[str, Field(max_length=200)]
ZoneName = Literal["promotion", "play_offs", "relegation"]
ZONE_NAMES: tuple[ZoneName, ...] = get_args(ZoneName)
TieBreak = Literal[
    "head_to_head",
    "td_difference",
    "td_for",
    "td_against",
    "casualty_difference",
    "casualties_for",
    "wins",
    "draws",
    "bonus_points",
    "opponents_points",
    "opponents_points_elsewhere",
    "fans",
    "squad_size",
    "team_value",
    "formula",
    "coin_toss",
]


class Bonus(Keyed):
    """Describes something that earns extra points in a table."""

    enabled: bool = True
    #: This can be `touchdowns`, `touchdowns_against`, `casualties` (those that earned SPP), `all_casualties`,
    #: another kind of event, or one of the league's counters.
    counts: str
    #: With `all_casualties`, only casualties of these causes count.
    causes: list[str] = []
    at_least: Count | None = None
    at_most: Count | None = None
    points: Points = 1
    #: The points are for each one counted, up to `cap` of them in a game.
    each: bool = False
    cap: Count | None = None


class Margin(Section):
    """Gives other points for a game that ends with this lead. A loss by one is -1."""

    lead: Annotated[int, Field(ge=-30, le=30)]
    points: Points
    #: Otherwise it holds for wider margins too, or if it rewards a close game, for narrower ones.
    exact: bool = True


class Zones(Section):
    """Counts the places in each zone: promotion from the top, then play-offs, and relegation from
    the bottom.
    """

    promotion: Count = 0
    play_offs: Count = 0
    relegation: Count = 0
    #: These zones follow from the divisions and the later stages, while they are 0. With None they all do,
    #: unless one of them has places.
    automatic: list[ZoneName] | None = None

    @property
    def places(self) -> dict[ZoneName, int]:
        return {name: getattr(self, name) for name in ZONE_NAMES}

    def is_automatic(self, name: ZoneName) -> bool:
        if self.automatic is None:
            return not any(self.places.values())
        return name in self.automatic and not self.places[name]


class Table(Section):
    """Holds the points, bonuses, tie-breaks and zones of a league table."""

    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    margins: Annotated[list[Margin], Field(max_length=20)] = []
    bonuses: Annotated[dict[str, Bonus], BeforeValidator(with_keys), Field(max_length=20)] = {}
    #: Bonus points then stay out of the total, and count through the `bonus_points` tie-break.
    bonuses_only_break_ties: bool = False
    #: Only this many of a team's best games give points.
    best_of: Annotated[int, Field(ge=1, le=1000)] | None = None
    #: Each team may play this many games for double points.
    jokers: Count = 0
    #: This ranks the teams in place of their points.
    formula: Formula = ""
    tie_breaks: list[TieBreak] = []
    tie_break_formula: Formula = ""
    forfeits_in_head_to_head: bool = True
    #: Without them, totals and differences count only the touchdowns that were really scored.
    awarded_touchdowns_count: bool = True
    zones: Zones = Zones()


class Ratings(Section):
    """Says which rating system a league uses."""

    mechanic: Literal["torshov", "elo", "naf", "glicko2"] = "elo"
    #: These three are for `elo` alone.
    start: Annotated[float, Field(ge=-100_000, le=100_000)] = 1500
    scale: Annotated[float, Field(gt=0, le=100_000)] = 400
    k: Annotated[float, Field(gt=0, le=100_000)] = 32
