"""What a commissioner typed is not dropped, and does not replace what they have not seen."""

import pytest

from tests.support.club import browser_of
from tests.support.forms import form_on, submit
from tests.support.stages import start

STALE = "Someone changed this while you were looking at it"


@pytest.fixture
def stage(club):
    return start(club, 4).draw()


def test_a_half_filled_bonus_is_refused_and_a_saved_one_can_still_be_removed(club, stage):
    browser, page = browser_of(club.boss), f"/{stage.path}/scoring/"
    refused = submit(browser, page, {"bonuses.0.name": "Rout", "bonuses.0.at_least": "4"})
    assert refused.status_code == 400
    assert "Choose what this bonus counts" in refused.text
    submit(browser, page, {"bonuses.0.counts": "touchdowns"}, on=refused)
    assert [each["name"] for each in club.boss.get(f"{stage.path}/scoring")["bonuses"].values()] == ["Rout"]
    submit(browser, page, {"bonuses.0.counts": ""})
    assert club.boss.get(f"{stage.path}/scoring")["bonuses"] == {}


@pytest.mark.slow
def test_places_with_no_stage_and_cures_with_no_price_are_refused(club, stage):
    browser = browser_of(club.boss)
    refused = submit(browser, f"/seasons/{club.season_id}/competitions/new/", {"feeds.0.last": "2"})
    assert "Tick the stages" in refused.text
    stage.play_out()
    refused = submit(browser, f"/seasons/{club.season_id}/finish/", {"above_cap.cures": "2", "finish": ""})
    assert "Give the price" in refused.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "theirs", "own"),
    [
        ("stages/{stage}/scoring", {"win": "5"}, {"draw": "2"}),
        ("stages/{stage}/settings", {"settings.restarts": "2"}, {"name": "North"}),
        ("stages/{stage}/dates", {"starts_on": "2100-01-01"}, {"days_per_round": "7"}),
        ("stages/{stage}/teams", {"teams": []}, {}),
        ("seasons/{season}/name", {"name": "Spring"}, {}),
        ("matches/{match}/scoring", {"win": "6"}, {"draw": "2"}),
        ("matches/{match}/move", {"round": "4"}, {}),
    ],
)
def test_a_stale_save_is_refused_and_sending_it_again_keeps_both_changes(club, stage, page, theirs, own):
    page = "/" + page.format(stage=stage.id, season=club.season_id, match=stage.matches()[0]["id"]) + "/"
    browser = browser_of(club.boss)
    older = form_on(browser.get(page), theirs)["values"]
    assert submit(browser, page, theirs).status_code == 302
    refused = browser.post(page, older | own)
    assert refused.status_code == 400
    assert STALE in refused.text
    assert browser.post(page, form_on(refused, theirs)["values"]).status_code == 302
    saved = form_on(browser.get(page), theirs)["values"]
    for name, value in (theirs | own).items():
        assert saved.get(name, []) == ([value] if value else [])


def test_a_stale_line_up_is_refused(club, stage):
    top, bottom = stage.split(2)
    browser, page = browser_of(club.boss), f"/{top.path}/line-up/"
    older = browser.get(page)
    submit(browser, page, {f"team.{top.id_of('Ants')}": bottom.id})
    assert STALE in submit(browser, page, {f"team.{top.id_of('Dogs')}": top.id}, on=older).text
    assert top.teams() == ["Bees"]


def test_a_draw_does_not_replace_one_that_was_made_after_its_preview(club):
    stage = start(club, 4)
    browser, page = browser_of(club.boss), f"/{stage.path}/draw/"
    older = browser.get(page)
    theirs = stage.draw().matches()
    refused = submit(browser, page, {"save": ""}, on=older)
    assert "no draw was made" in refused.text
    assert stage.matches() == theirs
    assert submit(browser, page, {"save": ""}, on=refused).status_code == 302


@pytest.mark.slow
def test_a_season_is_not_finished_with_a_podium_that_the_table_has_left_behind(club, stage):
    stage.play_out()
    browser, page = browser_of(club.boss), f"/seasons/{club.season_id}/finish/"
    older = browser.get(page)
    stage.post("awards", team=stage.id_of("Ants"), points=-20, reason="Fielded thirteen")
    refused = submit(browser, page, {"finish": ""}, on=older)
    assert STALE in refused.text
    submit(browser, page, {"finish": ""}, on=refused)
    assert club.teams["Bees"]["trophies"] == 1
