"""The sheets of a file that hold teams."""

from collections.abc import Mapping, Sequence

from import_export.files.headings import MOST_TITLES
from import_export.files.spreadsheets import read_grids
from import_export.files.uploads import Upload
from import_export.teams.formats.sheet.layout import header_indexes
from import_export.teams.formats.sheet.reading import read_sheet
from import_export.teams.formats.written import FoundTeams
from rulebook.errors import RuleError
from rulebook.text import _

MAX_ROWS = 50_000
MAX_COLUMNS = 500


def has_a_roster(upload: Upload) -> bool:
    try:
        grids = read_grids(upload)
    except RuleError:
        return False
    return any(next(header_indexes(grid.rows[: MOST_TITLES + 6], {}), None) is not None for grid in grids)


def read_workbook(
    upload: Upload, columns: Mapping[str, str], unhidden: Sequence[str], found_teams: FoundTeams
) -> None:
    grids = read_grids(upload, MAX_ROWS)
    if any(len(cells) > MAX_COLUMNS for grid in grids for _line, cells in grid.rows):
        raise upload.refusal("too_large", _("it has more than {limit} columns.").format(limit=MAX_COLUMNS))
    others = []
    for grid in grids:
        if next(header_indexes(grid.rows, columns), None) is None:
            others.append(grid)
        elif grid.is_hidden and grid.name not in unhidden:
            found_teams.hidden_sheets.append(grid.name)
        else:
            read_sheet(grid, upload.name, columns, found_teams)
    if len(others) == len(grids):
        cause = _("no row has the headings of a roster: Position, and one such as Name, Number or Skills.")
        raise upload.refusal("no_headings", cause)
    note = _(
        "{file}: the sheet {sheet} has no table of players, and was left out. For results, import the file "
        "again as Results."
    )
    found_teams.notes += [note.format(file=upload.name, sheet=grid.name) for grid in others]
