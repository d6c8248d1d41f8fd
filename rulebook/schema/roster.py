"""Who can be on a team: races, positions, stars, skills and staff."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulebook.schema.base import Count, Gold, Keyed, Section, with_keys

Stat = Annotated[int, Field(ge=0, le=99)]


class Characteristic(Keyed):
    """Describes one of a player's characteristics, such as MA or AV."""

    best: Stat
    worst: Stat
    #: A target number is written "3+".
    target: bool = False

    @property
    def step(self) -> int:
        """Return what one improvement adds to the number."""
        return 1 if self.best > self.worst else -1

    def written(self, number: int | None) -> str:
        return "–" if number is None else f"{number}+" if self.target else str(number)


class SkillCategory(Keyed):
    #: These are the skills in the order of the random-skill table.
    random_order: list[str] = []


class Skill(Keyed):
    #: This is a league's own description of the skill. The reference has the book's.
    summary: str = ""
    #: This is none for a trait, which is never for sale.
    category: str | None = None
    elite: bool = False
    compulsory: bool = False
    parameter: str | None = None
    incompatible_with: list[str] = []
    requires_any: list[str] = []
    aliases: list[str] = []
    banned: bool = False
    #: A random roll of it is made again for a player who has one of these.
    useless_with: list[str] = []
    #: The coach may roll again for a player who has one of these, or a characteristic no better than this.
    may_reroll_with: list[str] = []
    may_reroll_up_to: dict[str, Stat] = {}


class Profile(Keyed):
    """Gives a player's cost, characteristics, starting skills and skill access."""

    cost: Gold
    #: A characteristic that the player lacks is left out.
    stats: dict[str, Stat]
    skills: list[str] = []
    keywords: list[str] = []
    primary: list[str] = []
    secondary: list[str] = []
    #: Positions of one group share the race's cap for that group.
    group: str | None = None


class Position(Profile):
    """Describes a kind of player that a race can hire."""

    max: Stat
    #: Journeymen and raised players come from these positions.
    lineman: bool = False
    aliases: list[str] = []

    def profile(self) -> Profile:
        return Profile(**{name: getattr(self, name) for name in Profile.model_fields})


class Star(Profile):
    #: A team needs one of these leagues, special rules or race names. Empty means any team.
    plays_for: list[str] = []
    not_for: list[str] = []
    #: The two are hired together, for both rows' cost.
    pair_with: str | None = None
    special_rule: str = ""
    banned: bool = False

    def profile(self) -> Profile:
        return Profile(**{name: getattr(self, name) for name in Profile.model_fields})


class DraftChoice(Keyed):
    """Describes something a team picks one of when it is drafted. Each option may bring further rules."""

    options: dict[str, list[str]]


class Race(Keyed):
    tier: Count | None = None
    banned: bool = False
    reroll_cost: Gold
    #: This is added to the league's budget.
    extra_budget: Gold = 0
    apothecary: bool = True
    leagues: list[str] = []
    special_rules: list[str] = []
    choices: Annotated[dict[str, DraftChoice], BeforeValidator(with_keys)] = {}
    group_limits: dict[str, Count] = {}
    aliases: list[str] = []
    positions: Annotated[dict[str, Position], BeforeValidator(with_keys)]

    @property
    def linemen(self) -> list[Position]:
        return [position for position in self.positions.values() if position.lineman]


class Captaincy(Section):
    skill: str
    not_keywords: list[str] = []


class CheapLinemen(Section):
    keyword: str
    left_out_of: Literal["current_value", "player_value"]


class SpecialRule(Keyed):
    summary: str = ""
    #: This replaces the usual SPP of these events.
    spp: dict[str, Count] = {}
    captain: Captaincy | None = None
    cheap_linemen: CheapLinemen | None = None


class StaffItem(Keyed):
    plural: str
    max: Stat
    #: None means the race's re-roll cost.
    price: Gold | None = None
    #: This multiplies the price, at the draft and in team value.
    multiplier: Count = 1
    later_multiplier: Count = 1
    droppable: bool = True
    only_at_draft: bool = False
    #: Each one treats a casualty a match, and only races that are allowed one may hire it.
    apothecary: bool = False


class Draft(Section):
    """Holds the budget and the limits of a new team."""

    budget: Gold
    #: This is paid into the treasury after the draft, so it cannot be spent on it.
    grant: Gold = 0
    min_players: Annotated[int, Field(ge=1, le=40)]
    max_players: Annotated[int, Field(ge=1, le=40)]
    #: This limits the players who are not linemen.
    max_specialists: Count | None = None
    counts_absent_specialists: bool = False
    #: A player with this keyword is no specialist either.
    lineman_keyword: str | None = None
    #: At the draft, players with this trait may not outnumber those without it.
    minority_trait: str | None = None
    starting_fans: Stat
    max_fans: Stat
    fan_price: Gold


class Value(Section):
    """Says what counts in team value."""

    #: Each fan adds this to team value.
    per_fan: Gold = 0
    #: This says whether players who miss the next game still count in full team value.
    counts_absent: bool = True
    #: Gold above this counts in team value.
    bank_threshold: Gold | None = None
    #: Nothing can be bought that takes team value above this.
    cap: Gold | None = None
    #: The hiring fee of a player who has this skill counts in neither team value nor current value.
    free_skill: str | None = None
    #: This says what each point lost to an injury takes off a player's value, by characteristic.
    per_lost_point: dict[str, Gold] = {}
