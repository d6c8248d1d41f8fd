"""A team and its players at one moment. The journal's effects fold into these."""

from typing import Literal

from pydantic import BaseModel

from rulebook.errors import RuleError
from rulebook.messages import Message, Term, Text, message
from rulebook.schema import Ruleset
from rulebook.schema.roster import Profile
from rulebook.schema.ruleset import skill_name
from rulebook.text import _

#: A recruit is a raised player who must be paid for; one who is `raised` can be kept for free.
#: One who is `scouted` has an offer from elsewhere, and must be paid for again.
Status = Literal["rostered", "journeyman", "recruit", "raised", "mercenary", "star", "scouted"]
Departure = Literal["dead", "fired", "quit", "released"]


class Advancement(BaseModel):
    """Records a skill or a characteristic that a player has gained, with its price."""

    purchase: str
    spp: int
    value: int
    #: The player had to have earned this many SPP, in editions where they are not spent.
    needs: int = 0
    skill: str | None = None
    characteristic: str | None = None

    @property
    def label(self) -> str:
        return self.skill or f"+{(self.characteristic or '').upper()}"


class Extra(BaseModel):
    """Records a prize skill or a change of value.

    It is no advancement, so it delays none and costs no SPP.
    """

    label: Text
    value: int
    is_skill: bool = False


class Offer(BaseModel):
    """Holds what the dice gave a player to pick from. It stands until the coach has picked."""

    purchase: str
    skills: list[str] = []
    characteristics: list[str] = []
    #: This is false after an improvement roll that was no double.
    allows_secondary: bool = True
    #: The coach may roll for the skill once more in this category.
    reroll_in: str | None = None


class Injury(BaseModel):
    name: str
    niggling: bool = False
    characteristic: str | None = None


class PlayerState(BaseModel):
    """Holds all that the journal says of one player at one moment."""

    id: str
    name: str = ""
    number: int = 0
    #: This is a copy, so that a position that leaves the rules lives on in the players who have it.
    profile: Profile
    status: Status = "rostered"
    gone: Departure | None = None
    spp_earned: int = 0
    spp_spent: int = 0
    advancements: list[Advancement] = []
    offer: Offer | None = None
    #: Where there are no SPP, this is the purchase that the player was picked for after the match.
    picked_for: str | None = None
    extras: list[Extra] = []
    injuries: list[Injury] = []
    #: These skills are no advancement and add no value. Hatred is one.
    traits: list[str] = []
    #: These skills come with the player's status, such as a journeyman's Loner.
    status_traits: list[str] = []
    misses_next_game: bool = False
    may_retire: bool = False
    retired: bool = False
    wants_to_retire: bool = False
    #: For a captain, this is the skill that captaincy gives.
    captain: str | None = None
    #: This many seasons have ended with the player on the roster.
    seasons: int = 0
    #: These are career totals of games and of each kind of event.
    record: dict[str, int] = {}

    @property
    def called(self) -> str:
        """Return the name, or what to say of a player who has none."""
        roles = {"journeyman": _("Journeyman"), "mercenary": _("Mercenary")}
        return self.name or roles.get(self.status) or self.profile.name

    @property
    def label(self) -> str:
        return f"#{self.number} {self.called}"

    @property
    def mention(self) -> Message:
        """Return the player's label, as a parameter of a message."""
        roles = {"journeyman": message("journeyman"), "mercenary": message("mercenary")}
        name = self.name or roles.get(self.status) or Term(self.profile.name)
        return message("player", number=self.number, name=name)

    @property
    def spp(self) -> int:
        return self.spp_earned - self.spp_spent

    @property
    def value(self) -> int:
        """Return the player's value before injuries. `worth` takes those off where the rules say so."""
        gains = sum(gain.value for gain in self.advancements)
        return self.profile.cost + gains + sum(extra.value for extra in self.extras)

    def worth(self, rules: Ruleset) -> int:
        prices = rules.value.per_lost_point
        return max(0, self.value - sum(prices.get(each.characteristic or "", 0) for each in self.injuries))

    @property
    def skills_learned(self) -> int:
        return sum(gain.skill is not None for gain in self.advancements)

    @property
    def prize_skills(self) -> list[str]:
        return [str(extra.label) for extra in self.extras if extra.is_skill]

    @property
    def is_available(self) -> bool:
        return not (self.gone or self.misses_next_game or self.retired)

    @property
    def is_hired_for_the_day(self) -> bool:
        return self.status in ("mercenary", "star")

    @property
    def niggling_injuries(self) -> int:
        return sum(injury.niggling for injury in self.injuries)

    @property
    def starting_skills(self) -> list[str]:
        replaced = {skill_name(trait) for trait in self.status_traits}
        return [held for held in self.profile.skills if skill_name(held) not in replaced] + self.status_traits

    @property
    def gained_skills(self) -> list[str]:
        gained = [*(gain.skill for gain in self.advancements), *self.prize_skills, self.captain, *self.traits]
        return [skill for skill in dict.fromkeys(gained) if skill and skill not in self.starting_skills]

    @property
    def skills(self) -> list[str]:
        return self.starting_skills + self.gained_skills

    def has(self, skill: str) -> bool:
        return any(skill_name(held) == skill for held in self.skills)

    def improvements(self, characteristic: str) -> int:
        return sum(gain.characteristic == characteristic for gain in self.advancements)

    def trend(self, characteristic: str) -> int:
        """Return the characteristic's improvements, less its injuries."""
        lost = sum(injury.characteristic == characteristic for injury in self.injuries)
        return self.improvements(characteristic) - lost

    def stat(self, rules: Ruleset, key: str) -> int | None:
        """Return the characteristic today. One that the player lacks counts as a step below the worst."""
        scale = rules.characteristics[key]
        steps = self.trend(key)
        if key not in self.profile.stats and steps <= 0:
            return None
        number = self.profile.stats.get(key, scale.worst - scale.step) + steps * scale.step
        low, high = sorted((scale.best, scale.worst))
        return min(max(number, low), high) if steps else number


