"""A team as someone writes it down: in the builder, over the API or in a roster file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AliasChoices, Field

from rulebook.errors import RuleError, within
from rulebook.inputs import Amount, Input, Key, Label, Quantity, Whole
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.schema.ruleset import choose, find_position
from rulebook.team import grudges, injuries, limits
from rulebook.team.advancing import skills
from rulebook.team.drafting import captaincy
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, listing, plain

ShirtNumber = Annotated[Whole, Field(ge=0, le=99)]


class ListedSkill(Input):
    name: Key
    random: bool = False


class ListedPlayer(Input):
    id: Key | None = Field(None, description="Keeps a player of the previous draft.")
    position: Key
    number: ShirtNumber | None = None
    name: Label = ""
    captain: bool = False
    skills: list[Key | ListedSkill] = Field(
        [], max_length=20, description="Gained skills, or +MA and the like."
    )
    spp: Annotated[Whole, Field(ge=0, le=999)] = Field(0, description="Unspent SPP.")
    spp_earned: Annotated[Whole, Field(ge=0, le=9999)] | None = Field(
        None, description="All the SPP of the player's career, spent or not."
    )
    injuries: list[Key] = Field([], max_length=20, description="“niggling”, or a lasting injury such as -MA.")
    misses_next_game: bool = False
    retired: bool = False
    seasons: Quantity = Field(0, description="Seasons finished with the team, for the agent's fee.")

    @property
    def has_a_past(self) -> bool:
        gains = self.skills or self.spp or self.spp_earned
        return bool(gains or self.injuries or self.misses_next_game or self.retired or self.seasons)


class RosterList(Input):
    race: Key
    choices: dict[Key, Key] = Field({}, description="The team's league or alignment, where it picks one.")
    players: list[ListedPlayer] = Field([], max_length=99)
    rerolls: Quantity = 0
    apothecary: bool = False
    assistant_coaches: Quantity = 0
    cheerleaders: Quantity = 0
    fans: Quantity | None = Field(None, validation_alias=AliasChoices("fans", "dedicated_fans"))
    treasury: Amount | None = Field(None, description="Only for a team that has played before.")
    ground: Quantity = 0
    facilities: list[Key] = Field([], max_length=20)
    fund: Amount = 0

    @property
    def has_a_past(self) -> bool:
        own = self.treasury is not None or self.ground or self.facilities or self.fund
        return bool(own) or any(player.has_a_past for player in self.players)


@dataclass
class ReadRoster:
    """Holds the team that a list describes, and every limit that it breaks.

    An unknown name raises instead.
    """

    team: TeamState
    problems: list[RuleError] = field(default_factory=list)


def read_list(rules: Ruleset, listed: RosterList, new_id: Callable[[], str]) -> ReadRoster:
    race = rules.race(listed.race)
    staff = {key: count for key in rules.staff if (count := int(getattr(listed, key, 0)))}
    facilities = [
        choose(rules.grounds.facilities, name, _("facility"), "facilities").key for name in listed.facilities
    ]
    team = TeamState(
        race=race.key,
        choices=read_choices(race, listed.choices),
        treasury=listed.treasury or 0,
        fans=rules.draft.starting_fans if listed.fans is None else listed.fans,
        staff=staff,
        ground=listed.ground,
        facilities=list(dict.fromkeys(facilities)),
        fund=listed.fund,
    )
    reading = ReadRoster(team)
    numbers = [player.number for player in listed.players if player.number is not None]
    spare = (number for number in range(1, 200) if number not in numbers)
    for place, entry in enumerate(listed.players):
        with within(f"players.{place}"):
            player = PlayerState(
                id=entry.id if entry.id and entry.id not in team.players else new_id(),
                name=entry.name,
                number=next(spare) if entry.number is None else entry.number,
                profile=find_position(race, entry.position).profile(),
                misses_next_game=entry.misses_next_game,
                retired=entry.retired,
                seasons=entry.seasons,
            )
            set_spp(rules, player, entry.spp, entry.spp_earned or 0)
            for problem in _add_details(rules, team, player, entry):
                problem.field = f"players.{place}.{problem.field}"
                reading.problems.append(problem)
            team.players[player.id] = player
    reading.problems += limits.squad_problems(rules, race, team.roster)
    reading.problems += limits.staff_problems(rules, race, staff)
    reading.problems += limits.ground_problems(rules, team)
    if not rules.fans.min <= team.fans <= rules.fans.max:
        message = _("{fans} run from {low} to {high}.")
        words = message.format(fans=rules.fans.name, low=rules.fans.min, high=rules.fans.max)
        reading.problems.append(RuleError("fans_limit", words, "fans"))
    return reading


def set_spp(rules: Ruleset, player: PlayerState, unspent: int, earned: int) -> None:
    """Set the player's SPP from a written roster.

    In an edition where SPP are only counted, none is ever spent.
    """
    player.spp_earned = max(unspent, earned)
    player.spp_spent = player.spp_earned - unspent if rules.advancement.mechanic == "spend_spp" else 0


def _add_details(
    rules: Ruleset, team: TeamState, player: PlayerState, entry: ListedPlayer
) -> list[RuleError]:
    problems: list[RuleError | None] = []
    if any(other.number == player.number for other in team.roster):
        message = _("Two players have the number {number}.").format(number=player.number)
        problems.append(RuleError("number_taken", message, "number"))
    if entry.captain:
        problems.append(captaincy.candidate_problem(rules, team, player))
        player.captain = terms.skill if (terms := captaincy.terms(rules, team)) else None
    player.injuries = [injuries.named_injury(rules, name, "injuries") for name in entry.injuries]
    for skill in entry.skills:
        name, random = (skill, False) if isinstance(skill, str) else (skill.name, skill.random)
        if grudges.is_grudge(rules, name):
            trait, problem = grudges.named_grudge(rules, player, name)
            player.traits.append(trait)
            problems.append(problem)
        elif not (player.captain and plain(name) == plain(player.captain)):
            gain, problem = skills.named_gain(rules, player, name, random)
            player.advancements.append(gain)
            problems.append(problem)
    problems.append(injuries.impossible_injury(rules, player))
    return [problem for problem in problems if problem]


def read_choices(race: Race, picked: dict[str, str]) -> dict[str, str]:
    choices = {}
    for key, typed in picked.items():
        if key not in race.choices:
            message = _("{race} teams do not pick a “{what}”.").format(race=race.name, what=key)
            raise RuleError("unknown_choice", message, f"choices.{key}")
        options = {plain(option): option for option in race.choices[key].options}
        if typed and plain(typed) not in options:
            message = _("{race} teams pick one of: {options}.")
            words = message.format(race=race.name, options=listing(options.values()))
            raise RuleError("unknown_choice", words, f"choices.{key}")
        if typed:
            choices[key] = options[plain(typed)]
    return choices


def list_of(team: TeamState) -> RosterList:
    """Return the list of a team that has not played yet."""
    players = [
        ListedPlayer(id=p.id, position=p.profile.key, number=p.number, name=p.name, captain=bool(p.captain))
        for p in team.roster
    ]
    return RosterList.model_validate(
        {"race": team.race, "choices": team.choices, "players": players, "fans": team.fans, **team.staff}
    )
