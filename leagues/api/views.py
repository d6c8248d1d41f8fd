from typing import Annotated

import django_filters
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django_filters.utils import translate_validation
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from leagues.access import access_to
from leagues.api.base import LeagueEndpoint
from leagues.api.rules import RulesActions
from leagues.api.serializers import (
    InvitationSerializer,
    LeagueSerializer,
    LogEntrySerializer,
    MemberSerializer,
)
from leagues.filters import LogFilter
from leagues.models import Invitation, League, Member
from leagues.services import leagues, members, succession
from leagues.zone_and_currency import activate_zone_and_currency
from rulebook import inputs, loader
from rulebook.inputs import Id, Input, Key


class NewCoach(members.Coach):
    league: Key


class NewInvitation(Input):
    league: Key
    member: Annotated[
        Id | None, Field(description="A coach without a login, whose teams the invited person gets.")
    ] = None
    is_for_successor: bool | None = Field(
        None,
        description="True for someone who takes over from that coach, and false for the coach. Left out, it "
        "is true if another account had the place, or if a coach who is in the log would get another name.",
    )


class RulesetSummary(BaseModel):
    id: str
    name: str
    description: str


class InLeagueFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("league__slug")


class LeagueFilter(django_filters.FilterSet):
    name = django_filters.CharFilter(lookup_expr="icontains")
    is_public = django_filters.BooleanFilter()


class LeagueViewSet(RulesActions):
    serializer_class = LeagueSerializer
    filterset_class = LeagueFilter
    lookup_field = "slug"
    lookup_value_regex = "[-a-zA-Z0-9_]+"

    def get_queryset(self) -> QuerySet[League]:
        return self.visible()

    @extend_schema(request=leagues.NewLeague)
    def create(self, request: Request) -> Response:
        return self.show(leagues.create_league(request.user, self.read(leagues.NewLeague)), status=201)

    def retrieve(self, request: Request, slug: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=leagues.LeagueDetails)
    def partial_update(self, request: Request, slug: str) -> Response:
        """Send only what changes."""
        return self.show(leagues.update_league(request.user, self.get_object(), self.body()))

    @extend_schema(
        responses=LogEntrySerializer(many=True),
        parameters=[OpenApiParameter(name) for name in LogFilter.base_filters],
        filters=False,
    )
    @action(detail=True)
    def log(self, request: Request, slug: str) -> Response:
        """List the audit log, newest first. Only members may read it."""
        league = self.get_object()
        access_to(league, request.user).require_member()
        # For the rest of the request, since the lines are worded as the reply is written.
        activate_zone_and_currency(league)
        filters = LogFilter(request.query_params, league.log.select_related("actor"))
        if not filters.is_valid():
            raise translate_validation(filters.errors)
        return self.show_page(filters.qs, LogEntrySerializer)


class MemberViewSet(LeagueEndpoint):
    serializer_class = MemberSerializer
    filterset_class = InLeagueFilter

    def get_queryset(self) -> QuerySet[Member]:
        return Member.objects.filter(league__in=self.visible()).select_related("league")

    @extend_schema(request=NewCoach)
    def create(self, request: Request) -> Response:
        """Add a coach without a login."""
        new = self.read(NewCoach)
        return self.show(members.add_coach(request.user, self.league_named(new.league), new), status=201)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=members.MemberDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        return self.show(members.update_member(request.user, self.get_object(), self.body()))

    def destroy(self, request: Request, pk: str) -> Response:
        """Take the login out of the league. The coach stays, and the links that they could have go."""
        members.remove_member(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=None, responses={204: None})
    @action(["post"], detail=True, url_path="delete")
    def delete_coach(self, request: Request, pk: str) -> Response:
        """Delete a coach who has no login, no team and no history."""
        members.delete_coach(request.user, self.get_object())
        return Response(status=204)


class InvitationViewSet(LeagueEndpoint):
    serializer_class = InvitationSerializer
    filterset_class = InLeagueFilter
    shows_secrets = True
    lookup_field = "code"
    lookup_value_regex = "[-a-zA-Z0-9_]+"

    def get_queryset(self) -> QuerySet[Invitation]:
        return members.open_invitations().filter(league__in=self.run_by_visitor())

    @extend_schema(request=NewInvitation)
    def create(self, request: Request) -> Response:
        new = self.read(NewInvitation)
        made = members.invite(request.user, self.league_named(new.league), new.member, new.is_for_successor)
        return self.show(made, status=201)

    def destroy(self, request: Request, code: str) -> Response:
        members.revoke_invitation(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=members.Coach, responses={201: MemberSerializer})
    @action(["post"], detail=True)
    def accept(self, request: Request, code: str) -> Response:
        """Join the league. With no name, the coach goes by the username."""
        invitation = get_object_or_404(members.open_invitations(), code=code)
        name = succession.usual_name(invitation, request.user)
        coach = inputs.read(members.Coach, {"name": name, **self.body()})
        return self.show(members.accept(request.user, invitation, coach), MemberSerializer, status=201)


class RulesetViewSet(Endpoint):
    lookup_value_regex = "[-a-z0-9]+"
    pagination_class = None
    filter_backends = []

    @extend_schema(responses=RulesetSummary)
    def list(self, request: Request) -> Response:
        shipped = map(loader.load, loader.SHIPPED)
        return Response([rules.model_dump(include=set(RulesetSummary.model_fields)) for rules in shipped])

    @extend_schema(responses=OpenApiTypes.OBJECT, parameters=[OpenApiParameter("id", str, "path")])
    def retrieve(self, request: Request, pk: str) -> Response:
        if pk not in loader.SHIPPED:
            raise Http404
        return self.show(loader.load(pk))
