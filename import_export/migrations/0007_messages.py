from collections.abc import Callable
from typing import Any

from django.db import migrations

from interface.fields import MessageField, TextToMessage


def key_the_counts(apps: Any, schema_editor: Any) -> None:
    """A preview's counts were keyed by their names, from which the keys of its totals are made."""
    _rekey(apps, "counts", "totals", lambda name: name.lower().replace(" ", "_"))


def name_the_totals(apps: Any, schema_editor: Any) -> None:
    _rekey(apps, "totals", "counts", lambda key: key.replace("_", " ").capitalize())


def _rekey(apps: Any, old: str, new: str, rename: Callable[[str], str]) -> None:
    imports = apps.get_model("transfer", "Import").objects
    for pk, preview in imports.values_list("pk", "stored_preview"):
        preview[new] = {rename(key): count for key, count in preview.pop(old, {}).items()}
        imports.filter(pk=pk).update(stored_preview=preview)


class Migration(migrations.Migration):
    dependencies = [("transfer", "0006_no_whole_dumps")]

    operations = [
        TextToMessage("import", "error", MessageField(blank=True, default=str)),
        migrations.RunPython(key_the_counts, name_the_totals),
    ]
