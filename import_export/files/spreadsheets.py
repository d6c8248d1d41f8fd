"""Any spreadsheet as rows of text: CSV, TSV, xlsx, ods or xls, whatever the file is called."""

from import_export.files import documents, workbooks
from import_export.files.cells import MAX_ROWS, Collector, Grid
from import_export.files.delimited import read_delimited
from import_export.files.uploads import MEGABYTE, Upload
from import_export.files.zips import open_zip
from rulebook.text import _

MAX_UNPACKED = 60 * MEGABYTE


def read_grids(upload: Upload, most_rows: int = MAX_ROWS) -> list[Grid]:
    """Return a grid for each sheet that holds anything. A text file is one sheet, whose name is blank."""
    collector = Collector(upload, most_rows)
    if upload.signature in ("pdf", "rtf") or documents.is_json(upload) or documents.is_xml(upload):
        cause = _("it is {format}, not a spreadsheet. Give a CSV, TSV, xlsx, ods or xls file.")
        format = upload.signature.upper() or ("JSON" if documents.is_json(upload) else _("XML or a web page"))
        raise upload.refusal("not_a_sheet", cause.format(format=format))
    if upload.guessed_encoding:
        read_delimited(upload, collector)
    elif upload.is_zip and "xl/workbook.xml" in open_zip(upload, MAX_UNPACKED).namelist():
        workbooks.read_xlsx(upload, collector)
    else:
        workbooks.read_ods_or_xls(upload, collector)
    if grids := [grid for grid in collector.grids if grid.rows]:
        return grids
    raise upload.refusal("empty_file", _("it is empty."))
