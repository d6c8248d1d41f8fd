"""A team's endpoints for the season change."""

from drf_spectacular.utils import extend_schema
from pydantic import BaseModel
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.base import LeagueEndpoint
from rulebook.dice import RollRequest
from rulebook.team.between_seasons import redraft, surplus
from rulebook.team.between_seasons.recovery import RecoveryInput
from rulebook.working import Working
from teams.api.serializers import EntrySerializer
from teams.services import redrafting


class RedraftOffer(BaseModel):
    budget: int
    working: Working
    #: This is what each player costs to keep, by id.
    prices: dict[str, int]
    free_fans: int
    #: These recovery rolls are due. In some editions they come once the redraft is saved.
    rolls: list[RollRequest]
    #: The gold above the cap buys this many cures and fans.
    surplus_purchases: int
    #: These injuries can be cured with it, by key.
    curable: dict[str, str]


class RedraftActions(LeagueEndpoint):
    @extend_schema(responses=RedraftOffer)
    @action(detail=True, url_path="redraft")
    def redraft_offer(self, request: Request, pk: str) -> Response:
        team = self.get_object()
        rules = team.league.rules
        current = redrafting.require_redraft(rules, team)
        funds = redraft.funds(rules, current.team, current.terms)
        offer = RedraftOffer(
            budget=funds.total,
            working=funds,
            prices={player.id: redraft.return_price(rules, player) for player in current.team.roster},
            free_fans=redraft.free_fans(rules, current.team, current.terms),
            rolls=[each.roll for each in current.ailments],
            surplus_purchases=surplus.purchases(
                current.terms.above_cap, redraft.excess(rules, current.team, current.terms)
            ),
            curable={key: str(label) for key, (label, _cure) in surplus.curable(current.team).items()},
        )
        return self.show(offer)

    @extend_schema(request=redraft.RedraftList)
    @redraft_offer.mapping.put
    def save_redraft(self, request: Request, pk: str) -> Response:
        """Save the whole new team. It can be sent again until the team's next match."""
        team = self.get_object()
        redrafting.save_redraft(request.user, team, self.read(redraft.RedraftList))
        return self.show(team)

    @extend_schema(request=RecoveryInput, responses={201: EntrySerializer})
    @action(["post"], detail=True)
    def recovery(self, request: Request, pk: str) -> Response:
        entry = redrafting.recover(request.user, self.get_object(), self.read(RecoveryInput))
        return self.show(entry, EntrySerializer, status=201)
