"""A team and a roster as FUMBBL's API gives them."""

from itertools import zip_longest
from typing import Any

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
from import_export.teams.formats.sheet.cells import parts
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenSkill, WrittenTeam
from rulebook import inputs
from rulebook.inputs import Amount, Difference
from rulebook.messages import Gold, message
from rulebook.text import _, plain


class _Named(LenientModel):
    id: str = ""
    name: str = ""


class _Record(Career):
    seasons: Few = 0
    spp: Count = 0
    extra_spp: int = Field(0, ge=-9999, le=9999)
    spent_spp: Count | None = None


class _Player(LenientModel):
    number: Count | None = None
    name: str = ""
    status: str = "0"
    position: str = ""
    position_id: str = Field("", alias="positionId")
    record: _Record = _Record()
    injuries: str | list[str] = ""
    skills: list[str] = []
    costs: list[Amount | None] = Field([], alias="skillCosts")


class _Redraft(LenientModel):
    treasury: Difference | None = None


class _Team(Sideline):
    id: str = ""
    name: str
    coach: _Named = _Named()
    roster: _Named
    status: str = ""
    rerolls: Few = 0
    apothecary: bool = False
    team_value: Amount | None = Field(None, alias="teamValue")
    current_value: Amount | None = Field(None, alias="currentTeamValue")
    special_rules: Any = Field(None, alias="specialRules")
    redraft: _Redraft = Field(_Redraft(), alias="redraftingLimits")
    players: list[_Player] = []


class _Stats(LenientModel):
    MA: Few | None = None
    ST: Few | None = None
    AG: Few | None = None
    PA: Few | None = None
    AV: Few | None = None


class _Position(LenientModel):
    id: str
    title: str
    cost: Amount = 0
    stats: _Stats = _Stats()
    skills: list[str] = []
    primary: list[str] = Field([], alias="normalSkills")
    secondary: list[str] = Field([], alias="doubleSkills")


class _Roster(LenientModel):
    id: str = ""
    name: str
    reroll_cost: Amount | None = Field(None, alias="rerollCost")
    positions: list[_Position]


def team_in(data: dict[str, Any], source: str) -> UnpricedTeam:
    read = inputs.read(_Team, data)
    team = WrittenTeam(
        source=source,
        name=read.name,
        race=read.roster.name,
        coach=read.coach.name,
        affiliations=_words_in(read.special_rules),
        treasury=read.treasury,
        fans=read.fans,
        staff=read.staff,
        team_value=read.team_value,
        current_value=read.current_value,
        players=[_player(player) for player in read.players],
    )
    if plain(read.status) == "redrafting" and read.redraft.treasury is not None:
        team.notes.append(message("file_mid_redraft_on_fumbbl", treasury=Gold(read.redraft.treasury)))
    for player in read.players:
        if player.status.isdigit() and player.status != "0":
            team.notes.append(
                message("file_odd_status_on_fumbbl", player=player.name[:60], status=player.status[:9])
            )
    return UnpricedTeam(team, read.id, read.roster.id, [player.position_id for player in read.players])


def _player(read: _Player) -> WrittenPlayer:
    record, costs = read.record, read.costs if len(read.costs) == len(read.skills) else []
    player = WrittenPlayer(
        position=read.position,
        name=read.name,
        number=read.number,
        skills=[WrittenSkill(name, cost=cost) for name, cost in zip_longest(read.skills, costs)],
        injuries=fumbbl.lasting(parts(read.injuries) if isinstance(read.injuries, str) else read.injuries),
        # FUMBBL counts the season that is being played.
        seasons=max(0, record.seasons - 1),
        spp_earned=max(0, record.spp + record.extra_spp),
        spp_spent=record.spent_spp,
        record=record.model_dump(exclude={"seasons", "spp", "extra_spp", "spent_spp"}),
    )
    fumbbl.apply_status(player, read.status)
    return player


def _words_in(rules: Any) -> list[str]:
    """List the words in a team's special rules.

    A rule with options is a key such as "Favoured of...", with the pick somewhere beneath it.
    """
    if isinstance(rules, dict):
        return [*rules, *_words_in(list(rules.values()))]
    if isinstance(rules, list):
        return [word for each in rules for word in _words_in(each)]
    return [rules] if isinstance(rules, str) else []


def roster_in(data: dict[str, Any], source: str) -> PriceList:
    read = inputs.read(_Roster, data)
    positions = {
        each.id: WrittenPosition(
            each.title,
            each.cost,
            fumbbl.stats_of(*each.stats.model_dump().values()),
            each.skills,
            each.primary,
            each.secondary,
        )
        for each in read.positions
    }
    return PriceList(source, read.name, read.reroll_cost, positions, read.id)


def player_note(data: dict[str, Any], source: str) -> str:
    return _("{file} is one player's, and is not needed.").format(file=source)
