import pytest

from tests.support.club import browser_of
from tests.support.forms import form_on, submit
from tests.support.stages import start

pytestmark = pytest.mark.slow


def proposed(club):
    by_id = {team.id: name for name, team in club.teams.items()}
    podium = club.boss.post(f"seasons/{club.season_id}/finish/preview")["podium"]
    return [[by_id[team] for team in level] for level in podium]


def test_a_team_that_dropped_out_is_passed_over(club):
    stage = start(club, 4).draw().play_out()
    stage.post("drop-out", team=stage.id_of("Ants"))
    assert proposed(club) == [["Bees"], ["Cats"], ["Dogs"]]
    submit(browser_of(club.boss), f"/seasons/{club.season_id}/finish/", {"finish": ""})
    assert [team["trophies"] for team in club.teams.values()] == [0, 1, 0, 0]


def test_a_dead_heat_is_left_to_the_commissioner(club):
    stage = start(club, 3).draw()
    stage.play("Ants", "Bees", 1, 1)
    stage.play_out()
    browser, page = browser_of(club.boss), f"/seasons/{club.season_id}/finish/"
    shown = browser.get(page)
    assert "These are level: Ants, Bees." in shown.text
    assert "100k" not in shown.text.partition("What will")[2]
    assert form_on(shown, ["finish"])["values"]["podium.2"] == [str(stage.id_of("Cats"))]
    refused = submit(browser, page, {"finish": ""})
    assert "Choose who takes this place" in refused.text
    chosen = {"podium.0": stage.id_of("Bees"), "podium.1": stage.id_of("Ants"), "finish": ""}
    assert submit(browser, page, chosen, on=refused).status_code == 302
    assert [team["trophies"] for team in club.teams.values()] == [0, 1, 0]


def test_losing_semi_finalists_are_level(club):
    start(club, 4, "knock_out").draw().play_out()
    assert proposed(club) == [["Ants"], ["Bees"], ["Cats", "Dogs"]]


def test_the_winners_of_groups_with_no_play_offs_are_level(club):
    for group in start(club, 4).split(2, "groups"):
        group.draw().play_out()
    assert proposed(club) == [["Ants", "Bees"], ["Ants", "Bees"], ["Dogs", "Cats"]]


def test_a_dead_heat_for_promotion_is_left_to_the_commissioner(club):
    top, bottom = (each.draw() for each in start(club, 4).split(2, exchanged=1))
    top.play_out()
    bottom.play("Cats", "Dogs", 1, 1)
    browser, page = browser_of(club.boss), f"/seasons/{club.season_id}/finish/"
    refused = submit(browser, page, {"finish": ""})
    assert "It is in a dead heat" in refused.text
    moves = {f"next_season.moves.{top.id_of(name)}": to.id for name, to in (("Cats", bottom), ("Dogs", top))}
    submit(browser, page, {**moves, "finish": ""}, on=refused)
    assert club.boss.all("stages")[2]["teams"] == [top.id_of("Ants"), top.id_of("Dogs")]


def test_the_api_promotes_no_one_from_a_dead_heat_unless_told(club):
    top, bottom = (each.draw() for each in start(club, 4).split(2, exchanged=1))
    top.play_out()
    bottom.play("Cats", "Dogs", 1, 1)
    finish, next_season = f"seasons/{club.season_id}/finish", {"name": "Next"}
    preview = club.boss.post(f"{finish}/preview", next_season=next_season)
    assert {team["name"] for team in preview["teams"] if team["is_in_dead_heat"]} == {"Cats", "Dogs"}
    club.boss.refused("dead_heat", "post", finish, next_season=next_season)

    next_season["moves"] = {top.id_of("Cats"): bottom.id, top.id_of("Dogs"): top.id}
    assert club.boss.post(f"{finish}/preview", next_season=next_season)["warnings"] == []
    club.boss.post(finish, next_season=next_season)
    assert club.boss.all("stages")[2]["teams"] == [top.id_of("Ants"), top.id_of("Dogs")]
