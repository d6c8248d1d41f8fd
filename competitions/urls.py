from django.urls import include, path

from competitions.views import arranging, entries, finishing, late, scoring, seasons, stages

of_a_season = [
    path("", seasons.season_page, name="season"),
    path("teams/", entries.season_teams, name="season_teams"),
    path("competitions/new/", stages.new_competition, name="new_competition"),
    path("name/", seasons.rename, name="rename_season"),
    path("delete/", seasons.delete, name="delete_season"),
    path("finish/", finishing.finish, name="finish_season"),
    path("friendly/", arranging.friendly, name="friendly"),
]
of_a_stage = [
    path("", seasons.stage_page, name="stage"),
    path("table/", seasons.table_page, name="table"),
    path("settings/", stages.settings, name="stage_settings"),
    path("next/", stages.new_stage, name="new_stage"),
    path("draw/", stages.draw, name="draw"),
    path("dates/", stages.dates, name="dates"),
    path("teams/", entries.teams, name="stage_teams"),
    path("teams/<int:team_id>/drop-out/", entries.drop_out, name="drop_out"),
    path("teams/<int:team_id>/replace/", entries.replace, name="replace_team"),
    path("fill/", entries.fill, name="fill"),
    path("split/", entries.split, name="split"),
    path("line-up/", entries.line_up, name="line_up"),
    path("arrange/", arranging.game, name="arrange"),
    path("pick/", arranging.pick, name="pick"),
    path("scoring/", scoring.stage_scoring, name="stage_scoring"),
    path("awards/", scoring.awards, name="awards"),
]

urlpatterns = [
    path("leagues/<slug:slug>/fixtures/", seasons.current_season, name="fixtures"),
    path("leagues/<slug:slug>/seasons/new/", seasons.new_season, name="new_season"),
    path("leagues/<slug:slug>/late/", late.late, name="late"),
    path("seasons/<int:season_id>/", include(of_a_season)),
    path("stages/<int:stage_id>/", include(of_a_stage)),
    path("matches/<int:match_id>/call-off/", arranging.call_off, name="call_off"),
    path("matches/<int:match_id>/move/", stages.move_fixture, name="move_fixture"),
    path("matches/<int:match_id>/scoring/", scoring.fixture_scoring, name="fixture_scoring"),
    path("matches/<int:match_id>/joker/", scoring.joker, name="joker"),
]
