"""FUMBBL's team and roster XML, as its game server reads them."""

from typing import Any
from xml.etree.ElementTree import Element

from pydantic import Field

from import_export.teams.formats import fumbbl
from import_export.teams.formats.fumbbl import (
    Career,
    Count,
    Few,
    LenientModel,
    PriceList,
    Sideline,
    UnpricedTeam,
)
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenSkill, WrittenTeam
from rulebook import inputs
from rulebook.inputs import Amount


class _Player(Career):
    nr: Count | None = None
    name: str = ""
    status: str = ""
    position: str = ""
    position_id: str = Field("", alias="positionId")
    unspent: Count = Field(0, alias="currentSpps")
    earned: Count | None = Field(None, alias="earnedSpps")


class _Team(Sideline):
    id: str = ""
    name: str
    coach: str = ""
    race: str = ""
    roster_id: str = Field("", alias="rosterId")
    team_value: Amount | None = Field(None, alias="teamValue")
    current_value: Amount | None = Field(None, alias="currentTeamValue")
    player: list[_Player] = []


class _Position(LenientModel):
    id: str
    name: str
    cost: Amount = 0
    movement: Few | None = None
    strength: Few | None = None
    agility: Few | None = None
    passing: Few | None = None
    armour: Few | None = None


class _Roster(LenientModel):
    id: str = ""
    team: str = ""
    name: str
    reroll_cost: Amount | None = Field(None, alias="reRollCost")
    position: list[_Position] = []


def team_in(root: Element, source: str) -> UnpricedTeam:
    elements = root.findall("player")[: fumbbl.MAX_ITEMS + 1]
    rows = [{**_fields(each.find("playerStatistics")), **_fields(each)} for each in elements]
    read = inputs.read(_Team, {**_fields(root), "player": rows})
    team = WrittenTeam(
        source=source,
        name=read.name,
        race=read.race,
        coach=read.coach,
        affiliations=_texts(root, "specialRules/rule"),
        treasury=read.treasury,
        fans=read.fans,
        staff=read.staff,
        team_value=read.team_value,
        current_value=read.current_value,
        players=[_player(*pair) for pair in zip(read.player, elements, strict=True)],
    )
    return UnpricedTeam(team, read.id, read.roster_id, [each.position_id for each in read.player])


def _player(read: _Player, element: Element) -> WrittenPlayer:
    player = WrittenPlayer(
        position=read.position,
        name=read.name,
        number=read.nr,
        skills=[WrittenSkill(name) for name in _skills(element)],
        injuries=fumbbl.lasting(_texts(element, "injuryList/injury")),
        misses_next_game=element.find("injuryList/injury[@recovering='true']") is not None,
        spp_unspent=read.unspent,
        spp_earned=read.earned,
        record=read.model_dump(include=set(Career.model_fields)),
    )
    fumbbl.apply_status(player, read.status)
    return player


def roster_in(root: Element, source: str) -> PriceList:
    elements = root.findall("position")[: fumbbl.MAX_ITEMS + 1]
    read = inputs.read(_Roster, {**_fields(root), "position": [_fields(each) for each in elements]})
    positions = {
        each.id: WrittenPosition(
            each.name,
            each.cost,
            fumbbl.stats_of(each.movement, each.strength, each.agility, each.passing, each.armour),
            _skills(element),
            _texts(element, "skillCategoryList/normal"),
            _texts(element, "skillCategoryList/double"),
        )
        for each, element in zip(read.position, elements, strict=True)
    }
    return PriceList(source, read.name, read.reroll_cost, positions, read.id, read.team)


def _fields(element: Element | None) -> dict[str, Any]:
    if element is None:
        return {}
    return {**{child.tag: (child.text or "").strip() for child in element}, **element.attrib}


def _texts(element: Element, path: str) -> list[str]:
    return [text for each in element.findall(path) if (text := (each.text or "").strip())]


def _skills(element: Element) -> list[str]:
    named = [((each.text or "").strip(), each.get("value")) for each in element.findall("skillList/skill")]
    return [fumbbl.with_value(name, value) for name, value in named if name]
