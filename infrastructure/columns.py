"""Columns and constraints that Django has no short way to declare."""

from typing import Any

from django.db import models
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, NullIf


def copied_from_json(path: str, kind: "models.Field[Any, Any] | None" = None) -> models.GeneratedField:
    """Return a column for queries, which the database keeps equal to one value of the row's JSON.

    It holds text unless `kind` says otherwise, and None where the JSON lacks the value.
    """
    # SQLite gives JSON's null as this word.
    text = NullIf(KT(path), models.Value("null"), output_field=models.TextField())
    value = Cast(text, kind) if kind else text
    return models.GeneratedField(expression=value, output_field=kind or models.TextField(), db_persist=True)


class CompositeKey(models.BaseConstraint):
    """A foreign key of several columns. As with Django's own keys, it is checked at the commit."""

    def __init__(self, *, name: str, columns: list[str], table: str, references: list[str]) -> None:
        super().__init__(name=name)
        self.columns, self.table, self.references = columns, table, references

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CompositeKey) and self.deconstruct() == other.deconstruct()

    def deconstruct(self) -> tuple[str, Any, dict[str, Any]]:
        path, args, kwargs = super().deconstruct()
        return (
            path,
            args,
            {**kwargs, "columns": self.columns, "table": self.table, "references": self.references},
        )

    def constraint_sql(self, model: Any, schema_editor: Any) -> str:
        quote = schema_editor.quote_name
        own, theirs = (", ".join(map(quote, names)) for names in (self.columns, self.references))
        key = f"FOREIGN KEY ({own}) REFERENCES {quote(self.table)} ({theirs})"
        return f"CONSTRAINT {quote(self.name)} {key} DEFERRABLE INITIALLY DEFERRED"

    def create_sql(self, model: Any, schema_editor: Any) -> Any:
        table = schema_editor.quote_name(model._meta.db_table)
        return f"ALTER TABLE {table} ADD {self.constraint_sql(model, schema_editor)}"

    def remove_sql(self, model: Any, schema_editor: Any) -> Any:
        quote = schema_editor.quote_name
        return f"ALTER TABLE {quote(model._meta.db_table)} DROP CONSTRAINT {quote(self.name)}"

    def validate(self, *args: Any, **kwargs: Any) -> None:
        """Leave the check to the database, since no form edits these columns."""
