from django.db import migrations

from interface.fields import MessageField, TextToMessage


class Migration(migrations.Migration):
    dependencies = [("ratings", "0004_leases")]

    operations = [
        TextToMessage("recalculation", "error", MessageField(blank=True, default=str)),
    ]
