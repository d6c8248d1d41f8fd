"""Telling a database dump from other files, and getting it out of a gzip or zip file."""

import re

from import_export.files.uploads import MEGABYTE, Upload
from import_export.files.zips import unpacked
from import_export.naflm.reading import prefixes_in
from rulebook.errors import RuleError
from rulebook.text import _

MAX_UNPACKED = 150 * MEGABYTE
_SQL = re.compile(
    rb"^(?:-- (?:MySQL|MariaDB|phpMyAdmin|Adminer)|/\*M?!\d{5}|(?:CREATE|DROP) TABLE\b|INSERT INTO\b)", re.M
)


def looks_like_sql(upload: Upload) -> bool:
    if re.search(r"\.sql(?:\.gz|\.zip)?$", upload.name, re.I):
        return True
    try:
        return bool(_dumps_in(upload))
    except RuleError:
        return False


def sql_in(upload: Upload) -> bytes:
    """Return the dump's SQL as bytes, since one dump can hold text in several encodings."""
    dumps = _dumps_in(upload) or unpacked([upload], MAX_UNPACKED)
    if len(dumps) != 1:
        raise upload.refusal("not_a_dump", _("it must hold one .sql file."))
    return _as_bytes(dumps[0])


def _dumps_in(upload: Upload) -> list[Upload]:
    return [
        each
        for each in unpacked([upload], MAX_UNPACKED)
        if each.name.lower().endswith(".sql") or _is_sql(_as_bytes(each))
    ]


def _is_sql(content: bytes) -> bool:
    return bool(_SQL.search(content[:4096]) or prefixes_in(content))


def _as_bytes(dump: Upload) -> bytes:
    # Windows PowerShell saves what mysqldump prints as UTF-16.
    return dump.content if dump.guessed_encoding in (None, "utf-8", "cp1252") else dump.text.encode()
