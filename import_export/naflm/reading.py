"""From a dump's statements to its tables."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import lru_cache
from itertools import islice
from typing import Any, get_args, get_type_hints

from import_export.naflm import encodings, values
from import_export.naflm.sql import Dump, Insert, Value, cut_short
from import_export.naflm.tables import READ_TEXTS, Tables
from rulebook.errors import RuleError
from rulebook.text import _, listing, ngettext

MAX_ROWS = 750_000
#: These limit the tables whose rows cost most, or are compared with each other.
MAX_ROWS_OF = {
    "leagues": 1000, "tours": 2000, "teams": 10_000, "players": 100_000, "matches": 20_000, "races": 500,
    "game_data_players": 3000, "game_data_skills": 1000,
}  # fmt: skip
REQUIRED = ("coaches", "teams", "players", "tours", "matches", "match_data")

ROW_TYPES = {name: get_args(hint)[0] for name, hint in get_type_hints(Tables).items() if get_args(hint)}
_READERS: dict[Any, Callable[[Value], Any]] = {
    int: values.whole,
    int | None: values.whole_or_none,
    float | None: values.fraction,
    datetime | None: values.time,
    str: values.latin_1,
}
#: This says what a field's column is called in other tables and versions.
_OTHER_NAMES = {
    "id": ("skill_id", "rule_id", "keyword_id"),
    "f_rname": ("race",),
    "f_pos_name": ("position",),
    "ff_bought": ("fan_factor",),
    "agn1": ("agn",),
}
#: This gives each table's id column, and the table and column that refer to it.
_USED_BY = {
    "coaches": ("coach_id", "teams", "owned_by_coach_id"),
    "teams": ("team_id", "players", "owned_by_team_id"),
    "players": ("player_id", "match_data", "f_player_id"),
    "tours": ("tour_id", "matches", "f_tour_id"),
    "matches": ("match_id", "match_data", "f_match_id"),
}
_PREFIX = re.compile(
    rb"""(?:TABLE|EXISTS|INTO) (?:[`"\w]{1,66}+\.)?[`"]?(\w{0,54}?)match_data[`"]?\s*+(?:\(|VALUES)""", re.I
)


def prefixes_in(sql: bytes) -> list[str]:
    """Return what the tables' names begin with, one prefix for each site that shares the database."""
    places = islice(re.finditer(rb"match_data(?!_es)", sql), 100_000)
    found = (_PREFIX.search(sql, max(0, each.start() - 140), each.end() + 20) for each in places)
    return sorted({each[1].decode().lower() for each in found if each})[:20]


def read(
    sql: bytes, prefix: str = "", choose_code_page: encodings.CodePageChooser = lambda sample: ""
) -> Tables:
    """Read the wanted tables of the site with this prefix."""
    dump, tables, seen, counts = Dump(sql), Tables(), set(), Counter[str]()
    for insert in dump.inserts({prefix + name for name in ROW_TYPES}):
        name = insert.table.removeprefix(prefix)
        seen.add(insert.table)
        tables.has_passing |= "ach_pa" in insert.columns or "pa" in insert.columns
        getattr(tables, name).extend(map(_maker(name, insert.columns), checked_rows(insert, name, counts)))
    # A dump of the data alone says nothing of a table that is empty.
    needed = REQUIRED if dump.columns else REQUIRED[:2]
    if missing := [name for name in needed if prefix + name not in seen | dump.columns.keys()]:
        message = _("it is not a whole dump of a NAFLM database. These tables are missing: {tables}.")
        raise RuleError("not_a_dump", message.format(tables=listing(missing)))
    if any(match.f_tour_id for match in tables.matches) and not (tables.tours and tables.teams):
        raise cut_short()
    if not dump.is_signed_off:
        tables.open_end = dump.last_table.removeprefix(prefix)
        _check_last_rows(tables)
    _settle_texts(tables, choose_code_page)
    return tables


def checked_rows(insert: Insert, name: str, counts: Counter[str]) -> Iterator[list[Value]]:
    """Yield a statement's rows, within the limits.

    `counts` has the site's rows so far, by table, and is added to.
    """
    room, most = MAX_ROWS - counts.total() + counts[name], MAX_ROWS_OF.get(name, MAX_ROWS)
    for row in insert.rows:
        counts[name] += 1
        if len(row) != len(insert.columns):
            message = ngettext(
                "row {number} of “{table}” has {count} value for its {columns} columns.",
                "row {number} of “{table}” has {count} values for its {columns} columns.",
                len(row),
            )
            words = message.format(
                number=counts[name], table=insert.table, count=len(row), columns=len(insert.columns)
            )
            raise RuleError("damaged_file", words)
        if counts[name] > room:
            raise RuleError("too_large", _("it has more than {limit:,} rows.").format(limit=MAX_ROWS))
        if counts[name] > most:
            message = _("“{table}” has more than {limit:,} rows.")
            raise RuleError("too_large", message.format(table=insert.table, limit=most))
        yield row


def _settle_texts(tables: Tables, choose_code_page: encodings.CodePageChooser) -> None:
    tables.texts = [each for each in tables.texts if each.type in READ_TEXTS]
    worded = [
        getattr(tables, name) for name, kind in ROW_TYPES.items() if "" in kind._field_defaults.values()
    ]
    texts = dict.fromkeys(cell for rows in worded for row in rows for cell in row if isinstance(cell, str))
    typed = encodings.as_typed([text for text in texts if not text.isascii()], choose_code_page)
    shown = {text: values.as_shown(typed.get(text, text)) for text in texts}
    for rows in worded:
        rows[:] = [row._make(shown.get(cell, cell) for cell in row) for row in rows]


def _check_last_rows(tables: Tables) -> None:
    """Refuse a dump that was cut short.

    Rows come in the order of their ids, so a cut leaves other tables naming ids past the last.
    """
    for name, (key, users, column) in _USED_BY.items():
        rows = getattr(tables, name)
        if rows and name != tables.open_end:
            continue
        last = max((getattr(row, key) for row in rows), default=0)
        if (named := max((getattr(row, column) for row in getattr(tables, users)), default=0)) > last:
            message = _(
                "it seems cut short: it has no closing line, and “{users}” names number {number} of "
                "“{table}”, which stops before that. Make the dump again. If it is whole, add the last line "
                "“-- Dump completed”."
            )
            raise RuleError("damaged_file", message.format(users=users, number=named, table=name))


@lru_cache(maxsize=64)
def places_of(table: str, columns: tuple[str, ...]) -> dict[str, int]:
    """Return the place of the column for each field that is read and that this version has."""
    places = {}
    for name in ROW_TYPES[table]._fields:
        if found := [each for each in (name, *_OTHER_NAMES.get(name, ())) if each in columns]:
            places[name] = columns.index(found[0])
    return places


@lru_cache(maxsize=64)
def _maker(table: str, columns: tuple[str, ...]) -> Callable[[list[Value]], Any]:
    kind, places = ROW_TYPES[table], places_of(table, columns)
    sources = [
        (places.get(name), _READERS[hint], kind._field_defaults[name])
        for name, hint in get_type_hints(kind).items()
    ]
    return lambda row: kind._make([default if at is None else read(row[at]) for at, read, default in sources])
