import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.base import LeagueEndpoint
from leagues.api.serializers import league_slug
from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from ratings import services
from ratings.models import Rating, Recalculation
from rulebook.inputs import Input, Key


class RecalculationRequest(Input):
    league: Key


class RatingSerializer(serializers.ModelSerializer):
    league = league_slug()
    name = serializers.CharField(source="__str__")

    class Meta:
        model = Rating
        fields = ["league", "team", "coach", "name", "value", "games", "change"]


class RecalculationSerializer(serializers.ModelSerializer):
    league = league_slug()

    class Meta:
        model = Recalculation
        fields = ["id", "league", "state", "requested_at", "finished_at", "games"]


class RatingFilter(InLeagueFilter):
    team = IdFilter("team_id")
    coach = IdFilter("coach_id")
    of = django_filters.ChoiceFilter(choices=[("team", "team"), ("coach", "coach")], method="of_kind")

    def of_kind(self, ratings: QuerySet[Rating], name: str, kind: str) -> QuerySet[Rating]:
        return ratings.exclude(**{kind: None})


class RatingViewSet(LeagueEndpoint):
    serializer_class = RatingSerializer
    filterset_class = RatingFilter

    def get_queryset(self) -> QuerySet[Rating]:
        return Rating.objects.filter(league__in=self.visible()).select_related("league", "team", "coach")


class RecalculationViewSet(LeagueEndpoint):
    serializer_class = RecalculationSerializer
    filterset_class = InLeagueFilter

    def get_queryset(self) -> QuerySet[Recalculation]:
        return Recalculation.objects.filter(league__in=self.visible()).select_related("league")

    @extend_schema(request=RecalculationRequest, responses={202: RecalculationSerializer})
    def create(self, request: Request) -> Response:
        """For a commissioner: queue a run."""
        league = self.league_named(self.read(RecalculationRequest).league)
        return self.show(services.request_recalculation(request.user, league), status=202)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())
