from django.urls import path

from leagues.views import house_rules, leagues, members, news, notices

urlpatterns = [
    path("leagues/new/", leagues.new_league, name="new_league"),
    path("leagues/<slug:slug>/", leagues.league, name="league"),
    path("leagues/<slug:slug>/settings/", leagues.details, name="league_details"),
    path("leagues/<slug:slug>/settings/<slug:part>/", house_rules.short_page, name="league_rules"),
    path("leagues/<slug:slug>/rules/", house_rules.differences, name="league_differences"),
    path("leagues/<slug:slug>/rules.yaml", house_rules.download, name="rules_file"),
    path("leagues/<slug:slug>/house-rules/", house_rules.overview, name="house_rules"),
    path("leagues/<slug:slug>/house-rules/<str:path>/", house_rules.section, name="house_rule"),
    path("leagues/<slug:slug>/log/", leagues.log, name="log"),
    path("leagues/<slug:slug>/members/", members.member_list, name="members"),
    path("leagues/<slug:slug>/invite/", members.invite, name="invite"),
    path("leagues/<slug:slug>/news/", news.post_list, name="news"),
    path("leagues/<slug:slug>/news/new/", news.new_post, name="new_post"),
    path("leagues/<slug:slug>/channels/", notices.channel_list, name="channels"),
    path("news/<int:post_id>/", news.post_page, name="post"),
    path("news/<int:post_id>/edit/", news.edit_post, name="edit_post"),
    path("channels/<int:channel_id>/", notices.channel_page, name="channel"),
    path("notices/", notices.inbox, name="notices"),
    path("notices/<int:receipt_id>/", notices.open_notice, name="notice"),
    path("unsubscribe/<str:code>/", notices.unsubscribe, name="unsubscribe"),
    path("members/<int:member_id>/", members.edit_member, name="edit_member"),
    path("join/<slug:code>/", members.invitation, name="invitation"),
]
