"""Cutting a sheet into its tables, which may stand below one another or side by side."""

from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise, takewhile

from import_export.files.cells import Grid, Row, cell, whole_number
from import_export.files.headings import MOST_TITLES
from import_export.results.formats.sheet import columns, values
from import_export.results.formats.sheet.words import heading, round_in

#: This many rows are looked at to tell what a column holds.
SAMPLE = 60
MAX_COLUMNS = 200
#: A row of names such as "Team 1" and "Coach 2" is no heading without one of these.
_TELLING = {"td", "result", "standing", "race", "scorings", "date"}


@dataclass
class Section:
    """Holds one of the tables on a sheet."""

    line: int
    #: These are blank where the table has none.
    headings: list[str]
    rows: list[Row]
    #: These rows hold a title just above the headings.
    titles: list[Row] = field(default_factory=list)

    @property
    def sample(self) -> list[list[str]]:
        return [cells for _line, cells in self.rows[:SAMPLE] if not is_title(cells)]

    @property
    def subjects(self) -> list[str]:
        return [each.subject if (each := heading(text)) else "" for text in self.headings]


def is_title(cells: list[str]) -> bool:
    """Return whether the row is a title.

    That is one cell, or one such as "Round 3" with a date, a remark or the next round beside it.
    """
    if len(cells) - cells.count("") > 4:
        return False
    filled = [text for text in cells if text]
    if len(filled) == 2 and filled[1][0].isdigit():
        filled.pop()
        return round_in(filled[0]) is not None
    return len(filled) == 1 or all(round_in(text) is not None for text in filled)


def sections(grid: Grid) -> list[Section]:
    """Cut a sheet into its tables."""
    rows = [
        (line, cells[:MAX_COLUMNS]) if len(cells) > MAX_COLUMNS else (line, cells)
        for line, cells in grid.rows
    ]
    if not (rows := [row for row in rows if any(row[1])]):
        return []
    return [section for strip in _strips(rows) for section in _sections(strip)]


def _strips(rows: list[Row]) -> list[list[Row]]:
    """Cut the sheet from top to bottom, if one table's headings stand beside another's games."""
    top = next((cells for _line, cells in rows[: MOST_TITLES + 1] if _is_header(cells, False)), [])
    known = [place for place, text in enumerate(top) if heading(text)]
    if not known:
        return [rows]
    own = top[known[0] : known[0] + 3]
    found = [
        (place, cells)
        for _line, cells in rows
        if own[0] in cells
        for place in range(len(cells))
        if cells[place : place + 3] == own
    ]
    places = sorted({place for place, _cells in found})
    is_narrow = any(right - left < 3 for left, right in pairwise(places))
    if len(places) < 2 or is_narrow or not any(_looks_like_a_game(cells) for _place, cells in found):
        return [rows]
    edges = [place - places[0] for place in places]
    return [_cut(rows, start, end) for start, end in pairwise([*edges, MAX_COLUMNS])]


def _cut(rows: list[Row], start: int, end: int, shared: int = 0) -> list[Row]:
    """Return one table's cells, after the first `shared` columns, which belong to every table."""
    return [
        (line, cells[:shared] + cells[start:end])
        for line, cells in rows
        if any(cells[start:end]) or (not any(cells[shared:]) and not any(map(_is_figure, cells)))
    ]


def _sections(rows: list[Row]) -> list[Section]:
    starts = [index for index, (_line, cells) in enumerate(rows) if _is_header(cells, index <= MOST_TITLES)]
    above = rows[: starts[0]] if starts else rows
    has_table_above = not starts or sum(_looks_like_a_game(cells) for _line, cells in above) > 0
    found = [_without_known_headings(above)] if has_table_above else []
    for start, end in pairwise([*starts, len(rows)]):
        line, headings = rows[start]
        section = Section(line, headings, rows[start + 1 : end])
        before = found[-1].rows if found else above
        if before and (joined := _under_groups(before[-1][1], headings)):
            section.headings = joined
            before.pop()
        elif section.rows and (joined := _under_groups(headings, section.rows[0][1])):
            section.headings = joined
            del section.rows[0]
        is_above = partial(_is_title_above, _side_by_side_starts(section))
        if not found:
            section.titles = [row for row in above if is_above(row[1])]
        while found and before and is_above(before[-1][1]) and len(section.titles) < 5:
            section.titles.insert(0, before.pop())
        found.append(section)
    return [_joined_in_pairs(block) for section in found for block in _side_by_side(section)]


