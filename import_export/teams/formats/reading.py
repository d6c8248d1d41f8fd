"""Telling the formats apart, and reading all the files of one import."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Generic, TypeVar
from xml.etree.ElementTree import Element

from import_export.files.documents import MAX_BYTES, is_json, is_xml, json_in, xml_in
from import_export.files.uploads import MEGABYTE, Upload
from import_export.teams.formats import battlescribe, fumbbl, fumbbl_json, fumbbl_replay, fumbbl_xml, own_json
from import_export.teams.formats.sheet.workbook import has_a_roster, read_workbook
from import_export.teams.formats.written import (
    MAX_MARKS,
    MAX_PLAYERS,
    MAX_TEAMS,
    MAX_WORD,
    FoundTeams,
    WrittenTeam,
)
from import_export.tourplay import rosters as tourplay
from rulebook.errors import RuleError
from rulebook.inputs import one_line
from rulebook.text import _

Document = TypeVar("Document")
#: A part is a team, one of the two halves of FUMBBL's, or a note.
Part = WrittenTeam | fumbbl.UnpricedTeam | fumbbl.PriceList | str


@dataclass(frozen=True)
class Format(Generic[Document]):
    """Bundles the functions that recognise and read one file format."""

    name: str
    fits: Callable[[Document], bool]
    #: The reader is also given the file's name.
    read: Callable[[Document, str], Part | list[WrittenTeam]]


OWN_JSON = Format("roster JSON", own_json.is_roster, own_json.team_in)
#: The first format that fits is taken.
JSON_FORMATS: list[Format[dict[str, Any]]] = [
    Format("a TourPlay roster", tourplay.is_roster, tourplay.team_in),
    Format("a New Recruit roster", battlescribe.is_json_roster, battlescribe.teams_in_json),
    Format("a FUMBBL replay", fumbbl_replay.is_replay, fumbbl_replay.teams_in),
    Format("a team of a FUMBBL replay", fumbbl_replay.is_team, fumbbl_replay.team_in),
    Format("a FUMBBL team", lambda data: "roster" in data and "race" not in data, fumbbl_json.team_in),
    Format("a FUMBBL roster", lambda data: "positions" in data, fumbbl_json.roster_in),
    Format("a FUMBBL player", lambda data: {"teamId", "position"} <= data.keys(), fumbbl_json.player_note),
    OWN_JSON,
]
XML_FORMATS: list[Format[Element]] = [
    Format("a BattleScribe roster", battlescribe.is_xml_roster, battlescribe.teams_in_xml),
    Format("a FUMBBL team", lambda root: root.tag == "team", fumbbl_xml.team_in),
    Format("a FUMBBL roster", lambda root: root.tag == "roster", fumbbl_xml.roster_in),
]
#: A quick look takes a file for one of teams by one of these keys, or by its root.
_TEAM_JSON = re.compile(
    rb'"(players|playerArray|positions|rerolls|rerollCost|forces|gameLog|lineUpMasters)"\s*:', re.I
)
_TEAM_XML = re.compile(r"(<[?!][^>]*>\s*)*<(teams?|roster)[\s>]")
#: A replay has every move of its match.
MAX_REPLAY_BYTES = 20 * MEGABYTE


def holds_teams(upload: Upload) -> bool:
    if is_json(upload):
        return bool(_TEAM_JSON.search(upload.content[:MEGABYTE].replace(b"\x00", b"")))
    if is_xml(upload):
        return bool(_TEAM_XML.match(upload.start))
    return has_a_roster(upload)


def format_of(formats: Sequence[Format[Document]], document: Document) -> Format[Document] | None:
    return next((each for each in formats if each.fits(document)), None)


def is_meant_as_json(upload: Upload) -> bool:
    """Return whether the file is JSON or a broken attempt at it, which should be told what is wrong."""
    return is_json(upload) or bool(re.match(r'\{|\[\s*[\d"]|//|```json', upload.start))


def items_in_json(upload: Upload) -> list[Any]:
    data = json_in(upload, MAX_REPLAY_BYTES if b'"gameLog"' in upload.content else MAX_BYTES)
    return data if isinstance(data, list) else [data]


def read_teams(
    files: list[Upload], columns: Mapping[str, str] = {}, unhidden: Sequence[str] = ()
) -> FoundTeams:
    """Read the teams of all the files.

    `columns` explains headings by their plain spelling, and `unhidden` names hidden sheets to read.
    """
    reader = _Reader()
    for upload in files:
        if is_meant_as_json(upload) or is_xml(upload):
            for part in _parts_of_xml(upload) if is_xml(upload) else _parts_of_json(upload):
                reader.add(part)
                reader.check_count(upload)
        else:
            read_workbook(upload, columns, unhidden, reader.found)
            reader.check_count(upload)
    found, prices = reader.found, fumbbl.PriceLists(reader.price_lists)
    for each in reader.unpriced:
        if problem := fumbbl.apply_prices(each, prices.of(each)):
            found.problems.append(problem)
            each.team.players = []
    if not (found.teams or found.problems or found.hidden_sheets):
        cause = (
            _("it is FUMBBL's price list for a race. Add the team's own file to the import.")
            if reader.price_lists
            else _("it holds no team with players.")
        )
        raise files[0].refusal("no_teams", cause)
    for team in found.teams:
        tidy(team)
    return found


class _Reader:
    def __init__(self) -> None:
        self.found = FoundTeams()
        self.unpriced: list[fumbbl.UnpricedTeam] = []
        self.price_lists: list[fumbbl.PriceList] = []

    def check_count(self, upload: Upload) -> None:
        if max(len(self.found.teams), len(self.price_lists)) > MAX_TEAMS:
            cause = _("one import takes {limit} teams at most.").format(limit=f"{MAX_TEAMS:,}")
            raise upload.refusal("too_large", cause)

    def add(self, part: Part) -> None:
        match part:
            case WrittenTeam():
                self.found.teams.append(part)
            case fumbbl.UnpricedTeam():
                self.unpriced.append(part)
                self.found.teams.append(part.team)
            case fumbbl.PriceList():
                self.price_lists.append(part)
            case str():
                self.found.notes.append(part)


def _parts_of_json(upload: Upload) -> Iterator[Part]:
    items = items_in_json(upload)
    for number, item in enumerate(items, start=1):
        source, stand_in = upload.name, PurePath(upload.name).stem
        if len(items) > 1:
            source = _("{file}, roster {number}").format(file=upload.name, number=number)
            stand_in = f"{stand_in[:50]} {number}"
        yield from _parts(JSON_FORMATS, item if isinstance(item, dict) else {}, source, stand_in)


def _parts_of_xml(upload: Upload) -> Iterator[Part]:
    root = xml_in(upload)
    for element in root.findall("team") if root.tag == "teams" else [root]:
        yield from _parts(XML_FORMATS, element, upload.name, PurePath(upload.name).stem)


def _parts(formats: list[Format[Document]], document: Document, source: str, stand_in: str) -> Iterator[Part]:
    if (format := format_of(formats, document)) is None:
        message = _("{source}: it is neither a roster with a race and players, nor a known program's team.")
        raise RuleError("not_a_team", message.format(source=source), "files")
    try:
        read = format.read(document, source)
    except RuleError as error:
        message = _("{source}: {cause} It was read as {format}.")
        words = message.format(source=source, cause=error.message, format=format.name)
        raise RuleError(error.code, words, "files") from error
    parts: Sequence[Part] = read if isinstance(read, list) else [read]
    for part in parts:
        if isinstance(part, WrittenTeam):
            part.stand_in_name = stand_in
        yield part


def tidy(team: WrittenTeam) -> None:
    """Cut a team's lists to their limits, and make every word one short line."""

    def word(text: str) -> str:
        return one_line(text[:400])[:MAX_WORD]

    if len(team.players) > MAX_PLAYERS:
        message = _("{source}: a team has more than {limit} players. Is its Team column missing?")
        raise RuleError("too_large", message.format(source=team.source, limit=MAX_PLAYERS), "files")
    team.race, team.affiliations = word(team.race), team.affiliations[:MAX_MARKS]
    team.hired = [word(each) for each in team.hired[:MAX_MARKS]]
    team.notes = [
        one_line(each[:300]).encode(errors="replace").decode() if isinstance(each, str) else each
        for each in team.notes[:MAX_MARKS]
    ]
    for player in team.players:
        if max(len(player.skills), len(player.injuries), len(player.starting_skills)) > MAX_MARKS:
            message = _("{source}: a player has more than {limit} skills or injuries.")
            raise RuleError("too_large", message.format(source=team.source, limit=MAX_MARKS), "files")
        player.position, player.injuries = word(player.position), [word(each) for each in player.injuries]
        player.starting_skills = [word(each) for each in player.starting_skills]
        for skill in player.skills:
            skill.name = word(skill.name)
        if player.listed_as:
            player.listed_as.name = word(player.listed_as.name)
            player.listed_as.skills = [word(each) for each in player.listed_as.skills[:MAX_MARKS]]
