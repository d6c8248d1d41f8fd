from collections.abc import Callable

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from pydantic import BaseModel
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Visitor
from leagues.api.base import LeagueEndpoint
from leagues.filters import IdFilter
from rulebook.inputs import Input
from rulebook.team.advancing import advancement_odds
from rulebook.team.advancing.advancement import AdvancementOrder
from teams.api.serializers import EntrySerializer, PlayerSerializer, TeamPlayer
from teams.models import Entry, Player, Team
from teams.queries import state_of
from teams.services import details, purchases

no_input = extend_schema(request=None, responses={201: EntrySerializer})


class AdvancementOdds(BaseModel):
    rolls: list[advancement_odds.RollOdds]


class PlayerFilter(django_filters.FilterSet):
    league = django_filters.CharFilter("team__league__slug")
    team = IdFilter("team_id")
    name = django_filters.CharFilter(lookup_expr="icontains")
    is_present = django_filters.BooleanFilter()


@extend_schema_view(list=extend_schema(responses=TeamPlayer))
class PlayerViewSet(LeagueEndpoint):
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilter
    lookup_value_regex = "[0-9a-f]+"
    goes_by_team = True

    def get_queryset(self) -> QuerySet[Player]:
        players = Player.objects.filter(team__league__in=self.visible(), folded__isnull=False)
        return players.select_related("team__league").order_by("team_id", "number", "id")

    def _do(self, service: Callable[[Visitor, Team, str], Entry]) -> Response:
        player = self.get_object()
        self.read(Input)
        return self.show(service(self.request.user, player.team, player.pk), EntrySerializer, status=201)

    @extend_schema(responses=TeamPlayer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=details.Shirt, responses=TeamPlayer)
    def partial_update(self, request: Request, pk: str) -> Response:
        player = self.get_object()
        details.relabel(
            request.user, player.team, details.Shirts(players={player.pk: self.read(details.Shirt)})
        )
        return self.show(self.get_queryset().get(pk=pk))

    @extend_schema(request=AdvancementOrder, responses={201: EntrySerializer})
    @action(["post"], detail=True)
    def advance(self, request: Request, pk: str) -> Response:
        """Advance a player. An entry of kind `rolled` means that the player's `offer` waits for a pick."""
        player = self.get_object()
        entry = purchases.advance(request.user, player.team, player.pk, self.read(AdvancementOrder))
        return self.show(entry, EntrySerializer, status=201)

    @extend_schema(responses=AdvancementOdds)
    @action(detail=True)
    def odds(self, request: Request, pk: str) -> Response:
        """Show the chances of each advancement that the player could roll for."""
        player = self.get_object()
        rules, team = player.team.league.rules, state_of(player.team)
        return self.show(AdvancementOdds(rolls=advancement_odds.of_player(rules, team, player.state)))

    @no_input
    @action(["post"], detail=True)
    def fire(self, request: Request, pk: str) -> Response:
        return self._do(purchases.fire)

    @no_input
    @action(["post"], detail=True)
    def keep(self, request: Request, pk: str) -> Response:
        """Keep a journeyman or a raised player."""
        return self._do(purchases.keep)

    @no_input
    @action(["post"], detail=True)
    def retire(self, request: Request, pk: str) -> Response:
        """Retire for the rest of the season, after a lasting injury."""
        return self._do(purchases.retire)

    @no_input
    @action(["post"], detail=True)
    def captain(self, request: Request, pk: str) -> Response:
        return self._do(purchases.name_captain)
