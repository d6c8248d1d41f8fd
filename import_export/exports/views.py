"""The Export page, and its downloads."""

from dataclasses import replace

from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from import_export.exports import files, naf
from import_export.exports.selection import Selection, selection_in
from leagues.access import visit_slug


def export_page(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    league = access.league
    selection = selection_in(league, request.GET)
    seasons = list(league.seasons.prefetch_related("stages"))
    # The NAF takes one competition at a time, so with no season chosen it is the latest one's.
    naf_season = selection.season or next(iter(seasons), None)
    competitions = list(naf_season.competitions.all()) if naf_season else []
    all_time = Selection(league, team=selection.team)
    periods = []
    for season in seasons:
        stages, whole = season.stages.all(), replace(all_time, season=season)
        is_split = len(stages) > 1
        periods.append(
            [
                whole,
                *(replace(whole, competition=each.competition, stage=each) for each in stages if is_split),
            ]
        )
        if selection.season == season and not is_split:
            selection = whole
    uploads = naf.uploads_for(league, [selection.competition] if selection.competition else competitions)
    unnumbered = dict.fromkeys(coach for upload in uploads for coach in upload.coaches_without_numbers)
    context = {
        "access": access,
        "tab": "export",
        "selection": selection,
        "all_time": all_time,
        "periods": periods,
        "teams": league.teams.only("name", "league"),
        "sheets": _sheets(),
        "naf_season": naf_season,
        "uploads": uploads,
        "unnumbered": [coach for coach in unnumbered if access.acts_for(coach.pk)],
    }
    return render(request, "import_export/export.html", context)


def _sheets() -> list[dict[str, object]]:
    labels = {"csv": _("CSV"), "xlsx": _("Excel"), "json": _("JSON")}
    words = {
        "tables": (_("Tables"), _("Each team’s place, points and totals.")),
        "results": (_("Results"), _("A row for each confirmed match, with its date, coaches and values.")),
        "rosters": (_("Rosters"), _("The teams as they are today, with a row for each player.")),
    }
    return [
        {
            "kind": kind,
            "title": title,
            "hint": hint,
            "formats": {each: labels[each] for each in files.FORMATS[kind]},
        }
        for kind, (title, hint) in words.items()
    ]


def sheet(request: HttpRequest, slug: str, kind: str, extension: str) -> HttpResponse:
    return files.sheet_file(selection_in(visit_slug(request, slug).league, request.GET), kind, extension)


def naf_file(request: HttpRequest, slug: str) -> HttpResponse:
    return files.naf_file(visit_slug(request, slug), request.GET)


@require_GET
def archive(request: HttpRequest, slug: str) -> FileResponse:
    return files.archive_file(request.user, visit_slug(request, slug).league)