def _is_figure(text: str) -> bool:
    return text[:1].isdigit() and (whole_number(text) is not None or bool(values.PAIR.fullmatch(text)))


def _looks_like_a_game(cells: list[str]) -> bool:
    scores = sum(2 if values.PAIR.fullmatch(text) else _is_figure(text) and len(text) < 3 for text in cells)
    return scores >= 2 and sum(any(map(str.isalpha, text)) for text in cells) >= 2


def _is_header(cells: list[str], is_near_the_top: bool) -> bool:
    if not is_near_the_top and any(map(_is_figure, cells)):
        return False
    subjects = [each.subject for text in cells if text and (each := heading(text))]
    if any(map(_is_figure, cells)):
        return len(subjects) >= 4 and "td" in subjects
    return len(subjects) >= 2 and not _TELLING.isdisjoint(subjects)


def _without_known_headings(rows: list[Row]) -> Section:
    """Make a section of rows with no known heading.

    Its headings are the last wide row of words before the first row of figures, if there is one.
    """
    wide = [index for index, (_line, cells) in enumerate(rows[: MOST_TITLES + 2]) if not is_title(cells)]
    first = next((index for index in wide if _looks_like_a_game(rows[index][1])), None)
    worded = [i for i in wide if (first is None or i < first) and not any(map(_is_figure, rows[i][1]))]
    if not worded:
        return Section(rows[0][0], [], rows)
    index = max(worded, key=lambda each: len(rows[each][1]) - rows[each][1].count(""))
    return Section(*rows[index], rows[index + 1 :], [row for row in rows[:index] if is_title(row[1])])


def _under_groups(upper: list[str], lower: list[str]) -> list[str] | None:
    """Join two rows of headings as one: "Home" over "Team" and "TD", or "TD" over "Home" and "Away"."""
    if any(map(_is_figure, upper + lower)) or not ("" in upper or len(upper) < len(lower)):
        return None
    joined, group, gained = [], "", 0
    for place in range(max(len(upper), len(lower))):
        over, under = cell(upper, place), cell(lower, place)
        group = over or (group if under else "")
        both = heading(f"{group} {under}") if group and under else None
        is_sided = bool(both and both.side)
        gained += is_sided
        joined.append(f"{group} {under}" if is_sided else under or over)
    is_whole = gained >= 2 and not columns.missing(columns.guess(joined, []))
    return joined if is_whole else None


def _is_title_above(starts: list[int], cells: list[str]) -> bool:
    """Return whether the row has a title for each of the tables that stand side by side below it."""
    blocks = (cells[start:end] for start, end in pairwise([0, *starts[1:], len(cells)]))
    return is_title(cells) or (bool(starts) and all(is_title(each) for each in blocks if any(each)))


def _side_by_side_starts(section: Section) -> list[int]:
    return _round_starts(section) or _repeat_starts(section) or _league_table_start(section)


def _side_by_side(section: Section) -> list[Section]:
    starts = _side_by_side_starts(section)
    if not starts:
        return [section]
    shared = _shared_columns(section) if _repeat_starts(section) else 0
    return [
        _block(section, start, end, shared) for start, end in pairwise([shared, *starts[1:], MAX_COLUMNS])
    ]


def _shared_columns(section: Section) -> int:
    """Return how many columns at the left, such as one for the round, are there only once."""
    subjects = section.subjects
    once = [each for each in ("season", "round", "date") if subjects.count(each) == 1]
    return len(list(takewhile(once.__contains__, subjects)))


