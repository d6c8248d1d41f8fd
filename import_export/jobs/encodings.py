"""Letting the uploader say what a text that is not Unicode is saved in."""

import re
from dataclasses import replace

from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from rulebook.text import _, listing

USUAL = "cp1252"


def with_encoding(files: list[Upload], asker: Asker) -> list[Upload] | None:
    """Ask about doubtful encodings, and return the files with the answer, or None if that is no encoding."""
    in_doubt = [each for each in files if _has_a_code_page(each)]
    if not in_doubt:
        return files
    options = {
        USUAL: _("Western Europe (Windows-1252)"),
        "cp1250": _("Central Europe (Windows-1250)"),
        "cp1251": _("Cyrillic (Windows-1251)"),
        "cp1253": _("Greek (Windows-1253)"),
        "cp1254": _("Turkish (Windows-1254)"),
        "cp1257": _("Baltic (Windows-1257)"),
        "iso8859_2": _("Central Europe (ISO 8859-2)"),
        "mac_roman": _("An older Mac"),
        "cp850": _("MS-DOS"),
    }
    sample = in_doubt[0].text[:100_000]
    words = [word[:30] for word in dict.fromkeys(re.split(r"[\s,;|\"]+", sample)) if not word.isascii()]
    answer = asker.ask(
        "encoding",
        _("Which encoding is the text saved in?"),
        options,
        USUAL,
        help=_("Read as Western, it has: {words}.").format(words=listing(words[:6])),
        memory=f"encoding of {in_doubt[0].name}",
    )
    if answer is None:
        return None
    return [replace(each, encoding=answer) if _has_a_code_page(each) else each for each in files]


def _has_a_code_page(upload: Upload) -> bool:
    return upload.guessed_encoding == USUAL and not upload.content.isascii()
