"""A stage's endpoints for who is in it."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions.api.base import EntrantSerializer, StageEndpoint, StageSerializer
from competitions.services import divisions, entries, mid_season
from competitions.standings import tables


class QualifierSerializer(serializers.Serializer):
    team = serializers.IntegerField(source="row.team")
    name = serializers.CharField(source="row.name")
    stage = serializers.IntegerField()
    place = serializers.IntegerField()
    is_contested = serializers.BooleanField(
        help_text="Level on every tie-break with a team that is left out."
    )


class PartsSerializer(serializers.Serializer):
    stages = StageSerializer(many=True)


class EntryActions(StageEndpoint):
    @extend_schema(responses=EntrantSerializer(many=True), filters=False)
    @action(detail=True)
    def teams(self, request: Request, pk: str) -> Response:
        return self.show_page(self.get_object().entrants.select_related("team"), EntrantSerializer)

    @extend_schema(request=entries.Entries)
    @teams.mapping.put
    def set_teams(self, request: Request, pk: str) -> Response:
        """Set the teams of a stage that has not begun. A change takes its draw back."""
        return self.show(entries.set_teams(request.user, self.get_object(), self.read(entries.Entries)))

    @extend_schema(responses=QualifierSerializer(many=True), filters=False)
    @action(detail=True)
    def qualifiers(self, request: Request, pk: str) -> Response:
        """List the teams that qualify as the tables stand, in seeding order."""
        return self.show_page(
            [how for _entrant, how in tables.qualified_for(self.get_object())], QualifierSerializer
        )

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def fill(self, request: Request, pk: str) -> Response:
        """Enter the qualifiers, once the stages that feed it are over."""
        return self.show(entries.fill(request.user, self.get_object()))

    @extend_schema(request=divisions.Split, responses=PartsSerializer)
    @action(["post"], detail=True)
    def split(self, request: Request, pk: str) -> Response:
        parts = divisions.split(request.user, self.get_object(), self.read(divisions.Split))
        return self.show({"stages": parts}, PartsSerializer)

    @extend_schema(request=divisions.LineUp, responses=PartsSerializer)
    @action(["put"], detail=True, url_path="line-up")
    def line_up(self, request: Request, pk: str) -> Response:
        """Move teams between this division or group and those beside it."""
        parts = divisions.set_line_up(request.user, self.get_object(), self.read(divisions.LineUp))
        return self.show({"stages": parts}, PartsSerializer)

    @extend_schema(request=mid_season.LateEntry, responses=EntrantSerializer)
    @action(["post"], detail=True, url_path="late-entry")
    def late_entry(self, request: Request, pk: str) -> Response:
        entrant = mid_season.enter_late(request.user, self.get_object(), self.read(mid_season.LateEntry))
        return self.show(entrant, EntrantSerializer)

    @extend_schema(request=mid_season.DropOut, responses=EntrantSerializer)
    @action(["post"], detail=True, url_path="drop-out")
    def drop_out(self, request: Request, pk: str) -> Response:
        entrant = mid_season.drop_out(request.user, self.get_object(), self.read(mid_season.DropOut))
        return self.show(entrant, EntrantSerializer)

    @extend_schema(request=mid_season.Replacement, responses=EntrantSerializer)
    @action(["post"], detail=True)
    def replace(self, request: Request, pk: str) -> Response:
        """Replace a team with a stand-in, or restart a coach with a new team."""
        entrant = mid_season.replace_team(request.user, self.get_object(), self.read(mid_season.Replacement))
        return self.show(entrant, EntrantSerializer)
