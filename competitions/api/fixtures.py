"""A stage's endpoints for its draw, its dates and its matches."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from competitions import queries
from competitions.api.base import FIXTURE, MATCH_ID, StageEndpoint
from competitions.knock_outs import bracket_display
from competitions.knock_outs.cups import Cup
from competitions.services import arranging, cups, draws, stages
from matches.api.serializers import MatchSerializer
from rulebook.errors import RuleError
from rulebook.season.windows import Schedule


class NewSchedule(Schedule):
    for_all_groups: bool = Field(False, description="Also for the divisions or groups beside it.")


class UpcomingSerializer(serializers.Serializer):
    match = MatchSerializer()
    waits_for = serializers.SerializerMethodField(
        help_text="The teams that have an earlier round to play first."
    )
    busy = serializers.SerializerMethodField(
        help_text="The teams that cannot start a match just now, such as those in a post-match or a redraft."
    )

    def get_busy(self, upcoming: queries.Upcoming) -> list[int]:
        return [team.pk for team in upcoming.busy]

    def get_waits_for(self, upcoming: queries.Upcoming) -> list[int]:
        return [team.pk for team in upcoming.waits_for]


class FixtureActions(StageEndpoint):
    @extend_schema(request=draws.Draw, responses=draws.DrawPreview)
    @action(["post"], detail=True, url_path="draw/preview")
    def preview_draw(self, request: Request, pk: str) -> Response:
        """Send its `seed` with the same swaps to `draw`, and that is the draw that is made."""
        return self.show(draws.preview(request.user, self.get_object(), self.read(draws.Draw)))

    @extend_schema(request=draws.Draw)
    @action(["post"], detail=True)
    def draw(self, request: Request, pk: str) -> Response:
        """Draw a whole round robin or seeded cup, or else the next round.

        A round that has not begun is drawn again.
        """
        return self.show(draws.draw(request.user, self.get_object(), self.read(draws.Draw)))

    @extend_schema(responses=Schedule)
    @action(detail=True, url_path="schedule")
    def show_schedule(self, request: Request, pk: str) -> Response:
        return self.show(self.get_object().schedule)

    @extend_schema(request=NewSchedule, responses=Schedule)
    @show_schedule.mapping.put
    def set_schedule(self, request: Request, pk: str) -> Response:
        new = self.read(NewSchedule)
        schedule = Schedule(**new.model_dump(exclude={"for_all_groups"}))
        return self.show(
            stages.set_schedule(request.user, self.get_object(), schedule, new.for_all_groups).schedule
        )

    @extend_schema(responses=MatchSerializer(many=True), filters=False, operation_id="stages_fixtures_list")
    @action(detail=True, url_path="fixtures")
    def fixture_list(self, request: Request, pk: str) -> Response:
        return self.show_page(queries.matches_of(self.get_object()).select_related("league"), MatchSerializer)

    @extend_schema(request=arranging.ArrangedGame, responses={201: MatchSerializer})
    @fixture_list.mapping.post
    def arrange_game(self, request: Request, pk: str) -> Response:
        """Arrange a game of open play, a challenge on a ladder, or a round robin's fixture that was called
        off.
        """
        match = arranging.arrange_game(request.user, self.get_object(), self.read(arranging.ArrangedGame))
        return self.show(match, MatchSerializer, status=201)

    @extend_schema(request=arranging.Move, responses=MatchSerializer, parameters=MATCH_ID)
    @action(["post"], detail=True, url_path=f"{FIXTURE}/move")
    def move(self, request: Request, pk: str, match_id: str) -> Response:
        match = arranging.move_fixture(
            request.user, self.fixture_of(match_id).match, self.read(arranging.Move)
        )
        return self.show(match, MatchSerializer)

    @extend_schema(responses=UpcomingSerializer(many=True), filters=False)
    @action(detail=True, url_path="up-next")
    def up_next(self, request: Request, pk: str) -> Response:
        """List each fixture that is some team's next, with those that are ready to be played first."""
        matches = queries.matches_of(self.get_object()).select_related("league")
        return self.show_page(queries.up_next(matches), UpcomingSerializer)

    @extend_schema(responses=bracket_display.ShownBracket)
    @action(detail=True)
    def bracket(self, request: Request, pk: str) -> Response:
        if (stage := self.get_object()).format != "knock_out":
            raise RuleError("other_format", _("Only a knock-out has a bracket."))
        return self.show(bracket_display.shown_bracket(Cup(stage)))

    @extend_schema(request=cups.Choice, responses=bracket_display.ShownBracket)
    @action(["post"], detail=True)
    def pick(self, request: Request, pk: str) -> Response:
        """Pick an opponent, as the coach whose turn it is."""
        return self.show(
            bracket_display.shown_bracket(
                Cup(cups.pick(request.user, self.get_object(), self.read(cups.Choice)))
            )
        )
