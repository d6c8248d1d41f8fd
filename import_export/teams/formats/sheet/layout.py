"""Finding a sheet's tables of players, and the labelled values above, beside and below them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from import_export.files.cells import Grid, Row, cell
from import_export.files.headings import places_in
from import_export.teams.formats.sheet.cells import is_amount, is_blank, is_error
from import_export.teams.formats.sheet.columns import OF_A_PLAYER, meaning
from import_export.teams.formats.sheet.labels import Labelled, label_of, labelled_in
from rulebook.text import plain

#: A table of standings has a Position too, with a team's columns.
_OF_A_ROSTER = OF_A_PLAYER.keys() - {"position", "games", "touchdown", "casualty", "status"}
#: These head other columns too, such as the type of a match.
_VAGUE = {"type", "typ", "tipo", "role", "rolle"}
_ONLY_OF_A_ROSTER = {"skills", "starting_skills", "injuries", "spp", "spp_unspent", "spp_earned", "ag"}
_FOOTERS = ("total", "subtotal", "sum", "gesamt", "insgesamt", "somme")
#: A column is searched this far down for labels.
_PANEL_HEIGHT = 40


@dataclass
class Table:
    """Holds a sheet's table of players, with the labelled values round it."""

    line: int
    headings: list[str]
    places: dict[str, list[int]]
    #: These are the first column of the labels that stand to its right, and of the table itself.
    end: int
    start: int = 0
    rows: list[Row] = field(default_factory=list)
    labelled: list[Labelled] = field(default_factory=list)
    #: This is the text of the nearest line above the table that holds nothing else.
    title: str = ""
    #: These lines are below the headings, and are neither a player nor a label.
    unread: list[int] = field(default_factory=list)

    def get(self, cells: list[str], column: str) -> str:
        return cell(cells, self.places[column][0]) if column in self.places else ""

    def unknown_places(self) -> list[int]:
        known = {place for places in self.places.values() for place in places}
        named = range(self.start, min(self.end, len(self.headings)))
        return [place for place in named if place not in known and plain(self.headings[place])]


def header_indexes(rows: list[Row], chosen: Mapping[str, str]) -> Iterator[int]:
    """Yield the index of each row that heads a table of players.

    `chosen` gives the column of a heading that the commissioner has explained.
    """
    for index, (_line, cells) in enumerate(rows):
        if len(cells) > 1 and any(_column(text, chosen) == "position" for text in cells):
            places = places_in(cells, lambda text: _column(text, chosen))
            below = [cell(row, places["position"][0]) for _line, row in rows[index + 1 : index + 6]]
            is_ranking = any(below) and not any(text[:1].isalpha() for text in below)
            if plain(cells[places["position"][0]]) in _VAGUE:
                fits = bool(places.keys() & _ONLY_OF_A_ROSTER)
            else:
                fits = bool(places.keys() & _OF_A_ROSTER) or {"team", "race"} <= places.keys()
            if fits and not is_ranking:
                yield index


def _column(heading: str, chosen: Mapping[str, str]) -> str | None:
    return meaning(heading) or (chosen.get(plain(heading)) if chosen and heading else None)


def tables_in(grid: Grid, chosen: Mapping[str, str]) -> list[Table]:
    starts = list(header_indexes(grid.rows, chosen))
    tables: list[Table] = []
    above = grid.rows[: starts[0]] if starts else []
    opening = {each.key for each in labelled_in(above)}
    for start, stop in pairwise([*starts, len(grid.rows)]):
        rows = grid.rows[start:stop]
        table = _table(rows, chosen)
        table.labelled, table.title = list(labelled_in(above)), _title(above)
        outside = _sort_rows(table, rows)
        above = []
        if stop < len(grid.rows):
            outside, above = _split_gap(table, outside, opening)
        table.labelled += labelled_in(outside)
        read = {line for line, _cells in table.rows} | {each.line for each in table.labelled} | {table.line}
        table.unread = [line for line, cells in outside if line not in read and not any(map(label_of, cells))]
        if tables and table.headings == tables[-1].headings and not table.labelled and not table.title:
            # The headings again, as at the top of a printed page.
            tables[-1].rows += table.rows
            tables[-1].unread += table.unread
        else:
            tables.append(table)
    return tables


