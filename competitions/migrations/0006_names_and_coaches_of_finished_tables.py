from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce


def freeze(apps: Any, schema_editor: Any) -> None:
    Entrant, Season = (apps.get_model("competitions", name) for name in ("Entrant", "Season"))
    team = apps.get_model("teams", "Team").objects.filter(pk=OuterRef("team"))
    sides = apps.get_model("matches", "Side").objects.filter(team=OuterRef("team"))
    for season in Season.objects.exclude(final_rules=None):
        played = sides.filter(match__fixture__stage__season=season).order_by("-match__played_at", "-match_id")
        Entrant.objects.filter(stage__season=season).update(
            final_name=Subquery(team.values("name")),
            final_coach=Coalesce(Subquery(played.values("coach")[:1]), Subquery(team.values("coach"))),
        )


class Migration(migrations.Migration):
    dependencies = [("competitions", "0005_what_an_ended_season_keeps")]

    operations = [migrations.RunPython(freeze, migrations.RunPython.noop)]
