from typing import Any

from django.db import migrations

from import_export.files.uploads import Upload
from import_export.naflm.packing import looks_like_sql


def drop_waiting_dumps(apps: Any, schema_editor: Any) -> None:
    """The first release stored a dump whole while it waited, with its password hashes and addresses."""
    imports, files = apps.get_model("transfer", "Import"), apps.get_model("transfer", "ImportFile")
    owners = {
        each.owner_id
        for each in files.objects.select_related("owner").iterator(1)
        if each.owner.kind == "naflm" or looks_like_sql(Upload(each.name, bytes(each.content)))
    }
    imports.objects.filter(pk__in=owners).delete()


class Migration(migrations.Migration):
    dependencies = [("transfer", "0005_origins_of_a_dump")]

    operations = [migrations.RunPython(drop_waiting_dumps, migrations.RunPython.noop)]
