"""Zip and gzip files, within limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from import_export.files.uploads import MAX_BYTES, MEGABYTE, Upload
from rulebook.errors import RuleError
from rulebook.text import _

MAX_ENTRIES = 5000
#: Any one of these makes a zip file an office document.
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}


@contextmanager
def unpacking(upload: Upload) -> Iterator[None]:
    """Turn every way in which packed data can be broken into one refusal."""
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise upload.refusal("damaged_file", _("it is damaged or cut short.")) from error


def open_zip(upload: Upload, most_unpacked: int) -> zipfile.ZipFile:
    """Read it inside `unpacking`. `zipfile` never gives more of an entry than the size that it declares."""
    if upload.content.count(b"PK\x01\x02") > MAX_ENTRIES:
        raise upload.refusal("too_large", _("it holds more than {limit} files.").format(limit=MAX_ENTRIES))
    with unpacking(upload):
        packed = zipfile.ZipFile(io.BytesIO(upload.content))
    entries = packed.infolist()
    if sum(each.file_size for each in entries) > most_unpacked:
        raise _too_large(upload, most_unpacked)
    if any(each.flag_bits & 1 for each in entries):
        raise upload.refusal("encrypted_file", _("it is locked with a password."))
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in entries):
        raise upload.refusal("damaged_file", _("it is packed in an unusual way. Save it as a plain zip."))
    return packed


def unpacked(files: list[Upload], limit: int = MAX_BYTES) -> list[Upload]:
    """Replace each zip or gzip file with what it holds. A workbook stays whole."""
    found: list[Upload] = []
    room = limit
    for upload in files:
        with unpacking(upload):
            inside = _files_in(upload, limit)
        room -= sum(len(each.content) for each in inside)
        if room < 0:
            raise _too_large(upload, limit)
        found += inside
    return found


def _files_in(upload: Upload, limit: int) -> list[Upload]:
    if upload.signature == "gz":
        with gzip.open(io.BytesIO(upload.content)) as file:
            return [Upload(upload.name.removesuffix(".gz"), file.read(limit + 1))]
    if not upload.is_zip:
        return [upload]
    packed = open_zip(upload, limit)
    if _DOCUMENT_PARTS & set(packed.namelist()):
        return [upload]
    # A Mac adds hidden files of its own to a zip.
    inside = [
        Upload(name[-200:], packed.read(entry))
        for entry in sorted(packed.infolist(), key=lambda entry: entry.filename)
        if entry.file_size and not (name := PurePosixPath(entry.filename).name).startswith(".")
    ]
    if not inside:
        raise upload.refusal("empty_file", _("it is empty."))
    return inside


def _too_large(upload: Upload, limit: int) -> RuleError:
    cause = _("unpacked, it is larger than {limit} MB.").format(limit=limit // MEGABYTE)
    return upload.refusal("too_large", cause)
