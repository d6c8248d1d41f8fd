import django.db.models.fields.json
import django.db.models.functions.comparison
from django.db import migrations, models

import infrastructure.columns


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0009_mend_seeds_and_stages"),
        ("leagues", "0009_one_receipt_per_member"),
        ("teams", "0005_columns_and_constraints"),
    ]

    operations = [
        migrations.AddField(
            model_name="stage",
            name="pairing",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform("pairing", "stored_settings"),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.UniqueConstraint(fields=("id", "season"), name="a_competition_with_its_season"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("seed", 0), _negated=True),
                fields=("stage", "seed"),
                name="one_entrant_per_seed",
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=infrastructure.columns.CompositeKey(
                columns=["competition_id", "season_id"],
                name="a_stage_is_in_its_competitions_season",
                references=["id", "season_id"],
                table="competitions_competition",
            ),
        ),
    ]
