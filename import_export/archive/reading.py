"""Reading an archive that anyone may have made: a line at a time, and within limits."""

import hashlib
import re
from collections.abc import Iterator
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from import_export.archive.contents import FORMAT, MANIFEST, RULES, TABLES, VERSION, file_of
from import_export.archive.shapes import check_inputs, shape_of
from import_export.files import zips
from import_export.files.uploads import MEGABYTE, Upload
from rulebook.errors import RuleError
from rulebook.faults import cause_of

MAX_UNPACKED = 1500 * MEGABYTE
#: These limits keep a small upload from filling a database. The first megabytes are free.
MAX_GROWTH, FREE_GROWTH = 200, 20 * MEGABYTE
MAX_ROWS = 3_000_000
MAX_DEPTH = 40
MAX_RULES = 1000
MAX_LINE = 2 * MEGABYTE

_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.S)
_SQUARED = bytes.maketrans(b"{}", b"[]")
_NO_BRACKET = bytes(set(range(256)) - set(b"[]{}"))
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")
_UNSTORABLE_NUMBER = re.compile(rb"[0-9](?:(?<![0-9.].)[0-9]{16}|[eE]\+?[0-9]{2})|NaN|Infinity")


class _Heading(BaseModel):
    """Holds all that every version's manifest is sure to have."""

    format: str
    version: int = Field(ge=1)


class Manifest(_Heading):
    """Describes an archive's version and how many rows each table has."""

    exported_at: AwareDatetime
    rows: dict[str, Annotated[int, Field(ge=0)]]


class _RulesRow(BaseModel):
    id: str
    rules: dict[str, Any]


def looks_like_an_archive(upload: Upload) -> bool:
    """Return whether the upload seems to be an archive, even one that is cut short."""
    return upload.is_zip and (
        file_of("league").encode() in upload.content[:100] or MANIFEST.encode() in upload.content[-20_000:]
    )


