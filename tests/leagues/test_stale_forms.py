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
    assert (league["name"], league["auto_confirm_days"], league["time_zone"]) == ("Oslo", None, "Europe/Oslo")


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
    assert (returned["count.human-lineman"], returned["rerolls"]) == (["11"], ["2"])
