"""An archive must take, or knowingly leave, everything that a league stores."""

from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.db.models import JSONField

from import_export.archive.contents import LEFT_OUT, TABLES
from import_export.archive.shapes import NARROWED
from leagues.models import RulesDocument

ADVICE = "Say in import_export/archive/contents.py whether an archive takes it."


def test_every_model_is_taken_or_left_out():
    own = [
        app
        for app in apps.get_app_configs()
        if Path(app.path).parent == Path(__file__).parents[2] and app.label != "accounts"
    ]
    assert {app.label for app in own} >= {"leagues", "teams", "matches", "competitions", "ratings", "stats"}
    stored = {model._meta.label for app in own for model in app.get_models(include_auto_created=True)}
    taken = {RulesDocument._meta.label, *(table.model._meta.label for table in TABLES.values())}
    # An import's keys to what it made are left out with it.
    stored = {label for label in stored if not label.startswith("transfer.Import_")}
    assert stored - taken == set(" ".join(LEFT_OUT.values()).split()), ADVICE
    assert [field.name for field in RulesDocument._meta.fields] == ["digest", "body"], ADVICE


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_field_is_taken_or_left_out(table):
    fields = {field.name for field in table.model._meta.fields if not field.generated} - {table.owner}
    assert fields - table.columns.keys() == set(table.left_out.split()), ADVICE
    for name, column in table.columns.items():
        assert type(column) is not JSONField or name in NARROWED[table.name], f"{name} needs a shape."
        assert not name.endswith("_id") or name in table.rewritten, f"{name} must be renumbered."
        assert not column.is_relation or column.related_model._meta.label != settings.AUTH_USER_MODEL


def test_the_manual_names_every_table():
    manual = (Path(__file__).parents[2] / "docs" / "archive.md").read_text(encoding="utf-8")
    assert [name for name in TABLES if f"`{name}`" not in manual] == []
