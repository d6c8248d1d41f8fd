"""An archive's texts are held to the limits of the forms. A longer one is cut, so that the league opens."""

import re
from functools import cache
from typing import Any

from django.db import models

from import_export.archive import texts
from import_export.archive.contents import TABLES
from import_export.archive.reading import Archive
from interface.fields import MessageField
from interface.markdown import MAX_LENGTH
from leagues.services.leagues import MAX_DESCRIPTION
from rulebook.inputs import MAX_REASON

#: Any other text, such as news or a sentence that the site wrote, has `MAX_LENGTH`.
_LIMITS = {
    ("league", "description"): MAX_DESCRIPTION,
    ("teams", "approval_note"): MAX_REASON,
    ("entries", "reason"): MAX_REASON,
    ("matches", "dispute"): MAX_REASON,
    ("extensions", "reason"): MAX_REASON,
    ("revisions", "reason"): MAX_REASON,
}


@cache
def _limits_of(table: str) -> dict[str, int]:
    return {
        name: _LIMITS.get((table, name), MAX_LENGTH)
        for name, column in TABLES[table].columns.items()
        if isinstance(column, models.TextField | MessageField)
    }


def cut_texts(table: str, row: dict[str, Any]) -> int:
    """Cut a row's texts to their limits, and return how many were cut."""
    too_long = {
        name: limit
        for name, limit in _limits_of(table).items()
        if isinstance(text := row.get(name), str) and len(text) > limit and texts.typed_length(text) > limit
    }
    row.update({name: row[name][: limit - 1] + "…" for name, limit in too_long.items()})
    return len(too_long)


def count_too_long(archive: Archive) -> int:
    """Count the texts that will be cut.

    Only a line that seems to have such a text is parsed, so that a large archive's preview is quick.
    """
    count = 0
    for table in filter(_limits_of, TABLES):
        names, least = "|".join(_limits_of(table)), min(_limits_of(table).values())
        seems_long = re.compile(rf'"(?:{names})"\s*:\s*"(?:[^"\\]|\\.){{{least}}}'.encode())
        for number, line in archive.lines(table):
            if len(line) > least and seems_long.search(line):
                count += cut_texts(table, archive.row(table, number, line))
    return count
