"""News, a person's notices, and a league's channels."""

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from interface.api.messages import TextField
from leagues.api.base import LeagueEndpoint
from leagues.api.serializers import league_slug
from leagues.api.views import InLeagueFilter
from leagues.models import Channel, Delivery, Post, Receipt
from leagues.services import channels, news, notices
from rulebook.inputs import Id, Input, Key


class LeagueStory(news.Story):
    league: Key


class LeagueChannel(channels.NewChannel):
    league: Key


class Seen(Input):
    up_to: Id | None = Field(None, description="The id of the newest that was seen. All, unless given.")


class PostSerializer(serializers.ModelSerializer):
    league = league_slug()

    class Meta:
        model = Post
        fields = ["id", "league", "at", "author", "title", "body", "is_pinned"]


class ReceiptSerializer(serializers.ModelSerializer):
    league = league_slug("notice.league.slug")
    at = serializers.DateTimeField(source="notice.at")
    kind = serializers.CharField(source="notice.kind")
    text = TextField(source="notice.local_text")
    path = serializers.CharField(source="notice.path")
    match = serializers.IntegerField(source="notice.match_id", allow_null=True)

    class Meta:
        model = Receipt
        fields = ["id", "league", "at", "kind", "text", "path", "match", "is_read"]


class ChannelSerializer(serializers.ModelSerializer):
    league = league_slug()

    class Meta:
        model = Channel
        fields = ["id", "league", "kind", "url", "secret", "topics", "is_active"]


class DeliverySerializer(serializers.ModelSerializer):
    text = TextField(source="notice.local_text")
    error = TextField()

    class Meta:
        model = Delivery
        fields = ["id", "text", "state", "attempts", "due_at", "error"]


class PostViewSet(LeagueEndpoint):
    serializer_class = PostSerializer
    filterset_class = InLeagueFilter

    def get_queryset(self) -> QuerySet[Post]:
        return Post.objects.filter(league__in=self.visible()).select_related("league")

    @extend_schema(request=LeagueStory)
    def create(self, request: Request) -> Response:
        new = self.read(LeagueStory)
        return self.show(news.publish(request.user, self.league_named(new.league), new), status=201)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=news.Story)
    def partial_update(self, request: Request, pk: str) -> Response:
        return self.show(news.edit(request.user, self.get_object(), self.body()))

    def destroy(self, request: Request, pk: str) -> Response:
        news.delete(request.user, self.get_object())
        return Response(status=204)


class ReceiptFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("notice__league__slug")
    is_read = django_filters.BooleanFilter()


class NoticeViewSet(LeagueEndpoint):
    """Lists your own notices, newest first."""

    serializer_class = ReceiptSerializer
    filterset_class = ReceiptFilter
    permission_classes = [IsAuthenticated]

    def get_queryset(self) -> QuerySet[Receipt]:
        return notices.receipts_of(self.request.user)

    @extend_schema(request=Seen, responses={204: None})
    @action(["post"], detail=False, url_path="read")
    def mark_read(self, request: Request) -> Response:
        notices.mark_read(request.user, self.read(Seen).up_to)
        return Response(status=204)


class ChannelViewSet(LeagueEndpoint):
    """Manages a league's channels, for its commissioners."""

    shows_secrets = True
    serializer_class = ChannelSerializer
    filterset_class = InLeagueFilter
    remembers_requests = False

    def get_queryset(self) -> QuerySet[Channel]:
        return Channel.objects.filter(league__in=self.run_by_visitor()).select_related("league")

    @extend_schema(request=LeagueChannel)
    def create(self, request: Request) -> Response:
        new = self.read(LeagueChannel)
        return self.show(channels.add_channel(request.user, self.league_named(new.league), new), status=201)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=channels.ChannelDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        return self.show(channels.update_channel(request.user, self.get_object(), self.body()))

    def destroy(self, request: Request, pk: str) -> Response:
        channels.remove_channel(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(responses=DeliverySerializer(many=True), filters=False)
    @action(detail=True)
    def deliveries(self, request: Request, pk: str) -> Response:
        return self.show_page(
            self.get_object().deliveries.select_related("notice__league"), DeliverySerializer
        )

    @extend_schema(request=None, responses={201: DeliverySerializer})
    @action(["post"], detail=True)
    def test(self, request: Request, pk: str) -> Response:
        return self.show(channels.send_test(request.user, self.get_object()), DeliverySerializer, status=201)
