import django.db.models.fields.json
import django.db.models.functions.comparison
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_confirmed_label"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="away_race",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform(
                        "race",
                        django.db.models.fields.json.KeyTextTransform(
                            "team", django.db.models.fields.json.KeyTextTransform("away", "stored_sheet")
                        ),
                    ),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="home_race",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform(
                        "race",
                        django.db.models.fields.json.KeyTextTransform(
                            "team", django.db.models.fields.json.KeyTextTransform("home", "stored_sheet")
                        ),
                    ),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="is_imported",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Case(models.When(stored_sheet__imported=True, then=True), default=False),
                output_field=models.BooleanField(),
            ),
        ),
    ]
