"""From files of any format to games. What is unclear or wrong goes into the preview."""

from collections.abc import Collection

from import_export.files.cells import MAX_ROWS
from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.asking import Asker
from import_export.jobs.encodings import with_encoding
from import_export.results.formats.documents import read_documents
from import_export.results.formats.sheet.questions import Layouts
from import_export.results.formats.sheet.reading import read_sheets
from import_export.results.games import FileResults
from rulebook.errors import RuleError
from rulebook.text import _, listing


def read_results(
    files: list[Upload], asker: Asker, unused: Collection[str] = (), most_rows: int = MAX_ROWS
) -> FileResults:
    """The games are whole only if the preview is ready. `unused` are columns to pass over."""
    found = FileResults()
    sheets = read_documents(with_encoding(unpacked(files), asker) or [], asker, found, unused)
    read_sheets(sheets, Layouts(asker, unused), found, most_rows)
    if asker.preview.is_ready and not found.games:
        cause = _("The file has headings but no games.")
        raise RuleError("no_results", f"{listing(each.name for each in files)}: {cause}", "files")
    return found
