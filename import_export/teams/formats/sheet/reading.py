"""Teams from a spreadsheet with a row for each player, or for each player and skill."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import PurePath
from typing import TypeVar
from unicodedata import normalize

from import_export.files.cells import UNSAVED_FORMULA, Grid, cell, column_letters
from import_export.teams.formats.sheet import cells as typed
from import_export.teams.formats.sheet.columns import DEEDS, OF_A_TEAM, STATS, meaning
from import_export.teams.formats.sheet.labels import Labelled
from import_export.teams.formats.sheet.layout import Table, tables_in
from import_export.teams.formats.written import (
    MAX_MARKS,
    MAX_PLAYERS,
    MAX_TEAMS,
    FoundTeams,
    UnknownColumn,
    WrittenPlayer,
    WrittenSkill,
    WrittenTeam,
)
from rulebook.schema.references import STAFF
from rulebook.text import _, listing, plain

Value = TypeVar("Value")
_TEXTS = {"team": "name", "race": "race", "coach": "coach"}
_SPP = ("spp", "spp_unspent", "spp_earned", "spp_spent")
#: What cannot be read in these columns holds nothing up.
_ONLY_COMPARED = {*STATS, "starting_skills", "value", "team_value", "current_value"}
_SAMPLE_SIZE = 20
_RANDOM = re.compile(
    r"\s*[(\[](r|random|rnd|rand|al[ée]atoire|zuf[äa]llig|aleatori[ao]|tilfeldig)[)\]]", re.I
)
_GONE = (
    "dead died killed rip fired sacked released sold left retired mort renvoye licencie tot entlassen"
    " muerto despedido død sparket"
)
_FIT = "active ok fit ready alive healthy actif aktiv activo klar"
#: These mean yes in a column of ticks. Anywhere else they are nothing.
_BULLETS = {*"*•●■★"}
_JOURNEYMAN = re.compile(r"\(?\b(journey(?:wo)?m[ae]n|journalier)\b\)?", re.I)
_UNNAMED_SHEET = re.compile(r"(sheet|feuille?|tabelle|hoja|ark|blatt|rosters?|team|players|data)?\d*")


@dataclass
class _Gathered:
    team: WrittenTeam
    #: This holds each of the team's details, as it was first read.
    details: dict[str, object] = field(default_factory=dict)
    players: dict[tuple[object, ...], WrittenPlayer] = field(default_factory=dict)


def read_sheet(grid: Grid, file_name: str, chosen: Mapping[str, str], found_teams: FoundTeams) -> None:
    where = _("{file}, sheet {sheet}").format(file=file_name, sheet=grid.name) if grid.name else file_name
    tables = tables_in(grid, chosen)
    for table in tables:
        sheet_name = "" if _UNNAMED_SHEET.fullmatch(plain(grid.name)) else grid.name
        stand_in = (table.title if len(tables) > 1 else sheet_name or table.title) or PurePath(file_name).stem
        _TableReader(table, where, stand_in, found_teams).read()


class _TableReader:
    def __init__(self, table: Table, where: str, stand_in: str, found_teams: FoundTeams) -> None:
        self.table, self.where, self.stand_in, self.found = table, where, stand_in, found_teams
        self.teams: dict[str, _Gathered] = {}
        self.team_columns = [key for key in table.places if key in OF_A_TEAM]
        self.identity = [key for key in ("team_id", "team", "coach") if key in table.places][:1]

    def read(self) -> None:
        table, current = self.table, None
        for line, written in table.rows:
            cells = self._without_errors(line, written)
            key = normalize("NFC", table.get(cells, self.identity[0]).casefold()) if self.identity else ""
            if self.identity == ["coach"] and key:
                key += "/" + plain(table.get(cells, "race"))
            # A merged cell, or a name that is written once, covers the rows below it.
            if key or current is None:
                current = self.teams.get(key) or self._start(key, line)
            if len(self.found.teams) > MAX_TEAMS or len(current.team.players) > MAX_PLAYERS:
                # The caller refuses the file.
                return
            for column in self.team_columns:
                heading = table.headings[table.places[column][0]]
                self._detail(current, Labelled(line, column, heading, table.get(cells, column)))
            self._row(current, line, cells)
        # A lone line in the Team column that no player follows is a footnote.
        first = len(self.found.teams) - len(self.teams)
        self.teams = {
            key: each for key, each in self.teams.items() if each.team.players or len(each.details) > 1
        }
        self.found.teams[first:] = [each.team for each in self.teams.values()]
        for gathered in self.teams.values():
            self._finish(gathered)
        self._note_what_was_left()

    def _without_errors(self, line: int, cells: list[str]) -> list[str]:
        if not any(map(typed.is_error, cells)):
            return cells
        table = self.table
        # A template's formulas fail in the rows that no player fills.
        if table.get(cells, "position") or table.get(cells, "name"):
            for key, places in table.places.items():
                for place in places:
                    self._check_formula(Labelled(line, key, table.headings[place], cell(cells, place)))
        return ["" if typed.is_error(text) else text for text in cells]

    def _check_formula(self, given: Labelled) -> None:
        if given.key in _ONLY_COMPARED or not typed.is_error(given.value):
            return
        message = (
            _("{place}: {label} is a formula with no saved value. Open the file and save it again.")
            if given.value == UNSAVED_FORMULA
            else _("{place}: {label} is the spreadsheet's error {error}.")
        )
        words = {"place": self._place(given.line), "label": given.label[:40], "error": given.value[:20]}
        self.found.problems.append(message.format(**words))

    def _note_what_was_left(self) -> None:
        table = self.table
        if table.unread:
            note = _(
                "{file}: these rows are neither a player nor a team's detail, and were left out: {rows}."
            )
            self.found.notes.append(note.format(file=self.where, rows=listing(table.unread[:50])))
        single = table.places.keys() - {"skills", "starting_skills", "injuries", "value"}
        for place in sorted(place for key in single for place in table.places[key][1:])[:20]:
            if any(cell(cells, place) for _line, cells in table.rows):
                note = _("{file}: column {letter} ({heading}) repeats an earlier one, and was left out.")
                words = {"letter": column_letters(place), "heading": table.headings[place]}
                self.found.notes.append(note.format(file=self.where, **words))
        beside = table.places.keys() | {each.key for each in table.labelled}
        for place in table.unknown_places():
            filled = filter(None, (cell(cells, place) for _line, cells in table.rows))
            if sample := list(islice(filled, _SAMPLE_SIZE)):
                self.found.unknown_columns.append(UnknownColumn(table.headings[place], sample, beside))

    def _start(self, key: str, line: int) -> _Gathered:
        self.teams[key] = _Gathered(WrittenTeam(self._place(line), stand_in_name=self.stand_in))
        self.found.teams.append(self.teams[key].team)
        return self.teams[key]

    def _finish(self, gathered: _Gathered) -> None:
        team, own = gathered.team, set(gathered.details)
        for each in self.table.labelled:
            # Above many teams, a label may give what they share, but a sum of gold is no one's.
            if each.key not in own and (len(self.teams) == 1 or each.key in ("race", "coach")):
                self._detail(gathered, each)
        if "team_id" in gathered.details or (self.identity == ["coach"] and len(self.teams) > 1):
            team.stand_in_name = f"{team.race} {gathered.details.get('team_id') or team.coach}".strip()

    def _place(self, line: int) -> str:
        return _("{file}, row {line}").format(file=self.where, line=line)

    def _typed(self, line: int, heading: str, text: str, read: Callable[[str], Value]) -> Value | None:
        if typed.is_blank(text):
            return None
        try:
            return read(text)
        except ValueError as cause:
            self.found.problems.append(f"{self._place(line)}: {heading[:40]} “{text[:40]}” {cause}.")
            return None

    def _detail(self, gathered: _Gathered, given: Labelled) -> None:
        team, (line, key, label, text) = gathered.team, given
        value: str | int | None = text or None
        if typed.is_error(text):
            self._check_formula(given)
            return
        if key == "affiliations":
            named = [each.rpartition(":")[2] for each in typed.parts(text)]
            team.affiliations = list(dict.fromkeys(team.affiliations + named))[:MAX_MARKS]
            return
        if key in (*STAFF, "fans"):
            value = self._typed(line, label, text, typed.count)
        elif key == "treasury":
            value = self._typed(line, label, text, typed.gold)
        elif key in ("team_value", "current_value"):
            value = _if_readable(text, typed.gold)
        if value is None:
            return
        if key in gathered.details:
            if plain(str(gathered.details[key])) != plain(str(value)):
                message = _("{place}: {label} is “{now}”, but an earlier row gives this team “{before}”.")
                words = {"label": label[:40], "now": text[:60], "before": str(gathered.details[key])[:60]}
                self.found.problems.append(message.format(place=self._place(line), **words))
            return
        gathered.details[key] = value
        if key in STAFF:
            team.staff[key] = int(value)
        elif key != "team_id":
            setattr(team, _TEXTS.get(key, key), value)

    def _row(self, gathered: _Gathered, line: int, cells: list[str]) -> None:
        table, team = self.table, gathered.team
        position, name = table.get(cells, "position"), table.get(cells, "name")
        if (bought := meaning(position)) and bought in OF_A_TEAM:
            after = [text for text in cells[table.places["position"][0] + 1 :] if text]
            self._detail(
                gathered, Labelled(line, bought, position, table.get(cells, "count") or cell(after, 0))
            )
        elif not typed.is_blank(position):
            player = self._player(line, cells)
            copies = self._cell(line, cells, "count", typed.whole)
            if copies != 0 and not _join(gathered, player, table.get(cells, "player_id")):
                room = MAX_PLAYERS + 1 - len(team.players)
                team.players += ([player] + [replace(player, number=None)] * ((copies or 1) - 1))[:room]
        elif skills := self._skills(cells):
            earlier = team.players[-1] if team.players else None
            number = self._cell(line, cells, "number", _shirt)
            if earlier and name in ("", earlier.name) and number in (None, earlier.number):
                earlier.skills += skills
                earlier.injuries += self._listed(cells, "injuries")
            else:
                self._lacks_position(line, name)
        elif not typed.is_blank(name):
            self._lacks_position(line, name)

    def _lacks_position(self, line: int, name: str) -> None:
        message = _("{place}: {player} has no position.")
        self.found.problems.append(message.format(place=self._place(line), player=name[:60] or _("a player")))

    def _cell(self, line: int, cells: list[str], column: str, read: Callable[[str], Value]) -> Value | None:
        if column not in self.table.places:
            return None
        heading = self.table.headings[self.table.places[column][0]]
        return self._typed(line, heading, self.table.get(cells, column), read)

    def _listed(self, cells: list[str], column: str) -> list[str]:
        return [
            item for place in self.table.places.get(column, []) for item in typed.parts(cell(cells, place))
        ]

    def _skills(self, cells: list[str]) -> list[WrittenSkill]:
        return [
            WrittenSkill(_RANDOM.sub("", item), True if _RANDOM.search(item) else None)
            for item in self._listed(cells, "skills")
        ]

    def _player(self, line: int, cells: list[str]) -> WrittenPlayer:
        def get(column: str) -> str:
            return self.table.get(cells, column)

        def ticked(column: str) -> bool:
            is_marked = get(column) in _BULLETS or meaning(get(column)) == column
            return is_marked or bool(self._cell(line, cells, column, typed.switch))

        position = _JOURNEYMAN.sub("", get("position")).strip()
        niggling = (
            1 if meaning(get("niggling")) == "niggling" else self._cell(line, cells, "niggling", typed.count)
        )
        player = WrittenPlayer(
            position=position or "Lineman",
            name=get("name"),
            number=self._cell(line, cells, "number", _shirt),
            skills=self._skills(cells),
            starting_skills=self._listed(cells, "starting_skills"),
            injuries=self._listed(cells, "injuries") + ["NI"] * (niggling or 0),
            misses_next_game=ticked("misses_next_game"),
            retired=ticked("retired"),
            captain=ticked("captain"),
            is_journeyman=position != get("position"),
            seasons=self._cell(line, cells, "seasons", typed.whole) or 0,
            record={key: n for key in DEEDS if (n := self._cell(line, cells, key, _many))},
            # These are only compared with, so what cannot be read holds nothing up.
            stats={key: n for key in STATS if (n := _if_readable(get(key), typed.whole))},
            value=_if_readable(get("value"), typed.gold),
        )
        for key in _SPP:
            setattr(player, key, self._cell(line, cells, key, _many))
        for status in typed.parts(get("status")):
            if plain(status) in _GONE.split():
                player.is_gone = True
            elif _JOURNEYMAN.search(status):
                player.is_journeyman = True
            elif plain(status) not in _FIT.split():
                player.injuries.append(status)
        return player


def _join(gathered: _Gathered, player: WrittenPlayer, player_id: str) -> bool:
    """Add the row's skills to a player who has had a row already, and return whether there was one."""
    key = (player_id, player.number, plain(player.position), player.name.casefold())
    earlier = gathered.players.setdefault(key, player)
    has_more_skills = player.skills and earlier.skills and player.skills != earlier.skills
    if earlier is player or not (
        player_id or ((player.number is not None or player.name) and has_more_skills)
    ):
        return False
    earlier.skills += player.skills
    # Each row may repeat the player's injuries, or list another.
    earlier.injuries += [each for each in player.injuries if each not in earlier.injuries]
    return True


def _shirt(text: str) -> int:
    return typed.whole(text, 999)


def _many(text: str) -> int:
    return typed.whole(text, 9999)


def _if_readable(text: str, read: Callable[[str], int]) -> int | None:
    try:
        return read(text) if text else None
    except ValueError:
        return None
