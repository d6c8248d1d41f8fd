from django.urls import path

from competitions.views import finishing, scoring, seasons

urlpatterns = [
    path("leagues/<slug:slug>/fixtures/", seasons.current_season, name="fixtures"),
    path("leagues/<slug:slug>/seasons/new/", seasons.new_season, name="new_season"),
    path("seasons/<int:season_id>/", seasons.season_page, name="season"),
    path("seasons/<int:season_id>/teams/", seasons.entries, name="season_teams"),
    path("seasons/<int:season_id>/delete/", seasons.delete, name="delete_season"),
    path("seasons/<int:season_id>/finish/", finishing.finish, name="finish_season"),
    path("seasons/<int:season_id>/friendly/", seasons.friendly, name="friendly"),
    path("stages/<int:stage_id>/scoring/", scoring.stage_scoring, name="stage_scoring"),
    path("stages/<int:stage_id>/awards/", scoring.awards, name="awards"),
    path("matches/<int:match_id>/call-off/", seasons.call_off, name="call_off"),
    path("matches/<int:match_id>/scoring/", scoring.fixture_scoring, name="fixture_scoring"),
    path("matches/<int:match_id>/joker/", scoring.joker, name="joker"),
]
