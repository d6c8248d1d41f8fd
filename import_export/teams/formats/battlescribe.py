"""A roster of BattleScribe (XML) or New Recruit (the same as JSON), in BSData's words for 2020 and 2025."""

import re
from collections.abc import Iterator
from typing import Annotated, Any
from xml.etree.ElementTree import Element

from pydantic import Field

from import_export.teams.formats.fumbbl import MAX_ITEMS, LenientModel
from import_export.teams.formats.sheet.columns import STATS, meaning
from import_export.teams.formats.written import (
    MAX_MARKS,
    MAX_PLAYERS,
    WrittenPlayer,
    WrittenSkill,
    WrittenTeam,
)
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.schema.base import MAX_GOLD
from rulebook.schema.references import STAFF
from rulebook.text import _, plain

MAX_DEPTH = 20
_LISTS = ("forces", "selections", "costs", "categories")
_DEEDS = {
    "td": "touchdown", "touchdowns": "touchdown", "cas": "casualty", "casualtiesblocks": "casualty",
    "completion": "completion", "completions": "completion", "interception": "interception",
    "interceptions": "interception", "deflections": "deflection", "mvp": "mvp", "mvpsawarded": "mvp",
}  # fmt: skip
_PURCHASE = re.compile(
    r"(?P<how>random|chosen)?(?P<kind>primary|secondary|characteristic)(s|skill|improvement)?"
)
_INJURY = re.compile(r"-(MA|ST|AG|PA|AV)|.*\((MA|ST|AG|PA|AV)\)|Niggling Injury", re.I)
_SEASONS = re.compile(r"(1x)?seasons?played")
#: These are figures that are not kept here, marks of a redraft, and folders with nothing in them.
_IGNORED = re.compile(
    r"landing|superbthrow|foul|crowdsurf|foulscommitted|casualtiesother|(1x)?games?won|drafted.*|familiarface"
    r"|career|injuries|advancements"
)
#: A player may hate these, in a file that does not name each selection's group.
_KEYWORDS = (
    "Animal Beastman Construct Dwarf Elf Ghoul Gnoblar Gnome Goblin Halfling Human Lizardman Minotaur Ogre"
    " Orc Skaven Skeleton Snotling Spawn Thrall Treeman Troll Undead Vampire Werewolf Wraith Yhetee Zombie"
)
_JOURNEYMAN = re.compile(r"Journey(?:wo)?man\s*\[(.*)\]", re.I)


class _Cost(LenientModel):
    name: str = ""
    value: Annotated[float, Field(ge=-MAX_GOLD, le=MAX_GOLD)] = 0


class _Priced(LenientModel):
    #: Each cost is for the whole `number` of a selection.
    costs: list[_Cost] = []

    def cost(self, *names: str) -> int:
        return round(sum(each.value for each in self.costs if plain(each.name) in names))

    @property
    def gold(self) -> int:
        return self.cost("tv", "ctv")


class _Category(LenientModel):
    name: str = ""


class _Selection(_Priced):
    name: str = ""
    custom_name: str = Field("", alias="customName")
    number: Annotated[int, Field(ge=0, le=MAX_GOLD)] = 1
    group: str = ""
    categories: list[_Category] = []
    selections: list["_Selection"] = []

    def is_in(self, *categories: str) -> bool:
        return any(plain(each.name) in categories for each in self.categories)

    def inside(self) -> Iterator[tuple["_Selection", "_Selection"]]:
        """Yield each selection at any depth, after the one that holds it."""
        for each in self.selections:
            # The 2020 data counts exhibition games apart, and they earn nothing.
            if each.number and plain(each.name) != "exhibitionstatistics":
                yield self, each
                yield from each.inside()


class _Force(LenientModel):
    race: str = Field("", alias="catalogueName")
    selections: list[_Selection] = []


class _Roster(_Priced):
    name: str = ""
    forces: list[_Force] = []


def is_json_roster(data: dict[str, Any]) -> bool:
    roster = data.get("roster", data)
    return isinstance(roster, dict) and bool(roster.keys() & {"forces", "battleScribeVersion"})


def is_xml_roster(root: Element) -> bool:
    is_marked = "battleScribeVersion" in root.attrib or root.find("{*}forces") is not None
    return root.tag.rpartition("}")[2] == "roster" and is_marked


def teams_in_xml(root: Element, source: str) -> list[WrittenTeam]:
    return teams_in_json(_as_json(root, MAX_DEPTH), source)


def _as_json(element: Element, depth_left: int) -> dict[str, Any]:
    if not depth_left:
        raise RuleError("too_large", _("It is nested more than {limit} deep.").format(limit=MAX_DEPTH))
    lists = {name: element.findall(f"{{*}}{name}/*")[: MAX_ITEMS + 1] for name in _LISTS}
    inside = {name: [_as_json(each, depth_left - 1) for each in items] for name, items in lists.items()}
    return {**element.attrib, **inside}


