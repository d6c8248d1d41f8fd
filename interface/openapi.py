"""Describes the API: the rulebook's shapes, the error format and the headers that writes take."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import build_array_type
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from pydantic import BaseModel
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS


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


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        if self.method in SAFE_METHODS or not getattr(self.view, "remembers_requests", False):
            return []
        return [
            OpenApiParameter(
                "Idempotency-Key",
                str,
                "header",
                description="A repeat gets the first answer, and does nothing.",
            ),
            OpenApiParameter(
                "If-Match", str, "header", description="The `version` last seen. A stale one gets 409."
            ),
        ]

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        refusal = self._get_response_for_code(OpenApiResponse(Errors, "Refused. Nothing was changed."), "4XX")
        return {**super()._get_response_bodies(direction), "4XX": refusal}
