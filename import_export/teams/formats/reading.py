"""Telling the formats apart, and reading all the files of one import."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

from import_export.files.documents import is_json, is_xml, json_in, xml_in
from import_export.files.headings import MOST_TITLES
from import_export.files.spreadsheets import read_grids
from import_export.files.uploads import MEGABYTE, Upload
from import_export.teams.formats import fumbbl, fumbbl_json, fumbbl_replay, fumbbl_xml, own_json
from import_export.teams.formats.sheet.layout import header_indexes
from import_export.teams.formats.sheet.reading import read_sheet
from import_export.teams.formats.written import (
    MAX_MARKS,
    MAX_PLAYERS,
    MAX_TEAMS,
    MAX_WORD,
    Found,
    WrittenTeam,
)
from rulebook.errors import RuleError
from rulebook.inputs import one_line
from rulebook.text import _

MAX_ROWS = 50_000
MAX_COLUMNS = 500
_TEAM_XML = re.compile(r"(<[?!][^>]*>\s*)*<(teams?|roster)[\s>]")
_TEAM_JSON = re.compile(rb'"(players|playerArray|positions|rerolls|reRolls|rerollCost)"\s*:')


def holds_teams(upload: Upload) -> bool:
    if is_json(upload):
        return bool(_TEAM_JSON.search(upload.content[:MEGABYTE].replace(b"\x00", b"")))
    if is_xml(upload):
        return bool(_TEAM_XML.match(upload.start))
    try:
        grids = read_grids(upload)
    except RuleError:
        return False
    return any(next(header_indexes(grid.rows[: MOST_TITLES + 6], {}), None) is not None for grid in grids)


def read_teams(files: list[Upload], columns: Mapping[str, str] | None = None) -> Found:
    """`columns` explains headings that are not known, by their plain spelling."""
    reader = _Reader()
    for upload in files:
        if is_json(upload):
            reader.read_json(upload)
        elif is_xml(upload):
            reader.read_xml(upload)
        else:
            reader.read_sheets(upload, columns or {})
        reader.check_count(upload)
    found, prices = reader.found, fumbbl.PriceLists(reader.price_lists)
    for each in reader.unpriced:
        if problem := fumbbl.apply_prices(each, prices.of(each)):
            found.problems.append(problem)
            each.team.players = []
    if not found.teams and not found.problems:
        cause = (
            _("it is FUMBBL's price list for a race. Add the team's own file to the import.")
            if reader.price_lists
            else _("it holds no team with players.")
        )
        raise files[0].refusal("no_teams", cause)
    for team in found.teams:
        _tidy(team)
    return found


class _Reader:
    def __init__(self) -> None:
        self.found = Found()
        self.unpriced: list[fumbbl.UnpricedTeam] = []
        self.price_lists: list[fumbbl.PriceList] = []

    def check_count(self, upload: Upload) -> None:
        if max(len(self.found.teams), len(self.price_lists)) > MAX_TEAMS:
            cause = _("one import takes {limit} teams at most.").format(limit=f"{MAX_TEAMS:,}")
            raise upload.refusal("too_large", cause)

    def _add(self, unpriced: fumbbl.UnpricedTeam) -> None:
        self.unpriced.append(unpriced)
        self.found.teams.append(unpriced.team)

    def read_json(self, upload: Upload) -> None:
        data = json_in(upload)
        items = data if isinstance(data, list) else [data]
        for number, item in enumerate(items, start=1):
            source, stand_in = upload.name, PurePath(upload.name).stem
            if len(items) > 1:
                source = _("{file}, roster {number}").format(file=upload.name, number=number)
                stand_in = f"{stand_in[:50]} {number}"
            with _naming(source):
                self._read_object(item, source, stand_in)
            self.check_count(upload)

    def _read_object(self, item: Any, source: str, stand_in: str) -> None:
        keys = item.keys() if isinstance(item, dict) else set()
        if "playerArray" in keys or ("team" in keys and isinstance(item["team"], dict)):
            unpriced, prices = fumbbl_replay.team_in(item, source)
            if problem := fumbbl.apply_prices(unpriced, prices):
                raise RuleError("invalid", problem.removeprefix(f"{source}: "))
            self.found.teams.append(unpriced.team)
        elif "roster" in keys and "race" not in keys:
            self._add(fumbbl_json.team_in(item, source))
        elif "positions" in keys:
            self.price_lists.append(fumbbl_json.roster_in(item, source))
        elif {"teamId", "position"} <= keys:
            self.found.notes.append(_("{file} is one player's, and is not needed.").format(file=source))
        elif keys & {"race", "players"}:
            self.found.teams.append(own_json.team_in(item, source, stand_in))
        else:
            raise RuleError("not_a_team", _("it is neither a roster with a race and players, nor FUMBBL's."))

    def read_xml(self, upload: Upload) -> None:
        root = xml_in(upload)
        for element in root.findall("team") if root.tag == "teams" else [root]:
            with _naming(upload.name):
                if element.tag == "team":
                    self._add(fumbbl_xml.team_in(element, upload.name))
                elif element.tag == "roster":
                    self.price_lists.append(fumbbl_xml.roster_in(element, upload.name))
                else:
                    raise RuleError("not_a_team", _("it is neither a FUMBBL team nor a FUMBBL roster."))
            self.check_count(upload)

    def read_sheets(self, upload: Upload, columns: Mapping[str, str]) -> None:
        grids = read_grids(upload, MAX_ROWS)
        if any(len(cells) > MAX_COLUMNS for grid in grids for _line, cells in grid.rows):
            raise upload.refusal(
                "too_large", _("it has more than {limit} columns.").format(limit=MAX_COLUMNS)
            )
        others = [grid for grid in grids if not read_sheet(grid, upload.name, columns, self.found)]
        if len(others) == len(grids):
            cause = _(
                "no row has the headings of a roster: Position, and one such as Name, Number or Skills."
            )
            raise upload.refusal("no_headings", cause)
        note = _("{file}: the sheet {sheet} has no table of players, and was left out.")
        if others:
            note += " " + _("For results, import the file again as Results.")
        self.found.notes += [note.format(file=upload.name, sheet=grid.name) for grid in others]


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(error.code, f"{source}: {error.message}", "files") from error


def _tidy(team: WrittenTeam) -> None:
    """After this no list is endless, and every word is one short line."""

    def word(text: str) -> str:
        return one_line(text[:400])[:MAX_WORD]

    if len(team.players) > MAX_PLAYERS:
        message = _("{source}: a team has more than {limit} players. Is its Team column missing?")
        raise RuleError("too_large", message.format(source=team.source, limit=MAX_PLAYERS), "files")
    team.race, team.affiliations = word(team.race), team.affiliations[:MAX_MARKS]
    team.notes = [one_line(each[:300]).encode(errors="replace").decode() for each in team.notes[:MAX_MARKS]]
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
