from typing import Any

from django.db import migrations

from competitions.progress.season_dates import date_from_first_release


def date_seasons(apps: Any, schema_editor: Any) -> None:
    for league in apps.get_model("leagues", "League").objects.all():
        date_from_first_release(league)


class Migration(migrations.Migration):
    dependencies = [("competitions", "0007_a_date_for_each_season")]

    operations = [migrations.RunPython(date_seasons, migrations.RunPython.noop)]
