from itertools import count
from typing import Any

import django.db.models.fields.json
import django.db.models.functions.comparison
from django.db import migrations, models


def renumber_repeated_shirts(apps: Any, schema_editor: Any) -> None:
    """The first player keeps the number, and the others get the lowest free ones."""
    present = apps.get_model("teams", "Player").objects.filter(is_present=True).order_by()
    shirts = present.values("team", "number").annotate(wearers=models.Count("pk"))
    for shirt in list(shirts.filter(wearers__gt=1)):
        squad = present.filter(team=shirt["team"])
        taken = set(squad.values_list("number", flat=True))
        free = (number for number in count(1) if number not in taken)
        for player in squad.filter(number=shirt["number"]).order_by("pk")[1:]:
            squad.filter(pk=player.pk).update(number=next(free), lost_number=player.number)


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0004_retired_teams"),
    ]

    operations = [
        migrations.RunPython(renumber_repeated_shirts, migrations.RunPython.noop),
        migrations.AddField(
            model_name="entry",
            name="adjustment_kind",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform("kind", "inputs"),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="ended_season",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Cast(
                    django.db.models.functions.comparison.NullIf(
                        django.db.models.fields.json.KeyTextTransform("season", "inputs"),
                        models.Value("null"),
                        output_field=models.TextField(),
                    ),
                    models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="paid_write_up",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Cast(
                    django.db.models.functions.comparison.NullIf(
                        django.db.models.fields.json.KeyTextTransform("write_up", "inputs"),
                        models.Value("null"),
                        output_field=models.TextField(),
                    ),
                    models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="gone",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform("gone", "folded"),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="position_name",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform(
                        "name", django.db.models.fields.json.KeyTextTransform("profile", "folded")
                    ),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="status",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.NullIf(
                    django.db.models.fields.json.KeyTextTransform("status", "folded"),
                    models.Value("null"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_present", True)),
                fields=("team", "number"),
                name="one_player_per_shirt",
            ),
        ),
    ]
