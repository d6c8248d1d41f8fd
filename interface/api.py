"""The API's one error format, its parser and its pages."""

import re
from collections.abc import Iterator, Mapping
from typing import IO, Any

from django.http import JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions, pagination, parsers, views
from rest_framework.response import Response

from interface.refusals import faults_of, status_of
from rulebook.errors import RuleError

MAX_BODY = 1_000_000
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Pagination(pagination.PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class Parser(parsers.JSONParser):
    """JSON whose text every database can store."""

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


def error_body(error: RuleError) -> dict[str, Any]:
    return {"errors": [{"code": f.code, "field": f.field, "message": f.message} for f in faults_of(error)]}


def error_response(status: int, code: str, message: str) -> JsonResponse:
    """For errors that arise outside the API's views."""
    return JsonResponse(error_body(RuleError(code, message)), status=status)


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RuleError):
        return Response(error_body(error), status=status_of(error))
    response = views.exception_handler(error, context)
    if response is not None:
        response.data = {"errors": list(_flattened(response.data, None))}
    return response


def _flattened(detail: Any, field: str | None) -> Iterator[dict[str, Any]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _flattened(inner, field if key in ("detail", "non_field_errors") else key)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flattened(inner, field)
    else:
        yield {"code": getattr(detail, "code", "invalid"), "field": field, "message": str(detail)}
