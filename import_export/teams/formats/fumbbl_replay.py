"""The teams of a FUMBBL match's replay, each with its roster inside."""

from itertools import zip_longest
from typing import Any

from pydantic import Field

from import_export.teams.formats import fumbbl
from import_export.teams.formats.fumbbl import Count, Few, LenientModel, PriceList, Sideline, UnpricedTeam
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenSkill, WrittenTeam
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.inputs import Amount
from rulebook.messages import message


class _Profile(LenientModel):
    position_id: str = Field(alias="positionId")
    movement: Few | None = None
    strength: Few | None = None
    agility: Few | None = None
    passing: Few | None = None
    armour: Few | None = None
    skills: list[str] = Field([], alias="skillArray")

    @property
    def stats(self) -> dict[str, int]:
        return fumbbl.stats_of(self.movement, self.strength, self.agility, self.passing, self.armour)


class _Position(_Profile):
    name: str = Field("", alias="positionName")
    cost: Amount = 0
    values: list[str | None] = Field([], alias="skillValues")
    primary: list[str] = Field([], alias="skillCategoriesNormal")
    secondary: list[str] = Field([], alias="skillCategoriesDouble")


class _Roster(LenientModel):
    name: str = Field("", alias="rosterName")
    reroll_cost: Amount | None = Field(None, alias="reRollCost")
    positions: list[_Position] = Field(alias="positionArray")


class _Player(_Profile):
    id: str = Field("", alias="playerId")
    number: Count | None = Field(None, alias="playerNr")
    name: str = Field("", alias="playerName")
    type: str = Field("", alias="playerType")
    status: str = Field("", alias="playerStatus")
    values: dict[str, str | None] = Field({}, alias="skillValuesMap")
    injuries: list[str] = Field([], alias="lastingInjuries")
    recovering: str = Field("", alias="recoveringInjury")


class _Team(Sideline):
    name: str = Field(alias="teamName")
    coach: str = ""
    race: str = ""
    value: Amount | None = Field(None, alias="teamValue")
    special_rules: list[str] = Field([], alias="specialRules")
    roster: _Roster
    players: list[_Player] = Field([], alias="playerArray")


class _PlayerResult(LenientModel):
    id: str = Field("", alias="playerId")
    spp: Count = Field(0, alias="currentSpps")


class _Result(LenientModel):
    players: list[_PlayerResult] = Field([], alias="playerResults")


class _Side(LenientModel):
    team: _Team
    result: _Result = Field(_Result(), alias="teamResult")


class _GameResult(LenientModel):
    home: _Result = Field(_Result(), alias="teamResultHome")
    away: _Result = Field(_Result(), alias="teamResultAway")


class _Game(LenientModel):
    home: _Team = Field(alias="teamHome")
    away: _Team = Field(alias="teamAway")
    result: _GameResult = Field(_GameResult(), alias="gameResult")


class _Replay(LenientModel):
    game: _Game


def is_replay(data: dict[str, Any]) -> bool:
    game = data.get("game", data)
    return "gameLog" in data or (isinstance(game, dict) and "teamHome" in game)


def is_team(data: dict[str, Any]) -> bool:
    return "playerArray" in data or isinstance(data.get("team"), dict)


def teams_in(data: dict[str, Any], source: str) -> list[WrittenTeam]:
    game = inputs.read(_Replay, {"game": data} if "teamHome" in data else data).game
    return [_team(game.home, game.result.home, source), _team(game.away, game.result.away, source)]


def team_in(data: dict[str, Any], source: str) -> WrittenTeam:
    side = inputs.read(_Side, data if "team" in data else {"team": data})
    return _team(side.team, side.result, source)


def _team(read: _Team, result: _Result, source: str) -> WrittenTeam:
    spp = {each.id: each.spp for each in result.players}
    team = WrittenTeam(
        source=source,
        name=read.name,
        race=read.race,
        coach=read.coach,
        affiliations=read.special_rules,
        treasury=read.treasury,
        fans=read.fans,
        staff=read.staff,
        current_value=read.value,
        players=[_player(each, spp.get(each.id)) for each in read.players],
        notes=[message("file_before_its_match")],
    )
    positions = {each.position_id: _position(each) for each in read.roster.positions}
    unpriced = UnpricedTeam(team, "", "", [each.position_id for each in read.players])
    prices = PriceList(source, read.roster.name, read.roster.reroll_cost, positions)
    if problem := fumbbl.apply_prices(unpriced, prices):
        raise RuleError("invalid", problem.removeprefix(f"{source}: "))
    return team


def _player(read: _Player, spp: int | None) -> WrittenPlayer:
    player = WrittenPlayer(
        position="",
        name=read.name,
        number=read.number,
        skills=[WrittenSkill(fumbbl.with_value(name, read.values.get(name))) for name in read.skills],
        injuries=fumbbl.lasting(read.injuries),
        misses_next_game=bool(read.recovering),
        spp_unspent=spp,
        stats=read.stats,
    )
    fumbbl.apply_status(player, read.status, read.type)
    return player


def _position(read: _Position) -> WrittenPosition:
    skills = [fumbbl.with_value(name, value) for name, value in zip_longest(read.skills, read.values) if name]
    return WrittenPosition(read.name, read.cost, read.stats, skills, read.primary, read.secondary)
