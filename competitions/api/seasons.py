from typing import Annotated

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import Field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions import queries
from competitions.api.base import StageSerializer
from competitions.api.tables import TableSerializer, table_of
from competitions.models import Season
from competitions.services import arranging, draws, entries, finishing, seasons, stages
from leagues.api.base import LeagueEndpoint
from leagues.api.serializers import league_slug
from leagues.api.views import InLeagueFilter
from matches.api.serializers import MatchSerializer
from matches.models import Match
from rulebook.inputs import Key, read


class NewLeagueSeason(stages.NewStage):
    league: Annotated[Key, Field(description="The league's slug.")]


class SeasonSerializer(serializers.ModelSerializer):
    league = league_slug()
    is_finished = serializers.BooleanField()
    legs = serializers.IntegerField(source="stage.legs", allow_null=True)
    draw_seed = serializers.IntegerField(source="stage.draw_seed", allow_null=True)
    teams = serializers.SerializerMethodField()

    class Meta:
        model = Season
        fields = [
            "id",
            "league",
            "name",
            "began_at",
            "is_finished",
            "legs",
            "draw_seed",
            "teams",
            "competitions",
            "stages",
        ]

    def get_teams(self, season: Season) -> list[int]:
        return sorted({entrant.team_id for stage in season.stages.all() for entrant in stage.entrants.all()})


class SeasonViewSet(LeagueEndpoint):
    serializer_class = SeasonSerializer
    filterset_class = InLeagueFilter

    def get_queryset(self) -> QuerySet[Season]:
        return (
            Season.objects.filter(league__in=self.visible())
            .select_related("league")
            .prefetch_related("stages__entrants", "competitions")
        )

    @extend_schema(request=NewLeagueSeason)
    def create(self, request: Request) -> Response:
        new = self.read(NewLeagueSeason)
        return self.show(stages.create_season(request.user, self.league_named(new.league), new), status=201)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=stages.SeasonDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        season = self.get_object()
        asked = read(stages.SeasonDetails, {"name": season.name, **self.body()})
        return self.show(stages.rename_season(request.user, season, asked))

    def destroy(self, request: Request, pk: str) -> Response:
        seasons.delete_season(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=stages.NewStage, responses={201: StageSerializer})
    @action(["post"], detail=True, url_path="competitions")
    def add_competition(self, request: Request, pk: str) -> Response:
        """Add a competition, such as a cup. The answer is its first stage."""
        stage = stages.add_competition(request.user, self.get_object(), self.read(stages.NewStage))
        return self.show(stage, StageSerializer, status=201)

    @extend_schema(request=entries.Entries)
    @action(["put"], detail=True)
    def teams(self, request: Request, pk: str) -> Response:
        """Set the teams of the season's first stage."""
        entries.set_teams(request.user, self.get_object().stage, self.read(entries.Entries))
        return self.show(self.get_object())

    @extend_schema(request=draws.Draw)
    @action(["post"], detail=True)
    def draw(self, request: Request, pk: str) -> Response:
        """Draw the season's first stage."""
        draws.draw(request.user, self.get_object().stage, self.read(draws.Draw))
        return self.show(self.get_object())

    @extend_schema(responses=MatchSerializer(many=True), filters=False)
    @action(detail=True, url_path="fixtures")
    def fixture_list(self, request: Request, pk: str) -> Response:
        """List the matches of all the season's stages, friendlies included."""
        matches = queries.by_round().filter(fixture__stage__season=self.get_object())
        return self.show_page(matches.select_related("league"), MatchSerializer)

    @extend_schema(responses=TableSerializer)
    @action(detail=True)
    def table(self, request: Request, pk: str) -> Response:
        """Show the table of the season's first stage."""
        return self.show(table_of(self.get_object().stage), TableSerializer)

    @extend_schema(request=arranging.Friendly, responses={201: MatchSerializer})
    @action(["post"], detail=True)
    def friendlies(self, request: Request, pk: str) -> Response:
        match = arranging.arrange_friendly(request.user, self.get_object(), self.read(arranging.Friendly))
        return self.show(match, MatchSerializer, status=201)

    @extend_schema(parameters=[OpenApiParameter("match_id", int, "path")])
    @action(["delete"], detail=True, url_path="friendlies/(?P<match_id>[0-9]{1,18})")
    def call_off(self, request: Request, pk: str, match_id: str) -> Response:
        arranging.call_off(
            request.user, get_object_or_404(Match, pk=match_id, fixture__stage__season=self.get_object())
        )
        return Response(status=204)

    @extend_schema(request=finishing.SeasonChange, responses=finishing.SeasonChangePreview)
    @action(["post"], detail=True, url_path="finish/preview")
    def preview_finish(self, request: Request, pk: str) -> Response:
        return self.show(
            finishing.preview(request.user, self.get_object(), self.read(finishing.SeasonChange))
        )

    @extend_schema(request=finishing.SeasonChange)
    @action(["post"], detail=True)
    def finish(self, request: Request, pk: str) -> Response:
        return self.show(finishing.finish(request.user, self.get_object(), self.read(finishing.SeasonChange)))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def reopen(self, request: Request, pk: str) -> Response:
        return self.show(finishing.reopen(request.user, self.get_object()))
