from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_site_and_usernames"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="bytes_added",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="user",
            name="seconds_used",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="user",
            name="used_on",
            field=models.DateField(null=True),
        ),
    ]
