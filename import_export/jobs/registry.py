"""Which importer reads which files."""

from typing import Any

from django.utils.translation import gettext as _

from import_export.archive.importer import ARCHIVE
from import_export.files.uploads import Upload
from import_export.jobs.importer import Importer
from import_export.naflm.importer import NAFLM
from import_export.results.importer import RESULTS
from import_export.teams.importer import TEAMS
from import_export.tourplay.importer import TOURPLAY
from rulebook.errors import RuleError
from rulebook.text import listing

#: They are tried in this order. Results take whatever is left, and say what is wrong with it.
IMPORTERS: dict[str, Importer[Any]] = {
    "archive": ARCHIVE,
    "naflm": NAFLM,
    "tourplay": TOURPLAY,
    "teams": TEAMS,
    "results": RESULTS,
}


def kind_of(files: list[Upload], asked_for: str = "") -> str:
    if not asked_for:
        return next(kind for kind, importer in IMPORTERS.items() if importer.recognises(files))
    if asked_for not in IMPORTERS:
        message = _("The kinds of import are: {names}.").format(names=listing(IMPORTERS))
        raise RuleError("unknown_choice", message, "kind")
    return asked_for


def to_store(files: list[Upload], kind: str) -> list[Upload]:
    """Return the files as they may be stored.

    A file that holds secrets is refused under any other kind, which would store it whole.
    """
    if keep := IMPORTERS[kind].keep:
        return keep(files)
    for other, importer in IMPORTERS.items():
        if importer.keep and importer.recognises(files):
            message = _("{name} is among the files. Upload it by itself, as the kind “{kind}”.")
            raise RuleError("wrong_kind", message.format(name=importer.name, kind=other), "files")
    return files
