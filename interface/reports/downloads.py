"""Files to download: their names and headers, and rows as CSV or as a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from interface.reports.columns import looks_like_a_formula, sortable_text

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "xml": "application/xml; charset=utf-8",
}
LONGEST_NAME = 120
LONGEST_SHEET_NAME = 31
WIDEST_COLUMN = 45
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_text(text: str) -> str:
    """Replace the characters that XML 1.0 cannot hold, even escaped, with spaces."""
    return _NOT_IN_XML.sub(" ", text)


def attachment(content: bytes, extension: str, *subjects: str, kind: str = "") -> HttpResponse:
    """Return a download whose file name has only ASCII letters, digits and hyphens."""
    stem = slugify(sortable_text(" ".join(subjects)))[:LONGEST_NAME]
    name = slugify(f"{stem} {kind}") or "table"
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")}
    return HttpResponse(content, content_type=CONTENT_TYPES[extension], headers=headers)


def csv_file(rows: Iterable[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig", "replace")


@dataclass(frozen=True)
class Heading:
    label: str
    #: This says how a spreadsheet shows the column's numbers, such as 0.0%.
    number_format: str = ""


def workbook(title: str, headings: Sequence[Heading], rows: Sequence[Sequence[Any]]) -> bytes:
    """Return a workbook of one sheet.

    Text is never a formula or an error code, and numbers and dates keep their types.
    """
    # Imported here, because it takes a moment and few requests need it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    name = re.sub(r"[\s\[\]:*?/\\']+", " ", xml_text(title))[:LONGEST_SHEET_NAME].strip()
    sheet = book.create_sheet(name or None)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{len(rows) + 1}"
    for place, heading in enumerate(headings):
        longest = max((len(str(row[place])) for row in rows if not isinstance(row[place], float)), default=0)
        # A heading needs room for its filter's button.
        width = min(max(longest + 2, len(heading.label) + 4), WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(place + 1)].width = width

    def cell(value: Any, number_format: str = "") -> Any:
        made = WriteOnlyCell(sheet, xml_text(value) if isinstance(value, str) else value)
        if isinstance(value, str):
            made.data_type = "s"
            if looks_like_a_formula(value):
                # Keeps it text when someone edits the cell.
                made.quotePrefix = True
        elif number_format:
            made.number_format = number_format
        return made

    top = [cell(heading.label) for heading in headings]
    for each in top:
        each.font = Font(bold=True)
    sheet.append(top)
    formats = [heading.number_format for heading in headings]
    for row in rows:
        sheet.append(
            [None if pair[0] in (None, "") else cell(*pair) for pair in zip(row, formats, strict=True)]
        )
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