def teams_in_json(data: dict[str, Any], source: str) -> list[WrittenTeam]:
    roster = inputs.read(_Roster, data.get("roster", data))
    teams = [team for force in roster.forces if (team := _team(roster, force, source)).players]
    if not teams:
        raise RuleError("no_teams", _("It has no Blood Bowl players."))
    return teams


def _team(roster: _Roster, force: _Force, source: str) -> WrittenTeam:
    team = WrittenTeam(source=source, name=roster.name, race=force.race)
    has_unvalued_players = False
    for each in force.selections:
        if each.is_in("inducements", "starplayer", "mercenary") and not _JOURNEYMAN.fullmatch(each.name):
            team.hired += _hired(each)
        elif each.is_in("player", "players") or _JOURNEYMAN.fullmatch(each.name):
            team.players += [_player(each)] * min(each.number, MAX_PLAYERS + 1 - len(team.players))
            has_unvalued_players |= bool(each.costs) and not each.gold
        else:
            _add_belonging(team, each)
    # The data takes the value off a player who misses the next game, and off Low Cost Linemen.
    if len(roster.forces) == 1 and has_unvalued_players:
        team.current_value = roster.gold
    elif len(roster.forces) == 1:
        team.team_value = roster.gold
    return team


def _hired(selection: _Selection) -> list[str]:
    bought = [selection, *(each for _holder, each in selection.inside())]
    return [each.name for each in bought if each.gold]


def _add_belonging(team: WrittenTeam, selection: _Selection) -> None:
    key = meaning(selection.name)
    inside = [each for _holder, each in selection.inside()]
    amount = sum(each.number for each in inside)
    if not inside and (key == "apothecary" or selection.gold):
        amount = selection.number
    if key == "treasury":
        team.treasury = sum(each.number * _gold_in_one(each.name) for each in inside)
        if team.treasury > MAX_GOLD:
            raise RuleError("too_large", _("Its treasury is more than {limit:,}.").format(limit=MAX_GOLD))
    elif key == "coach":
        team.coach = selection.custom_name
    elif key != "fans" and key not in STAFF:
        team.affiliations += [each.name for each in inside]
    elif amount > 99:
        raise RuleError("too_large", _("{name}: it must be 99 at most.").format(name=selection.name))
    elif key == "fans":
        team.fans = amount
    else:
        team.staff[key] = amount


def _gold_in_one(name: str) -> int:
    """Return the gold that one such selection stands for.

    The 2020 data counts in lots, such as "5,000 Treasury Gold".
    """
    return int(re.sub(r"\D", "", name)[:9] or 1)


def _player(selection: _Selection) -> WrittenPlayer:
    journeyman = _JOURNEYMAN.fullmatch(selection.name)
    player = WrittenPlayer(
        position=journeyman[1] if journeyman else selection.name,
        name=selection.custom_name,
        is_journeyman=bool(journeyman),
    )
    earned = spent = 0
    for holder, each in selection.inside():
        # The 2025 data has one kind of SPP, which is below zero where it is spent.
        spp = each.cost("spp", "totalspp") - each.cost("usedspp")
        if purchase := _PURCHASE.fullmatch(plain(each.name)):
            spent += abs(spp)
            player.rolled = player.rolled or []
            if purchase["how"] == "random":
                player.rolled.append(purchase["kind"])
        elif spp > 0 or plain(each.name) in _DEEDS:
            earned += spp
            _add_deed(player, each)
        else:
            spent -= spp
            _add_mark(player, holder, each)
    # Without the purchases, the price of the gained skills stands for what was spent.
    player.spp_earned, player.spp_spent = min(earned, 9999) or None, min(spent, 9999) or None
    return player


def _add_deed(player: WrittenPlayer, selection: _Selection) -> None:
    if deed := _DEEDS.get(plain(selection.name)):
        player.record[deed] = min(player.record.get(deed, 0) + selection.number, 9999)


def _add_mark(player: WrittenPlayer, holder: _Selection, selection: _Selection) -> None:
    """Add a selection to the player.

    Anything unrecognised is taken for a skill, so that it is asked about.
    """
    name, word = selection.name[:200], plain(selection.name[:200])
    times = min(selection.number, MAX_MARKS + 1)
    if selection.selections or _IGNORED.fullmatch(word):
        return
    if word.startswith("missnextgame"):
        player.misses_next_game = True
    elif word.startswith("temporar"):
        player.retired = True
    elif name.startswith("Dead!"):
        player.is_gone = True
    elif _SEASONS.fullmatch(word):
        player.seasons = times
    elif _INJURY.fullmatch(name):
        player.injuries += [name] * times
    elif word in STATS:
        player.skills += [WrittenSkill(f"+{word.upper()}")] * times
    elif name in _KEYWORDS.split() or (holder.name == "Hatred" or selection.group.endswith("Hatred")):
        player.skills.append(WrittenSkill(name if name.startswith("Hatred") else f"Hatred ({name})"))
    else:
        player.skills.append(WrittenSkill(name))
