from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("competitions", "0006_names_and_coaches_of_finished_tables")]

    operations = [
        migrations.AddField("season", "is_imported", models.BooleanField(default=False)),
        migrations.AddField("season", "began_at", models.DateTimeField(default=timezone.now)),
        migrations.AlterModelOptions("season", {"ordering": ["-began_at", "-id"]}),
    ]
