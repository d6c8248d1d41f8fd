from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0002_stadiums_and_sponsors"),
    ]

    operations = [
        migrations.AddField(
            model_name="team",
            name="merged_names",
            field=models.JSONField(default=list),
        ),
    ]
