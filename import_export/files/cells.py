"""Rows of text cells, and the limits on how many a file may hold."""

import re
from dataclasses import dataclass, field
from datetime import datetime, time

from import_export.files.uploads import Upload
from rulebook.errors import RuleError
from rulebook.text import _

#: This limit is for all the sheets of a file together. Empty rows do not count.
MAX_ROWS = 100_000
#: The limits on cells, on text and on empty rows grow with that on rows.
LINES_A_ROW = 40
CELLS_A_ROW = 20
BYTES_A_ROW = 200
MAX_SHEETS = 500
MAX_CELL_LENGTH = 32_767
#: This stands for a formula that was saved without its value. It looks like a spreadsheet's own errors.
UNSAVED_FORMULA = "#FORMULA!"

#: A row is the number of the line or row, from 1, and its cells up to the last that holds anything.
Row = tuple[int, list[str]]

_WHOLE = re.compile(r"([-+]?\d{1,15})(?:[.,]00?)?")
_EXPONENT = re.compile(r"-?\d([.,]\d{1,14})?[eE]\+0?\d")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff]")
#: This matches the guards that keep a spreadsheet from taking text for a formula.
_GUARDED = re.compile(r"""'([=+\-@].*)|="([^"]*)\"""", re.S)


@dataclass
class Grid:
    """Holds one sheet of a spreadsheet as rows of text."""

    name: str
    #: Empty rows are left out. A date cell is 2026-03-31 or 2026-03-31 19:30:00, and a time is 02:01:00.
    rows: list[Row] = field(default_factory=list)
    is_text: bool = False
    is_hidden: bool = False
    #: The lines then differ in their number of cells, so a separator inside a name may have shifted some.
    is_ragged: bool = False


def cell(cells: list[str], place: int | None) -> str:
    """Return a cell's text, or "" if there is no such column or the row ends before it."""
    return cells[place] if place is not None and place < len(cells) else ""


def whole_number(text: str) -> int | None:
    """Read a whole number, also from 2.0 and 2,00, but not from 1.000, which may be one or a thousand."""
    parts = _WHOLE.fullmatch(text.replace("−", "-"))
    if not parts and _EXPONENT.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return int(parts[1]) if parts else None


def column_letters(place: int) -> str:
    """Name a column as a spreadsheet does, with A for 0."""
    before, last = divmod(place, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def text_of(value: object) -> str:
    """Return a workbook's value as a CSV file would have it."""
    if isinstance(value, float):
        # Spreadsheets show 15 digits, which hides the error of a sum of fractions.
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
    if isinstance(value, bool):
        return str(value).upper()
    return "" if value is None else str(value)


class Collector:
    """Takes a file's rows as they are read, and refuses the file as soon as it passes a limit."""

    def __init__(self, upload: Upload, most_rows: int) -> None:
        self.upload = upload
        self.grids: list[Grid] = []
        self.most_rows, self.most_cells = most_rows, most_rows * CELLS_A_ROW
        self._lines = self._rows = self._cells = 0
        # Most cells repeat another, and are cleaned and kept once.
        self._cleaned: dict[str, str] = {}

    def start_sheet(self, name: str, is_hidden: bool = False) -> None:
        if len(self.grids) == MAX_SHEETS:
            raise self.too_large(_("it has more than {limit} sheets."), MAX_SHEETS)
        self.grids.append(Grid(self._clean(name), is_hidden=is_hidden))

    def add(self, number: int, raw: list[str]) -> None:
        self._lines += 1
        if self._lines > LINES_A_ROW * self.most_rows:
            raise self.too_many_rows()
        if not any(raw):
            return
        known = self._cleaned
        cells = [known[text] if text in known else self._clean(text) for text in raw]
        while cells and not cells[-1]:
            cells.pop()
        self._rows += bool(cells)
        self._cells += len(cells)
        if self._rows > self.most_rows:
            raise self.too_many_rows()
        if self._cells > self.most_cells:
            raise self.too_many_cells()
        if cells:
            self.grids[-1].rows.append((number, cells))

    def too_many_rows(self) -> RuleError:
        return self.too_large(_("it has more than {limit} rows."), self.most_rows)

    def too_many_cells(self) -> RuleError:
        return self.too_large(_("it has more than {limit} cells."), self.most_cells)

    def too_long(self) -> RuleError:
        return self.too_large(_("a cell holds more than {limit} characters."), MAX_CELL_LENGTH)

    def too_large(self, cause: str, limit: int) -> RuleError:
        return self.upload.refusal("too_large", cause.format(limit=f"{limit:,}"))

    def _clean(self, raw: str) -> str:
        if len(raw) > MAX_CELL_LENGTH:
            raise self.too_long()
        text = _INVISIBLE.sub("", raw).strip()
        if guarded := _GUARDED.fullmatch(text):
            text = (guarded[1] or guarded[2]).strip()
        self._cleaned[raw] = text
        return text
