"""What a commissioner can take back or change once a season is under way, and what the pages then say."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from tests.support.club import browser_of, person, touchdown
from tests.support.stages import start

pytestmark = pytest.mark.django_db


def to_do(club):
    return re.findall(r'<div class="grow"><b>(.*?)</b>', browser_of(club.boss).get("/").text)


def test_a_fixture_can_be_called_off_and_put_back(club):
    stage = start(club, 3).draw()
    match = stage.between("Ants", "Bees")
    address = f"{stage.path}/fixtures/{match['id']}"
    club.teams["Ants"].coach.refused("cannot_call_off", "delete", address)
    stage.cannot_arrange("other_format", "Ants", "Bees")
    club.boss.delete(address)
    assert stage.pairs() == [("Ants", "Cats"), ("Bees", "Cats")]
    gone = Client().get(f"/matches/{match['id']}/")
    assert gone.status_code == 404
    assert "has been called off" in gone.text

    browser, page = browser_of(club.boss), f"/{stage.path}/arrange/"
    (pair,) = re.findall(r'name="pair"\s+value="([\d-]+)"', browser.get(page).text)
    assert pair == f"{stage.id_of('Ants')}-{stage.id_of('Bees')}"
    browser.post(page, {"pair": pair})
    assert stage.pairs() == [("Ants", "Bees"), ("Ants", "Cats"), ("Bees", "Cats")]
    club.boss.patch(club.path, is_public=False)
    assert "called off" not in browser_of(person()).get(f"/matches/{match['id']}/").text


@pytest.mark.slow
def test_a_result_that_should_never_have_been_is_reset_and_called_off(club):
    stage = start(club, 2).draw()
    match = stage.play("Ants", "Bees")
    club.boss.refused("cannot_call_off", "delete", f"{stage.path}/fixtures/{match.split('/')[1]}")
    club.resolve(f"{match}/correction", action="reset")
    club.boss.delete(f"{stage.path}/fixtures/{match.split('/')[1]}")
    assert stage.column("played") == {"Ants": 0, "Bees": 0}
    assert club.boss.post(f"seasons/{club.season_id}/finish")["is_finished"]


@pytest.mark.parametrize("format", ["swiss", "knock_out"])
def test_a_match_that_decides_the_next_round_cannot_be_called_off(club, format):
    stage = start(club, 2, format).draw()
    club.boss.refused("cannot_call_off", "delete", f"{stage.path}/fixtures/{stage.matches()[0]['id']}")


def test_a_round_with_nothing_but_a_bye_is_still_listed(club):
    stage = start(club, 3).draw()
    stage.post("drop-out", team=stage.id_of("Cats"))
    page = Client().get(f"/{stage.path}/").text
    assert re.findall(r"<summary>\s*Round (\d+)", page) == ["1", "2", "3"]
    assert sorted(re.findall(r"Bye: (\w+)", page)) == ["Ants", "Bees"]


def test_a_fixture_is_not_ready_while_a_team_has_its_post_match_to_finish(club):
    stage = start(club, 2, resurrection=False).draw(legs=2)
    first = f"matches/{stage.matches(round=1)[0]['id']}"
    club.report(first, [])
    assert [len(each["busy"]) for each in club.boss.all(f"{stage.path}/up-next")] == [2]
    assert "Ready to play" not in Client().get(f"/{stage.path}/").text
    club.close(first)
    assert [each["busy"] for each in club.boss.all(f"{stage.path}/up-next")] == [[]]
    assert "Ready to play" in Client().get(f"/{stage.path}/").text


@pytest.mark.slow
def test_a_correction_s_preview_has_the_points_and_places_that_it_changes(club):
    stage = start(club, 3).draw()
    stage.play("Cats", "Bees", 0, 0)
    match = stage.play("Ants", "Bees", 1, 0)
    side = "home" if club.boss.get(match)["home"]["name"] == "Bees" else "away"
    club.boss.post(f"{match}/draft")
    for _each in range(2):
        club.boss.post(f"{match}/events", **touchdown(side))

    def table(**asked):
        preview = club.boss.post(f"{match}/correction/preview", **asked)
        return {each["what"]: (each["before"], each["after"]) for each in preview["table"]}

    # 3 for a win and 1 for a draw. Cats and Bees drew with each other, and Cats had the better difference.
    assert table() == {
        "Bees": ("1 point, place 3", "4 points, place 1"),
        "Ants": ("3 points, place 1", "0 points, place 3"),
    }
    assert table(action="reset")["Ants"] == ("3 points, place 1", "0 points, place 3")
    saved = club.resolve(f"{match}/correction")
    assert stage.column("points") == {"Bees": 4, "Cats": 1, "Ants": 0}
    assert "4 points, place 1" in browser_of(club.boss).get(f"/corrections/{saved['id']}/").text


def test_a_season_s_new_name_reaches_its_matches(club):
    stage = start(club, 2).draw()
    stage.play("Ants", "Bees")
    season = f"seasons/{club.season_id}"
    club.boss.post(f"{season}/finish")
    club.boss.post("seasons", league=club.slug, name="Next")
    club.boss.refused("name_taken", "patch", season, name="Next")
    assert club.boss.patch(season, name="Spring 100%")["name"] == "Spring 100%"
    assert [each["occasion"] for each in stage.matches()] == ["Spring 100%, round 1"]


@pytest.mark.slow
def test_the_front_page_leads_a_commissioner_through_the_play_offs_to_the_champion(club):
    stage = start(club, 2).draw()
    final = stage.then("Play-offs", "knock_out", {"stages": [stage.id], "last": 2})
    assert to_do(club) == []
    page = browser_of(club.boss).get(f"/seasons/{club.season_id}/finish/").text
    assert "1 match has no result yet" in page
    assert f'href="/matches/{stage.matches()[0]["id"]}/"' in page

    stage.play("Ants", "Bees")
    assert to_do(club) == ["Season, Play-offs waits for its teams or its next draw"]
    final.post("fill")
    final.draw()
    assert to_do(club) == []
    final.play("Bees", "Ants")
    assert to_do(club) == ["Season has no match left to play"]
    club.boss.post(f"seasons/{club.season_id}/finish")
    assert to_do(club) == []
    page = Client().get(f"/{club.path}/").text
    assert re.search(r"Champion of Season\s*</h2>.*?<b>(\w+)", page, re.DOTALL)[1] == "Bees"


def test_a_ladder_s_preview_has_the_places_that_change(club):
    stage = start(club, 3, "ladder")
    stage.arrange("Cats", "Ants")
    preview = club.boss.post(f"{stage.play('Cats', 'Ants')}/correction/preview", action="reset")
    moves = {each["what"]: (each["before"], each["after"]) for each in preview["table"]}
    assert moves["Ants"][1] == "place 1"
    assert moves["Cats"] == ("place 1", "place 3")


@pytest.mark.slow
def test_undoing_a_tie_s_reset_brings_back_the_next_match_with_its_time(club):
    stage = start(club, 3, "knock_out").draw()
    tie = stage.play("Bees", "Cats")
    final = f"matches/{stage.between('Ants', 'Bees')['id']}"
    club.boss.put(f"{final}/time", at=f"{club.league.today + timedelta(days=2)}T19:00")
    agreed = club.boss.get(final)["kick_off_at"]
    reset = club.resolve(f"{tie}/correction", action="reset")
    club.boss.refused("tie_undecided", "post", f"{final}/open")
    club.resolve(f"corrections/{reset['id']}/undo")
    assert agreed
    assert club.boss.get(final)["kick_off_at"] == agreed

    stage.play("Ants", "Bees")
    club.resolve(f"{tie}/correction", action="reset")
    (conflict,) = stage.bracket()["conflicts"]
    assert "no result, but Bees has already played on" in conflict


@pytest.mark.slow
def test_a_level_score_in_a_corrected_tie_leads_to_the_shoot_out(club):
    match = start(club, 2, "knock_out").draw().play("Ants", "Bees")
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", **touchdown("away"))
    assert browser_of(club.boss).get(f"/{match}/preview/edit/").url == f"/{match}/finish/"


def test_no_more_teams_can_change_division_than_it_has(club):
    stage = start(club, 6)
    # The middle one of three would send two up and two down.
    stage.refused("too_few_teams", "split", into="divisions", count=3, exchanged=2)
    stage.split(2, exchanged=3)
    competition = f"competitions/{club.boss.get(stage.path)['competition']}"
    club.boss.refused("too_few_teams", "patch", competition, exchanged=4)


@pytest.mark.slow
def test_the_trophy_can_be_moved_to_another_team(club):
    stage = start(club, 2, resurrection=False).draw()
    stage.play("Ants", "Bees")
    ants, bees = club.teams.values()
    club.boss.post(f"seasons/{club.season_id}/finish", podium=[ants.id])
    club.boss.refused("trophy_unchanged", "post", f"{bees.path}/adjust", kind="take_trophy", reason="Wrong")
    club.boss.post(f"{ants.path}/adjust", kind="take_trophy", reason="The final was corrected")
    club.boss.post(f"{bees.path}/adjust", kind="give_trophy", reason="The final was corrected")
    assert ants["trophies"] == 0
    assert bees["trophies"] == 1
    assert club.faults() == []


def test_a_ruling_in_bulk_can_close_its_post_matches(club):
    stage = start(club, 2, resurrection=False).draw()
    ruling = {"match": stage.matches()[0]["id"], "action": "rule", "result": "walkover", "conceder": "away"}
    club.boss.post("late/rulings", league=club.slug, rulings=[ruling], closes_post_matches=True)
    assert [team["phase"] for team in club.teams.values()] == ["free", "free"]
