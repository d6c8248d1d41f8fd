"""From files of any format to games. What is unclear or wrong goes into the preview."""

from collections.abc import Collection, Mapping

from import_export.files.cells import MAX_ROWS
from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.asking import Asker
from import_export.jobs.encodings import with_encoding
from import_export.results import play_offs
from import_export.results.formats.documents import read_documents
from import_export.results.formats.sheet.questions import Layouts
from import_export.results.formats.sheet.reading import read_sheets
from import_export.results.formats.sheet.words import BYE
from import_export.results.games import FileGame, FileResults
from rulebook.errors import RuleError
from rulebook.text import _, listing, plain


def read_results(
    files: list[Upload],
    asker: Asker,
    unused: Collection[str] = (),
    most_rows: int = MAX_ROWS,
    counters: Mapping[str, str] | None = None,
) -> FileResults:
    """Read the games of all the files.

    The games are whole only if the preview is ready. `unused` are columns to pass over.
    """
    found = FileResults()
    sheets = read_documents(with_encoding(unpacked(files), asker) or [], asker, found, unused)
    read_sheets(sheets, Layouts(asker, unused, counters or {}), found, most_rows)
    _take_out_byes(found, asker)
    play_offs.mark(found.games, asker)
    found.games = play_offs.settle_odd_rounds(found.games, asker)
    if asker.preview.is_ready and not found.games:
        cause = _("The file has headings but no games.")
        raise RuleError("no_results", f"{listing(each.name for each in files)}: {cause}", "files")
    return found


def _take_out_byes(results: FileResults, asker: Asker) -> None:
    """Separate the byes from the games.

    A bye with a winning score is a win in the table. Any other is a round off.
    """
    games: list[FileGame] = []
    for game in results.games:
        teams = [side for side in game.sides if not BYE.fullmatch(plain(side.team))]
        if len(teams) == 2:
            games.append(game)
            continue
        if teams and teams[0] is game.away:
            game.home, game.away = game.away, game.home
        if teams and ((game.home.touchdowns or 0) > (game.away.touchdowns or 0) or game.away.gave_up):
            results.byes.append(game)
    if count := len(results.games) - len(games):
        note = _("Rows that are byes, and no games: {count}. Those that count as a win: {wins}.")
        asker.note(note.format(count=count, wins=len(results.byes)))
    results.games = games
