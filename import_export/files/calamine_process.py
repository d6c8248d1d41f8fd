"""Reads a workbook from standard input, and pickles its sheets to standard output.

It is a process of its own because calamine lays a sheet out as a full rectangle. A file of a few hundred
bytes can so ask for gigabytes, and calamine aborts when it does not get them.
"""

import io
import pickle
import sys

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_MEMORY = 600_000_000
MAX_SECONDS = 30

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [
        (
            each.name,
            each.visible != SheetVisibleEnum.Visible,
            book.get_sheet_by_name(each.name).to_python(skip_empty_area=False),
        )
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet
    ]
    pickle.dump(sheets, sys.stdout.buffer)
