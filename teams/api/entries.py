import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.base import LeagueEndpoint
from leagues.filters import IdFilter
from teams.api.serializers import EntrySerializer, RevisionSerializer
from teams.models import Entry
from teams.queries import newest_first
from teams.services import undoing
from teams.services.revisions import Preview, Resolution


class EntryFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("team__league__slug")
    team = IdFilter("team_id")
    match = IdFilter("match_id")
    kind = django_filters.CharFilter()
    is_live = django_filters.BooleanFilter()


class EntryViewSet(LeagueEndpoint):
    """Lists the teams' journals, latest in the order of play first."""

    serializer_class = EntrySerializer
    filterset_class = EntryFilter
    goes_by_team = True

    def get_queryset(self) -> QuerySet[Entry]:
        return newest_first(Entry.objects.filter(team__league__in=self.visible()).select_related("team"))

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=Resolution, responses=Preview)
    @action(["post"], detail=True, url_path="undo/preview")
    def preview_undo(self, request: Request, pk: str) -> Response:
        return self.show(undoing.preview_entry_undo(request.user, self.get_object(), self.read(Resolution)))

    @extend_schema(request=Resolution, responses={201: RevisionSerializer})
    @action(["post"], detail=True)
    def undo(self, request: Request, pk: str) -> Response:
        """Undo a purchase, an advancement or an adjustment. With conflicts, it needs the preview's token."""
        revision = undoing.undo_entry(request.user, self.get_object(), self.read(Resolution))
        return self.show(revision, RevisionSerializer, status=201)
