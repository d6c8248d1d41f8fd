"""A league's endpoints for its rules."""

from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.base import LeagueEndpoint
from leagues.house_rules import HouseRules
from leagues.services import rules as service
from rulebook.house import comparison, files
from rulebook.inputs import Input, Key
from rulebook.text import counting_in


class RulesFile(Input):
    content: str = Field(description="The ruleset as YAML or JSON text.")


class Differences(BaseModel):
    #: This is the shipped ruleset that `before` is from.
    book: str
    differences: list[comparison.RuleDifference]


class PresetChoice(Input):
    preset: Key


class Presets(BaseModel):
    #: This says what each preset does, by its key.
    presets: dict[str, str]


class RulesActions(LeagueEndpoint):
    @extend_schema(responses=HouseRules)
    @action(detail=True)
    def rules(self, request: Request, slug: str) -> Response:
        """Show the settings that most leagues change. `ruleset` has all of them."""
        return self.show(HouseRules.of(self.get_object().rules))

    @extend_schema(request=HouseRules, responses=HouseRules)
    @rules.mapping.patch
    def change_rules(self, request: Request, slug: str) -> Response:
        """Send only what changes. It makes a new version of the rules."""
        return self.show(
            HouseRules.of(service.update_rules(request.user, self.get_object(), self.body()).rules)
        )

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=True)
    def ruleset(self, request: Request, slug: str) -> Response:
        """Show the whole ruleset with the league's settings applied: races, positions, skills,
        stars, tables.
        """
        return self.show(self.get_object().rules)

    @extend_schema(request=OpenApiTypes.OBJECT, responses=OpenApiTypes.OBJECT)
    @ruleset.mapping.patch
    def change_ruleset(self, request: Request, slug: str) -> Response:
        """Change any part of the ruleset.

        Objects merge, null removes, and anything else replaces what was there.
        """
        return self.show(service.change(request.user, self.get_object(), self.body()).rules)

    @extend_schema(responses=RulesFile)
    @action(detail=True, url_path="ruleset/file")
    def ruleset_file(self, request: Request, slug: str) -> Response:
        return self.show(RulesFile(content=files.write(self.get_object().rules)))

    @extend_schema(request=RulesFile, responses=Differences)
    @ruleset_file.mapping.put
    def upload_ruleset(self, request: Request, slug: str) -> Response:
        """Upload a ruleset file, which replaces all of the league's rules."""
        service.upload(request.user, self.get_object(), self.read(RulesFile).content.encode(errors="replace"))
        return self._differences()

    @extend_schema(responses=Differences)
    @action(detail=True, url_path="ruleset/differences")
    def ruleset_differences(self, request: Request, slug: str) -> Response:
        """Show how the league differs from the book."""
        return self._differences()

    @extend_schema(responses=Presets)
    @action(detail=True, url_path="ruleset/presets")
    def presets(self, request: Request, slug: str) -> Response:
        return self.show(
            Presets(
                presets={key: each.summary for key, each in service.presets_of(self.get_object()).items()}
            )
        )

    @extend_schema(request=PresetChoice, responses=Differences)
    @presets.mapping.post
    def apply_preset(self, request: Request, slug: str) -> Response:
        service.apply_preset(request.user, self.get_object(), self.read(PresetChoice).preset)
        return self._differences()

    def _differences(self) -> Response:
        league = get_object_or_404(self.visible(), slug=self.kwargs["slug"])
        with counting_in(league.rules.money):
            return self.show(Differences(book=league.ruleset, differences=service.own_differences(league)))
