"""What can happen in a match, and how a match can end."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebook.schema.base import Band, Count, DiceText, Gold, Keyed, Modifier, Section, check_table, with_keys

Outsider = Literal["journeyman", "recruit", "raised", "mercenary", "star"]


class EventKind(Keyed):
    spp: Count


class Mvp(Section):
    mechanic: Literal["nominees", "random", "chosen"]
    nominees: Annotated[int, Field(ge=1, le=30)]
    includes_dead: bool = False
    #: An award that falls on a star or a mercenary is wasted.
    includes_hired: bool = False


class Cause(Keyed):
    """Describes how a casualty came about."""

    earns_spp: bool = False
    #: This replaces the usual SPP of a casualty.
    spp: Count | None = None
    #: A player with this skill earns the usual SPP from this cause.
    spp_skill: str | None = None
    #: The result is fixed, and neither an apothecary nor Regeneration helps.
    fixed_result: str | None = None
    #: The report asks for no causer, unless a skill, a prayer or `earns_spp` gives a player something for it.
    no_causer: bool = False


class CasualtyResult(Keyed, Band):
    misses_next_game: bool = False
    niggling: bool = False
    #: A further roll gives a lasting injury.
    lasting: bool = False
    #: This lasting injury comes with the result, with no roll.
    injury: str | None = None
    dead: bool = False


class LastingInjury(Keyed, Band):
    characteristic: str


class Regeneration(Section):
    skill: str
    target: Annotated[int, Field(ge=1, le=6)]
    #: Empty means that it works in any weather.
    weathers: list[str] = []


class GettingEven(Section):
    target: Annotated[int, Field(ge=1, le=6)]
    trait: str
    not_keywords: list[str]


class InjuryRoll(Section):
    """Lets the injury roll's own 2D6 give the result, with no casualty roll."""

    casualty_from: Annotated[int, Field(ge=2, le=12)]
    #: This replaces `casualty_from` for a player with one of these skills.
    casualty_from_with: dict[str, Annotated[int, Field(ge=2, le=12)]] = {}
    #: An apothecary needs this on a D6 to send a casualty back to the reserves.
    patch_up: Annotated[int, Field(ge=1, le=6)]


class Casualties(Section):
    mechanic: Literal["regeneration_first", "apothecary_first"]
    dice: DiceText
    injury_roll: InjuryRoll | None = None
    per_niggling_injury: Modifier
    skill_modifiers: dict[str, Modifier]
    #: A player with this skill suffers two casualty rolls.
    rolls_twice: str | None = None
    #: A characteristic can fall this far below the position's, at most.
    max_loss: Count | None = None
    #: A lasting injury that would change nothing is rolled again.
    rerolls_void_injury: bool = False
    own_apothecary_skips: list[Outsider] = []
    all_care_skips: list[Outsider] = []
    results: Annotated[dict[str, CasualtyResult], BeforeValidator(with_keys)]
    lasting_dice: DiceText
    lasting: Annotated[dict[str, LastingInjury], BeforeValidator(with_keys)]
    regeneration: Regeneration
    getting_even: GettingEven | None = None
    causes: Annotated[dict[str, Cause], BeforeValidator(with_keys), Field(min_length=1)]

    @model_validator(mode="after")
    def _tables_cover_the_dice(self) -> Self:
        if self.injury_roll and self.dice != "2D6":
            raise ValueError("an injury roll is 2D6")
        check_table(list(self.results.values()), self.dice)
        check_table(list(self.lasting.values()), self.lasting_dice)
        return self


class Raising(Keyed):
    """Describes a way to turn a dead opponent into a new lineman."""

    team_rule: str | None = None
    #: These races have it, where it is no special rule.
    teams: list[str] = []
    #: The raised player is of this race, where that is not the team's own.
    race: str | None = None
    #: The raised player takes the first of these positions that the race has. With none, the coach picks a
    #: lineman.
    positions: list[str] = []
    plays_at_once: bool = True
    killer_skill: str | None = None
    #: Empty means any cause.
    causes: list[str] = []
    victim_max_stats: dict[str, Count] = {}
    victim_not_skills: list[str] = []
    victim_not_keywords: list[str] = []
    per_game: Count
    free: bool


class Terms(Section):
    """Says what one side gets from a kind of result."""

    #: None means the table's points for a win, a draw or a loss.
    points: Annotated[int, Field(ge=-10_000, le=10_000)] | None = None
    bonuses: bool = True
    mvps: Annotated[int, Field(ge=0, le=9)] = 1
    winnings: Literal["usual", "whole_gate", "both", "fixed"] = "usual"
    #: Fixed winnings are `gold`, multiplied by these dice if there are any.
    gold: Gold = 0
    gold_dice: DiceText | None = None
    keeps_spp: bool = True
    fans: Literal["usual", "desert", "unchanged"] = "usual"
    players_may_quit: bool = False


class ResultKind(Keyed):
    played: bool = True
    outcome: Literal["score", "one_concedes", "both_lose", "draw"] = "score"
    #: This is the least that a conceded match's winner is given, or each side's score in a ruling.
    touchdowns: Annotated[int, Field(ge=0, le=30)] = 0
    #: This sets the score after a concession. `to_nil` takes the conceder's touchdowns away, `takes_all`
    #: gives the winner them and one more, and with `lead_by_one` the conceder keeps them.
    score: Literal["to_nil", "takes_all", "lead_by_one"] = "to_nil"
    awarded_touchdowns_earn_spp: bool = True
    #: These hold for both sides, except one that concedes.
    terms: Terms = Terms()
    conceder: Terms = Terms()


class Friendlies(Section):
    """Says what a friendly counts for. The defaults make it count for nothing."""

    points: Literal["none", "usual", "fixed"] = "none"
    fixed_points: Count = 1
    spp: bool = False
    mvps: bool = False
    #: A friendly pays this share of the usual winnings.
    winnings_percent: Annotated[int, Field(ge=0, le=100)] = 0
    #: With injuries on, a friendly also counts as the game that an injured player misses.
    injuries: bool = False
    #: This says whether the fans and expensive mistakes rolls are made.
    league_rolls: bool = False
    #: Each team may play this many in a season. None means any number.
    max_per_season: Count | None = None
    different_coaches: bool = False
    #: Friendlies are then allowed only against teams of another division.
    outside_division: bool = False
