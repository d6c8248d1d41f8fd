"""What a journal entry does to a team.

Effects are stored, so they form a released format: add kinds and optional fields, and change none.
They hold results, not rules, and applying one never fails. `breaks` says when one should not be.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from rulebook.dice import Rolls
from rulebook.messages import Text
from rulebook.team.state import Advancement, Departure, Extra, Injury, Offer, PlayerState, TeamState
from rulebook.working import Working


class Founded(BaseModel):
    """Sets a new team's race and draft choices."""

    kind: Literal["founded"] = "founded"
    race: str
    choices: dict[str, str] = {}

    def apply(self, team: TeamState) -> None:
        team.race, team.choices = self.race, dict(self.choices)


class Counted(BaseModel):
    """Changes one of the team's own totals."""

    kind: Literal["counted"] = "counted"
    total: Literal["treasury", "fund", "fans", "ground", "trophies", "stadium_fund"]
    change: int

    def apply(self, team: TeamState) -> None:
        setattr(team, self.total, getattr(team, self.total) + self.change)


def paid_in(amount: int) -> Counted:
    return Counted(total="treasury", change=amount)


class Staffed(BaseModel):
    """Changes the count of one kind of staff, or of re-rolls."""

    kind: Literal["staffed"] = "staffed"
    item: str
    change: int

    def apply(self, team: TeamState) -> None:
        counts = {**team.staff, self.item: team.staff.get(self.item, 0) + self.change}
        team.staff = {item: count for item, count in counts.items() if count}


class Upgraded(BaseModel):
    """Raises the home ground's tier."""

    kind: Literal["upgraded"] = "upgraded"
    #: The price paid was the difference between the two tiers.
    from_tier: int
    to_tier: int

    def apply(self, team: TeamState) -> None:
        team.ground = self.to_tier


class FacilityBuilt(BaseModel):
    kind: Literal["facility_built"] = "facility_built"
    facility: str

    def apply(self, team: TeamState) -> None:
        if self.facility not in team.facilities:
            team.facilities.append(self.facility)


class Moved(BaseModel):
    """Changes the stadium where the team is resident."""

    kind: Literal["moved"] = "moved"
    #: This is empty for a team that is left with no home.
    stadium: str
    owns: bool = False

    def apply(self, team: TeamState) -> None:
        team.stadium, team.owns_stadium = self.stadium, self.owns


class Sponsored(BaseModel):
    """Begins or ends a deal with a sponsor."""

    kind: Literal["sponsored"] = "sponsored"
    sponsor: str
    held: bool = True
    for_good: bool = False

    def apply(self, team: TeamState) -> None:
        if self.held:
            team.sponsors.append(self.sponsor)
        elif self.sponsor in team.sponsors:
            team.sponsors.remove(self.sponsor)
        if self.for_good:
            team.lost_sponsors.append(self.sponsor)


class Joined(BaseModel):
    """Adds a player to the team."""

    kind: Literal["joined"] = "joined"
    newcomer: PlayerState

    def apply(self, team: TeamState) -> None:
        team.players[self.newcomer.id] = self.newcomer.model_copy(deep=True)


class Played(BaseModel):
    """Records a match. It comes before that match's injuries, so it frees only those who sat it out."""

    kind: Literal["played"] = "played"
    players: list[str]
    serves_absences: bool = True

    def apply(self, team: TeamState) -> None:
        for player in team.present:
            player.may_retire, player.picked_for = False, None
            if self.serves_absences:
                player.misses_next_game = False
            if player.id in self.players:
                player.record["games"] = player.record.get("games", 0) + 1


class GuestsReleased(BaseModel):
    kind: Literal["guests_released"] = "guests_released"

    def apply(self, team: TeamState) -> None:
        for guest in team.guests:
            guest.status, guest.gone = (
                ("rostered", "quit") if guest.status == "scouted" else (guest.status, "released")
            )


class SeasonEnded(BaseModel):
    kind: Literal["season_ended"] = "season_ended"
    heals: bool

    def apply(self, team: TeamState) -> None:
        for player in team.roster:
            player.seasons += 1
            player.retired = player.may_retire = False
            player.misses_next_game &= not self.heals


class Assumed(BaseModel):
    """Records the team that a redraft started from.

    It changes nothing, and is there so that the redraft can stand.
    """

    kind: Literal["assumed"] = "assumed"
    treasury: int
    fans: int
    staff: dict[str, int]
    kept: list[str]
    released: list[str]

    def apply(self, team: TeamState) -> None:
        pass


class OnPlayer(BaseModel):
    player: str

    def apply(self, team: TeamState) -> None:
        if self.player in team.players:
            self.change(team.players[self.player])

    def change(self, player: PlayerState) -> None:
        raise NotImplementedError


class Left(OnPlayer):
    """Takes a player off the team."""

    kind: Literal["left"] = "left"
    reason: Departure

    def change(self, player: PlayerState) -> None:
        player.gone = player.gone or self.reason


class Returned(OnPlayer):
    """Brings back a player who had left."""

    kind: Literal["returned"] = "returned"

    def change(self, player: PlayerState) -> None:
        player.gone = None


class Kept(OnPlayer):
    """Puts a journeyman, or a raised or scouted player, on the roster."""

    kind: Literal["kept"] = "kept"

    def change(self, player: PlayerState) -> None:
        player.status, player.status_traits = "rostered", []


