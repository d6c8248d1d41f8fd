"""A stage's table and scoring."""

import django_filters
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions import queries
from competitions.api.tables import TableSerializer, table_of
from competitions.models import Award, Fixture, Stage
from competitions.services import scoring
from leagues.api.base import LeagueEndpoint
from leagues.filters import IdFilter
from matches.api.serializers import MatchSerializer
from rulebook.inputs import Id, Input
from rulebook.schema.standings import Table

FIXTURE = "fixtures/(?P<match_id>[0-9]{1,18})"
MATCH_ID = [OpenApiParameter("match_id", int, "path")]


class Joker(Input):
    team: Id
    played: bool = True


class StageSerializer(serializers.ModelSerializer):
    has_own_scoring = serializers.SerializerMethodField()

    class Meta:
        model = Stage
        fields = ["id", "season", "legs", "draw_seed", "has_own_scoring"]

    def get_has_own_scoring(self, stage: Stage) -> bool:
        return stage.own_scoring is not None


class AwardSerializer(serializers.ModelSerializer):
    team = serializers.IntegerField(source="entrant.team_id")

    class Meta:
        model = Award
        fields = ["id", "team", "points", "reason"]


class FixtureSerializer(serializers.ModelSerializer):
    class Meta:
        model = Fixture
        fields = ["match", "own_points", "decides_place", "jokers"]


class UpcomingSerializer(serializers.Serializer):
    match = MatchSerializer()
    waits_for = serializers.SerializerMethodField(
        help_text="The teams that have an earlier round to play first."
    )

    def get_waits_for(self, upcoming: queries.Upcoming) -> list[int]:
        return [team.pk for team in upcoming.waits_for]


class StageFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("season__league__slug")
    season = IdFilter("season_id")


class StageViewSet(LeagueEndpoint):
    serializer_class = StageSerializer
    filterset_class = StageFilter

    def get_queryset(self) -> QuerySet[Stage]:
        return Stage.objects.filter(season__league__in=self.visible()).select_related("season__league")

    def _awards(self) -> QuerySet[Award]:
        return Award.objects.filter(entrant__stage=self.get_object()).select_related("entrant")

    def _fixture(self, match_id: str) -> Fixture:
        return get_object_or_404(self.get_object().fixtures, match=match_id)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(responses=TableSerializer)
    @action(detail=True)
    def table(self, request: Request, pk: str) -> Response:
        return self.show(table_of(self.get_object()), TableSerializer)

    @extend_schema(responses=UpcomingSerializer(many=True), filters=False)
    @action(detail=True, url_path="up-next")
    def up_next(self, request: Request, pk: str) -> Response:
        """Each fixture that is some team's next, with those that are ready to be played first."""
        matches = queries.matches_of(self.get_object()).select_related("league")
        return self.show_page(queries.up_next(matches), UpcomingSerializer)

    @extend_schema(responses=Table)
    @action(detail=True, url_path="scoring")
    def show_scoring(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object().scoring)

    @extend_schema(request=Table, responses=Table)
    @show_scoring.mapping.patch
    def change_scoring(self, request: Request, pk: str) -> Response:
        """Each setting that you send replaces the stage's, which from then on has scoring of its own."""
        return self.show(scoring.change_scoring(request.user, self.get_object(), self.body()).scoring)

    @extend_schema()
    @show_scoring.mapping.delete
    def follow_league(self, request: Request, pk: str) -> Response:
        scoring.change_scoring(request.user, self.get_object(), None)
        return Response(status=204)

    @extend_schema(responses=AwardSerializer(many=True), filters=False)
    @action(detail=True)
    def awards(self, request: Request, pk: str) -> Response:
        """Points awarded or docked."""
        return self.show_page(self._awards(), AwardSerializer)

    @extend_schema(request=scoring.NewAward, responses={201: AwardSerializer})
    @awards.mapping.post
    def award(self, request: Request, pk: str) -> Response:
        award = scoring.award_points(request.user, self.get_object(), self.read(scoring.NewAward))
        return self.show(award, AwardSerializer, status=201)

    @extend_schema(parameters=[OpenApiParameter("award_id", int, "path")])
    @action(["delete"], detail=True, url_path="awards/(?P<award_id>[0-9]{1,18})")
    def withdraw(self, request: Request, pk: str, award_id: str) -> Response:
        scoring.withdraw_award(request.user, get_object_or_404(self._awards(), pk=award_id))
        return Response(status=204)

    @extend_schema(responses=FixtureSerializer, parameters=MATCH_ID)
    @action(detail=True, url_path=FIXTURE)
    def fixture(self, request: Request, pk: str, match_id: str) -> Response:
        return self.show(self._fixture(match_id), FixtureSerializer)

    @extend_schema(request=scoring.FixtureScoring, responses=FixtureSerializer, parameters=MATCH_ID)
    @fixture.mapping.put
    def score_fixture(self, request: Request, pk: str, match_id: str) -> Response:
        """Give one match points of its own, or make it a final."""
        fixture = scoring.score_fixture(
            request.user, self._fixture(match_id), self.read(scoring.FixtureScoring)
        )
        return self.show(fixture, FixtureSerializer)

    @extend_schema(request=Joker, responses=FixtureSerializer, parameters=MATCH_ID)
    @action(["post"], detail=True, url_path=f"{FIXTURE}/joker")
    def joker(self, request: Request, pk: str, match_id: str) -> Response:
        fixture, asked = self._fixture(match_id), self.read(Joker)
        return self.show(
            scoring.set_joker(request.user, fixture, asked.team, asked.played), FixtureSerializer
        )
