"""The shipped rulesets' own pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rulebook import loader
from rulebook.text import money


def ruleset(request: HttpRequest, ruleset_id: str) -> HttpResponse:
    if ruleset_id not in loader.SHIPPED:
        raise Http404
    rules = loader.load(ruleset_id)
    money.set(rules.money)
    return render(
        request, "leagues/ruleset.html", {"rules": rules, "others": map(loader.load, loader.SHIPPED)}
    )
