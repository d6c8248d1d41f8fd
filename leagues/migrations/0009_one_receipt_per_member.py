from typing import Any

from django.db import migrations, models


def drop_repeated_receipts(apps: Any, schema_editor: Any) -> None:
    receipts = apps.get_model("leagues", "Receipt").objects.order_by()
    firsts = receipts.values("notice", "member").annotate(first=models.Min("pk")).values("first")
    receipts.exclude(pk__in=firsts).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0008_merged_names"),
    ]

    operations = [
        migrations.RunPython(drop_repeated_receipts, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="receipt",
            constraint=models.UniqueConstraint(fields=("notice", "member"), name="one_receipt_per_member"),
        ),
    ]
