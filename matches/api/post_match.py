"""A match's endpoints from its confirmation on."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from matches import display
from matches.api.base import SIDE, SIDE_PARAMETER, MatchEndpoint
from matches.services import confirming, post_match, write_ups
from rulebook.inputs import Input, Key, Reason
from rulebook.match.sheet import SideName, StepInput


class Confirmation(Input):
    pin: Key | None = Field(None, description="The opponent's PIN, to confirm in their name.")


class Dispute(Input):
    comment: Reason


class StepOrder(StepInput):
    step: Key = Field(description="The team's current step.")


class WriteUp(Input):
    text: Annotated[str, Field(description="Markdown.")]


class PostMatchActions(MatchEndpoint):
    @extend_schema(request=Confirmation)
    @action(["post"], detail=True)
    def confirm(self, request: Request, pk: str) -> Response:
        """Send `version` too, to be sure of confirming the report that you saw."""
        match, pin = self.get_object(), self.read(Confirmation).pin
        return self.show(
            confirming.confirm(request.user, match)
            if pin is None
            else confirming.confirm_with_pin(request.user, match, pin)
        )

    @extend_schema(request=Dispute)
    @action(["post"], detail=True)
    def dispute(self, request: Request, pk: str) -> Response:
        return self.show(confirming.dispute(request.user, self.get_object(), self.read(Dispute).comment))

    @extend_schema(responses=display.PostMatch, parameters=SIDE_PARAMETER)
    @action(detail=True, url_path=f"{SIDE}/post-match")
    def post_match(self, request: Request, pk: str, side: SideName) -> Response:
        """Show the side's current step, and the rolls that it can come to."""
        match = self.get_object()
        return self.show(display.post_match(match, match.side(side)))

    @extend_schema(request=StepOrder, responses=display.PostMatch, parameters=SIDE_PARAMETER)
    @post_match.mapping.post
    def take_step(self, request: Request, pk: str, side: SideName) -> Response:
        """Run the current step, or end it if it is one for purchases. The server rolls dice left out."""
        match, order = self.get_object(), self.read(StepOrder)
        post_match.take_step(
            request.user, match, side, order.step, StepInput(**order.model_dump(exclude={"step"}))
        )
        return self.show(display.post_match(match, match.side(side)))

    @extend_schema(request=None, responses=display.PostMatch, parameters=SIDE_PARAMETER)
    @action(["post"], detail=True, url_path=f"{SIDE}/post-match/close")
    def close_post_match(self, request: Request, pk: str, side: SideName) -> Response:
        """Run every remaining step with defaults, as a commissioner."""
        match = post_match.close_with_defaults(request.user, self.get_object(), side)
        return self.show(display.post_match(match, match.side(side)))

    @extend_schema(request=WriteUp, parameters=SIDE_PARAMETER)
    @action(["put"], detail=True, url_path=f"{SIDE}/write-up")
    def write_up(self, request: Request, pk: str, side: SideName) -> Response:
        return self.show(write_ups.write_up(request.user, self.get_object(), side, self.read(WriteUp).text))