def _table(rows: list[Row], chosen: Mapping[str, str]) -> Table:
    line, headings = rows[0]
    places = places_in(headings, lambda text: _column(text, chosen))
    own = [place for key in places.keys() & OF_A_PLAYER.keys() for place in places[key]]
    position, top = places["position"][0], [cells for _line, cells in rows[:_PANEL_HEIGHT]]

    def is_panel(place: int) -> bool:
        labels = [found[0] for cells in top if (found := label_of(cell(cells, place)))]
        is_lone = len(labels) == 1 and (not cell(headings, place) or cell(headings, place).endswith(":"))
        beside_players = any(
            label_of(cell(cells, place)) and any(map(str.isalpha, cell(cells, position))) for cells in top
        )
        is_a_column = meaning(cell(headings, place)) in OF_A_PLAYER.keys() - {"name"} or place == position
        # A column of teams, of which one is called Gold, is no panel.
        filled = sum(bool(cell(cells, place)) for cells in top)
        is_mostly_labels = len(set(labels)) > 1 and len(set(labels)) * 3 > filled
        return not is_a_column and beside_players and (is_mostly_labels or is_lone)

    width = max(map(len, top))
    end = next((place for place in range(position + 1, width) if place not in own and is_panel(place)), None)
    left = [place for place in range(position - 1) if place not in own and is_panel(place)]
    start = left[-1] + 2 if left else 0
    end = 10**6 if end is None else end
    inside = {key: kept for key, all_ in places.items() if (kept := [p for p in all_ if start <= p < end])}
    _settle_meanings(inside, headings)
    return Table(line, headings, inside, end, start)


def _settle_meanings(places: dict[str, list[int]], headings: list[str]) -> None:
    # A skill's name, in a table that was joined from players and skills.
    if "skills" not in places and places.get("skill_id", [-9])[0] + 1 in places.get("name", []):
        places["skills"] = [places["name"].pop(places["name"].index(places["skill_id"][0] + 1))]
    # In French, CP is the passing ability. It stands before the armour.
    if "pa" not in places and places.get("av", [-9])[0] - 1 in places.get("completion", [])[:1]:
        places["pa"] = [places["completion"].pop(0)]
    # The hiring fee, and then the value.
    if "value" in places:
        places["value"].reverse()
    for key in [key for key, found in places.items() if not found]:
        del places[key]


def _sort_rows(table: Table, rows: list[Row]) -> list[Row]:
    """Give the table its rows, and return what is left over in its own columns."""
    outside = []
    for line, cells in rows:
        stop = min(table.end, len(cells))
        within = [""] * table.start + cells[table.start : stop]
        if line != table.line and any(within) and not _is_players(table, within):
            outside.append((line, cells))
            continue
        if line != table.line and any(within):
            table.rows.append((line, within))
        if any(around := cells[: table.start] + [""] * (stop - table.start) + cells[stop:]):
            outside.append((line, around))
    return outside


def _is_players(table: Table, cells: list[str]) -> bool:
    filled = [(place, text) for place, text in enumerate(cells) if text]
    (place, first), position = filled[0], table.get(cells, "position")
    if is_error(position):
        return True
    has_position = any(map(str.isalpha, position)) and not is_amount(position)
    if len(filled) == 1 and not has_position:
        # One more skill of the player above, or the name of the team below.
        alone = [each for key in ("skills", "team") for each in table.places.get(key, [])]
        return place in alone and not (":" in first and label_of(first))
    if all(is_blank(text) for _place, text in filled):
        return False
    if plain(position).startswith(_FOOTERS) or (not has_position and plain(first).startswith(_FOOTERS)):
        return False
    if table.places.keys() & {"team", "team_id"} and has_position and len(filled) > 2:
        return True
    if label_of(first):
        # A player may be called Coach.
        is_name = place in table.places.get("name", []) and not first.endswith(":")
        return (
            is_name
            and has_position
            and not label_of(position)
            and meaning(first) not in ("team", "race", "coach")
        )
    if label_of(position):
        return bool(table.get(cells, "count"))
    if len(filled) == 2 and table.get(cells, "number").replace(" ", "").rstrip(":").isalpha():
        # A label of the sheet's own, such as Sponsor.
        return False
    return has_position or not (is_amount(position) or any(label_of(text) for _place, text in filled[1:]))


def _split_gap(table: Table, outside: list[Row], opening: set[str]) -> tuple[list[Row], list[Row]]:
    """Split the rows between two tables.

    Between two tables, the next one's part starts with a title or a label like those above the first.
    """
    last = table.rows[-1][0] if table.rows else table.line
    for index, (line, cells) in enumerate(outside):
        found = {each.key for each in labelled_in([(line, cells)])}
        if line > last and (found & opening or (not found and _title([(line, cells)]))):
            return outside[:index], outside[index:]
    return outside, []


def _title(rows: list[Row]) -> str:
    lone = [texts[0] for _line, cells in rows if len(texts := [text for text in cells if text]) == 1]
    return next((text for text in reversed(lone) if not label_of(text) and not text.isdigit()), "")
