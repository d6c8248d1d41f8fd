import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from matches import queries
from matches.api.corrections import CorrectionActions
from matches.api.post_match import PostMatchActions
from matches.api.reporting import ReportingActions
from matches.api.serializers import MatchDetailSerializer, MatchSerializer
from matches.api.timing import TimingActions
from matches.models import Match
from matches.services import scheduling, write_ups
from matches.services.by_teams import BareResult, report_by_teams


class MatchFilter(InLeagueFilter):
    team = IdFilter("sides__team_id")
    opponent = IdFilter("sides__team_id")
    coach = IdFilter("sides__coach_id", distinct=True)
    round = IdFilter()
    status = django_filters.MultipleChoiceFilter(choices=Match.Status.choices, distinct=False)
    result = django_filters.CharFilter()
    is_friendly = django_filters.BooleanFilter()


class MatchViewSet(ReportingActions, PostMatchActions, CorrectionActions, TimingActions):
    filterset_class = MatchFilter

    def get_queryset(self) -> QuerySet[Match]:
        if self.action == "list":
            return queries.listed().filter(league__in=self.visible()).select_related("league")
        return super().get_queryset()

    def get_serializer_class(self) -> type[MatchSerializer]:
        return MatchSerializer if self.action == "list" else MatchDetailSerializer

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=BareResult)
    @action(["post"], detail=False, url_path="by-teams")
    def by_teams(self, request: Request) -> Response:
        """Submit a bare score. If the teams have several matches left, it is refused with a list of them."""
        return self.show(report_by_teams(request.user, self.get_queryset(), self.read(BareResult)))

    @extend_schema(request=scheduling.Venue)
    @action(["post"], detail=True)
    def venue(self, request: Request, pk: str) -> Response:
        return self.show(
            scheduling.change_venue(request.user, self.get_object(), self.read(scheduling.Venue))
        )

    @extend_schema(request=scheduling.Explanation)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """Take an opened match back to being a fixture."""
        return self.show(
            scheduling.cancel(request.user, self.get_object(), self.read(scheduling.Explanation))
        )

    @extend_schema(request=scheduling.Explanation)
    @action(["post"], detail=True)
    def unlock(self, request: Request, pk: str) -> Response:
        """Cancel the match as a commissioner, and let both coaches change their rosters until it is opened
        again.
        """
        return self.show(
            scheduling.unlock(request.user, self.get_object(), self.read(scheduling.Explanation))
        )

    @extend_schema(request=write_ups.Grant)
    @action(["post"], detail=True, url_path="write-up-grant")
    def pay_for_write_up(self, request: Request, pk: str) -> Response:
        """Pay both teams for a write-up, as a commissioner and once for each match."""
        return self.show(
            write_ups.pay_for_write_up(request.user, self.get_object(), self.read(write_ups.Grant))
        )
