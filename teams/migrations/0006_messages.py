from django.db import migrations

from interface.fields import MessageField, TextToMessage


class Migration(migrations.Migration):
    dependencies = [("teams", "0005_columns_and_constraints")]

    operations = [TextToMessage(model_name="revision", name="summary", field=MessageField())]
