from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0007_what_those_who_left_leave_behind"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="merged_names",
            field=models.JSONField(default=list),
        ),
    ]