def _round_starts(section: Section) -> list[int]:
    """Return the columns where the headings hold titles, such as "Round 1", each with scores after it."""
    starts = [place for place, text in enumerate(section.headings) if round_in(text) is not None]
    return starts if starts and "td" in section.subjects[starts[-1] :] else []


def _repeat_starts(section: Section) -> list[int]:
    """Return the columns where the same headings come again, with two teams each time."""
    known = [(place, each) for place, text in enumerate(section.headings) if (each := heading(text))]
    known = known[_shared_columns(section) :]
    tables = max(map(section.subjects.count, ("team", "coach"))) // 2
    meanings = [each for _place, each in known]
    if tables < 2 or meanings != meanings[: len(known) // tables] * tables:
        return []
    size = len(known) // tables
    # Each table has as many columns before its first known heading as the first has.
    before = known[0][0] - _shared_columns(section)
    return [0] + [max(known[at][0] - before, known[at - 1][0] + 1) for at in range(size, len(known), size)]


def _league_table_start(section: Section) -> list[int]:
    """Return the column where a league table stands to the right of the games, past an empty column."""
    subjects = section.subjects
    for place in range(len(subjects) if "standing" in subjects else 0):
        has_table = "standing" in subjects[place:] and not {"team", "coach"}.isdisjoint(subjects[place:])
        is_gap = has_table and not section.headings[place] and not any(cell(c, place) for c in section.sample)
        if is_gap and not columns.missing(columns.guess(section.headings[:place], section.sample)):
            return [0, place]
    return []


def _block(section: Section, start: int, end: int, shared: int) -> Section:
    cut = partial(_cut, start=start, end=end, shared=shared)
    headings = section.headings[:shared] + section.headings[start:end]
    titles = [(section.line, [text]) for text in headings if round_in(text) is not None]
    headings = ["" if round_in(text) is not None else text for text in headings]
    return Section(section.line, headings, cut(section.rows), cut(section.titles) + titles)


def _joined_in_pairs(section: Section) -> Section:
    """Turn a table with a row for each side into one with a row for each game."""
    subjects, rows = section.subjects, [row for row in section.rows if not is_title(row[1])]
    is_one_side = subjects.count("td") == 1 and 1 in (subjects.count("team"), subjects.count("coach"))
    if (
        not is_one_side
        or max(map(subjects.count, ("team", "coach"))) > 1
        or not _come_in_pairs(rows, subjects)
    ):
        return section
    width = len(section.headings)
    games = [
        (line, [cell(cells, place) for cells in (first, second) for place in range(width)])
        for (line, first), (_next, second) in zip(rows[::2], rows[1::2], strict=True)
    ]
    # A heading that is not known may be one of a league's own counters.
    of_a_side = ("team", "coach", "race", "td", "cas", "tv", "conceded", "forfeited", "bonus", "")
    seconds = [
        text if subject in of_a_side else "" for text, subject in zip(section.headings, subjects, strict=True)
    ]
    titles = [row for row in section.rows if is_title(row[1])]
    return replace(section, headings=section.headings + seconds, rows=sorted(games + titles))


def _come_in_pairs(rows: list[Row], subjects: list[str]) -> bool:
    """Return whether each two rows are one game.

    It takes a column that names each game, or an empty row after each. A league table has neither.
    """
    if len(rows) % 2 or not rows:
        return False
    lines = [line for line, _cells in rows]
    if len(rows) > 2 and all((b - a == 1) == (i % 2 == 0) for i, (a, b) in enumerate(pairwise(lines))):
        return True
    for place in (place for place, subject in enumerate(subjects) if subject in ("", "pairing")):
        firsts, seconds = ([cell(cells, place) for _line, cells in rows[half::2]] for half in (0, 1))
        if all(firsts) and (
            not any(seconds) or (firsts == seconds and all(a != b for a, b in pairwise(firsts)))
        ):
            return True
    return False
