"""Endpoints for correcting a match, and for the corrections that a league has had."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.access import memberships_of
from leagues.api.base import LeagueEndpoint
from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from matches.api.base import MatchEndpoint
from matches.services import corrections, undoing
from matches.services.corrections import Action, MatchResolution
from teams.api.serializers import RevisionSerializer
from teams.models import Revision
from teams.services.revisions import Preview


class CorrectionOrder(MatchResolution):
    action: Action = Field("edit", description="Apply the draft, reset the match, or confirm a late report.")


class CorrectionActions(MatchEndpoint):
    @extend_schema(request=None)
    @action(["post"], detail=True)
    def draft(self, request: Request, pk: str) -> Response:
        """Begin correcting a confirmed match. The reporting endpoints then write on its draft."""
        return self.show_edited(corrections.start_draft(request.user, self.get_object()))

    @extend_schema()
    @draft.mapping.get
    def show_draft(self, request: Request, pk: str) -> Response:
        return self.show_edited(self.get_object())

    @extend_schema()
    @draft.mapping.delete
    def drop_draft(self, request: Request, pk: str) -> Response:
        corrections.drop_draft(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=CorrectionOrder, responses=Preview)
    @action(["post"], detail=True, url_path="correction/preview")
    def preview_correction(self, request: Request, pk: str) -> Response:
        """Show every difference, conflict and newly needed roll. It saves nothing."""
        match, order = self.get_object(), self.read(CorrectionOrder)
        return self.show(corrections.preview(request.user, match, order.action, order))

    @extend_schema(request=CorrectionOrder, responses={201: RevisionSerializer})
    @action(["post"], detail=True)
    def correction(self, request: Request, pk: str) -> Response:
        """Save what the preview showed. It needs the preview's token, and a decision on each conflict."""
        match, order = self.get_object(), self.read(CorrectionOrder)
        return self.show(
            corrections.apply(request.user, match, order.action, order), RevisionSerializer, status=201
        )


class CorrectionFilter(InLeagueFilter):
    match = IdFilter("match_id")


class CorrectionViewSet(LeagueEndpoint):
    """Lists and undoes a league's corrections, for its members."""

    serializer_class = RevisionSerializer
    filterset_class = CorrectionFilter

    def get_queryset(self) -> QuerySet[Revision]:
        return Revision.objects.filter(league__members__in=memberships_of(self.request.user)).select_related(
            "league"
        )

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=MatchResolution, responses=Preview)
    @action(["post"], detail=True, url_path="undo/preview")
    def preview_undo(self, request: Request, pk: str) -> Response:
        return self.show(undoing.preview_undo(request.user, self.get_object(), self.read(MatchResolution)))

    @extend_schema(request=MatchResolution, responses={201: RevisionSerializer})
    @action(["post"], detail=True)
    def undo(self, request: Request, pk: str) -> Response:
        return self.show(
            undoing.undo(request.user, self.get_object(), self.read(MatchResolution)), status=201
        )
