"""A stage's endpoints for its table and scoring."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions.api.base import FIXTURE, MATCH_ID, StageEndpoint
from competitions.api.tables import TableSerializer, table_of
from competitions.models import Award, Fixture
from competitions.services import arranging, scoring
from interface.api.messages import TextField
from rulebook.inputs import Id, Input
from rulebook.schema.standings import Table


class Joker(Input):
    team: Id
    played: bool = True


class AwardSerializer(serializers.ModelSerializer):
    team = serializers.IntegerField(source="entrant.team_id")
    reason = TextField()

    class Meta:
        model = Award
        fields = ["id", "team", "points", "reason"]


class FixtureSerializer(serializers.ModelSerializer):
    class Meta:
        model = Fixture
        fields = ["match", "own_points", "decides_place", "jokers"]


class ScoringActions(StageEndpoint):
    def _awards(self) -> QuerySet[Award]:
        return Award.objects.filter(entrant__stage=self.get_object()).select_related("entrant")

    @extend_schema(responses=TableSerializer)
    @action(detail=True)
    def table(self, request: Request, pk: str) -> Response:
        return self.show(table_of(self.get_object()), TableSerializer)

    @extend_schema(responses=Table)
    @action(detail=True, url_path="scoring")
    def show_scoring(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object().scoring)

    @extend_schema(request=Table, responses=Table)
    @show_scoring.mapping.patch
    def change_scoring(self, request: Request, pk: str) -> Response:
        """Change the stage's scoring.

        Each setting that you send replaces the stage's, which from then on has scoring of its own.
        """
        return self.show(scoring.change_scoring(request.user, self.get_object(), self.body()).scoring)

    @extend_schema()
    @show_scoring.mapping.delete
    def follow_league(self, request: Request, pk: str) -> Response:
        scoring.change_scoring(request.user, self.get_object(), None)
        return Response(status=204)

    @extend_schema(responses=AwardSerializer(many=True), filters=False)
    @action(detail=True)
    def awards(self, request: Request, pk: str) -> Response:
        """List the points awarded or docked."""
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
        return self.show(self.fixture_of(match_id), FixtureSerializer)

    @extend_schema(request=scoring.FixtureScoring, responses=FixtureSerializer, parameters=MATCH_ID)
    @fixture.mapping.put
    def score_fixture(self, request: Request, pk: str, match_id: str) -> Response:
        """Give one match points of its own, or make it a final."""
        fixture = scoring.score_fixture(
            request.user, self.fixture_of(match_id), self.read(scoring.FixtureScoring)
        )
        return self.show(fixture, FixtureSerializer)

    @extend_schema(parameters=MATCH_ID)
    @fixture.mapping.delete
    def call_off(self, request: Request, pk: str, match_id: str) -> Response:
        """Call off a game that coaches arranged."""
        arranging.call_off(request.user, self.fixture_of(match_id).match)
        return Response(status=204)

    @extend_schema(request=Joker, responses=FixtureSerializer, parameters=MATCH_ID)
    @action(["post"], detail=True, url_path=f"{FIXTURE}/joker")
    def joker(self, request: Request, pk: str, match_id: str) -> Response:
        fixture, asked = self.fixture_of(match_id), self.read(Joker)
        return self.show(
            scoring.set_joker(request.user, fixture, asked.team, asked.played), FixtureSerializer
        )