class Archive:
    """Reads the tables of an uploaded archive."""

    def __init__(self, upload: Upload) -> None:
        self.upload = upload
        if not upload.is_zip:
            raise self._not_one()
        self._packed = zips.open_zip(
            upload, min(MAX_UNPACKED, FREE_GROWTH + MAX_GROWTH * len(upload.content))
        )
        self._names = set(self._packed.namelist())
        # A browser may unpack a download, and its owner pack the folder again.
        found = [name for name in self._names if name.rpartition("/")[2] == MANIFEST]
        if len(found) != 1:
            raise self._not_one()
        self._folder = found[0].removesuffix(MANIFEST)
        self.manifest = self._read_manifest()

    def _not_one(self) -> RuleError:
        return self.upload.refusal("not_an_archive", _("that is not a Torshov league archive."))

    def faulty(self, cause: str) -> RuleError:
        cause = " ".join(cause.split())[:400].rstrip(".")
        return self.upload.refusal("faulty_archive", _("the archive is faulty: {cause}.").format(cause=cause))

    def faulty_at(self, table: str, number: int, cause: str) -> RuleError:
        place = _("{file}, line {number}: {cause}")
        return self.faulty(place.format(file=file_of(table), number=number, cause=cause))

    def _too_new(self, what: str) -> RuleError:
        cause = _("it has {what}, which this site does not know. Upgrade Torshov here, and try again.")
        return self.upload.refusal("newer_archive", cause.format(what=what))

    def _read_manifest(self) -> Manifest:
        with zips.unpacking(self.upload), self._packed.open(self._folder + MANIFEST) as file:
            text = file.read(MAX_LINE)
        try:
            heading = _Heading.model_validate_json(text)
        except ValidationError:
            raise self._not_one() from None
        if heading.format != FORMAT:
            raise self._not_one()
        if heading.version > VERSION:
            cause = _(
                "it is in format {theirs}, and this site reads up to format {ours}. Upgrade Torshov here."
            )
            raise self.upload.refusal("newer_archive", cause.format(theirs=heading.version, ours=VERSION))
        try:
            manifest = Manifest.model_validate_json(text)
        except ValidationError as error:
            raise self.faulty(f"{MANIFEST}: {_first_cause(error)}") from None
        if unknown := manifest.rows.keys() - {RULES, *TABLES}:
            raise self._too_new(_("a table “{name}”").format(name=min(unknown)[:60]))
        if sum(manifest.rows.values()) > MAX_ROWS or manifest.rows.get(RULES, 0) > MAX_RULES:
            cause = _("it has more than {rows:,} rows, or more than {rules:,} sets of rules.")
            raise self.upload.refusal("too_large", cause.format(rows=MAX_ROWS, rules=MAX_RULES))
        if manifest.rows.get("league") != 1:
            raise self.faulty(_("it must hold one league"))
        return manifest

    def count(self, table: str) -> int:
        return self.manifest.rows.get(table, 0)

    def digest(self) -> str:
        """Return a digest of the content, however it was packed.

        Reading it also proves that none is damaged or missing.
        """
        digest = hashlib.sha256()
        for table in (RULES, *TABLES):
            for _number, line in self.lines(table):
                digest.update(line)
        return digest.hexdigest()

    def lines(self, table: str) -> Iterator[tuple[int, bytes]]:
        name, number = self._folder + file_of(table), 0
        if name in self._names:
            with zips.unpacking(self.upload), self._packed.open(name) as file:
                while number <= self.count(table) and (line := file.readline(MAX_LINE + 1)):
                    number += 1
                    if len(line) > MAX_LINE:
                        cause = _("it is longer than {limit} MB").format(limit=MAX_LINE // MEGABYTE)
                        raise self.faulty_at(table, number, cause)
                    if number <= self.count(table):
                        yield number, line
        if number != self.count(table):
            cause = ngettext(
                "{file} does not have the {count:,} line that the manifest gives it",
                "{file} does not have the {count:,} lines that the manifest gives it",
                self.count(table),
            )
            raise self.faulty(cause.format(file=file_of(table), count=self.count(table)))

    def rows(self, table: str) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in self.lines(table):
            yield number, self.row(table, number, line)

    def row(self, table: str, number: int, line: bytes) -> dict[str, Any]:
        """Parse a row and check its shape. Its ids are still the archive's."""
        shape = _RulesRow if table == RULES else shape_of(table)
        try:
            _check_storable(line)
            row = shape.model_validate_json(line, extra="forbid").model_dump(mode="json", exclude_unset=True)
            if table == "entries":
                check_inputs(row)
        except ValidationError as error:
            if (first := error.errors()[0])["type"] == "extra_forbidden":
                field = _("a field “{name}” in {file}")
                raise self._too_new(field.format(name=_place(first), file=file_of(table))) from None
            raise self.faulty_at(table, number, _first_cause(error)) from None
        except ValueError as error:
            raise self.faulty_at(table, number, str(error)) from None
        if table not in (RULES, "players") and row["id"] != number:
            raise self.faulty_at(table, number, _("a row's id must be the number of its line"))
        return row


def _check_storable(line: bytes) -> None:
    """Refuse a NUL or deep nesting.

    Looking at the bytes is many times quicker than walking what they parse to.
    """
    if b"\\u0000" in line and _NUL.search(line):
        raise ValueError(_("it has a NUL character"))
    bare = _STRING.sub(b"", line)
    if _UNSTORABLE_NUMBER.search(bare):
        raise ValueError(_("it has a number that is too large"))
    brackets = bare.translate(_SQUARED, _NO_BRACKET)
    for _level in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or len(brackets) > MAX_DEPTH:
        raise ValueError(_("it is nested more than {limit} deep").format(limit=MAX_DEPTH))


def _place(detail: Any) -> str:
    """Return a fault's path in the archive's own keys, which are what its reader sees."""
    return ".".join(str(part) for part in detail["loc"])[:120]


def _first_cause(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, [_place(first), cause_of(first)]))
