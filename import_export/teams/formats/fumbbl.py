"""What FUMBBL's formats have in common: a team names its positions by the ids of a roster."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from import_export.teams.formats.sheet.columns import STATS
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenTeam
from rulebook.inputs import Difference
from rulebook.schema.references import STAFF
from rulebook.text import _, listing, plain

Count = Annotated[int, Field(ge=0, le=9999)]
Few = Annotated[int, Field(ge=0, le=99)]
#: A roster lists every star that the race can hire.
MAX_ITEMS = 500
_GONE = re.compile("dead|fired|^retired|star$|mercenary|staff")


class LenientModel(BaseModel):
    """Reads FUMBBL's data, which has numbers as text, ids as numbers, and nothing as null or as
    empty text.
    """

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if any(
            isinstance(data[key], list | dict) and len(data[key]) > MAX_ITEMS
            for key in data.keys() & cls._keys()
        ):
            raise ValueError(_("A list has more than {limit} items").format(limit=MAX_ITEMS))
        return {key: value for key, value in data.items() if value not in (None, "", [])}

    @classmethod
    def _keys(cls) -> set[str]:
        return {each.alias or name for name, each in cls.model_fields.items()}


class Career(LenientModel):
    games: Count = 0
    touchdown: Count = Field(0, alias="touchdowns")
    casualty: Count = Field(0, alias="casualties")
    completion: Count = Field(0, alias="completions")
    interception: Count = Field(0, alias="interceptions")
    deflection: Count = Field(0, alias="deflections")
    mvp: Count = Field(0, alias="mvps")


class Sideline(LenientModel):
    """Holds a team's staff, under the names in team XML and replays. The API names two otherwise."""

    rerolls: Few = Field(0, alias="reRolls")
    apothecary: Few = Field(0, alias="apothecaries")
    assistant_coaches: Few = Field(0, alias="assistantCoaches")
    cheerleaders: Few = 0
    dedicated_fans: Few | None = Field(None, alias="dedicatedFans")
    fan_factor: Few | None = Field(None, alias="fanFactor")
    treasury: Difference | None = None

    @property
    def fans(self) -> int | None:
        return self.dedicated_fans or self.fan_factor

    @property
    def staff(self) -> dict[str, int]:
        return {key: int(getattr(self, key)) for key in STAFF}


@dataclass
class PriceList:
    """Holds a race's positions and prices, which FUMBBL calls a roster."""

    source: str
    race: str
    reroll_cost: int | None
    positions: dict[str, WrittenPosition]
    id: str = ""
    #: A roster that was fetched for one team has that team's id in place of its own.
    team_id: str = ""


@dataclass
class UnpricedTeam:
    team: WrittenTeam
    id: str
    roster_id: str
    #: There is one id for each player.
    position_ids: list[str] = field(default_factory=list)


class PriceLists:
    def __init__(self, lists: list[PriceList]) -> None:
        self._by_team = {each.team_id: each for each in lists if each.team_id}
        self._by_id = {each.id: each for each in lists if each.id}
        self._by_position = {key: each for each in lists for key in each.positions}

    def of(self, unpriced: UnpricedTeam) -> PriceList | None:
        if named := self._by_team.get(unpriced.id) or self._by_id.get(unpriced.roster_id):
            return named
        # A roster that was fetched for another team of the same race.
        ids = unpriced.position_ids
        sharing = (self._by_position[key] for key in ids if key in self._by_position)
        return next((each for each in sharing if each.positions.keys() >= set(ids)), None)


def apply_prices(unpriced: UnpricedTeam, prices: PriceList | None) -> str | None:
    """Name and price a team's positions from its roster, and return the problem if one is left without a
    name.
    """
    team, nameless = unpriced.team, []
    if prices:
        team.race, team.reroll_cost = prices.race or team.race, prices.reroll_cost
    for player, position_id in zip(team.players, unpriced.position_ids, strict=True):
        if prices and position_id in prices.positions:
            player.listed_as = prices.positions[position_id]
            player.position = player.listed_as.name
        elif not player.position and not player.is_gone:
            nameless.append(position_id[:20] or "?")
    if not nameless:
        return None
    message = (
        _("{file}: its roster file, {roster}, lacks the positions {ids}.")
        if prices
        else _("{file} gives its positions only as ids. Add FUMBBL's roster file {roster} to the import.")
    )
    roster = prices.source if prices else unpriced.roster_id[:40]
    return message.format(file=team.source, roster=roster, ids=listing(dict.fromkeys(nameless)))


def apply_status(player: WrittenPlayer, *statuses: str) -> None:
    for status in map(plain, statuses):
        player.is_journeyman |= "journey" in status
        player.retired |= status.startswith("temp")
        player.misses_next_game |= status == "missnextgame"
        player.is_gone |= bool(_GONE.search(status))


def lasting(injuries: list[str]) -> list[str]:
    """Keep only the lasting injuries. FUMBBL also lists each old injury that cost a game and left no mark."""
    return [each for each in injuries if each and not re.search(r"\(MNG\)|^Seriously ?Hurt$", each, re.I)]


def stats_of(*numbers: int | None) -> dict[str, int]:
    """Return the characteristics by key. A passing ability of 0 is none."""
    return {key: each for key, each in zip(STATS, numbers, strict=True) if each}


def with_value(skill: str, value: str | None) -> str:
    if not value:
        return skill
    if not value.isdigit():
        return f"{skill} ({value.title()})"
    is_bonus = plain(skill) in ("mightyblow", "dirtyplayer")
    return f"{skill} (+{value})" if is_bonus else f"{skill} ({value}+)"
