"""A match's endpoints from its opening to its report."""

from datetime import datetime

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.access import access_to
from matches.api.base import SIDE, SIDE_PARAMETER, MatchEndpoint
from matches.services import reporting, scheduling, submitting
from matches.services.common import sheet_of
from rulebook import inputs
from rulebook.inputs import Input
from rulebook.match.ending.finishing import Ending
from rulebook.match.events.repeats import NewEvent
from rulebook.match.pre_match import market
from rulebook.match.sheet import Conditions, Event, EventReport, Preparation, SideName

EVENT = "events/(?P<event_id>[A-Za-z0-9_-]+)"
EVENT_PARAMETER = [OpenApiParameter("event_id", str, "path")]


class Opening(Input):
    played_at: datetime | None = Field(None, description="For a match that was played earlier.")


class Events(BaseModel):
    events: list[Event]


class PricedItem(BaseModel):
    key: str
    name: str
    cost: int
    max: int


class PriceList(BaseModel):
    inducements: list[PricedItem]
    stars: list[PricedItem]
    mercenaries: list[PricedItem]


class ReportingActions(MatchEndpoint):
    @extend_schema(request=Opening)
    @action(["post"], detail=True, url_path="open")
    def open_match(self, request: Request, pk: str) -> Response:
        """Begin the pre-match. It locks both rosters and fixes the rules and the handicap."""
        return self.show(scheduling.open_match(request.user, self.get_object(), self.read(Opening).played_at))

    @extend_schema(request=Conditions)
    @action(["put"], detail=True)
    def conditions(self, request: Request, pk: str) -> Response:
        """Set the fans and the weather."""
        return self.show_edited(
            reporting.set_conditions(request.user, self.get_object(), self.read(Conditions))
        )

    @extend_schema(responses=PriceList, parameters=SIDE_PARAMETER)
    @action(detail=True, url_path=f"{SIDE}/offers")
    def offers(self, request: Request, pk: str, side: SideName) -> Response:
        """List what the side may buy, at its prices."""
        match = self.get_object()
        rules, team = match.rules, sheet_of(match).side(side).team
        positions = rules.races[team.race].positions.values()
        return self.show(
            PriceList(
                inducements=[
                    PricedItem(key=key, name=o.inducement.name, cost=o.cost, max=o.max)
                    for key, o in market.inducement_offers(rules, team).items()
                ],
                stars=[
                    PricedItem(key=act[0].key, name=market.hire_name(act), cost=market.hire_cost(act), max=1)
                    for act in market.star_offers(rules, team)
                ],
                mercenaries=[
                    PricedItem(key=p.key, name=p.name, cost=p.cost + rules.mercenaries.surcharge, max=p.max)
                    for p in positions
                ],
            )
        )

    @extend_schema(request=Preparation, parameters=SIDE_PARAMETER)
    @action(["put"], detail=True, url_path=f"{SIDE}/preparation")
    def preparation(self, request: Request, pk: str, side: SideName) -> Response:
        """Replace the side's journeymen, inducements, stars, mercenaries and prayers."""
        return self.show_edited(
            reporting.prepare(request.user, self.get_object(), side, self.read(Preparation))
        )

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="kick-off")
    def kick_off(self, request: Request, pk: str) -> Response:
        return self.show(reporting.kick_off(request.user, self.get_object()))

    @extend_schema(request=NewEvent, responses={201: Event, 204: None})
    @action(["post"], detail=True)
    def events(self, request: Request, pk: str) -> Response:
        """Add an event.

        An `id` that was sent before adds nothing; 204 means that it has since been undone.
        """
        match, asked = self.get_object(), self.read(NewEvent)
        event = reporting.add_event(request.user, match, asked.report(), asked.seen, asked.is_another)
        return self.show(event, status=201) if event else Response(status=204)

    @extend_schema(responses=Events)
    @events.mapping.get
    def list_events(self, request: Request, pk: str) -> Response:
        sheet = self.get_object().sheet
        return self.show(Events(events=sheet.events if sheet else []))

    @extend_schema(request=EventReport, responses=Event, parameters=EVENT_PARAMETER)
    @action(["put"], detail=True, url_path=EVENT)
    def event(self, request: Request, pk: str, event_id: str) -> Response:
        return self.show(
            reporting.edit_event(request.user, self.get_object(), event_id, self.read(EventReport))
        )

    @extend_schema(request=EventReport, responses=Event, parameters=EVENT_PARAMETER)
    @event.mapping.patch
    def change_event(self, request: Request, pk: str, event_id: str) -> Response:
        """Send only what changes, such as `apothecary` after seeing the roll."""
        match = self.get_object()
        old = reporting.working_sheet(access_to(match.league, request.user), match).event(event_id)
        if old is None:
            raise Http404
        asked = inputs.read(EventReport, {**old.reported.model_dump(), **self.body()})
        return self.show(reporting.edit_event(request.user, match, event_id, asked, old.revision))

    @extend_schema(parameters=EVENT_PARAMETER)
    @event.mapping.delete
    def undo_event(self, request: Request, pk: str, event_id: str) -> Response:
        reporting.remove_event(request.user, self.get_object(), event_id)
        return Response(status=204)

    @extend_schema(request=Ending)
    @action(["put"], detail=True)
    def ending(self, request: Request, pk: str) -> Response:
        """Record how the match ended, without submitting. Use it on a correction's draft."""
        return self.show_edited(submitting.set_ending(request.user, self.get_object(), self.read(Ending)))

    @extend_schema(request=Ending)
    @action(["post"], detail=True)
    def submit(self, request: Request, pk: str) -> Response:
        """Hand the report in. The server rolls whatever it lacks, MVPs included."""
        return self.show(
            submitting.submit(request.user, self.get_object(), self.read(Ending) if self.body() else None)
        )

    @extend_schema(request=submitting.QuickReport)
    @action(["post"], detail=True)
    def report(self, request: Request, pk: str) -> Response:
        """Open, fill in and submit at once.

        With an unplayed kind of `result`, it is a commissioner's ruling.
        """
        return self.show(
            submitting.quick_report(request.user, self.get_object(), self.read(submitting.QuickReport))
        )
