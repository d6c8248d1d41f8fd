from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0002_notices_and_time_zone"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="rulesversion",
            name="overrides",
        ),
    ]