class Earned(OnPlayer):
    """Gives a player SPP, and adds to their record."""

    kind: Literal["earned"] = "earned"
    spp: int
    events: dict[str, int] = {}

    def change(self, player: PlayerState) -> None:
        player.spp_earned += self.spp
        for event, count in self.events.items():
            player.record[event] = player.record.get(event, 0) + count


class Recounted(OnPlayer):
    """Corrects a player's totals from an imported match.

    Unlike `Earned`, it is also for a player who has left.
    """

    kind: Literal["recounted"] = "recounted"
    spp: int
    #: These are changes to the player's record, which has the games too.
    events: dict[str, int] = {}

    def change(self, player: PlayerState) -> None:
        Earned(player=self.player, spp=self.spp, events=self.events).change(player)


class Offered(OnPlayer):
    """Records the advancements that the dice let a player pick from."""

    kind: Literal["offered"] = "offered"
    offer: Offer

    def change(self, player: PlayerState) -> None:
        player.offer = self.offer


class Picked(OnPlayer):
    """Marks the player who learns a skill, in a game with no SPP."""

    kind: Literal["picked"] = "picked"
    purchase: str

    def change(self, player: PlayerState) -> None:
        player.picked_for = self.purchase


class Scouted(OnPlayer):
    """Marks a player who has an offer from elsewhere."""

    kind: Literal["scouted"] = "scouted"

    def change(self, player: PlayerState) -> None:
        player.status = "scouted"


class Advanced(OnPlayer):
    """Gives a player an advancement."""

    kind: Literal["advanced"] = "advanced"
    advancement: Advancement
    #: This marks the advancement that the player was picked for.
    was_picked: bool = False

    def change(self, player: PlayerState) -> None:
        player.advancements.append(self.advancement)
        player.spp_spent += self.advancement.spp
        player.offer = None
        if self.was_picked:
            player.picked_for = None


class AdvancementLost(OnPlayer):
    kind: Literal["advancement_lost"] = "advancement_lost"
    advancement: Advancement

    def change(self, player: PlayerState) -> None:
        if self.advancement in player.advancements:
            player.advancements.remove(self.advancement)


class Granted(OnPlayer):
    """Gives or takes away a prize skill or a change of value."""

    kind: Literal["granted"] = "granted"
    extra: Extra
    held: bool = True

    def change(self, player: PlayerState) -> None:
        if self.held:
            player.extras.append(self.extra)
        elif self.extra in player.extras:
            player.extras.remove(self.extra)


class Injured(OnPlayer):
    """Gives a player a lasting injury."""

    kind: Literal["injured"] = "injured"
    injury: Injury

    def change(self, player: PlayerState) -> None:
        player.injuries.append(self.injury)
        player.may_retire |= self.injury.characteristic is not None


class Healed(OnPlayer):
    """Removes one of a player's injuries."""

    kind: Literal["healed"] = "healed"
    injury: Injury

    def change(self, player: PlayerState) -> None:
        if self.injury in player.injuries:
            player.injuries.remove(self.injury)


class Absence(OnPlayer):
    """Makes a player unavailable, or available again."""

    kind: Literal["absence"] = "absence"
    reason: Literal["misses_next_game", "retired"]
    absent: bool = True

    def change(self, player: PlayerState) -> None:
        setattr(player, self.reason, self.absent)


class Trait(OnPlayer):
    """Gives or takes away a trait, such as Hatred."""

    kind: Literal["trait"] = "trait"
    trait: str
    held: bool = True

    def change(self, player: PlayerState) -> None:
        others = [trait for trait in player.traits if trait != self.trait]
        player.traits = [*others, self.trait] if self.held else others


class Wearied(OnPlayer):
    """Marks a player who wants to retire."""

    kind: Literal["wearied"] = "wearied"

    def change(self, player: PlayerState) -> None:
        player.wants_to_retire = True


class MadeCaptain(OnPlayer):
    kind: Literal["made_captain"] = "made_captain"
    #: None ends the captaincy.
    skill: str | None

    def change(self, player: PlayerState) -> None:
        player.captain = self.skill


Effect = Annotated[
    Founded | Counted | Staffed | Upgraded | FacilityBuilt | Joined | Played | GuestsReleased | Left
    | Returned | Kept | Earned | Offered | Advanced | AdvancementLost | Injured | Healed | Absence | Trait
    | MadeCaptain | SeasonEnded | Assumed | Moved | Sponsored | Wearied | Granted | Picked | Scouted
    | Recounted,
    Field(discriminator="kind"),
]  # fmt: skip
EFFECTS: TypeAdapter[list[Effect]] = TypeAdapter(list[Effect])


class Change(BaseModel):
    """Holds what the rules make of a request: the effects, and the words and sums that explain them."""

    summary: Text
    effects: list[Effect] = []
    #: This shows how a sum of gold came about.
    working: Working = Working()
    notes: list[Text] = []
    rolls: Rolls = Rolls()

    @property
    def gold(self) -> int:
        return sum(e.change for e in self.effects if isinstance(e, Counted) and e.total == "treasury")

    def concerns(self, player_id: str) -> bool:
        return any(
            (isinstance(effect, OnPlayer) and effect.player == player_id)
            or (isinstance(effect, Joined) and effect.newcomer.id == player_id)
            or (isinstance(effect, Played) and player_id in effect.players)
            for effect in self.effects
        )


def fold(effects: Iterable[Effect], start: TeamState | None = None) -> TeamState:
    """Apply the effects in order, to a copy of `start` or to an empty team."""
    team = start.model_copy(deep=True) if start else TeamState()
    for effect in effects:
        effect.apply(team)
    return team
