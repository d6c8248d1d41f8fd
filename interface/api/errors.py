"""The API's one error format."""

from collections.abc import Iterator
from typing import Any

from django.http import JsonResponse
from rest_framework import views
from rest_framework.response import Response

from interface.refusals import faults_of, status_of
from rulebook.errors import RuleError


def error_body(error: RuleError) -> dict[str, Any]:
    return {"errors": [{"code": f.code, "field": f.field, "message": f.message} for f in faults_of(error)]}


def error_response(status: int, code: str, message: str) -> JsonResponse:
    """Return an error in the API's format, from outside the API's views."""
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
