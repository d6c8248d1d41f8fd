"""Making a new league from an archive, for a caller in a transaction."""

import secrets
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import IntegrityError, connection
from django.db.models import Model
from django.utils.translation import gettext as _

from import_export.archive.contents import RULES, TABLES, Table, file_of
from import_export.archive.ids import IdMap, Numbering, UnknownRow
from import_export.archive.limits import cut_texts
from import_export.archive.reading import MAX_ROWS, Archive
from import_export.archive.repeats import repairs_of
from import_export.files.uploads import MEGABYTE
from leagues.models import League, rules_in
from leagues.services.rules import stored
from rulebook import loader
from rulebook.dice import SUCCESSOR
from rulebook.errors import RuleError
from rulebook.season import scoring
from teams.models import new_player_id, new_seed

_BATCH_ROWS, _BATCH_BYTES = 500, MEGABYTE


def load(archive: Archive, save_new: Callable[[League], None], report: Callable[[float], None]) -> League:
    """Write the archive's rows as a new league.

    Its members have no logins, and its books are not checked yet.
    """
    digests = _store_rules(archive, report)

    def digest_of(name: str) -> str:
        if name not in digests:
            raise UnknownRow(RULES, name)
        return digests[name]

    [(_number, row)] = archive.rows("league")
    with _blaming(archive, "league", 1):
        league = League(name=row["name"], rules_document_id=digest_of(row["rules_document"]))
    save_new(league)
    # From a random start, and far enough from the end that the ids keep their length.
    first_player = int(new_player_id(), 16) % (16**12 - 10_000 * MAX_ROWS)
    first_sheet = int(secrets.token_hex(8), 16) // 2
    ids = IdMap(_reserved(archive, league), digest_of, False, league.slug, first_player, first_sheet)
    _meet_players(archive, ids, report)
    total, done = sum(archive.manifest.rows.values()), 0
    for table in TABLES.values():
        for batch in _batches(archive, table, ids, league):
            _write(archive, table, batch)
            done += len(batch)
            report(done / total)
    return League.objects.get(pk=league.pk)


@contextmanager
def _blaming(archive: Archive, table: str, number: int) -> Iterator[None]:
    try:
        yield
    except UnknownRow as error:
        cause = _("it refers to {id}, which is not in {file}")
        raise archive.faulty_at(
            table, number, cause.format(id=error.number, file=file_of(error.table))
        ) from None
    except RuleError as error:
        raise archive.faulty_at(table, number, error.message) from None
    except (LookupError, StopIteration) as error:
        raise archive.faulty_at(table, number, _("it names something that its rules do not have")) from error


def _store_rules(archive: Archive, report: Callable[[float], None]) -> dict[str, str]:
    """Store the rules under digests that are computed here.

    Leagues share documents by their digests, so an archive is not trusted with one.
    """
    digests = {}
    for number, row in archive.rows(RULES):
        with _blaming(archive, RULES, number):
            rules = loader.parse(row["rules"])
            scoring.check(rules, rules.table)
            digests[row["id"]] = stored(rules).pk
        report(0)
    return digests


def _reserved(archive: Archive, league: League) -> dict[str, Numbering]:
    """Reserve new ids for every table.

    Rows refer to later ones too, so every id is settled before a row is written.
    """
    numberings = {"league": Numbering([1], [league.pk])}
    for name in TABLES.keys() - {"league", "players"}:
        count = archive.count(name)
        numberings[name] = Numbering(range(1, count + 1), _next_ids(TABLES[name].model, count))
    return numberings


def _next_ids(model: type[Model], count: int) -> Sequence[int]:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            drawing = (
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s) ORDER BY 1"
            )
            cursor.execute(drawing, [table, count])
            return array("q", (number for (number,) in cursor))
        # SQLite has one writer, and its counter follows the highest id that is written.
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        last = cursor.fetchone()[0]
        return range(last + 1, last + count + 1)


def _meet_players(archive: Archive, ids: IdMap, report: Callable[[float], None]) -> None:
    for number, match in archive.rows("matches"):
        with _blaming(archive, "matches", number):
            for sheet in filter(None, (match.get("stored_sheet"), match.get("stored_draft"))):
                ids.meet_sheet(sheet, rules_in(ids.rules(match["rules_document"])))
        report(0)
    for number, correction in archive.rows("corrections"):
        with _blaming(archive, "corrections", number):
            for record in (correction["before"], correction["after"]):
                if record.get("sheet"):
                    ids.meet_sheet(record["sheet"], rules_in(ids.rules(record["rules_document"])))
        report(0)
    ids.meet_players(player["id"] for _number, player in archive.rows("players"))


def _batches(archive: Archive, table: Table, ids: IdMap, league: League) -> Iterator[list[dict[str, Any]]]:
    """Yield a table's rows in batches, as their model takes them."""
    batch, size, repairs = [], 0, repairs_of(archive, table.name)
    for number, line in archive.lines(table.name):
        if (repair := repairs.get(number, {})) is None:
            continue
        row = archive.row(table.name, number, line) | repair
        cut_texts(table.name, row)
        with _blaming(archive, table.name, number):
            row = {table.columns[name].attname: value for name, value in table.renamed(ids, row).items()}
        if table.owner == "league":
            row["league_id"] = league.pk
        if row.get("rolled"):
            row["seed"] = SUCCESSOR + new_seed()[len(SUCCESSOR) :]
        batch.append(row)
        size += len(line)
        if len(batch) >= _BATCH_ROWS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _write(archive: Archive, table: Table, batch: list[dict[str, Any]]) -> None:
    manager = table.model._base_manager
    if table.model is League:
        # It has its name already, which for a copy is not the archive's.
        del batch[0]["name"]
        manager.filter(pk=batch[0].pop("id")).update(**batch[0])
        return
    try:
        manager.bulk_create([table.model(**row) for row in batch])
    except IntegrityError as error:
        cause = _("{file} has a row twice, or one that contradicts itself")
        raise archive.faulty(cause.format(file=file_of(table.name))) from error
    # Django has just set these to now.
    if stamps := [name for name, column in table.columns.items() if getattr(column, "auto_now_add", False)]:
        manager.bulk_update([table.model(**row) for row in batch], stamps)
