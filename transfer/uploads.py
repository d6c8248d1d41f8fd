"""Files as they arrive, and the limits that every reader shares."""

import codecs
import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from rulebook.errors import RuleError
from rulebook.text import _

MEGABYTE = 1_000_000
#: For all the files of one import together.
MAX_BYTES = 100 * MEGABYTE
MAX_FILES = 200
#: For a JSON or XML file, which takes many times its size in memory.
MAX_TREE_BYTES = 5 * MEGABYTE
MAX_DEPTH = 40
MAX_ZIP_ENTRIES = 5000

_JSON_MARKS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{}]', re.S)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    @cached_property
    def text(self) -> str:
        return decode(self.content, self.name)

    @property
    def start(self) -> str:
        """Its first characters in any encoding, for telling what kind of file it is."""
        head = self.content[:4096].replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
        return head.decode("latin-1")

    @property
    def is_zip(self) -> bool:
        return self.content.startswith(b"PK")

    def refusal(self, code: str, cause: str) -> RuleError:
        return RuleError(code, f"{self.name}: {cause}", "files")


def decode(raw: bytes, path: Path | str) -> str:
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" in text:
            break
        if not text.strip():
            raise RuleError("empty_file", _("{path} is empty.").format(path=path))
        return text
    raise RuleError("not_text", _("{path} is not a text file.").format(path=path))


def _likely_encodings(raw: bytes) -> list[str]:
    # Guessing libraries garble short files, so the few likely encodings are tried in turn.
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if len(raw) >= 16 and raw[:16].count(0) == 8 and not (any(raw[1:16:2]) and any(raw[:16:2])):
        return ["utf-16-le" if raw[0] else "utf-16-be"]
    return ["utf-8-sig", "cp1252"]


def too_large(name: str, limit: int = MAX_BYTES) -> RuleError:
    message = _("{name} is larger than {limit} MB.").format(name=name, limit=limit // MEGABYTE)
    return RuleError("too_large", message, "files")


def from_path(path: Path) -> Upload:
    try:
        with path.open("rb") as file:
            # Not `read(limit)`, which would take that much memory for the smallest file.
            content = io.BytesIO()
            while (chunk := file.read(MEGABYTE)) and content.tell() <= MAX_BYTES:
                content.write(chunk)
    except OSError as error:
        message = _("Cannot read {path}: {cause}.").format(path=path, cause=error.strerror)
        raise RuleError("unreadable_file", message) from error
    if content.tell() > MAX_BYTES:
        raise too_large(path.name)
    return Upload(path.name, content.getvalue())


def check_together(files: list[Upload]) -> None:
    if not 1 <= len(files) <= MAX_FILES:
        raise RuleError("required", _("Give 1 to {limit} files.").format(limit=MAX_FILES), "files")
    if sum(len(each.content) for each in files) > MAX_BYTES:
        raise too_large(_("The upload"))
    for each in files:
        if not each.content.strip():
            raise RuleError("empty_file", _("{path} is empty.").format(path=each.name), "files")


@contextmanager
def unpacking(upload: Upload) -> Iterator[None]:
    """Turns every way in which packed data can be broken into one refusal."""
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise upload.refusal("damaged_file", _("it is damaged or cut short.")) from error


def open_zip(upload: Upload, most_unpacked: int) -> zipfile.ZipFile:
    """Read it inside `unpacking`. `zipfile` never gives more of an entry than the size that it declares."""
    if upload.content.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:
        raise upload.refusal(
            "too_large", _("it holds more than {limit} files.").format(limit=MAX_ZIP_ENTRIES)
        )
    with unpacking(upload):
        packed = zipfile.ZipFile(io.BytesIO(upload.content))
    entries = packed.infolist()
    if sum(each.file_size for each in entries) > most_unpacked:
        cause = _("unpacked, it is larger than {limit} MB.").format(limit=most_unpacked // MEGABYTE)
        raise upload.refusal("too_large", cause)
    if any(each.flag_bits & 1 for each in entries):
        raise upload.refusal("encrypted_file", _("it is locked with a password."))
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in entries):
        raise upload.refusal("damaged_file", _("it is packed in an unusual way. Save it as a plain zip."))
    return packed


def json_in(upload: Upload) -> Any:
    text, depth = _small_text(upload), 0
    for mark in _JSON_MARKS.finditer(text):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        _check_depth(upload, depth)
    try:
        return json.loads(text)
    except ValueError as error:
        raise upload.refusal("not_json", _("that is not JSON: {cause}.").format(cause=error)) from error


def xml_in(upload: Upload) -> Element:
    """The root. Entities are refused, and nothing is fetched."""
    events, depth = ElementTree.iterparse(io.StringIO(_small_text(upload).lstrip()), ("start", "end")), 0
    try:
        for event, element in events:  # noqa: B007  (the last to end is the root)
            depth += 1 if event == "start" else -1
            _check_depth(upload, depth)
    except (ParseError, DefusedXmlException) as error:
        raise upload.refusal("not_xml", _("that is not plain XML: {cause}.").format(cause=error)) from error
    return element


def _small_text(upload: Upload) -> str:
    if len(upload.content) > MAX_TREE_BYTES:
        raise too_large(upload.name, MAX_TREE_BYTES)
    return upload.text


def _check_depth(upload: Upload, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise upload.refusal("too_deep", _("it is nested more than {limit} deep.").format(limit=MAX_DEPTH))
