from django.urls import path

from leagues.views import leagues, members

urlpatterns = [
    path("leagues/new/", leagues.new_league, name="new_league"),
    path("leagues/<slug:slug>/", leagues.league, name="league"),
    path("leagues/<slug:slug>/settings/", leagues.details, name="league_details"),
    path("leagues/<slug:slug>/settings/<slug:part>/", leagues.rules, name="league_rules"),
    path("leagues/<slug:slug>/log/", leagues.log, name="log"),
    path("leagues/<slug:slug>/members/", members.member_list, name="members"),
    path("leagues/<slug:slug>/invite/", members.invite, name="invite"),
    path("members/<int:member_id>/", members.edit_member, name="edit_member"),
    path("join/<slug:code>/", members.invitation, name="invitation"),
]
