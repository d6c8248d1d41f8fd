"""A table's markup is kept between requests, and a long stage is listed a few rounds at a time."""

import re

import pytest
from django.core.cache import caches
from django.test import Client

from competitions.progress import round_views
from tests.support.club import browser_of, person, score, touchdown
from tests.support.stages import start

pytestmark = pytest.mark.django_db


def table_in(page):
    return re.search(r'<table class="standings">.*?</details>', page.text, re.DOTALL)[0]


@pytest.mark.slow
def test_a_kept_table_is_never_stale_and_never_reaches_an_outsider(club):
    stage, boss, browser = start(club, 2, resurrection=False).draw(), club.boss, browser_of(club.boss)
    ants, bees = club.teams.values()
    match, page = club.fixture(ants, bees), f"/{stage.path}/table/"
    club.report(match, score(0, 1), by=ants.coach)

    def correct():
        boss.post(f"{match}/draft")
        boss.post(f"{match}/events", **touchdown("home"))
        club.resolve(f"{match}/correction")

    changes = [
        lambda: bees.coach.post(f"{match}/confirm"),
        correct,
        lambda: boss.patch(f"{stage.path}/scoring", draw=2),
        lambda: boss.put(f"{stage.path}/fixtures/{match.split('/')[1]}", draw=7),
        lambda: stage.post("awards", team=ants.id, points=-1, reason="Late"),
        lambda: boss.patch(f"members/{ants.member}", name="Coach Figment"),
        lambda: boss.patch(bees.path, name="Wasps"),
        lambda: club.resolve(f"{match}/correction", "stand", action="reset"),
    ]
    shown = [table_in(browser.get(page))]
    for number, change in enumerate(changes):
        change()
        shown.append(table_in(browser.get(page)))
        assert shown[-1] != shown[-2], number
    again = browser.get(page)
    assert "competitions/_table.html" not in [each.name for each in again.templates]
    caches["tables"].clear()
    assert table_in(browser.get(page)) == table_in(again)

    boss.patch(club.path, is_public=False)
    for outsider in (Client(), browser_of(person())):
        for path in (page, f"/{stage.path}/", f"/{club.path}/"):
            assert outsider.get(path).status_code == 404


def test_a_kept_table_follows_the_rosters_only_if_they_can_place_a_team(club):
    stage, browser = start(club, 2).draw(), browser_of(club.boss)
    ants, bees = club.teams.values()

    def after_more_fans(team, amount):
        browser.get(f"/{stage.path}/table/")
        club.boss.post(f"{team.path}/adjust", kind="fans", amount=amount, reason="A parade")
        return browser.get(f"/{stage.path}/table/")

    assert "competitions/_table.html" not in [each.name for each in after_more_fans(ants, 1).templates]
    club.boss.patch(f"{stage.path}/scoring", tie_breaks=["fans"])
    order = re.findall(r'href="/teams/(\d+)/"', table_in(after_more_fans(bees, 2)))
    assert order == [str(bees.id), str(ants.id)]


def test_a_long_stage_shows_the_next_rounds_and_links_to_the_rest(club, monkeypatch):
    monkeypatch.setattr(round_views, "WHOLE_UP_TO", 2)
    monkeypatch.setattr(round_views, "AT_A_TIME", 1)
    stage = start(club, 3).draw()

    def rounds(query=""):
        return re.findall(r"<summary>\s*Round (\d+)", Client().get(f"/{stage.path}/{query}").text)

    assert rounds() == rounds("?round=nonsense") == ["1"]
    (first,) = club.boss.all("matches", round=1)
    club.boss.post(f"matches/{first['id']}/report", confirm=True)
    assert rounds() == ["2"]
    assert rounds("?round=1") == ["1"]
    assert rounds("?round=all") == ["1", "2", "3"]
