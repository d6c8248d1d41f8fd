from django.db import migrations

from interface.fields import MessageField, TextToMessage


class Migration(migrations.Migration):
    dependencies = [("leagues", "0009_one_receipt_per_member")]

    operations = [
        TextToMessage("logentry", "text", MessageField()),
        TextToMessage("logentry", "reason", MessageField(blank=True, default=str)),
        TextToMessage("notice", "text", MessageField()),
        TextToMessage("delivery", "error", MessageField(blank=True, default=str)),
    ]
