from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import DefaultRouter

from accounts.api.views import TokenViewSet
from builder.api import PackViewSet
from competitions.api.late import LateViewSet
from competitions.api.seasons import SeasonViewSet
from competitions.api.stages import CompetitionViewSet, StageViewSet
from import_export.exports.api import ExportViewSet
from import_export.jobs.api import ImportViewSet
from import_export.teams.drafts.api import DraftFileViewSet
from leagues.api.notices import ChannelViewSet, NoticeViewSet, PostViewSet
from leagues.api.views import InvitationViewSet, RulesetViewSet
from matches.api.corrections import CorrectionViewSet
from matches.api.matches import MatchViewSet
from matches.api.timing import CalendarViewSet
from ratings.api.predictions import ForecastViewSet, PreviewViewSet
from ratings.api.ratings import RatingViewSet, RecalculationViewSet
from reference.api import LeagueReferenceViewSet, ReferenceViewSet
from stats.api import StatsViewSet
from teams.api.entries import EntryViewSet
from teams.api.players import PlayerViewSet
from torshov import views
from torshov.help.views import help_page
from torshov.league_deletion import views as league_deletion
from torshov.merging import views as merging
from torshov.merging.api import MergeableMemberViewSet, MergeableTeamViewSet
from torshov.own_account import views as own_account

router = DefaultRouter()
router.include_format_suffixes = False
for prefix, viewset in {
    "accounts": own_account.OwnAccountViewSet,
    "tokens": TokenViewSet,
    "rulesets": RulesetViewSet,
    "references": ReferenceViewSet,
    "packs": PackViewSet,
    "league-references": LeagueReferenceViewSet,
    "leagues": league_deletion.DeletableLeagueViewSet,
    "members": MergeableMemberViewSet,
    "invitations": InvitationViewSet,
    "teams": MergeableTeamViewSet,
    "players": PlayerViewSet,
    "entries": EntryViewSet,
    "seasons": SeasonViewSet,
    "competitions": CompetitionViewSet,
    "stages": StageViewSet,
    "late": LateViewSet,
    "calendars": CalendarViewSet,
    "news": PostViewSet,
    "notices": NoticeViewSet,
    "channels": ChannelViewSet,
    "matches": MatchViewSet,
    "corrections": CorrectionViewSet,
    "ratings": RatingViewSet,
    "recalculations": RecalculationViewSet,
    "previews": PreviewViewSet,
    "forecasts": ForecastViewSet,
    "stats": StatsViewSet,
    "imports": ImportViewSet,
    "draft-files": DraftFileViewSet,
    "exports": ExportViewSet,
}.items():
    router.register(prefix, viewset, basename=f"api-{prefix}")

urlpatterns = [
    path("", views.front, name="front"),
    path("offline/", views.offline, name="offline"),
    path("help/", help_page, name="help"),
    path("help/<slug:name>/", help_page, name="help_page"),
    path("healthz", views.health),
    path("accounts/data.json", own_account.download, name="own_data"),
    path("accounts/delete/", own_account.delete, name="delete_account"),
    path("leagues/<slug:slug>/delete/", league_deletion.delete, name="delete_league"),
    path("teams/<int:team_id>/merge/", merging.team, name="merge_teams"),
    path("members/<int:member_id>/merge/", merging.coach, name="merge_coaches"),
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("api/v1/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/v1/docs/", SpectacularSwaggerSplitView.as_view(template_name="api_docs.html"), name="api_docs"),
    path("api/v1/", include(router.urls)),
    *(
        path("", include(f"{app}.urls"))
        for app in (
            "accounts",
            "leagues",
            "reference",
            "teams",
            "builder",
            "matches",
            "competitions",
            "ratings",
            "stats",
            "import_export",
        )
    ),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
