from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from import_export.exports import files
from import_export.exports.selection import PARTS, selection_in
from interface.reports.downloads import CONTENT_TYPES
from leagues.access import access_to, visible_leagues
from leagues.models import League

_ROSTERS = {"type": ["object", "array"], "description": "The roster file: one team, or a list of them."}
_COMPETITION = OpenApiParameter("competition", int, required=True)


class UnnumberedCoach(BaseModel):
    id: int
    name: str
    games: int


class NafCheck(BaseModel):
    games: int = Field(description="How many the file holds.")
    left_out: dict[str, int] = Field(description="By cause: not_played, no_number, same_coach, unknown_race.")
    coaches_without_numbers: list[UnnumberedCoach]
    notes: list[str]


class ErrorsAsJson(DefaultContentNegotiation):
    """Ignores the Accept header.

    A client that accepts only a file's type must still get the file, or the usual error.
    """

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


def _file(*extensions: str) -> dict[Any, Any]:
    return {
        (200, CONTENT_TYPES[each].partition(";")[0]): _ROSTERS if each == "json" else OpenApiTypes.BINARY
        for each in extensions
    }


def _sheet_schema(kind: str) -> Callable[[Any], Any]:
    formats = files.FORMATS[kind]
    choice = OpenApiParameter("format", str, enum=formats, default="csv")
    return extend_schema(
        parameters=[choice, *(OpenApiParameter(name, int) for name in PARTS)], responses=_file(*formats)
    )


class ExportViewSet(Endpoint):
    lookup_field = "slug"
    lookup_value_regex = "[-a-zA-Z0-9_]+"
    content_negotiation_class = ErrorsAsJson
    pagination_class = None
    filter_backends = []

    def get_queryset(self) -> QuerySet[League]:
        return visible_leagues(self.request.user)

    def _sheet(self, kind: str) -> HttpResponse:
        query = self.request.query_params
        selection = selection_in(self.get_object(), query)
        return files.sheet_file(selection, kind, query.get("format") or "csv")

    @_sheet_schema("tables")
    @action(detail=True)
    def tables(self, request: Request, slug: str) -> HttpResponse:
        """Download each stage's table. For a team, that is the whole of every table that it is in."""
        return self._sheet("tables")

    @_sheet_schema("results")
    @action(detail=True)
    def results(self, request: Request, slug: str) -> HttpResponse:
        """Download confirmed matches in the order of play, as the results import reads them."""
        return self._sheet("results")

    @_sheet_schema("rosters")
    @action(detail=True)
    def rosters(self, request: Request, slug: str) -> HttpResponse:
        """Download teams as they are today, as the teams import reads them."""
        return self._sheet("rosters")

    @extend_schema(parameters=[_COMPETITION], responses=_file("xml"))
    @action(detail=True)
    def naf(self, request: Request, slug: str) -> HttpResponse:
        """Download the NAF's results upload. One that would have no games gets 409."""
        return files.naf_file(access_to(self.get_object(), request.user), request.query_params)

    @extend_schema(parameters=[_COMPETITION], responses=NafCheck)
    @action(detail=True, url_path="naf-check")
    def naf_check(self, request: Request, slug: str) -> Response:
        """Show what the NAF's upload leaves out, and why."""
        upload = files.naf_upload(self.get_object(), request.query_params)
        coaches = [
            UnnumberedCoach(id=coach.pk, name=coach.name, games=upload.unnumbered[coach])
            for coach in upload.coaches_without_numbers
        ]
        return self.show(
            NafCheck(
                games=len(upload.games),
                left_out=upload.left_out,
                coaches_without_numbers=coaches,
                notes=upload.notes,
            )
        )

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    @action(detail=True, permission_classes=[IsAuthenticated])
    def archive(self, request: Request, slug: str) -> FileResponse:
        """Download the whole league, as a commissioner. The download is logged."""
        return files.archive_file(request.user, self.get_object())
