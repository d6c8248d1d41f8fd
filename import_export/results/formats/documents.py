"""Telling other tools' results apart, by the JSON or XML that they are."""

from collections.abc import Collection
from pathlib import PurePath

from import_export.files.documents import is_json, is_xml, json_in, xml_in
from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.results.formats import fumbbl, naf
from import_export.results.formats.sheet.questions import settle_dates
from import_export.results.games import FileGame, FileResults
from import_export.teams.formats.reading import holds_teams
from import_export.tourplay import games as tourplay
from import_export.tourplay.replies import is_reply, read_replies
from rulebook.errors import RuleError
from rulebook.text import _


def read_documents(
    files: list[Upload], asker: Asker, found: FileResults, unused: Collection[str]
) -> list[Upload]:
    """Add the games of the JSON and XML files to `found`, and return the other files."""
    others, replies, matches = [], [], fumbbl.Reader(asker)
    events: list[tuple[Upload, list[FileGame]]] = []
    for upload in files:
        if is_reply(upload):
            replies.append(upload)
        elif is_json(upload):
            if not (items := fumbbl.items_in_json(json_in(upload))):
                raise _unusable(upload, "JSON")
            matches.read(upload, items)
        elif not is_xml(upload):
            others.append(upload)
        elif naf.is_report(root := xml_in(upload)):
            events.append((upload, naf.games_in(upload, root, asker)))
        elif items := fumbbl.items_in_xml(root):
            matches.read(upload, items)
        elif root.tag == "matches":
            cause = _(
                "it is a FUMBBL list with no matches. Check the team or the page that it was saved for."
            )
            raise upload.refusal("no_results", cause)
        else:
            raise _unusable(upload, "XML")
    for upload, games in events:
        if "date" not in unused:
            settle_dates(asker, games)
        # A NAF file is one event, and does not name it.
        if len(events) > 1:
            for game in games:
                game.competition = PurePath(upload.name).stem
        found.games += games
    matches.add_to(found)
    if replies:
        tourplay.add_games(read_replies(replies), asker, found)
    return others


def _unusable(upload: Upload, format: str) -> RuleError:
    if holds_teams(upload):
        return upload.refusal("no_results", _("it holds teams, and no results. Import it as Teams."))
    cause = _(
        "it is {format}, but holds no results that can be read. Give a spreadsheet, a NAF results file, "
        "FUMBBL's matches, or TourPlay's reply for a phase or a match."
    )
    return upload.refusal("no_results", cause.format(format=format))
