"""Pointing all that names one row at another."""

from collections.abc import Iterator
from typing import Any

from django.db.models import ForeignObject, ForeignObjectRel, Model, QuerySet

from competitions.models import Entrant, Fixture
from import_export.archive.contents import TABLES
from import_export.models import Import, ImportedGame
from leagues.models import League, LogEntry, Member
from matches.models import Correction, Match
from ratings.models import Rating
from stats.models import NamedPodium
from teams.models import Revision, Team

#: These ids are held by no foreign key, and are listed as a model, a column and a path into its JSON. A star
#: stands for every item of a list or a mapping. A test holds this against the archive's own list.
PLAIN_IDS: dict[type[Model], list[tuple[type[Model], str, str]]] = {
    Team: [
        (LogEntry, "team_id", ""),
        (LogEntry, "other_team_id", ""),
        (Revision, "preview", "teams.*.team"),
        (Correction, "before", "teams.*"),
        (Correction, "after", "teams.*"),
        (Entrant, "former_teams", "*"),
        (Entrant, "removed_fixtures", "*.home"),
        (Entrant, "removed_fixtures", "*.away"),
        (Fixture, "jokers", "*"),
        (NamedPodium, "teams", "*"),
        (ImportedGame, "teams", "*"),
        (ImportedGame, "before", "sides.*.team"),
    ],
    Member: [
        (Match, "stored_sheet", "events.*.logged_by"),
        (Match, "stored_draft", "events.*.logged_by"),
        (Correction, "before", "coaches.*"),
        (Correction, "after", "coaches.*"),
        (Correction, "before", "sheet.events.*.logged_by"),
        (Correction, "after", "sheet.events.*.logged_by"),
    ],
}
_WAY_TO_THE_LEAGUE = {table.model: table.owner for table in TABLES.values()} | {ImportedGame: "owner__league"}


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
            # Taking an import back deletes what it made, so it loses a row that now holds something older.
            maker = theirs.values_list("import", flat=True).first()
            own.filter(import__gt=maker or 0).delete()
        elif key.model is not Rating:
            theirs.update(**{key.name: kept})
    for holder, column, path in PLAIN_IDS.get(model, []):
        rows_of_league = holder._base_manager.filter(**{_WAY_TO_THE_LEAGUE[holder]: league.pk})
        if path:
            suspects = rows_of_league.filter(**{f"{column}__icontains": str(duplicate.pk)})
            replace_in_json(suspects, column, path, duplicate.pk, kept.pk)
        else:
            rows_of_league.filter(**{column: duplicate.pk}).update(**{column: kept.pk})
    model._base_manager.filter(pk=duplicate.pk).delete()


def replace_in_json(rows: QuerySet[Any], column: str, path: str, old: object, new: object) -> None:
    changed = {
        pk: replaced
        for pk, value in rows.values_list("pk", column).iterator(100)
        if (replaced := _replaced(value, path.split("."), old, new)) != value
    }
    for pk, replaced in changed.items():
        rows.model._base_manager.filter(pk=pk).update(**{column: replaced})


def _replaced(value: Any, path: list[str], old: object, new: object) -> Any:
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
