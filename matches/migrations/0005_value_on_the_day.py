import json
from functools import cache
from typing import Any

from django.db import migrations, models

from rulebook import loader
from rulebook.match.pre_match.petty_cash import match_value
from rulebook.match.sheet import Sheet
from rulebook.schema import Ruleset


def fill_values(apps: Any, editor: Any) -> None:
    @cache
    def rules(digest: str) -> Ruleset:
        return loader.parse(
            json.loads(apps.get_model("leagues", "RulesDocument").objects.get(pk=digest).body)
        )

    for match in apps.get_model("matches", "Match").objects.filter(status="confirmed").iterator(100):
        sheet = Sheet.model_validate(match.stored_sheet)
        for side in match.sides.all():
            side.value = match_value(rules(match.rules_document_id), sheet, side.role).total
            side.save(update_fields=["value"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_finals")]

    operations = [
        migrations.AddField(model_name="side", name="value", field=models.PositiveBigIntegerField(null=True)),
        migrations.RunPython(fill_values, migrations.RunPython.noop),
    ]
