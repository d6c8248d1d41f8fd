"""A match's endpoints for its kick-off time and its deadline, and a coach's calendar."""

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from interface.pages import full_url
from leagues.access import access_to
from leagues.api.base import league_named
from leagues.services import members
from matches.api.base import MatchEndpoint
from matches.models import Extension
from matches.services import timing
from rulebook.inputs import Input, Key


class ExtensionSerializer(serializers.ModelSerializer):
    class Meta:
        model = Extension
        fields = ["id", "match", "asked_by", "until", "reason", "state"]


class TimingActions(MatchEndpoint):
    @extend_schema(request=timing.KickOff)
    @action(["put"], detail=True)
    def time(self, request: Request, pk: str) -> Response:
        """Propose a kick-off time. It is agreed once `kick_off_proposer` is null."""
        return self.show(timing.propose_kick_off(request.user, self.get_object(), self.read(timing.KickOff)))

    @extend_schema()
    @time.mapping.delete
    def clear_time(self, request: Request, pk: str) -> Response:
        timing.clear_kick_off(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="time/accept")
    def accept_time(self, request: Request, pk: str) -> Response:
        return self.show(timing.accept_kick_off(request.user, self.get_object()))

    @extend_schema(responses=ExtensionSerializer(many=True), filters=False)
    @action(detail=True)
    def extensions(self, request: Request, pk: str) -> Response:
        """List the match's requests for more time. Only members may see them."""
        match = self.get_object()
        access_to(match.league, request.user).require_member()
        return self.show_page(match.extensions.all(), ExtensionSerializer)

    @extend_schema(request=timing.MoreTime, responses={201: ExtensionSerializer})
    @extensions.mapping.post
    def ask_for_time(self, request: Request, pk: str) -> Response:
        """Ask for more time. A commissioner's own request is granted at once."""
        extension = timing.ask_for_time(request.user, self.get_object(), self.read(timing.MoreTime))
        return self.show(extension, ExtensionSerializer, status=201)

    @extend_schema(request=timing.Answer, responses=ExtensionSerializer)
    @action(["post"], detail=True, url_path="extensions/answer")
    def answer_request(self, request: Request, pk: str) -> Response:
        extension = timing.answer_request(request.user, self.get_object(), self.read(timing.Answer))
        return self.show(extension, ExtensionSerializer)


class CalendarRequest(Input):
    league: Key
    renew: bool = Field(False, description="Make a new address, and stop the old one.")


class CalendarAddress(BaseModel):
    url: str


class CalendarViewSet(Endpoint):
    remembers_requests = False

    @extend_schema(request=CalendarRequest, responses={200: CalendarAddress})
    def create(self, request: Request) -> Response:
        """Get the secret address of your own calendar feed in a league."""
        asked = self.read(CalendarRequest)
        key = members.calendar_key(request.user, league_named(request.user, asked.league), asked.renew)
        return self.show(CalendarAddress(url=full_url(request, reverse("calendar_feed", args=[key]))))
