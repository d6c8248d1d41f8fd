"""Each export as a download. Pages and the API both come here, once the league is known to be visible."""

import tempfile
from contextlib import ExitStack

from django.http import FileResponse, HttpResponse, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Visitor
from import_export.archive import writing
from import_export.exports import naf
from import_export.exports.results import results_table
from import_export.exports.rosters import rosters_json, rosters_table
from import_export.exports.selection import Selection
from import_export.exports.standings import standings_table
from interface.reports.downloads import attachment
from interface.reports.tables import FILE_FORMATS, table_file
from leagues.access import Access, access_to
from leagues.locking import as_commissioner
from leagues.models import League, LogEntry
from rulebook.errors import RuleError
from rulebook.messages import message
from rulebook.text import listing
from stats.scope import scope_in

SHEETS = {"tables": standings_table, "results": results_table, "rosters": rosters_table}
FORMATS = {"tables": FILE_FORMATS, "results": FILE_FORMATS, "rosters": (*FILE_FORMATS, "json")}


def sheet_file(selection: Selection, kind: str, extension: str) -> HttpResponse:
    if extension not in FORMATS[kind]:
        message = _("There is no format “{name}” for this. Choose from: {formats}.")
        words = message.format(name=extension[:40], formats=listing(FORMATS[kind]))
        raise RuleError("unknown_format", words, "format")
    with timezone.override(selection.league.zone):
        is_json = extension == "json"
        content = rosters_json(selection) if is_json else table_file(SHEETS[kind](selection), extension)
    return attachment(content, extension, *selection.names, kind=kind)


def naf_upload(league: League, query: QueryDict) -> naf.Upload:
    if (competition := scope_in(league, query).competition) is None:
        raise RuleError("required", _("Name the competition that the NAF's file is for."), "competition")
    return naf.uploads_for(league, [competition])[0]


def naf_file(access: Access, query: QueryDict) -> HttpResponse:
    upload, member = naf_upload(access.league, query), access.member
    organiser = (member.naf_name or member.name) if member and member.is_commissioner else ""
    names = access.league.slug, upload.competition.season.name, upload.competition.name
    return attachment(upload.xml(organiser), "xml", *names, kind="naf")


def archive_file(visitor: Visitor, league: League) -> FileResponse:
    """Serve the archive from a temporary file, which has no name on disk and goes when the response is
    closed.
    """
    access_to(league, visitor).require_commissioner()
    with ExitStack() as unless_served:
        file = unless_served.enter_context(tempfile.TemporaryFile())
        # Outside the lock, so that the league goes on while a large one is written.
        writing.write_archive(league, file)
        with as_commissioner(visitor, league.pk) as access:
            access.log(LogEntry.Kind.LEAGUE, message("archive_downloaded"))
        file.seek(0)
        response = FileResponse(file, as_attachment=True, filename=writing.file_name(access.league))
        response["Cache-Control"] = "private, no-store"
        unless_served.pop_all()
    return response