class TeamState(BaseModel):
    """Holds all that the journal says of a team at one moment."""

    race: str = ""
    choices: dict[str, str] = {}
    treasury: int = 0
    fans: int = 0
    staff: dict[str, int] = {}
    ground: int = 0
    facilities: list[str] = []
    fund: int = 0
    trophies: int = 0
    #: This is the attribute of the stadium where the team is resident.
    stadium: str = ""
    owns_stadium: bool = False
    stadium_fund: int = 0
    sponsors: list[str] = []
    lost_sponsors: list[str] = []
    #: This holds everyone who ever played for the team.
    players: dict[str, PlayerState] = {}

    @property
    def present(self) -> list[PlayerState]:
        return sorted((p for p in self.players.values() if not p.gone), key=lambda p: (p.number, p.id))

    @property
    def roster(self) -> list[PlayerState]:
        return [player for player in self.present if player.status == "rostered"]

    @property
    def guests(self) -> list[PlayerState]:
        """Return the journeymen, and the raised and scouted players, who wait for the hiring step."""
        return [player for player in self.present if player.status != "rostered"]

    @property
    def available(self) -> list[PlayerState]:
        return [player for player in self.roster if player.is_available]

    def player(self, player_id: str, field: str = "player") -> PlayerState:
        player = self.players.get(player_id)
        if player is None:
            raise RuleError(
                "unknown_player", _("This team has no player “{id}”.").format(id=player_id), field
            )
        if player.gone:
            words = _("{player} is no longer with the team.")
            raise RuleError("player_gone", words.format(player=player.label), field)
        return player

    def free_number(self, start: int = 1) -> int:
        taken = {player.number for player in self.present}
        return next(number for number in range(start, start + len(taken) + 1) if number not in taken)

    def affiliations(self, rules: Ruleset) -> list[str]:
        """Return every name under which the team qualifies for a star, an inducement or a special rule."""
        race = rules.races[self.race]
        names = [race.name, *race.leagues, *race.special_rules]
        for key, option in self.choices.items():
            granted = race.choices[key].options.get(option, []) if key in race.choices else []
            names += [option, *granted]
        return list(dict.fromkeys(names))
