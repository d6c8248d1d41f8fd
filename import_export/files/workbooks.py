"""Workbooks: xlsx through openpyxl, which streams, and ods and xls through calamine."""

import io
import pickle
import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from import_export.files.cells import UNSAVED_FORMULA, Collector, text_of
from import_export.files.uploads import Upload
from rulebook.errors import RuleError
from rulebook.text import _


def read_xlsx(upload: Upload, collector: Collector) -> None:
    try:
        # It warns of each feature that it leaves out, such as data validation.
        with warnings.catch_warnings(action="ignore"):
            for name, is_hidden, rows in _xlsx_sheets(upload):
                collector.start_sheet(name, is_hidden)
                for number, texts in enumerate(rows, start=1):
                    collector.add(number, texts)
    except RuleError:
        raise
    except Exception as error:
        # What openpyxl raises for a broken file is whatever went wrong first.
        raise upload.refusal("damaged_file", _("it is damaged or cut short.")) from error


def _xlsx_sheets(upload: Upload) -> Iterator[tuple[str, bool, Iterator[list[str]]]]:
    """Yield each sheet's name, whether it is hidden, and its rows.

    A workbook gives either its formulas or their saved values, so it is opened both ways.
    """
    # It is slow to load, and a CSV file does not need it.
    from openpyxl import load_workbook

    with_formulas, with_values = (
        load_workbook(io.BytesIO(upload.content), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (False, True)
    )
    for sheet in with_values.worksheets:
        rows = zip(_rows(sheet), _rows(with_formulas[sheet.title]), strict=True)
        yield sheet.title, sheet.sheet_state != "visible", (list(map(_text, *pair)) for pair in rows)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    # Otherwise one far-away cell pads every row out to its column.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _text(saved: Any, typed: Any) -> str:
    # A formula that gave an empty text is saved with the type "str".
    is_unsaved = saved.value is None and typed.data_type == "f" and saved.data_type != "str"
    return UNSAVED_FORMULA if is_unsaved else text_of(saved.value)


def read_ods_or_xls(upload: Upload, collector: Collector) -> None:
    command = [sys.executable, "-P", str(Path(__file__).with_name("calamine_process.py"))]
    child = subprocess.run(command, input=upload.content, capture_output=True)
    if child.returncode:
        cause = _(
            "it is not a spreadsheet, or is damaged, locked with a password or too large. Give a CSV, TSV, "
            "xlsx, ods or xls file."
        )
        raise upload.refusal("not_a_sheet", cause)
    for name, is_hidden, rows in pickle.loads(child.stdout):
        collector.start_sheet(name, is_hidden)
        for number, values in enumerate(rows, start=1):
            collector.add(number, list(map(text_of, values)))
