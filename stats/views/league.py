"""The statistics of a whole league."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from interface.reports.tables import Table, table_page
from leagues.access import Access, visit_slug
from stats import cabinet
from stats.reports import cemetery, honours, leaders, players, records, search, streaks
from stats.scope import Scope, holder_in, latest_season, scope_in, scopes_of

#: This maps each part's URL name to its menu label and its heading.
PARTS = {
    "player_leaders": (_("Players"), _("Player leaders")),
    "team_leaders": (_("Teams"), _("Team leaders")),
    "coach_leaders": (_("Coaches"), _("Coach leaders")),
    "race_leaders": (_("Races"), _("Race leaders")),
    "records": (_("Records"), _("Records")),
    "streaks": (_("Streaks"), _("Streaks")),
    "season_awards": (_("Awards"), _("Season awards")),
    "trophies": (_("Trophies"), _("Trophy cabinet")),
    "hall_of_fame": (_("Hall of fame"), _("Hall of fame")),
    "cemetery": (_("Cemetery"), _("Cemetery")),
}
Page = Callable[[HttpRequest, str], HttpResponse]


def _page(
    request: HttpRequest, access: Access, part: str, scope: Scope | None, tables: list[Table], **more: Any
) -> HttpResponse:
    context = {
        "access": access,
        "tab": "stats",
        "parts": PARTS,
        "part": part,
        "title": PARTS[part][1],
        "scope": scope,
        "kept_scope": scope.query if scope and request.GET.keys() & {"season", "competition"} else "",
        "scopes": scopes_of(access.league) if scope else [],
        **more,
    }
    return table_page(request, "stats/league.html", context, tables)


def _scoped(part: str, *reports: Callable[[Scope], Table]) -> Page:
    def page(request: HttpRequest, slug: str) -> HttpResponse:
        access = visit_slug(request, slug)
        scope = scope_in(access.league, request.GET)
        return _page(request, access, part, scope, [report(scope) for report in reports])

    return page


player_leaders = _scoped("player_leaders", players.leaders)
team_leaders = _scoped("team_leaders", leaders.teams)
coach_leaders = _scoped("coach_leaders", leaders.coaches)
race_leaders = _scoped("race_leaders", leaders.races)
match_records = _scoped("records", records.of_teams, records.of_players)


def streak_lists(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    scope, holder = scope_in(access.league, request.GET), holder_in(request.GET)
    tables = streaks.streaks(scope, holder, list(streaks.KINDS))
    return _page(request, access, "streaks", scope, tables, holder=holder)


def season_awards(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    scope = latest_season(scope_in(access.league, request.GET))
    table = honours.awards(scope)
    more = {
        "needs_season": True,
        "award_cards": cabinet.award_cards(table),
        "is_sorting": bool(request.GET.keys() & {"awards-sort", "awards-page"}),
    }
    return _page(request, access, "season_awards", scope, [table], **more)


def trophies(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    scope = scope_in(access.league, request.GET)
    champions = cabinet.trophy_shelf(honours.trophies_in(scope).filter(place=1), cabinet.ON_THE_LEAGUES_SHELF)
    return _page(request, access, "trophies", scope, [honours.trophies(scope)], shelf=champions)


def hall_of_fame(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    return _page(request, access, "hall_of_fame", None, [honours.hall_of_fame(access.league)])


def graves(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    return _page(request, access, "cemetery", None, [cemetery.cemetery(access.league)])


def search_page(request: HttpRequest, slug: str) -> HttpResponse:
    access, query = visit_slug(request, slug), request.GET.get("q", "").strip()
    context = {"access": access, "tab": "search", "query": query, "longest": search.LONGEST_QUERY}
    return table_page(request, "stats/search.html", context, [search.search(access.league, query)])
