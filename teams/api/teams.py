from typing import Annotated

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.views import InLeagueFilter
from leagues.filters import IdFilter
from rulebook.inputs import Input, Key, Whole
from rulebook.team.correcting.adjustments import Adjustment
from rulebook.team.drafting import draft
from rulebook.team.drafting.roster_list import RosterList
from rulebook.team.grounds import BuildingOrder
from rulebook.team.hiring import Signing
from rulebook.working import Working
from teams.api.redraft import RedraftActions
from teams.api.serializers import EntrySerializer, TeamDetailSerializer, TeamSerializer
from teams.models import Entry, Team, new_player_id
from teams.services import details, founding, purchases

NEW_ENTRY = {201: EntrySerializer}


class NewLeagueTeam(founding.NewTeam):
    league: Key


class NewDraft(RosterList):
    existing: bool = Field(
        False, description="For a commissioner: a team that has played before, with no budget."
    )


class TrialDraft(RosterList):
    league: Key


class DraftCheck(BaseModel):
    gold_left: int
    budget: Working
    problems: list[str]
    missing: list[str]


class StaffChange(Input):
    item: Key = Field(description="rerolls, apothecary, assistant_coaches or cheerleaders.")
    change: Annotated[Whole, Field(ge=-99, le=99)] = 1


class TeamFilter(InLeagueFilter):
    coach = IdFilter("coach_id")
    race = django_filters.CharFilter()
    name = django_filters.CharFilter(lookup_expr="icontains")
    approval = django_filters.ChoiceFilter(choices=Team.Approval.choices)
    phase = django_filters.ChoiceFilter(choices=Team.Phase.choices)


class TeamViewSet(RedraftActions):
    filterset_class = TeamFilter

    def get_queryset(self) -> QuerySet[Team]:
        return Team.objects.filter(league__in=self.visible()).select_related("league", "coach")

    def get_serializer_class(self) -> type[TeamSerializer]:
        return TeamSerializer if self.action == "list" else TeamDetailSerializer

    def _entry(self, entry: Entry) -> Response:
        return self.show(entry, EntrySerializer, status=201)

    @extend_schema(request=NewLeagueTeam)
    def create(self, request: Request) -> Response:
        """Draft a team. An unfinished draft is saved, and `roster.missing` says what it lacks."""
        new = self.read(NewLeagueTeam)
        return self.show(founding.create_team(request.user, self.league_named(new.league), new), status=201)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object())

    @extend_schema(request=details.TeamDetails)
    def partial_update(self, request: Request, pk: str) -> Response:
        return self.show(details.update_team(request.user, self.get_object(), self.body()))

    def destroy(self, request: Request, pk: str) -> Response:
        founding.delete_team(request.user, self.get_object())
        return Response(status=204)

    @extend_schema(request=TrialDraft, responses=DraftCheck)
    @action(["post"], detail=False, url_path="check-draft")
    def check_draft(self, request: Request) -> Response:
        """Price and check a draft without saving it."""
        listed = self.read(TrialDraft)
        checked = draft.check_draft(self.league_named(listed.league).rules, listed, new_player_id)
        problems, missing = (
            [each.message for each in found] for found in (checked.problems, checked.missing)
        )
        return self.show(
            DraftCheck(
                gold_left=checked.budget.total, budget=checked.budget, problems=problems, missing=missing
            )
        )

    @extend_schema(request=NewDraft)
    @action(["put"], detail=True, url_path="draft")
    def replace_draft(self, request: Request, pk: str) -> Response:
        """Replace the whole draft, until the team's first match."""
        team, listed = self.get_object(), self.read(NewDraft)
        return self.show(founding.save_draft(request.user, team, listed, listed.existing))

    @extend_schema(request=founding.Verdict)
    @action(["post"], detail=True)
    def approval(self, request: Request, pk: str) -> Response:
        """Approve the team, or send it back with a note."""
        return self.show(founding.judge(request.user, self.get_object(), self.read(founding.Verdict)))

    @extend_schema(request=details.Shirts)
    @action(["patch"], detail=True)
    def shirts(self, request: Request, pk: str) -> Response:
        """Rename and renumber several players at once."""
        return self.show(details.relabel(request.user, self.get_object(), self.read(details.Shirts)))

    @extend_schema(request=Signing, responses=NEW_ENTRY)
    @action(["post"], detail=True)
    def hire(self, request: Request, pk: str) -> Response:
        return self._entry(purchases.hire(request.user, self.get_object(), self.read(Signing)))

    @extend_schema(request=StaffChange, responses=NEW_ENTRY)
    @action(["post"], detail=True)
    def staff(self, request: Request, pk: str) -> Response:
        team, order = self.get_object(), self.read(StaffChange)
        return self._entry(purchases.change_staff(request.user, team, order.item, order.change))

    @extend_schema(request=BuildingOrder, responses=NEW_ENTRY)
    @action(["post"], detail=True)
    def build(self, request: Request, pk: str) -> Response:
        return self._entry(purchases.build(request.user, self.get_object(), self.read(BuildingOrder)))

    @extend_schema(request=Adjustment, responses=NEW_ENTRY)
    @action(["post"], detail=True)
    def adjust(self, request: Request, pk: str) -> Response:
        """Adjust the team, as a commissioner. It closes an unplayed draft. Undo it through its entry."""
        return self._entry(purchases.adjust(request.user, self.get_object(), self.read(Adjustment)))
