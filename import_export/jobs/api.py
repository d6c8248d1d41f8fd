from typing import Annotated, Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from import_export.jobs import progress, uploading
from import_export.jobs.preview import Preview
from import_export.models import Import
from import_export.results import taking_back
from interface.api.messages import TextField
from interface.api.openapi import ShapeField
from leagues.api.base import LeagueEndpoint
from rulebook import inputs
from rulebook.inputs import Id, Input, Key

_UPLOAD = {
    "type": "object",
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "format": "binary"}},
        "league": {"type": "string", "description": "A slug. Results and teams need one."},
        "kind": {
            "type": "string",
            "description": "results, teams, naflm or archive. Usually the files tell.",
        },
        "replaces": {"type": "integer", "description": "A preview whose place and answers this takes."},
    },
    "required": ["files"],
}


class Destination(Input):
    league: Key = ""
    kind: Key = ""
    replaces: Id | None = None


class Answers(Input):
    answers: dict[str, Annotated[str, Field(max_length=200)]] = Field(description="By each question's key.")


class ImportSerializer(serializers.ModelSerializer):
    league = serializers.SlugRelatedField[Any]("slug", read_only=True, allow_null=True)
    file_names = serializers.ListField(child=serializers.CharField(), read_only=True)
    preview = ShapeField(Preview)
    is_ready = serializers.BooleanField(source="preview.is_ready", read_only=True)
    can_be_taken_back = serializers.BooleanField(read_only=True)
    error = TextField()
    percent = serializers.SerializerMethodField()

    class Meta:
        model = Import
        fields = [
            "id",
            "league",
            "kind",
            "file_names",
            "state",
            "percent",
            "error",
            "is_ready",
            "can_be_taken_back",
            "preview",
            "created_at",
        ]

    def get_percent(self, row: Import) -> int:
        if row.state == Import.State.QUEUED:
            return progress.LEASE.percent(row.pk) or 0
        return 100 if row.state in (Import.State.DONE, Import.State.TAKEN_BACK) else 0


class ImportViewSet(LeagueEndpoint):
    serializer_class = ImportSerializer
    permission_classes = [IsAuthenticated]
    filter_backends = []
    #: Each step is safe to repeat by itself, and reading a file must not hold a transaction open.
    remembers_requests = False

    def get_queryset(self) -> QuerySet[Import]:
        return uploading.visible(self.request.user)

    def get_parsers(self) -> list[Any]:
        return [*super().get_parsers(), MultiPartParser()]

    @extend_schema(request={"multipart/form-data": _UPLOAD})
    def create(self, request: Request) -> Response:
        """Upload files, and get their preview. Nothing is imported yet."""
        asked = inputs.read(
            Destination, {name: given for name, given in self.body().items() if name != "files"}
        )
        league = self.league_named(asked.league) if asked.league else None
        files = uploading.received(request.FILES.getlist("files"))
        return self.show(
            uploading.begin(request.user, files, league, asked.kind, asked.replaces or 0), status=201
        )

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=Answers)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Answer the preview's questions, and get the new preview."""
        return self.show(uploading.answer(self.get_object(), self.read(Answers).answers))

    def destroy(self, request: Request, pk: str) -> Response:
        uploading.drop(self.get_object())
        return Response(status=204)

    @extend_schema(request=None, responses={202: ImportSerializer})
    @action(["post"], detail=True)
    def start(self, request: Request, pk: str) -> Response:
        """Queue the import. Ask for it again until its state is `done` or `failed`."""
        return self.show(uploading.start(self.get_object()), status=202)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="take-back")
    def take_back(self, request: Request, pk: str) -> Response:
        """Remove all that an import of results added, unless something has been built on it."""
        return self.show(taking_back.take_back(request.user, self.get_object()))
