"""The column that holds a message, and the migration that makes one from a column of sentences."""

from typing import Any

from django.db import migrations, models

from rulebook.messages import Message, from_json, to_json


class MessageField(models.JSONField):
    """Holds a `Message` or a plain `str`."""

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        return None if stored is None else from_json(stored)

    def get_prep_value(self, value: Any) -> Any:
        return to_json(value) if isinstance(value, Message) else super().get_prep_value(value)

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


class TextToMessage(migrations.AlterField):
    """Alters a text column to a `MessageField`. Each row keeps its sentence, as plain text."""

    def database_forwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        table, column = self._names(app_label, schema_editor, from_state)
        if schema_editor.connection.vendor == "postgresql":
            schema_editor.execute(f"ALTER TABLE {table} ALTER {column} TYPE jsonb USING to_jsonb({column})")
        else:
            schema_editor.execute(f"UPDATE {table} SET {column} = json_quote({column})")
        super().database_forwards(app_label, schema_editor, from_state, to_state)

    def database_backwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        table, column = self._names(app_label, schema_editor, from_state)
        rows = from_state.apps.get_model(app_label, self.model_name).objects.values_list("pk", self.name)
        sentences = [(str(stored), pk) for pk, stored in rows]
        super().database_forwards(app_label, schema_editor, from_state, to_state)
        with schema_editor.connection.cursor() as cursor:
            cursor.executemany(f"UPDATE {table} SET {column} = %s WHERE id = %s", sentences)
        if schema_editor.connection.vendor == "postgresql":
            # It will not alter the table's next column while these rows wait for their keys to be checked.
            schema_editor.connection.check_constraints()

    def _names(self, app_label: str, schema_editor: Any, state: Any) -> tuple[str, str]:
        table = state.apps.get_model(app_label, self.model_name)._meta.db_table
        return schema_editor.quote_name(table), schema_editor.quote_name(self.name)
