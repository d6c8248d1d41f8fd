from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from import_export.jobs.preview import Preview
from import_export.jobs.uploading import received
from import_export.teams.drafts import saving
from leagues.access import access_to, visible_leagues
from leagues.api.base import league_named
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.inputs import Id, Input, Key
from teams.api.serializers import TeamDetailSerializer
from teams.models import Team

_ANSWERS = "answers."
_UPLOAD = {
    "type": "object",
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "format": "binary"}},
        "league": {"type": "string", "description": "The slug of the league to start a team in."},
        "team": {"type": "integer", "description": "Or the team whose draft is replaced."},
    },
    "additionalProperties": {"type": "string", "description": "`answers.KEY` answers a question."},
    "required": ["files"],
}


class DraftTarget(Input):
    league: Key = ""
    team: Id | None = None


class DraftFileViewSet(Endpoint):
    serializer_class = TeamDetailSerializer
    permission_classes = [IsAuthenticated]
    #: A repeat finds its name taken or saves the same draft, and reading must not hold a transaction open.
    remembers_requests = False

    def get_parsers(self) -> list[Any]:
        return [*super().get_parsers(), MultiPartParser()]

    @extend_schema(
        request={"multipart/form-data": _UPLOAD},
        responses={200: TeamDetailSerializer, 201: TeamDetailSerializer},
    )
    def create(self, request: Request) -> Response:
        """Draft a team from a roster file, or replace a draft with one."""
        read = self._read_draft()
        team = saving.save_draft(request.user, read, self.seen_version())
        return self.show(team, status=200 if read.team else 201)

    @extend_schema(request={"multipart/form-data": _UPLOAD}, responses=Preview)
    @action(["post"], detail=False)
    def preview(self, request: Request) -> Response:
        """Show the draft's players, its problems and its questions. Nothing is saved."""
        return self.show(self._read_draft().preview)

    def _read_draft(self) -> saving.ReadDraft:
        user, body = self.request.user, self.body()
        answers = {
            key.removeprefix(_ANSWERS): str(body.pop(key)) for key in list(body) if key.startswith(_ANSWERS)
        }
        target = inputs.read(DraftTarget, {key: given for key, given in body.items() if key != "files"})
        if bool(target.league) == bool(target.team):
            raise RuleError("required", _("Give either a league or a team."), "league")
        teams = Team.objects.filter(league__in=visible_leagues(user))
        team = get_object_or_404(teams, pk=target.team) if target.team else None
        access = access_to(team.league if team else league_named(user, target.league), user)
        return saving.read_draft(access, team, received(self.request.FILES.getlist("files")), answers)
