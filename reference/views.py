"""The reference's pages. Each is under a shipped ruleset, or under a league with its house rules."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.vary import vary_on_headers

from leagues.access import visit_slug
from reference import editions
from reference.calculator import CalculatorForm
from reference.editions import ReferenceEdition
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.odds import calculating
from rulebook.reference import book, packs
from rulebook.text import Money, money


def _open(
    request: HttpRequest, ruleset_id: str = "", slug: str = "", version: int | None = None
) -> tuple[ReferenceEdition, dict[str, Any]]:
    if slug:
        access = visit_slug(request, slug)
        edition = editions.of_league(access.league, version)
        context = {"access": access, "tab": "reference", "base": editions.address(access.league, version)}
    else:
        edition, context = editions.public(ruleset_id), {"base": reverse("ruleset", args=[ruleset_id])}
    money.set(edition.rules.money if edition.rules else Money())
    return edition, {"edition": edition, "book": edition.book, "version": version, **context}


def _is_in_place(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def first(request: HttpRequest) -> HttpResponse:
    return redirect("ruleset", loader.SHIPPED[0])


@gzip_page
@vary_on_headers("HX-Request")
def contents(request: HttpRequest, **place: Any) -> HttpResponse:
    edition, context = _open(request, **place)
    query, refusal = request.GET.get("q", "").strip(), ""
    try:
        found = book.search(edition.book, query)
    except RuleError as error:
        found, refusal = edition.book, error.message
    context |= {
        "found": found,
        "query": query,
        "best": book.best_named(found, query),
        "refusal": refusal,
        "is_empty": not found.calculators and not any(getattr(found, part) for part in book.PARTS),
        "longest": book.LONGEST_QUERY,
    }
    if "ruleset_id" in place:
        names = {each: loader.load(each).name for each in loader.SHIPPED}
        context |= {
            "others": names | {each: packs.load(each).name for each in packs.standing_alone()},
            **place,
        }
    template = "reference/_parts.html" if _is_in_place(request) else "reference/contents.html"
    return render(request, template, context, status=400 if refusal else 200)


@vary_on_headers("HX-Request")
def entry(request: HttpRequest, part: str, name: str, **place: Any) -> HttpResponse:
    edition, context = _open(request, **place)
    article = edition.article(part, name)
    held = request.GET.get("held", "")
    calculators = [
        # The number in a skill's brackets belongs to its own roll, which comes first.
        CalculatorForm(edition, key, preset | _bracketed(edition, key, preset, "" if place else held))
        for place, (key, preset) in enumerate(article.odds.items())
    ]
    context |= {"article": article, "part": part, "calculators": calculators}
    return render(request, f"reference/{'_entry' if _is_in_place(request) else 'entry'}.html", context)


def _bracketed(
    edition: ReferenceEdition, key: str, preset: dict[str, int | str], held: str
) -> dict[str, int]:
    """Return the input that takes the 3 of "Loner (3+)", or the 2 of "Mighty Blow (+2)"."""
    name = "mighty_blow" if "mighty_blow" in preset else "target"
    setting = calculating.settings(edition.calculator(key), edition.rules).get(name)
    number = re.search("[1-6]", held)
    fits = setting and number and setting.low <= int(number[0]) <= (setting.high or 0)
    return {name: int(number[0])} if fits and number else {}


@never_cache
def odds(request: HttpRequest, key: str, **place: Any) -> HttpResponse:
    edition, context = _open(request, **place)
    form = CalculatorForm(edition, key, request.GET)
    if _is_in_place(request):
        return render(request, "reference/_answer.html", {**context, "form": form})
    return render(
        request, "reference/odds.html", {**context, "form": form}, status=400 if form.refusal else 200
    )
