from django.urls import path

from competitions import views

urlpatterns = [
    path("leagues/<slug:slug>/fixtures/", views.current_season, name="fixtures"),
    path("leagues/<slug:slug>/seasons/new/", views.new_season, name="new_season"),
    path("seasons/<int:season_id>/", views.season_page, name="season"),
    path("seasons/<int:season_id>/teams/", views.entries, name="season_teams"),
    path("seasons/<int:season_id>/manage/", views.manage, name="manage_season"),
    path("seasons/<int:season_id>/friendly/", views.friendly, name="friendly"),
    path("matches/<int:match_id>/call-off/", views.call_off, name="call_off"),
]
