"""A query parameter that an endpoint does not read is refused: a misspelt filter would give everything."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request

from rulebook.errors import RuleError
from rulebook.text import listing, suggestion

#: These are what django-filter reads as a yes or a no. It takes anything else for no filter at all.
_SWITCHES = ("", "true", "false", "1", "0")


def check_parameters(request: Request) -> None:
    """Refuse a query parameter that the endpoint's schema does not list, or a malformed boolean."""
    # Every endpoint takes `format=json`.
    given = {name: text for name, text in request.query_params.items() if (name, text) != ("format", "json")}
    if not (given and request.resolver_match):
        return
    types = _types_of_parameters(request.resolver_match.func, str(request.method).replace("HEAD", "GET"))
    # An object, such as a calculator's inputs, stands for any names, and its endpoint checks those.
    if "object" in types.values():
        return
    for name, text in given.items():
        if name not in types:
            raise _unknown(name[:40], list(types))
        if types[name] == "boolean" and str(text).lower() not in _SWITCHES:
            raise RuleError("invalid", _("“{name}” must be true or false.").format(name=name), name)


def _unknown(name: str, known: list[str]) -> RuleError:
    message = _("There is no parameter “{name}” here.").format(name=name) + suggestion(name, known)
    choices = _("Choose from: {known}.").format(known=listing(known)) if known else _("This takes none.")
    return RuleError("unknown_field", f"{message} {choices}", name)


@cache
def _types_of_parameters(callback: Callable[..., Any], method: str) -> dict[str, str | None]:
    # The view's schema lives only as long as the generator does.
    generator = SchemaGenerator()
    view = generator.create_view(callback, method)
    view.request = Request(HttpRequest())
    view.request.user = AnonymousUser()
    return {each["name"]: each["schema"].get("type") for each in view.schema.query_parameters(method)}
