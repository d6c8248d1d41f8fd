"""How the API reads a request: its body, and the page that it asks for."""

import re
from collections.abc import Iterator, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework import exceptions, pagination, parsers

MAX_BODY = 1_000_000
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Pagination(pagination.PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        # DRF's own says `nullable`, which OpenAPI 3.1 does not have.
        link = {"type": ["string", "null"], "format": "uri"}
        fields = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(fields), "properties": fields}


class Parser(parsers.JSONParser):
    """Parses JSON, and refuses text that a database could not store."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        if int((parser_context or {})["request"].META.get("CONTENT_LENGTH") or 0) > MAX_BODY:
            raise exceptions.ParseError(_("The request is larger than 1 MB."))
        try:
            data = super().parse(stream, media_type, parser_context)
            unstorable = any(_UNSTORABLE.search(text) for text in _strings(data))
        except RecursionError:
            raise exceptions.ParseError(_("The JSON is nested too deeply.")) from None
        if unstorable:
            raise exceptions.ParseError(
                _("Text cannot contain a null character or half of a surrogate pair.")
            )
        if not isinstance(data, dict):
            raise exceptions.ParseError(_("Send a JSON object."))
        return data


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _strings(item)
