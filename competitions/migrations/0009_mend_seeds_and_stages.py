"""Mends the rows that the next migration's constraints would refuse.

It stands alone because PostgreSQL cannot alter a table in the transaction that changed its keys.
"""

from typing import Any

from django.db import migrations, models


def renumber_repeated_seeds(apps: Any, schema_editor: Any) -> None:
    """A stage that has a seed twice is numbered from 1 again, in the order that it showed."""
    entrants = apps.get_model("competitions", "Entrant").objects.order_by()
    seeds = entrants.values("stage", "seed").annotate(holders=models.Count("pk"))
    for stage in {each["stage"] for each in seeds.filter(holders__gt=1)}:
        for seed, entrant in enumerate(entrants.filter(stage=stage).order_by("seed", "pk"), start=1):
            entrants.filter(pk=entrant.pk).update(seed=seed)


def move_stray_stages(apps: Any, schema_editor: Any) -> None:
    """A stage keeps its season, and joins the main competition there."""
    competitions = apps.get_model("competitions", "Competition").objects
    stages = apps.get_model("competitions", "Stage").objects
    for stage in stages.exclude(competition__season=models.F("season")):
        own, _is_new = competitions.get_or_create(
            season_id=stage.season_id, is_main=True, defaults={"name": stage.competition.name}
        )
        stages.filter(pk=stage.pk).update(competition=own)


class Migration(migrations.Migration):
    dependencies = [("competitions", "0008_date_the_stored_seasons")]

    operations = [
        migrations.RunPython(renumber_repeated_seeds, migrations.RunPython.noop),
        migrations.RunPython(move_stray_stages, migrations.RunPython.noop),
    ]
