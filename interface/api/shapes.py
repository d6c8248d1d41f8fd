"""Puts the pydantic models into the API's schema, each under a name of its own."""

import re
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent
from pydantic.json_schema import CoreModeRef, DefsRef, GenerateJsonSchema, JsonSchemaMode


def component_name(registry: ComponentRegistry, owner: str, wanted: str) -> str:
    """Return a unique schema name for a class.

    `owner` is a class's dotted path. Where two classes want one name, the later gets its module's too.
    """
    owners = vars(registry).setdefault("owners", {})
    modules = owner.split(".")[:-1]
    while owners.setdefault(wanted, owner) != owner:
        wanted = modules.pop().title().replace("_", "") + wanted
    return wanted


def _name(registry: ComponentRegistry, path: str, mode: JsonSchemaMode) -> str:
    name = re.sub(r"\W", "", path.rpartition(".")[2])
    is_suffixed = mode == "validation" and not name.endswith("Request")
    return component_name(registry, f"{path} {mode}", name + ("Request" if is_suffixed else ""))


def _mode(direction: str) -> JsonSchemaMode:
    """Return pydantic's schema mode for a request or a response.

    A model accepts more forms than it returns.
    """
    return "validation" if direction == "request" else "serialization"


class ShapeSchema(OpenApiSerializerExtension):
    """Describes a pydantic model. drf-spectacular's own extension confuses classes that share a name."""

    target_class = "pydantic.BaseModel"
    match_subclasses = True
    priority = 1

    def get_name(self, auto_schema: AutoSchema, direction: Any) -> str:
        path = f"{self.target.__module__}.{self.target.__qualname__}"
        return _name(auto_schema.registry, path, _mode(direction))

    def get_identity(self, auto_schema: AutoSchema, direction: Any) -> Any:
        return self.get_name(auto_schema, direction)

    def map_serializer(self, auto_schema: AutoSchema, direction: Any) -> dict[str, Any]:
        registry = auto_schema.registry

        class Generator(GenerateJsonSchema):
            def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
                core_ref, mode = core_mode_ref
                name = DefsRef(_name(registry, re.sub(r":\d+", "", core_ref), mode))
                self._prioritized_defsref_choices[name] = [name]
                return name

        schema = self.target.model_json_schema(
            ref_template="#/components/schemas/{model}", schema_generator=Generator, mode=_mode(direction)
        )
        for name, part in schema.pop("$defs", {}).items():
            registry.register_on_missing(ResolvedComponent(name, ResolvedComponent.SCHEMA, part, name))
        return schema
