"""Files as they arrive, and the limits that every reader shares."""

import codecs
import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import chardet
import filetype

from rulebook.errors import RuleError
from rulebook.text import _

MEGABYTE = 1_000_000
#: This limit is for all the files of one import together.
MAX_BYTES = 100 * MEGABYTE
MAX_FILES = 200
#: With more code pages to choose from, short Western files are garbled. The others take an answer.
_GUESSED_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@dataclass(frozen=True)
class Upload:
    """Holds one uploaded file, and decodes it as text on request."""

    name: str
    content: bytes
    #: This is the encoding that the uploader says that the file is saved in.
    encoding: str = ""

    @cached_property
    def signature(self) -> str:
        """Return the type that the first bytes suggest, such as zip, gz or pdf.

        A text may begin like one by chance.
        """
        found = filetype.archive_match(self.content)
        return found.extension if found else ""

    @property
    def is_zip(self) -> bool:
        return self.signature == "zip"

    @cached_property
    def guessed_encoding(self) -> str | None:
        """Guess the encoding, or return None for a file that is no text."""
        if self.signature in ("zip", "gz", "pdf", "rtf"):
            return None
        found = chardet.detect(self.content, max_bytes=MAX_BYTES, include_encodings=_GUESSED_ENCODINGS)
        return found["encoding"] and codecs.lookup(found["encoding"]).name

    @cached_property
    def text(self) -> str:
        if self.guessed_encoding is None:
            raise self.refusal("not_text", _("it is not a text file."))
        if not (text := self._decode(self.content)).strip():
            raise self.refusal("empty_file", _("it is empty."))
        return text.replace("\x00", "")

    @property
    def start(self) -> str:
        """Return the first characters of a text, for telling its format, or "" for any other file."""
        return self._decode(self.content[:8192]).lstrip() if self.guessed_encoding else ""

    def _decode(self, content: bytes) -> str:
        return content.decode(self.encoding or self.guessed_encoding or "", "replace")

    def refusal(self, code: str, cause: str) -> RuleError:
        return RuleError(code, f"{self.name}: {cause}", "files")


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
    if sum(len(upload.content) for upload in files) > MAX_BYTES:
        raise too_large(_("The upload"))
    for upload in files:
        if not upload.content.strip():
            raise RuleError("empty_file", _("{path} is empty.").format(path=upload.name), "files")
