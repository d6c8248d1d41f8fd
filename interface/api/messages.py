"""Messages in the API: `summary` has the words, and `summary_message` has the key and the parameters."""

from contextlib import suppress
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import renderers, serializers

from rulebook.messages import SCHEMA_FORMAT, Message, from_json, to_json

SUFFIX = "_message"
_MESSAGE = {
    "type": "object",
    "description": "What the text beside it says, for programs. A text that is only plain words has none.",
    "properties": {"key": {"type": "string"}, "params": {"type": "object", "additionalProperties": {}}},
    "required": ["key", "params"],
}


@extend_schema_field({"type": "string", "format": SCHEMA_FORMAT})
class TextField(serializers.ReadOnlyField):
    """Shows a `Text` in a serializer."""


class Renderer(renderers.JSONRenderer):
    def render(self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None) -> bytes:
        return super().render(worded(data), accepted_media_type, renderer_context)


def worded(data: Any) -> Any:
    """Put every message in `data` into words, with its stored form beside it."""
    if isinstance(data, list | tuple):
        return [worded(item) for item in data]
    if found := _message_in(data):
        return str(found)
    if not isinstance(data, dict):
        return data
    shown = {}
    for name, value in data.items():
        if str(name).endswith(SUFFIX) and name.removesuffix(SUFFIX) in data:
            # The answer to a repeated request was worded when it was first given.
            shown[name] = value
            continue
        shown[name] = worded(value)
        if found := _message_in(value):
            shown[f"{name}{SUFFIX}"] = to_json(found)
        elif isinstance(value, list) and any(map(_message_in, value)):
            shown[f"{name}{SUFFIX}"] = [to_json(each) if each else None for each in map(_message_in, value)]
    return shown


def _message_in(value: Any) -> Message | None:
    if isinstance(value, dict) and "params" in value:
        with suppress(ValueError):
            value = from_json(value)
    return value if isinstance(value, Message) else None


def describe_messages(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    """Add to the schema the fields that `worded` adds to a reply."""
    schemas = result["components"]["schemas"]
    reference = {"$ref": "#/components/schemas/Message"}
    for schema in schemas.values():
        properties = schema.get("properties", {})
        for name, field in list(properties.items()):
            if any(each.get("format") == SCHEMA_FORMAT for each in field.get("anyOf", [field])):
                properties[name + SUFFIX] = reference
            elif field.get("items", {}).get("format") == SCHEMA_FORMAT:
                items = {"anyOf": [reference, {"type": "null"}]}
                properties[name + SUFFIX] = {"type": "array", "items": items}
    schemas["Message"] = _MESSAGE
    return result
