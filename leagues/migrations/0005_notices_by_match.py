from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0004_naf_numbers"),
    ]

    operations = [
        migrations.AlterField(
            model_name="notice",
            name="match_id",
            field=models.BigIntegerField(db_index=True, null=True),
        ),
    ]
