from typing import Any

from django.db import migrations


def add_competitions_and_seeds(apps: Any, schema_editor: Any) -> None:
    for stage in apps.get_model("competitions", "Stage").objects.all():
        stage.competition = stage.season.competitions.create(name="League", is_main=True)
        stage.save()
        for seed, entrant in enumerate(stage.entrants.order_by("id"), start=1):
            entrant.seed = seed
            entrant.save()


class Migration(migrations.Migration):
    dependencies = [("competitions", "0002_competitions_and_formats")]
    operations = [migrations.RunPython(add_competitions_and_seeds, migrations.RunPython.noop)]
