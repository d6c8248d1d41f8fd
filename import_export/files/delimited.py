"""CSV and TSV."""

import csv
import io
import re
from itertools import chain

from import_export.files.cells import BYTES_A_ROW, Collector
from import_export.files.uploads import Upload, too_large
from rulebook.errors import RuleError
from rulebook.text import _

_SEPARATORS = ["\t", ";", "|", ","]
#: Excel writes this first line for itself.
_NAMED_SEPARATOR = re.compile(r'"?sep=([^\r\n"])"?[^\w\r\n]*(?=[\r\n])', re.I)
_SAMPLE = 20_000
_TOTAL = re.compile(r"\W*(total|sum|gesamt)", re.I)


def read_delimited(upload: Upload, collector: Collector) -> None:
    if len(upload.content) > collector.most_rows * BYTES_A_ROW:
        raise too_large(upload.name, collector.most_rows * BYTES_A_ROW)
    named = _NAMED_SEPARATOR.match(upload.text)
    # The line break stays, so that line numbers hold.
    text = upload.text[named.end() :] if named else upload.text
    separator = named[1] if named else _separator(text)
    # They are counted first, as a single line is split whole. A spreadsheet pads its rows, so there is room.
    if text.count(separator) > 4 * collector.most_cells:
        raise collector.too_many_cells()
    collector.start_sheet("")
    _read(text, separator, collector)


def _separator(text: str) -> str:
    # It is slow to load, and every command loads this module.
    from clevercsv import Sniffer

    dialect = Sniffer().sniff(text[:_SAMPLE], delimiters=_SEPARATORS)
    return (dialect and dialect.delimiter) or ","


def _read(text: str, separator: str, collector: Collector) -> None:
    record: list[str] = []

    def noted(line: str) -> str:
        record.append(line)
        return line

    # With one more line, a quote left open in the last row runs over lines, like any other.
    lines = map(noted, chain(io.StringIO(text, newline=""), ["\n"]))
    grid, number, widths, last = collector.grids[-1], 1, [0] * 4, [""]
    grid.is_text = True
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if len(record) > 1:
                # Only here is it strict, so that a name such as "Da" Boyz passes.
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if cells:
                collector.add(number, cells)
                grid.is_ragged |= widths[-1] not in (0, len(cells))
                widths, last = [*widths[1:], len(cells)], cells
            number += len(record)
            record.clear()
    except csv.Error as error:
        if '"' not in record[0]:
            raise collector.too_long() from error
        raise _fault(collector.upload, number, _("a quotation mark is opened and never closed")) from error
    before = {width for width in widths[:-1] if width}
    is_short = len(before) == 1 and 1 < len(last) < min(before)
    if is_short and not text.rstrip(" \x1a").endswith(("\n", "\r")) and not _TOTAL.match(last[0]):
        cause = _(
            "the file seems cut short, as this row stops early. If it is whole, end it with a line break"
        )
        raise _fault(collector.upload, number - 2, cause)


def _fault(upload: Upload, line: int, cause: str) -> RuleError:
    return upload.refusal("damaged_file", _("Line {line}: {cause}.").format(line=line, cause=cause))
