"""The rows of a MySQL dump. Nothing is executed, and no byte is looked at more than a few times."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from rulebook.errors import RuleError
from rulebook.text import _

MAX_STATEMENTS = 2_000_000
#: This limits one row, and one table's definition.
MAX_ROW_BYTES = 500_000

#: None is NULL.
Value = bytes | None

_FLAGS = re.I | re.S
_COMMENT = rb"/\*(?:[^*]++|\*(?!/))*+\*/|(?:--(?=\s|\Z)|\#)[^\n]*+"
_NAME = rb"""(?:`[^`]{1,64}`|"[^"]{1,64}"|[\w$]{1,64}+)"""
_TABLE = rb"(?:%s\.)?(%s)" % (_NAME, _NAME)
_GAP = re.compile(rb"(?:[\s;]++|%s)*+" % _COMMENT)
_CREATE = re.compile(
    rb"CREATE\s++(?:OR\s++REPLACE\s++)?TABLE\s++(?:IF\s++NOT\s++EXISTS\s++)?%s\s*+\(" % _TABLE, _FLAGS
)
_INSERT = re.compile(
    rb"(?:INSERT|REPLACE)\s++(?:(?:IGNORE|DELAYED|LOW_PRIORITY)\s++){0,2}(?:INTO\s++)?%s\s*+"
    rb"(?:\(([^();]{0,20000}+)\)\s*+)?VALUES?\s*+" % _TABLE,
    _FLAGS,
)
_DELIMITER = re.compile(rb"DELIMITER[ \t]++(\S++)", _FLAGS)
_USUAL_DELIMITER = re.compile(rb"\nDELIMITER[ \t]++;(?!\S)", _FLAGS)
_SIGNING_OFF = re.compile(rb"-- Dump completed|= ?(?:IFNULL\()?@OLD_|^COMMIT;\s*+\Z", re.M)
#: These statements come in pairs, in a dump from any program.
_PAIRS = ((b"\nLOCK TABLES ", b"UNLOCK TABLES"), (b"START TRANSACTION;", b"COMMIT;"))
_NO_COLUMN = {b"primary", b"key", b"unique", b"index", b"constraint", b"fulltext", b"foreign", b"check"}
_ESCAPES = {b"0": b"", b"b": b"", b"Z": b"", b"n": b"\n", b"r": b"\r", b"t": b"\t"}
_HEX = re.compile(rb"0x((?:[0-9a-f]{2})++)", re.I)


@dataclass(frozen=True)
class Insert:
    """Holds the rows of one INSERT statement."""

    table: str
    columns: tuple[str, ...]
    rows: Iterator[list[Value]]


def cut_short() -> RuleError:
    return RuleError("damaged_file", _("it is cut short or damaged. Make the dump again."))


class Dump:
    """Parses a MySQL dump's statements."""

    def __init__(self, sql: bytes) -> None:
        self.sql, self.at = sql, 0
        #: This holds the columns of each wanted table that has been defined so far.
        self.columns: dict[str, tuple[str, ...]] = {}
        #: This is the last table that any statement defined or filled, wanted or not.
        self.last_table = ""
        #: Only a line that a program writes last shows that nothing is missing at the end.
        self.is_signed_off = bool(_SIGNING_OFF.search(sql[-4096:]))
        self.has_backslashes = b"NO_BACKSLASH_ESCAPES" not in sql[:4096]
        quoted = rb"%s(?:[^%s\\]++|\\.|%s%s)*+%s" if self.has_backslashes else rb"%s(?:[^%s]++|%s%s)*+%s"
        text = b"|".join(quoted % ((mark,) * 5) for mark in (b"'", b'"'))
        self._rest = re.compile(rb"(?:[^;'\"`/#-]++|%s|`[^`]*+`|%s|/(?!\*)|-)*+;" % (text, _COMMENT), re.S)
        self._row = re.compile(rb"\(((?:[^()'\"]++|%s)*+)\)\s*+(,?)\s*+" % text, re.S)
        self._value = re.compile(rb"([^,'\"]*+)(%s)?\s*+," % text, re.S)
        self._definition = re.compile(rb"%s|`[^`]*+`|%s|[(),]|[\w$]++" % (text, _COMMENT), re.S)

    def inserts(self, wanted: Container[str]) -> Iterator[Insert]:
        """Yield the INSERT statements of the wanted tables.

        The caller reads each one's rows to the end before it asks for the next.
        """
        self._check_ending()
        for _count in range(MAX_STATEMENTS):
            self._take(_GAP)
            if self.at == len(self.sql):
                return
            if found := self._take(_INSERT):
                table = self.last_table = _name(found[1])
                if table in wanted:
                    yield Insert(table, self._columns_of(table, found[2]), self._rows(table))
            elif found := self._take(_CREATE):
                table = self.last_table = _name(found[1])
                if table in wanted:
                    self._define(table)
            elif found := self._take(_DELIMITER):
                if found[1] != b";":
                    self._skip_routines()
                continue
            if not self._take(self._rest):
                raise cut_short()
        message = _("it has more than {limit:,} statements.").format(limit=MAX_STATEMENTS)
        raise RuleError("too_large", message)

    def _take(self, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
        if found := pattern.match(self.sql, self.at):
            self.at = found.end()
        return found

    def _check_ending(self) -> None:
        """Refuse a dump that lacks its ending.

        A file can be cut between two statements too. The usual programs sign off, which shows it.
        """
        start, end = self.sql[:4096], self.sql[-4096:]
        is_mysqldump = re.search(rb"^-- (?:MySQL|MariaDB) dump|SET @OLD_SQL_NOTES", start, re.M)
        if is_mysqldump and not re.search(rb"-- Dump completed|SQL_NOTES ?= ?@OLD_|=@OLD_NOTE_VERB", end):
            raise cut_short()
        if b"-- phpMyAdmin" in start and b"START TRANSACTION;" in start and b"COMMIT;" not in end:
            raise cut_short()
        if not self.is_signed_off and any(self.sql.rfind(a) > self.sql.rfind(b) for a, b in _PAIRS):
            raise cut_short()

    def _skip_routines(self) -> None:
        if not (end := _USUAL_DELIMITER.search(self.sql, self.at)):
            raise cut_short()
        self.at = end.end()

    def _define(self, table: str) -> None:
        if table in self.columns:
            raise RuleError("not_a_dump", _("it holds several databases. Dump only NAFLM's."))
        names: list[str] = []
        depth, is_first = 1, True
        for token in self._definition.finditer(self.sql[self.at : self.at + MAX_ROW_BYTES]):
            word = token[0]
            depth += (word == b"(") - (word == b")")
            if not depth:
                self.columns[table] = tuple(names)
                self.at += token.end()
                return
            if word.startswith((b"--", b"#", b"/*")):
                continue
            if is_first and word.lower() not in _NO_COLUMN:
                names.append(_name(word))
            is_first = word == b"," and depth == 1
        raise cut_short()

    def _columns_of(self, table: str, listed: bytes | None) -> tuple[str, ...]:
        if listed:
            return tuple(_name(each) for each in listed.split(b","))
        if table not in self.columns:
            message = _("it does not name the columns of “{table}”. Dump the structure as well as the data.")
            raise RuleError("not_a_dump", message.format(table=table))
        return self.columns[table]

    def _rows(self, table: str) -> Iterator[list[Value]]:
        if self.sql.startswith(b";", self.at):
            return
        while row := self._take(self._row):
            if row.end() - row.start() > MAX_ROW_BYTES:
                message = _("a row of “{table}” is longer than {limit:,} bytes.")
                raise RuleError("too_large", message.format(table=table, limit=MAX_ROW_BYTES))
            yield self._values(row[1])
            if not row[2]:
                return
        raise cut_short()

    def _values(self, row: bytes) -> list[Value]:
        if b"'" not in row and b'"' not in row and b"x" not in row:
            return [None if word.upper() == b"NULL" else word for word in map(bytes.strip, row.split(b","))]
        values, at, row = [], 0, row + b","
        while at < len(row):
            if not (found := self._value.match(row, at)):
                raise cut_short()
            values.append(self._unquoted(found[2]) if found[2] else _bare(found[1].strip()))
            at = found.end()
        return values

    def _unquoted(self, quoted: bytes) -> bytes:
        mark, text = quoted[:1], quoted[1:-1]
        if not self.has_backslashes or b"\\" not in text:
            return text.replace(mark * 2, mark)
        return re.sub(
            rb"\\(.)|" + mark * 2, lambda m: _ESCAPES.get(m[1], m[1]) if m[1] else mark, text, flags=re.S
        )


def _bare(word: bytes) -> Value:
    if digits := _HEX.fullmatch(word):
        return bytes.fromhex(digits[1].decode())
    return None if word.upper() == b"NULL" else word


def _name(written: bytes) -> str:
    return written.strip().strip(b'`"').decode("latin-1").lower()
