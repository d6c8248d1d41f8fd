"""The builder's page and its printout."""

from itertools import count
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from builder.forms import BuilderForm
from reference import editions
from rulebook.team.drafting import draft
from rulebook.team.state import PlayerState
from rulebook.tournament.purses import draft_purse
from rulebook.tournament.verdict import check_roster
from teams.display import stats_of

#: A change to the form asks for the part of the page that has this id.
PARTS = {"extras": "builder/_extras.html", "purses": "builder/_new_verdict.html"}


@require_safe
@gzip_page
@vary_on_headers("HX-Target")
def build(request: HttpRequest) -> HttpResponse:
    template = PARTS.get(request.headers.get("HX-Target", ""), "builder/builder.html")
    return render(request, template, _context(request))


@require_safe
def print_roster(request: HttpRequest) -> HttpResponse:
    context = _context(request)
    rules, race = context["form"].rules, context["form"].race
    players = [*context["team"].roster, *context["stars"]]
    rows = [(player, stats_of(rules, player).values()) for player in players]
    return render(request, "builder/print.html", context | {"rules": rules, "race": race, "rows": rows})


def _context(request: HttpRequest) -> dict[str, Any]:
    form = BuilderForm(request.GET.dict())
    if form.pack:
        verdict = check_roster(form.pack, form.listed())
        team, problems = verdict.roster.team, verdict.problems
        purses = verdict.purses_in_use
        stars = [PlayerState(id=star.key, profile=star, status="star") for star in verdict.roster.stars]
        squad_draw = verdict.purses.flowing.overspent if verdict.purses and not problems else 0
    else:
        ids = count()
        checked = draft.check_draft(form.rules, form.listed(), lambda: str(next(ids)))
        team, problems = checked.team, checked.problems + checked.missing
        purses, stars, squad_draw = [draft_purse(form.rules, team)], [], 0
    faulty_fields = [f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()]
    edition_id, query = form.pack.ruleset if form.pack else form.rules_id, form.query()
    return {
        "form": form,
        "team": team,
        "stars": stars,
        "player_count": len(team.roster) + len(stars),
        "purses": purses,
        "squad_draw": squad_draw,
        "problems": faulty_fields + [each.message for each in problems],
        "query": query,
        "link": request.build_absolute_uri(f"{reverse('builder')}?{query}"),
        "edition": editions.public(edition_id),
        "base": reverse("ruleset", args=[edition_id]),
    }
