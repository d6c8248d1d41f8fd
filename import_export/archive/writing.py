"""Writing a league's archive, a row at a time."""

import json
import zipfile
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, BinaryIO

from django.db import connection, transaction
from django.utils import timezone

from import_export.archive.contents import FORMAT, MANIFEST, RULES, TABLES, VERSION, Table, file_of
from import_export.archive.ids import IdMap, Numbering
from leagues.locking import locked
from leagues.models import League, RulesDocument, rules_in

_ROWS_AT_A_TIME = 100


def file_name(league: League) -> str:
    return f"{league.slug}-{league.today}.torshov.zip"


def write_archive(league: League, file: BinaryIO) -> None:
    """Write the league as it is at one moment. `file` is left open, and need not be able to seek."""
    with _one_moment(league), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        league = League.objects.get(pk=league.pk)
        documents: dict[str, str] = {}
        ids = _ids_of(league, documents)
        counts = {name: _write(packed, name, _lines(table, league, ids)) for name, table in TABLES.items()}
        counts[RULES] = _write(packed, RULES, _rules_lines(documents))
        manifest = {"format": FORMAT, "version": VERSION, "exported_at": timezone.now(), "rows": counts}
        packed.writestr(_entry(MANIFEST), json.dumps(manifest, indent=2, default=_spelled) + "\n")


@contextmanager
def _one_moment(league: League) -> Iterator[None]:
    """Read from a snapshot, so that no one has to wait.

    Inside a caller's transaction it is too late for one, and the league is locked instead.
    """
    if connection.in_atomic_block:
        with locked(league.pk):
            yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # Not `atomic`, which takes the whole site's write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def _ids_of(league: League, documents: dict[str, str]) -> IdMap:
    def name_of(digest: str) -> str:
        return documents.setdefault(digest, f"rules-{len(documents) + 1}")

    numberings = {}
    for name in TABLES.keys() - {"players"}:
        old = array("q", TABLES[name].rows_of(league).values_list("pk", flat=True).iterator())
        numberings[name] = Numbering(old, range(1, len(old) + 1))
    ids = IdMap(numberings, name_of, is_leaving=True, slug=league.slug)
    matches = TABLES["matches"].rows_of(league).values_list("rules_document", "stored_sheet", "stored_draft")
    for digest, *sheets in matches.iterator(_ROWS_AT_A_TIME):
        for sheet in filter(None, sheets):
            ids.meet_sheet(sheet, rules_in(digest))
    for records in TABLES["corrections"].rows_of(league).values_list("before", "after").iterator(20):
        for record in records:
            if record.get("sheet"):
                ids.meet_sheet(record["sheet"], rules_in(record["rules_document"]))
    ids.meet_players(TABLES["players"].rows_of(league).values_list("pk", flat=True))
    return ids


def _lines(table: Table, league: League, ids: IdMap) -> Iterator[str]:
    rows = table.rows_of(league).values(*table.columns)
    for row in _players(rows, ids) if table.name == "players" else rows.iterator(_ROWS_AT_A_TIME):
        yield _json(table.renamed(ids, row), sort_keys=True)


def _players(rows: Any, ids: IdMap) -> Iterator[dict[str, Any]]:
    """Yield the players in the order of their new ids, which for a journeyman is not that of the old ones."""
    order = sorted(rows.values_list("pk", flat=True), key=ids.player)
    for start in range(0, len(order), 500):
        some = rows.model.objects.filter(pk__in=order[start : start + 500]).values(*TABLES["players"].columns)
        yield from sorted(some, key=lambda row: ids.player(row["id"]))


def _rules_lines(documents: dict[str, str]) -> Iterator[str]:
    for digest, name in documents.items():
        # The order of a ruleset's keys is the order of its tables and lists.
        yield _json({"id": name, "rules": json.loads(RulesDocument.objects.get(pk=digest).body)}, False)


def _json(row: dict[str, Any], sort_keys: bool) -> str:
    return json.dumps(row, ensure_ascii=False, separators=(",", ":"), sort_keys=sort_keys, default=_spelled)


def _spelled(when: date) -> str:
    return (when.astimezone(UTC) if isinstance(when, datetime) else when).isoformat()


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, timezone.now().timetuple()[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry


def _write(packed: zipfile.ZipFile, table: str, lines: Iterable[str]) -> int:
    count = 0
    with packed.open(_entry(file_of(table)), "w") as file:
        for line in lines:
            file.write(f"{line}\n".encode())
            count += 1
    return count
