import pytest

from tests.support.club import browser_of
from tests.support.forms import form_on, submit


def test_a_stale_form_keeps_its_senders_change_and_takes_the_other_ones(club):
    page, browser = f"/{club.path}/settings/", browser_of(club.boss)
    older = browser.get(page)
    club.boss.patch(club.path, auto_confirm_days=3)
    refused = submit(browser, page, {"name": "Oslo"}, on=older)
    club.boss.patch(club.path, auto_confirm_days=None, time_zone="Europe/Oslo")
    again = submit(browser, page, on=refused)
    assert [each.status_code for each in (refused, again, submit(browser, page, on=again))] == [400, 400, 302]
    league = club.boss.get(club.path)
    assert league["name"] == "Oslo"
    assert league["auto_confirm_days"] is None
    assert league["time_zone"] == "Europe/Oslo"


@pytest.mark.parametrize("part", ["settings/rules", "house-rules/casualties", "house-rules/draft"])
def test_a_stale_form_that_was_not_touched_comes_back_as_a_fresh_one(club, part):
    page, browser = f"/{club.path}/{part}/", browser_of(club.boss)
    older = browser.get(page)
    club.rules(win=4, mvp_method="random")
    club.house_rules(casualties={"rerolls_void_injury": True, "all_care_skips": []}, draft={"max_fans": 5})
    refused = browser.post(page, form_on(older, ["shown"])["values"])
    returned, fresh = (form_on(each, ["shown"])["values"] for each in (refused, browser.get(page)))
    assert {**returned, "csrfmiddlewaretoken": ""} == {**fresh, "csrfmiddlewaretoken": ""}


def test_a_stale_draft_takes_the_newer_counts(club):
    team = club.boss.post("teams", league=club.slug, name="Ants", race="human")
    page, browser = f"/teams/{team['id']}/draft/", browser_of(club.boss)
    older = browser.get(page)
    assert submit(browser, page, {"count.human-lineman": "11"}).status_code == 302
    returned = form_on(submit(browser, page, {"rerolls": "2"}, on=older), ["shown"])["values"]
    assert returned["count.human-lineman"] == ["11"]
    assert returned["rerolls"] == ["2"]


def test_names_and_numbers_keep_what_another_person_saved(club):
    team = club.team("Ants")
    page, browser = f"/{team.path}/names/", browser_of(club.boss)
    first, second = (f"players.{player['id']}.name" for player in team["roster"]["players"][:2])
    older = browser.get(page)
    assert submit(browser_of(team.coach), page, {first: "Ada"}).status_code == 302
    refused = submit(browser, page, {second: "Bo"}, on=older)
    assert "Someone changed this meanwhile" in refused.text
    assert submit(browser, page, {second: "Bo"}, on=refused).status_code == 302
    assert [player["name"] for player in team["roster"]["players"][:2]] == [
        "Ada",
        "Bo",
    ]


@pytest.mark.slow
def test_a_typed_in_change_stays_with_its_player_when_the_rows_have_moved(club):
    team = club.team("Ants", players=[{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}], size=12)
    page, browser = f"/{team.path}/type-in/", browser_of(club.boss)
    older = browser.get(page)
    newcomer = {"players.12.position": "human-lineman", "players.12.name": "Di", "players.12.number": "20"}
    assert (
        submit(browser, page, {"players.0.position": "", "players.2.spp": "2", **newcomer}).status_code == 302
    )
    refused = submit(browser, page, {"players.1.spp": "1"}, on=older)
    assert refused.status_code == 400
    assert submit(browser, page, {"players.1.spp": "1"}, on=refused).status_code == 302
    players = team["roster"]["players"]
    assert {each["name"]: each["spp"] for each in players if each["name"]} == {"Bo": 1, "Cy": 2, "Di": 0}


def test_two_edits_of_one_text_show_the_other_before_replacing_it(club):
    post = club.boss.post("news", league=club.slug, title="Cup", body="Monday")["id"]
    page, browser = f"/news/{post}/edit/", browser_of(club.boss)
    older = browser.get(page)
    club.boss.patch(f"news/{post}", body="Tuesday")
    refused = submit(browser, page, {"body": "Friday"}, on=older)
    assert "Someone saved “Tuesday” here meanwhile" in refused.text
    assert club.boss.get(f"news/{post}")["body"] == "Tuesday"
    assert submit(browser, page, {"body": "Friday"}, on=refused).status_code == 302


def test_a_second_tap_on_save_is_not_stale(club):
    page, browser = f"/{club.team('Ants').path}/edit/", browser_of(club.boss)
    shown = browser.get(page)
    assert [submit(browser, page, {"name": "Bees"}, on=shown).status_code for _tap in range(2)] == [302, 302]
