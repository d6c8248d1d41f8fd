from django.db import migrations

from interface.fields import MessageField, TextToMessage


class Migration(migrations.Migration):
    dependencies = [("competitions", "0010_columns_and_constraints")]

    operations = [
        TextToMessage("award", "reason", MessageField()),
    ]
