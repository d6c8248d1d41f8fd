"""The API's previews of coming matches and forecasts of stages."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from competitions.models import Stage
from competitions.standings.positions import positions
from interface.api.openapi import ShapeField
from interface.reports.tables import table_reply, table_schema
from leagues.access import visible_leagues
from leagues.api.base import LeagueEndpoint
from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from matches.models import Match, with_sides
from ratings import forecast_table, trends
from ratings.previews import MatchChances, SidePreview, previews

STAGE = [OpenApiParameter("id", int, "path", description="A stage's id.")]


class PreviewSerializer(serializers.Serializer):
    match = serializers.IntegerField()
    chances = ShapeField(MatchChances, allow_null=True, help_text="Null until the worker has seen the match.")
    home = ShapeField(SidePreview)
    away = ShapeField(SidePreview)


class PreviewFilter(InLeagueFilter):
    team = IdFilter("sides__team_id")
    stage = IdFilter("fixture__stage_id")


class PreviewViewSet(LeagueEndpoint):
    """Previews each match that has no result yet, by the match's id."""

    serializer_class = PreviewSerializer
    filterset_class = PreviewFilter

    def get_queryset(self) -> QuerySet[Match]:
        matches = Match.objects.filter(league__in=self.visible()).exclude(status=Match.Status.CONFIRMED)
        return matches.select_related("league").prefetch_related(with_sides())

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset()))
        return self.get_paginated_response(PreviewSerializer(previews([*(page or [])]), many=True).data)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(previews([self.get_object()])[0])


class ForecastStateSerializer(serializers.Serializer):
    is_due = serializers.BooleanField(help_text="A newer one is being worked out.")
    has_failed = serializers.BooleanField()
    finished_at = serializers.DateTimeField(allow_null=True)
    games_left = serializers.IntegerField(allow_null=True)
    seasons = serializers.IntegerField(allow_null=True, help_text="How many times those were played.")


class ForecastViewSet(Endpoint):
    def stage(self) -> Stage:
        stages = Stage.objects.filter(season__league__in=visible_leagues(self.request.user))
        return get_object_or_404(stages.select_related("season__league"), pk=self.kwargs["pk"])

    @table_schema("Forecast", forecast_table.COLUMNS, parameters=STAGE)
    def retrieve(self, request: Request, pk: str) -> Response:
        """List each team's chances. It has no rows for a stage with no forecast."""
        stage = self.stage()
        return table_reply(
            request, forecast_table.table(stage, forecast_table.forecast_of(stage), all_columns=True)
        )

    @extend_schema(parameters=STAGE, responses=ForecastStateSerializer)
    @action(detail=True)
    def state(self, request: Request, pk: str) -> Response:
        found = forecast_table.forecast_of(self.stage())
        state = {
            "is_due": bool(found and found.is_due),
            "has_failed": bool(found and found.error),
            "finished_at": found and found.finished_at,
            "games_left": found.result["games_left"] if found and found.result else None,
            "seasons": found.result["tally"]["seasons"] if found and found.result else None,
        }
        return self.show(state, ForecastStateSerializer)

    @table_schema("Position", trends.POSITION_COLUMNS, parameters=STAGE)
    @action(detail=True)
    def positions(self, request: Request, pk: str) -> Response:
        """List each team's place after each round, or in open play after so many of the stage's games."""
        return table_reply(request, trends.positions_table(positions(self.stage())))
