from typing import Any

from django.db import migrations

#: Each kind of row, with the way from it to its league.
TABLES = {
    "coaches": ("leagues.Member", "league"),
    "teams": ("teams.Team", "league"),
    "seasons": ("competitions.Season", "league"),
    "stages": ("competitions.Stage", "season__league"),
    "entrants": ("competitions.Entrant", "stage__season__league"),
    "awards": ("competitions.Award", "entrant__stage__season__league"),
}


def make_keys(apps: Any, schema_editor: Any) -> None:
    """A footprint had the league's highest id in each table before and after the import."""
    game = apps.get_model("transfer", "ImportedGame")
    for row in apps.get_model("transfer", "Import").objects.filter(undo__has_key="after"):
        footprint, row.undo = row.undo, {"finished": row.undo["finished"]}
        row.save(update_fields=["undo"])
        if row.state != "done":
            continue
        for name, (model, league) in TABLES.items():
            getattr(row, name).set(_made(apps.get_model(model), league, row, footprint, name))
        matches = _made(apps.get_model("matches", "Match"), "league", row, footprint, "matches")
        game.objects.bulk_create(game(owner=row, match_id=pk) for pk in matches)
        game.objects.bulk_create(
            game(owner=row, match_id=int(pk), before=was) for pk, was in footprint["filled"].items()
        )


def _made(model: Any, league: str, row: Any, footprint: dict[str, Any], name: str) -> list[int]:
    own = model.objects.filter(**{league: row.league_id})
    return list(
        own.filter(pk__gt=footprint["before"][name], pk__lte=footprint["after"][name]).values_list(
            "pk", flat=True
        )
    )


class Migration(migrations.Migration):
    dependencies = [("transfer", "0003_keys_to_what_an_import_made")]
    operations = [migrations.RunPython(make_keys, migrations.RunPython.noop)]
