"""Competitions and their stages."""

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions.api.base import StageSerializer
from competitions.api.entries import EntryActions
from competitions.api.fixtures import FixtureActions
from competitions.api.scoring import ScoringActions
from competitions.models import Competition
from competitions.services import stages
from leagues.api.base import LeagueEndpoint
from leagues.filters import IdFilter


class InSeasonFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("season__league__slug")
    season = IdFilter("season_id")


class StageFilter(InSeasonFilter):
    match = IdFilter("fixtures__match_id")


class StageViewSet(EntryActions, FixtureActions, ScoringActions):
    filterset_class = StageFilter

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=stages.StageDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Send only what changes, of its settings too."""
        return self.show(stages.update_stage(request.user, self.get_object(), self.body()))

    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a stage that has not begun. A competition goes with its last stage."""
        stages.delete_stage(request.user, self.get_object())
        return Response(status=204)


class CompetitionSerializer(serializers.ModelSerializer):
    class Meta:
        model = Competition
        fields = ["id", "season", "name", "is_main", "exchanged", "stages"]


class CompetitionViewSet(LeagueEndpoint):
    serializer_class = CompetitionSerializer
    filterset_class = InSeasonFilter

    def get_queryset(self) -> QuerySet[Competition]:
        return Competition.objects.filter(season__league__in=self.visible()).prefetch_related("stages")

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=stages.CompetitionDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        return self.show(stages.update_competition(request.user, self.get_object(), self.body()))

    @extend_schema(request=stages.NewStage, responses={201: StageSerializer})
    @action(["post"], detail=True, url_path="stages")
    def add_stage(self, request: Request, pk: str) -> Response:
        stage = stages.add_stage(request.user, self.get_object(), self.read(stages.NewStage))
        return self.show(stage, StageSerializer, status=201)
