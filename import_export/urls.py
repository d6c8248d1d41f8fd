from django.urls import path, re_path

from import_export.exports import views as exports
from import_export.jobs import views as imports
from import_export.teams.drafts import views as drafts

urlpatterns = [
    path("imports/", imports.upload, name="upload"),
    path("imports/<int:import_id>/", imports.import_page, name="import"),
    path("leagues/<slug:slug>/import/", imports.upload, name="upload"),
    path("leagues/<slug:slug>/teams/new/file/", drafts.new_team, name="new_team_from_file"),
    path("teams/<int:team_id>/draft/file/", drafts.replace_draft, name="draft_from_file"),
    path("leagues/<slug:slug>/export/", exports.export_page, name="export"),
    path("leagues/<slug:slug>/export/naf.xml", exports.naf_file, name="export_naf"),
    path("leagues/<slug:slug>/export/archive/", exports.archive, name="export_archive"),
    re_path(
        r"^leagues/(?P<slug>[-a-zA-Z0-9_]+)/export/(?P<kind>tables|results|rosters)\.(?P<extension>\w+)$",
        exports.sheet,
        name="export_sheet",
    ),
]
