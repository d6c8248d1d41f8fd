"""Pointing all that names one row at another."""

from collections.abc import Iterator
from typing import Any

from django.db.models import ForeignObject, ForeignObjectRel, Model

from import_export.archive.contents import TABLES
from import_export.models import Import
from leagues.models import League, Member
from ratings.models import Rating
from teams.models import Team

#: The ids that no foreign key holds: the archive's name for a table, a column, and the way into its JSON.
#: A star stands for every item of a list or a mapping. A test holds this against the archive's own list.
PLAIN_IDS: dict[type[Model], list[tuple[str, str, str]]] = {
    Team: [
        ("log", "team_id", ""),
        ("log", "other_team_id", ""),
        ("revisions", "preview", "teams.*.team"),
        ("corrections", "before", "teams.*"),
        ("corrections", "after", "teams.*"),
        ("entrants", "former_teams", "*"),
        ("entrants", "removed_fixtures", "*.home"),
        ("entrants", "removed_fixtures", "*.away"),
        ("fixtures", "jokers", "*"),
        ("podiums", "teams", "*"),
    ],
    Member: [
        ("matches", "stored_sheet", "events.*.logged_by"),
        ("matches", "stored_draft", "events.*.logged_by"),
        ("corrections", "before", "coaches.*"),
        ("corrections", "after", "coaches.*"),
        ("corrections", "before", "sheet.events.*.logged_by"),
        ("corrections", "after", "sheet.events.*.logged_by"),
    ],
}


def keys_to(model: type[Model]) -> "Iterator[ForeignObject[Any, Any]]":
    """Yield every foreign key to the model, those of many-to-many tables included."""
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            yield relation.field


def absorb(league: League, kept: Model, duplicate: Model) -> None:
    """Point all that names `duplicate` at `kept`, and delete it. Ratings are left to the next run."""
    model = type(kept)
    for key in keys_to(model):
        rows = key.model._base_manager
        own, theirs = rows.filter(**{key.name: kept}), rows.filter(**{key.name: duplicate})
        if key.model._meta.auto_created is Import:
            # Taking an import back deletes what it made, so the row stays its own only if it made both.
            own.exclude(**{"import__in": theirs.values("import")}).delete()
        elif key.model is not Rating:
            theirs.update(**{key.name: kept})
    for table, column, path in PLAIN_IDS.get(model, []):
        rows_of_league = TABLES[table].rows_of(league)
        if not path:
            rows_of_league.filter(**{column: duplicate.pk}).update(**{column: kept.pk})
            continue
        suspects = rows_of_league.filter(**{f"{column}__icontains": str(duplicate.pk)})
        changed = {
            pk: new
            for pk, old in suspects.values_list("pk", column).iterator(100)
            if (new := _replaced(old, path.split("."), duplicate.pk, kept.pk)) != old
        }
        for pk, new in changed.items():
            rows_of_league.filter(pk=pk).update(**{column: new})
    model._base_manager.filter(pk=duplicate.pk).delete()


def _replaced(value: Any, path: list[str], old: int, new: int) -> Any:
    if not path:
        return new if value == old else value
    step, *rest = path
    if isinstance(value, dict):
        return {
            key: _replaced(item, rest, old, new) if step in (key, "*") else item
            for key, item in value.items()
        }
    if isinstance(value, list):
        items = [_replaced(item, rest, old, new) for item in value]
        # A list of ids, such as a podium, names each team once.
        return items if rest else list(dict.fromkeys(items))
    return value
