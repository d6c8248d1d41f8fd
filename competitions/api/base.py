"""What the groups of a stage's endpoints share."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from competitions.models import Entrant, Fixture, Stage
from interface.api.openapi import ShapeField
from leagues.api.base import LeagueEndpoint
from rulebook.season.formats import Settings
from rulebook.season.qualifying import Feed

FIXTURE = "fixtures/(?P<match_id>[0-9]{1,18})"
MATCH_ID = [OpenApiParameter("match_id", int, "path")]


class StageSerializer(serializers.ModelSerializer):
    title = serializers.CharField()
    settings = ShapeField(Settings)
    feeds = ShapeField(Feed, many=True)
    has_own_scoring = serializers.SerializerMethodField()
    teams = serializers.SerializerMethodField(help_text="In seeding order.")

    class Meta:
        model = Stage
        fields = [
            "id", "season", "competition", "name", "title", "format", "settings", "feeds", "is_group", "tier",
            "teams", "legs", "draw_seed", "has_own_scoring",
        ]  # fmt: skip

    def get_has_own_scoring(self, stage: Stage) -> bool:
        return stage.own_scoring is not None

    def get_teams(self, stage: Stage) -> list[int]:
        return [entrant.team_id for entrant in stage.entrants.all()]


class EntrantSerializer(serializers.ModelSerializer):
    name = serializers.CharField()
    former_teams = serializers.ListField(child=serializers.IntegerField())

    class Meta:
        model = Entrant
        fields = ["team", "name", "seed", "origin", "is_late", "left_at", "former_teams", "restarts"]


class StageEndpoint(LeagueEndpoint):
    serializer_class = StageSerializer

    def get_queryset(self) -> QuerySet[Stage]:
        stages = Stage.objects.filter(season__league__in=self.visible()).select_related("season__league")
        return stages.prefetch_related("entrants") if self.action == "list" else stages

    def fixture_of(self, match_id: str) -> Fixture:
        return get_object_or_404(self.get_object().fixtures, match=match_id)
