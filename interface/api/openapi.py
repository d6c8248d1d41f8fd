"""Describes the API: the rulebook's shapes, the error format and the headers that writes take."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, build_array_type, get_view_model
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from pydantic import BaseModel
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS

from interface.api.shapes import component_name

_VERSION = {"type": "integer", "description": "The `version` last seen. A stale one gets 409."}


class Fault(BaseModel):
    code: str
    field: str | None
    message: str


class Errors(BaseModel):
    errors: list[Fault]


class ShapeField(serializers.Field):
    """Shows a pydantic model, or a list of them, inside a serializer."""

    def __init__(self, shape: type[BaseModel], many: bool = False, **kwargs: Any) -> None:
        self.shape, self.is_list = shape, many
        super().__init__(read_only=True, **kwargs)

    def to_representation(self, value: Any) -> Any:
        return (
            [item.model_dump(mode="json") for item in value]
            if self.is_list
            else value.model_dump(mode="json")
        )


class ShapeFieldSchema(OpenApiSerializerFieldExtension):
    target_class = ShapeField

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Any) -> dict[str, Any]:
        reference = auto_schema.resolve_serializer(self.target.shape, direction).ref
        return build_array_type(reference) if self.target.is_list else dict(reference)


def any_of_for_one_of(result: Any, **_context: Any) -> Any:
    """Replace oneOf with anyOf where drf-spectacular's alternatives overlap, as in "anything, or null"."""
    if isinstance(result, dict):
        is_plain = "discriminator" not in result and "anyOf" not in result
        return {
            "anyOf" if key == "oneOf" and is_plain else key: any_of_for_one_of(value)
            for key, value in result.items()
        }
    return [any_of_for_one_of(each) for each in result] if isinstance(result, list) else result


def _without(schema: dict[str, Any], keyword: str) -> dict[str, Any]:
    return {key: value for key, value in schema.items() if key != keyword}


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        if self.method in SAFE_METHODS or not getattr(self.view, "remembers_requests", False):
            return []
        headers = {"Idempotency-Key": "A repeat gets the first answer, and does nothing."}
        if self._checks_version():
            headers["If-Match"] = _VERSION["description"]
        return [OpenApiParameter(name, str, "header", description=text) for name, text in headers.items()]

    def query_parameters(self, method: str) -> list[dict[str, Any]]:
        """Return one operation's query parameters, without the work of describing the rest of it."""
        self.method, self.registry = method, ComponentRegistry()
        self.path = self.path_regex = self.path_prefix = ""
        return [each for each in self._get_parameters() if each["in"] == "query"]

    def _checks_version(self) -> bool:
        if self.method in SAFE_METHODS or not getattr(self.view, "detail", False):
            return False
        has_own = hasattr(self.view, "versioned") and hasattr(get_view_model(self.view, False), "version")
        return has_own or getattr(self.view, "goes_by_team", False)

    def get_serializer_name(self, serializer: serializers.Serializer, direction: Any) -> str:
        kind, name = type(serializer), super().get_serializer_name(serializer, direction)
        return component_name(self.registry, f"{kind.__module__}.{name}", name.removesuffix("Serializer"))

    def _get_request_for_media_type(self, serializer: Any, direction: Any = "request") -> Any:
        schema, is_required = super()._get_request_for_media_type(serializer, direction)
        if not schema or "$ref" not in schema:
            return schema, is_required
        whole = self.resolve_serializer(serializer, direction).schema
        if self._checks_version() and "properties" in whole:
            # Only here, and not in the component, which may also be a part of another body.
            schema = whole = {**whole, "properties": {**whole["properties"], "version": _VERSION}}
        if self.method == "PATCH":
            # It sends only what changes, so no field is needed and none has a default.
            fields = {name: _without(field, "default") for name, field in whole["properties"].items()}
            return {**_without(whole, "required"), "properties": fields}, False
        return schema, is_required

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        errors = {
            "4XX": "Refused. Nothing was changed.",
            "503": "The database is away or busy. Send it again after `Retry-After` seconds.",
        }
        return super()._get_response_bodies(direction) | {
            status: self._get_response_for_code(OpenApiResponse(Errors, text), status)
            for status, text in errors.items()
        }
