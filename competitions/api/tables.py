"""A table, as the API shows it."""

from typing import Any

from rest_framework import serializers

from competitions.models import Stage
from competitions.standings import tables
from interface.api.openapi import ShapeField
from rulebook.season.rows import GameLine
from rulebook.working import Working


class GameSerializer(serializers.Serializer):
    match = serializers.IntegerField(allow_null=True, help_text="Null for a bye.")
    opponent = serializers.SerializerMethodField()
    outcome = serializers.CharField()
    points = serializers.IntegerField(source="working.total")
    counts = serializers.BooleanField(help_text="False for a game that is not among the team's best.")
    working = ShapeField(Working)

    def get_opponent(self, line: GameLine) -> int | None:
        return abs(int(line.opponent)) if line.opponent else None


class RowSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    team = serializers.IntegerField()
    name = serializers.CharField()
    points = serializers.IntegerField()
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()
    td_for = serializers.IntegerField()
    td_against = serializers.IntegerField()
    td_difference = serializers.IntegerField()
    casualties_for = serializers.IntegerField()
    casualties_against = serializers.IntegerField()
    casualty_difference = serializers.IntegerField()
    bonus_points = serializers.IntegerField()
    placed_by = serializers.CharField(
        allow_null=True, help_text="The tie-break that settled its place, `final`, or `level`."
    )
    form = serializers.ListField(child=serializers.CharField())
    opponents_points = serializers.IntegerField()
    opponents_points_elsewhere = serializers.IntegerField()
    score = serializers.FloatField(
        allow_null=True, help_text="The ranking formula's result, where there is one."
    )
    zone = serializers.CharField(allow_null=True, help_text="promotion, play_offs or relegation.")
    working = ShapeField(Working)
    barred = serializers.CharField(source="figures.barred", help_text="Why it cannot qualify, if it cannot.")
    games = GameSerializer(many=True, source="lines")


class TableSerializer(serializers.Serializer):
    tie_breaks = serializers.ListField(child=serializers.CharField())
    rows = RowSerializer(many=True)


def table_of(stage: Stage) -> dict[str, Any]:
    return {"tie_breaks": stage.scoring.tie_breaks, "rows": [each.row for each in tables.table(stage)]}
