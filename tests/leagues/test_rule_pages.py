"""The short pages of rules and the pages for each section are one editor."""

import pytest

from tests.support.club import browser_of
from tests.support.forms import submit


@pytest.mark.parametrize(
    ("page", "field"),
    [("settings/friendlies", "friendlies.max_per_season"), ("house-rules/friendlies", "max_per_season")],
)
def test_a_limit_on_friendlies_is_set_and_lifted_on_either_page(club, page, field):
    browser = browser_of(club.boss)
    submit(browser, f"/{club.path}/{page}/", {field: "3"})
    assert club.league.rules.friendlies.max_per_season == 3
    submit(browser, f"/{club.path}/{page}/", {field: ""})
    assert club.league.rules.friendlies.max_per_season is None


@pytest.mark.parametrize("part", ["rules", "results", "friendlies"])
def test_a_short_page_that_is_saved_as_it_stands_changes_nothing(club, part):
    assert submit(browser_of(club.boss), f"/{club.path}/settings/{part}/", {}).status_code == 302
    assert club.league.rules_version == 1


@pytest.mark.parametrize("page", ["settings/rules", "house-rules/table"])
def test_either_page_warns_that_a_loss_is_worth_more_than_a_win(club, page):
    browser = browser_of(club.boss)
    saved = submit(browser, f"/{club.path}/{page}/", {"loss": "9"})
    assert "A worse result now gives more points" in browser.get(saved.url).text
