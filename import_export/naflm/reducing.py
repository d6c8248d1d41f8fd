"""A dump with only what is read in it. It is stored in place of the upload, which holds people's secrets."""

import gzip
from collections import Counter, defaultdict

from import_export.naflm import reading, values
from import_export.naflm.sql import Dump, Value
from import_export.naflm.tables import READ_TEXTS

#: Under this mode, a quotation mark is all that a string has to escape.
_OPENING = b"/*!40101 SET SQL_MODE='NO_BACKSLASH_ESCAPES' */;\n"


def reduced(sql: bytes) -> bytes:
    """Return a gzipped dump that reads as this one does, whichever of its sites is chosen."""
    prefixes = reading.prefixes_in(sql) or [""]
    wanted = {prefix + name: (prefix, name) for prefix in prefixes for name in reading.ROW_TYPES}
    dump, counts = Dump(sql), {prefix: Counter[str]() for prefix in prefixes}
    rows: dict[tuple[str, tuple[str, ...]], list[bytes]] = defaultdict(list)
    for insert in dump.inserts(wanted):
        prefix, name = wanted[insert.table]
        places = sorted(reading.places_of(name, insert.columns).values())
        kept = rows[insert.table, tuple(insert.columns[place] for place in places)]
        for row in reading.checked_rows(insert, name, counts[prefix]):
            if name != "texts" or _is_read(dict(zip(insert.columns, row, strict=True))):
                kept.append(b"(%s)" % b",".join(_literal(row[place]) for place in places))
    parts = [_OPENING, *(f"CREATE TABLE `{table}` ();\n".encode() for table in dump.columns)]
    for (table, columns), kept in rows.items():
        if columns and kept:
            parts += [
                f"INSERT INTO `{table}` ({','.join(columns)}) VALUES\n".encode(),
                b",".join(kept),
                b";\n",
            ]
    if dump.is_signed_off:
        parts.append(b"-- Dump completed\n")
    else:
        # The reader reports the table in which a dump with no closing line ends.
        parts.append(f"INSERT INTO `{dump.last_table or '-'}` (none) VALUES;\n".encode("latin-1"))
    return gzip.compress(b"".join(parts), compresslevel=1)


def _is_read(text: dict[str, Value]) -> bool:
    """Return whether a row of texts is imported. The table also has what coaches wrote about themselves."""
    return values.whole(text.get("type")) in READ_TEXTS


def _literal(value: Value) -> bytes:
    if value is None:
        return b"NULL"
    return value if value.isdigit() else b"'%s'" % value.replace(b"'", b"''")
