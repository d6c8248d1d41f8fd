"""The reference of each shipped ruleset, and of each league with its house rules."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from leagues.access import visible_leagues
from leagues.api.views import RulesetSummary
from reference import answers, editions
from rulebook.errors import RuleError
from rulebook.reference import book
from rulebook.reference.articles import Article

_NAME = OpenApiParameter("name", str, "path", description="Its slug, its name or an alias.")
_KEY = OpenApiParameter("key", str, "path", description="One of the reference's `calculators`.")
_INPUTS = OpenApiParameter(
    "inputs", {"type": "object"}, style="form", explode=True,
    description="Each by its name, as in `?armour_value=9&claws=1`. Any left out has its default.",
)  # fmt: skip


class _Reference(Endpoint):
    lookup_value_regex = r"[-\w]+"
    pagination_class = None
    filter_backends = []

    def edition(self) -> editions.ReferenceEdition:
        raise NotImplementedError

    def _inputs(self) -> dict[str, Any]:
        return {name: value for name, value in self.request.query_params.items() if name != "rules_version"}

    @extend_schema(responses=book.Book, parameters=[OpenApiParameter("q", str, description="Words to find.")])
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(book.search(self.edition().book, request.query_params.get("q", "")))

    @extend_schema(responses=Article, parameters=[_NAME])
    @action(detail=True, url_path="skills/(?P<name>[^/]+)")
    def skill(self, request: Request, pk: str, name: str) -> Response:
        return self.show(self.edition().article("skills", name))

    @extend_schema(responses=Article, parameters=[_NAME])
    @action(detail=True, url_path="topics/(?P<name>[^/]+)")
    def topic(self, request: Request, pk: str, name: str) -> Response:
        return self.show(self.edition().article("topics", name))

    @extend_schema(responses=answers.Odds, parameters=[_KEY, _INPUTS])
    @action(detail=True, url_path="odds/(?P<key>[^/]+)")
    def odds(self, request: Request, pk: str, key: str) -> Response:
        """Show a calculator's exact chances, and every input with its limits."""
        return self.show(answers.odds(self.edition(), key, self._inputs()))

    @extend_schema(responses=answers.Rolled, parameters=[_KEY, _INPUTS])
    @action(detail=True, url_path="odds/(?P<key>[^/]+)/roll")
    def roll(self, request: Request, pk: str, key: str) -> Response:
        """Roll a calculator's dice afresh. Nothing is stored."""
        response = self.show(answers.roll(self.edition(), key, self._inputs()))
        response["Cache-Control"] = "no-store"
        return response


@extend_schema(parameters=[OpenApiParameter("id", str, "path")])
class ReferenceViewSet(_Reference):
    def edition(self) -> editions.ReferenceEdition:
        return editions.public(self.kwargs["pk"])

    @extend_schema(responses=RulesetSummary, parameters=[OpenApiParameter("id", str, "path", exclude=True)])
    def list(self, request: Request) -> Response:
        books = {each: editions.public(each).book for each in editions.public_ids()}
        return Response(
            [{"id": key, "name": each.name, "description": each.description} for key, each in books.items()]
        )


@extend_schema(
    parameters=[
        OpenApiParameter("id", str, "path", description="The league's slug."),
        OpenApiParameter(
            "rules_version", int, description="A match's, for the rules that it was played under."
        ),
    ]
)
class LeagueReferenceViewSet(_Reference):
    def edition(self) -> editions.ReferenceEdition:
        league = get_object_or_404(visible_leagues(self.request.user), slug=self.kwargs["pk"])
        version = self.request.query_params.get("rules_version")
        if version is not None and not (version.isascii() and version.isdecimal() and len(version) < 10):
            raise RuleError("invalid", _("A version is a whole number."), "rules_version")
        return editions.of_league(league, None if version is None else int(version))
