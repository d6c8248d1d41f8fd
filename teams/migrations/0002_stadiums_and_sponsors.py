from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="team",
            name="lost_sponsors",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="team",
            name="owns_stadium",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="team",
            name="sponsors",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="team",
            name="stadium",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="team",
            name="stadium_fund",
            field=models.PositiveBigIntegerField(default=0),
        ),
    ]
