from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0003_called_off_corrections"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="is_final",
            field=models.BooleanField(default=False),
        ),
    ]
