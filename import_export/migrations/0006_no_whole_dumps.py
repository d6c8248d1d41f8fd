import gzip
import io
import re
import zipfile
import zlib
from typing import Any

from django.db import migrations

_MAX_UNPACKED = 150 * 2**20
_SQL_NAME = re.compile(r"\.sql(?:\.gz|\.zip)?$", re.I)
_SQL_START = re.compile(
    rb"^(?:-- (?:MySQL|MariaDB|phpMyAdmin|Adminer)|/\*M?!\d{5}|(?:CREATE|DROP) TABLE\b|INSERT INTO\b)", re.M
)
_NAFLM_TABLE = re.compile(
    rb"""(?:TABLE|EXISTS|INTO) (?:[`"\w]{1,66}+\.)?[`"]?\w{0,54}?match_data[`"]?\s*+(?:\(|VALUES)""", re.I
)


def _looks_like_sql(name: str, content: bytes) -> bool:
    try:
        if content.startswith(b"\x1f\x8b"):
            with gzip.open(io.BytesIO(content)) as file:
                return _is_dump(name, file.read(_MAX_UNPACKED))
        if content.startswith(b"PK\x03\x04") and not _SQL_NAME.search(name):
            packed = zipfile.ZipFile(io.BytesIO(content))
            if sum(each.file_size for each in packed.infolist()) > _MAX_UNPACKED:
                return False
            return any(_is_dump(each, packed.read(each)) for each in packed.namelist())
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, RuntimeError):
        return bool(_SQL_NAME.search(name))
    return _is_dump(name, content)


def _is_dump(name: str, content: bytes) -> bool:
    # Without its zero bytes, and any mark before them, ASCII text in UTF-16 reads as ASCII.
    text = content.replace(b"\x00", b"").lstrip(b"\xff\xfe")
    return bool(_SQL_NAME.search(name) or _SQL_START.search(text[:4096]) or _NAFLM_TABLE.search(text))


def drop_waiting_dumps(apps: Any, schema_editor: Any) -> None:
    """The first release stored a dump whole while it waited, with its password hashes and addresses."""
    imports, files = apps.get_model("transfer", "Import"), apps.get_model("transfer", "ImportFile")
    owners = {
        each.owner_id
        for each in files.objects.select_related("owner").iterator(1)
        if each.owner.kind == "naflm" or _looks_like_sql(each.name, bytes(each.content))
    }
    imports.objects.filter(pk__in=owners).delete()


class Migration(migrations.Migration):
    dependencies = [("transfer", "0005_origins_of_a_dump")]

    operations = [migrations.RunPython(drop_waiting_dumps, migrations.RunPython.noop)]
