"""The shipped rules packs, and the checking of rosters against them. Nothing is stored."""

from typing import Annotated, Self

from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from builder.pack_pages import pack_or_404
from rulebook.errors import RuleError, within
from rulebook.inputs import Input, Label
from rulebook.team.value import team_value
from rulebook.tournament import loading
from rulebook.tournament.purses import Purse
from rulebook.tournament.roster import TournamentList
from rulebook.tournament.schema import RulesPack
from rulebook.tournament.squads import squad_problems
from rulebook.tournament.verdict import Verdict, check_roster


class PackSummary(BaseModel):
    id: str
    name: str
    version: str
    ruleset: str


class RosterToCheck(TournamentList):
    name: Label = ""


class SquadToCheck(Input):
    rosters: Annotated[list[RosterToCheck], Field(max_length=8)]


class BrokenRule(BaseModel):
    code: str
    message: str
    field: str | None

    @classmethod
    def of(cls, error: RuleError) -> Self:
        return cls(code=error.code, message=error.message, field=error.field)


class RosterVerdict(BaseModel):
    name: str
    legal: bool
    team_value: int
    problems: list[BrokenRule]
    purses: list[Purse]

    @classmethod
    def of(cls, name: str, verdict: Verdict) -> Self:
        return cls(
            name=name,
            legal=not verdict.problems,
            team_value=verdict.value(team_value),
            problems=list(map(BrokenRule.of, verdict.problems)),
            purses=verdict.purses_in_use,
        )


class SquadVerdict(BaseModel):
    legal: bool
    problems: list[BrokenRule]
    rosters: list[RosterVerdict]


@extend_schema(parameters=[OpenApiParameter("id", str, "path")])
class PackViewSet(Endpoint):
    lookup_value_regex = r"[-\w]+"
    permission_classes = [AllowAny]
    remembers_requests = False
    pagination_class = None
    filter_backends = []

    @extend_schema(responses=PackSummary, parameters=[OpenApiParameter("id", str, "path", exclude=True)])
    def list(self, request: Request) -> Response:
        packs = loading.shipped_packs()
        return Response([PackSummary(id=key, **dict(pack)).model_dump() for key, pack in packs.items()])

    @extend_schema(responses=RulesPack)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(pack_or_404(pk))

    @extend_schema(request=RosterToCheck, responses=RosterVerdict)
    @action(detail=True, methods=["post"])
    def check(self, request: Request, pk: str) -> Response:
        """Say whether a roster is legal, and what it spends."""
        pack, roster = pack_or_404(pk), self.read(RosterToCheck)
        return self.show(RosterVerdict.of(roster.name, check_roster(pack, roster)))

    @extend_schema(request=SquadToCheck, responses=SquadVerdict)
    @action(detail=True, methods=["post"], url_path="check-squad")
    def check_squad(self, request: Request, pk: str) -> Response:
        """Say whether some rosters make a legal squad."""
        pack, rosters = pack_or_404(pk), self.read(SquadToCheck).rosters
        verdicts = []
        for place, roster in enumerate(rosters):
            with within(f"rosters.{place}"):
                verdicts.append(check_roster(pack, roster))
        problems = squad_problems(pack, verdicts)
        return self.show(
            SquadVerdict(
                legal=not problems and not any(each.problems for each in verdicts),
                problems=[BrokenRule.of(each) for each in problems],
                rosters=[
                    RosterVerdict.of(roster.name, each)
                    for roster, each in zip(rosters, verdicts, strict=True)
                ],
            )
        )
