from django.urls import path

from teams.views import corrections, details, founding, purchases, redraft, rosters

urlpatterns = [
    path("leagues/<slug:slug>/teams/", rosters.team_list, name="teams"),
    path("leagues/<slug:slug>/teams/new/", founding.new_team, name="new_team"),
    path("teams/<int:team_id>/", rosters.roster, name="team"),
    path("teams/<int:team_id>/print/", rosters.printable, name="print_team"),
    path("teams/<int:team_id>/journal/", rosters.journal, name="journal"),
    path("teams/<int:team_id>/draft/", founding.builder, name="draft"),
    path("teams/<int:team_id>/type-in/", founding.type_in, name="type_in_team"),
    path("teams/<int:team_id>/approve/", founding.approve, name="approve_team"),
    path("teams/<int:team_id>/send-back/", founding.send_back, name="send_team_back"),
    path("teams/<int:team_id>/delete/", founding.delete, name="delete_team"),
    path("teams/<int:team_id>/edit/", details.edit, name="edit_team"),
    path("teams/<int:team_id>/names/", details.shirts, name="shirts"),
    path("teams/<int:team_id>/recovery/", redraft.recovery, name="recovery"),
    path("teams/<int:team_id>/redraft/", redraft.redraft, name="redraft"),
    path("teams/<int:team_id>/market/", purchases.market, name="market"),
    path("teams/<int:team_id>/buy/", purchases.buy, name="buy"),
    path("teams/<int:team_id>/adjust/", corrections.adjust, name="adjust"),
    path("entries/<int:entry_id>/undo/", corrections.undo_entry, name="undo_entry"),
    path("entries/<int:entry_id>/take-back/", corrections.take_back, name="take_back"),
    path("players/<slug:player_id>/", rosters.player, name="player"),
    path("players/<slug:player_id>/advance/", purchases.advance, name="advance"),
]
