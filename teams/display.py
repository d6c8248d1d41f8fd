"""Players and teams with everything worked out that a page or the API shows."""

from pydantic import BaseModel

from rulebook.schema import Ruleset
from rulebook.schema.roster import Profile
from rulebook.team import grounds, sponsors, value
from rulebook.team.advancing import advancement, skills
from rulebook.team.correcting import differences
from rulebook.team.drafting import draft
from rulebook.team.state import Advancement, Departure, Extra, Injury, Offer, PlayerState, Status, TeamState
from rulebook.working import Working


class Stat(BaseModel):
    name: str
    value: int | None
    text: str
    #: This is positive where it is better than the position's, negative where it is worse.
    trend: int = 0


class PlayerCard(BaseModel):
    id: str
    number: int
    name: str
    called: str
    label: str
    position: str
    position_name: str
    keywords: list[str]
    status: Status
    gone: Departure | None
    standing: str
    is_available: bool
    misses_next_game: bool
    retired: bool
    captain: bool
    stats: dict[str, Stat]
    starting_skills: list[str]
    gained_skills: list[str]
    advancements: list[Advancement]
    #: These are prize skills and changes of value.
    extras: list[Extra]
    injuries: list[Injury]
    title: str
    spp: int
    spp_earned: int
    value: int
    record: dict[str, int]
    #: The player's SPP would buy these kinds of advancement.
    can_buy: list[str]
    must_advance: bool
    offer: Offer | None

    @property
    def stat_cells(self) -> tuple[tuple[str, str, int], ...]:
        return tuple((stat.name, stat.text, stat.trend) for stat in self.stats.values())


def stats_of(rules: Ruleset, player: PlayerState) -> dict[str, Stat]:
    stats = {}
    for key, scale in rules.characteristics.items():
        number = player.stat(rules, key)
        stats[key] = Stat(name=scale.name, value=number, text=scale.written(number), trend=player.trend(key))
    return stats


def profile_line(rules: Ruleset, profile: Profile) -> str:
    stats = stats_of(rules, PlayerState(id="", profile=profile)).values()
    return " · ".join(f"{stat.name}\u00a0{stat.text}" for stat in stats)


def card(rules: Ruleset, player: PlayerState) -> PlayerCard:
    """Return all that a page or the API shows of a player."""
    copied = (
        "id", "number", "name", "called", "label", "status", "gone", "is_available", "misses_next_game",
        "retired", "starting_skills", "gained_skills", "advancements", "injuries", "spp", "spp_earned",
        "extras", "record",
    )  # fmt: skip
    return PlayerCard(
        **{name: getattr(player, name) for name in copied},
        value=player.worth(rules),
        position=player.profile.key,
        position_name=player.profile.name,
        keywords=player.profile.keywords,
        standing=str(differences.standing(player)),
        captain=bool(player.captain),
        stats=stats_of(rules, player),
        title=skills.title(rules, player),
        can_buy=[] if player.gone else [purchase.key for purchase in advancement.affordable(rules, player)],
        must_advance=not player.gone and advancement.must_advance(rules, player),
        offer=advancement.open_offer(rules, player),
    )


class Ground(BaseModel):
    tier: int
    name: str
    slots: int
    fan_factor: int
    winnings: int
    #: This says what each facility does, by its name.
    facilities: dict[str, str]
    fund: int


class Roster(BaseModel):
    race_name: str
    affiliations: list[str]
    players: list[PlayerCard]
    former_players: list[PlayerCard]
    #: This counts each kind of staff, by its name.
    staff_counts: dict[str, int]
    value: Working
    current: Working
    #: These are the journeymen that the next match would add, and the current value with them.
    journeymen: int = 0
    with_journeymen: Working | None = None
    #: This is set where the league plays with Team Rating.
    rating: Working | None
    home_ground: Ground | None
    #: This is empty for a team that is resident nowhere.
    residency: str
    sponsor_names: list[str]
    #: These keep a draft from playing.
    missing: list[str]


def roster(rules: Ruleset, team: TeamState, is_draft: bool = False) -> Roster:
    """Return all that a page or the API shows of a team's roster."""
    tier = grounds.tier_of(rules, team)
    facilities = [rules.grounds.facilities[key] for key in team.facilities]
    ground = Ground(
        tier=team.ground,
        **tier.model_dump(include={"name", "slots", "fan_factor", "winnings"}),
        facilities={facility.name: facility.summary for facility in facilities},
        fund=team.fund,
    )
    former = [player for player in team.players.values() if player.gone and player.status == "rostered"]
    journeymen = [] if is_draft or not team.players else value.journeymen_due(rules, team)
    return Roster(
        race_name=rules.races[team.race].name,
        affiliations=team.affiliations(rules)[1:],
        players=[card(rules, player) for player in team.present],
        former_players=[card(rules, player) for player in former],
        staff_counts={item.plural: value.staff_count(rules, team, item) for item in rules.staff.values()},
        value=value.team_value(rules, team),
        current=value.current_value(rules, team),
        journeymen=len(journeymen),
        with_journeymen=value.current_value(rules, team, journeymen) if journeymen else None,
        rating=value.team_rating(rules, team),
        residency=str(differences.home_of(rules, team)),
        sponsor_names=[deal.name for deal in sponsors.held(rules, team)],
        home_ground=ground if rules.grounds.enabled else None,
        missing=[problem.message for problem in draft.obstacles(rules, team)] if is_draft else [],
    )
