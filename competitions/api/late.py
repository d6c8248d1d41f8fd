"""What is late, and rulings in bulk. Both are for commissioners."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from competitions.progress import late
from leagues.access import access_to
from leagues.api.base import league_named
from matches.api.serializers import MatchSerializer
from matches.api.timing import ExtensionSerializer
from matches.queries import listed
from matches.services import in_bulk
from rulebook import inputs
from rulebook.inputs import Input, Key


class InLeague(Input):
    league: Key


class LeagueRulings(in_bulk.Rulings, InLeague):
    pass


class DelaySerializer(serializers.Serializer):
    match = MatchSerializer()
    cause = serializers.CharField(
        help_text="unplayed, unanswered, blocked, dropped_out, unfinished, unconfirmed, disputed or "
        "post_match."
    )
    text = serializers.CharField()
    held_up_by = serializers.SerializerMethodField(help_text="Members.")
    days_late = serializers.IntegerField()
    extension = ExtensionSerializer(allow_null=True)

    def get_held_up_by(self, delay: late.Delay) -> list[int]:
        return [member.pk for member in delay.held_up_by]


class RuledSerializer(serializers.Serializer):
    matches = MatchSerializer(many=True)


class LateViewSet(Endpoint):
    serializer_class = DelaySerializer
    filter_backends = []

    @extend_schema(parameters=[OpenApiParameter("league", required=True)])
    def list(self, request: Request) -> Response:
        slug = inputs.read(
            InLeague, {"league": request.query_params.get("league", "").replace("\x00", "")}
        ).league
        league = league_named(request.user, slug)
        access_to(league, request.user).require_commissioner()
        return self.show_page(late.delays(league), DelaySerializer)

    @extend_schema(request=LeagueRulings, responses=RuledSerializer)
    @action(["post"], detail=False)
    def rulings(self, request: Request) -> Response:
        """Rule on several matches. All of the rulings are made, or none."""
        asked = self.read(LeagueRulings)
        ruled = in_bulk.rule_in_bulk(request.user, league_named(request.user, asked.league), asked)
        matches = listed().filter(pk__in=[match.pk for match in ruled]).select_related("league")
        return self.show({"matches": matches}, RuledSerializer)
