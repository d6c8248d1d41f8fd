from django.db import migrations

from interface.fields import MessageField, TextToMessage


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_columns_and_constraints")]

    operations = [
        TextToMessage("match", "occasion", MessageField()),
        TextToMessage("side", "handicap_reason", MessageField(blank=True, default=str)),
    ]
