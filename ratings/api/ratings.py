import django_filters
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from interface.api.messages import TextField
from interface.reports.tables import table_reply, table_schema
from leagues.api.base import LeagueEndpoint
from leagues.api.serializers import league_slug
from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from leagues.models import Member
from ratings import trends
from ratings.models import Rating, Recalculation
from ratings.services.runs import request_recalculation
from rulebook.inputs import Input, Key
from rulebook.messages import Text
from teams.models import Team

SUBJECT = [OpenApiParameter("subject_id", int, "path")]


class RecalculationRequest(Input):
    league: Key


class RatingSerializer(serializers.ModelSerializer):
    league = league_slug()
    name = serializers.CharField(source="__str__")

    class Meta:
        model = Rating
        fields = ["league", "team", "coach", "name", "value", "deviation", "games", "change", "run"]


class RecalculationSerializer(serializers.ModelSerializer):
    league = league_slug()
    system = serializers.SerializerMethodField(help_text="Null until it has begun.")
    error = serializers.SerializerMethodField(help_text="Only commissioners are told.")

    class Meta:
        model = Recalculation
        fields = [
            "id", "league", "state", "percent", "system", "requested_at", "started_at", "finished_at",
            "games", "error",
        ]  # fmt: skip

    def get_system(self, run: Recalculation) -> str | None:
        return None if run.state == run.State.PENDING else run.system.mechanic

    @extend_schema_field(TextField)
    def get_error(self, run: Recalculation) -> Text:
        return (
            run.error if run.error and self.context["view"].run_by_visitor().filter(pk=run.league_id) else ""
        )


class RatingFilter(InLeagueFilter):
    team = IdFilter("team_id")
    coach = IdFilter("coach_id")
    of = django_filters.ChoiceFilter(choices=[("team", "team"), ("coach", "coach")], method="of_kind")
    sort = django_filters.OrderingFilter(fields=["value", "deviation", "games", "change"])

    def of_kind(self, ratings: QuerySet[Rating], name: str, kind: str) -> QuerySet[Rating]:
        return ratings.exclude(**{kind: None})


class RatingViewSet(LeagueEndpoint):
    serializer_class = RatingSerializer
    filterset_class = RatingFilter

    def get_queryset(self) -> QuerySet[Rating]:
        return Rating.objects.filter(league__in=self.visible()).select_related("league", "team", "coach")

    @table_schema("TeamTrend", trends.GAME_COLUMNS, parameters=SUBJECT)
    @action(detail=False, url_path="teams/(?P<subject_id>[0-9]{1,18})", filter_backends=[])
    def of_team(self, request: Request, subject_id: str) -> Response:
        """List a team's rating after each game, and its value on the day."""
        return self._trend(get_object_or_404(Team, pk=subject_id, league__in=self.visible()))

    @table_schema("CoachTrend", trends.GAME_COLUMNS, parameters=SUBJECT)
    @action(detail=False, url_path="coaches/(?P<subject_id>[0-9]{1,18})", filter_backends=[])
    def of_coach(self, request: Request, subject_id: str) -> Response:
        """List a coach's rating after each game."""
        return self._trend(get_object_or_404(Member, pk=subject_id, league__in=self.visible()))

    def _trend(self, subject: Team | Member) -> Response:
        return table_reply(
            self.request, trends.games_table(trends.games_of(subject, trends.rating_of(subject)))
        )


class RecalculationViewSet(LeagueEndpoint):
    serializer_class = RecalculationSerializer
    filterset_class = InLeagueFilter

    def get_queryset(self) -> QuerySet[Recalculation]:
        return Recalculation.objects.filter(league__in=self.visible()).select_related("league")

    @extend_schema(request=RecalculationRequest, responses={202: RecalculationSerializer})
    def create(self, request: Request) -> Response:
        """Queue a recalculation, as a commissioner."""
        league = self.league_named(self.read(RecalculationRequest).league)
        return self.show(request_recalculation(request.user, league), status=202)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())
