import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_terms_and_timing"),
    ]

    operations = [
        migrations.AlterField(
            model_name="correction",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="corrections",
                to="matches.match",
            ),
        ),
    ]
