"""What a phone shows when the site is out of reach, stalled or busy."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from matches.views import report
from tests.support.browsing import Thumb, press

BUSY = {"status": 503, "headers": {"Retry-After": "1"}, "body": "Not JSON, as from a proxy"}


@pytest.fixture
def thumb(phone, club, rivals):
    """Open a report that the phone has a copy of, as it was before any event."""
    thumb = Thumb(phone(rivals[0].coach), club.opened(*rivals))
    thumb.page.wait_for_function("() => navigator.serviceWorker.controller")
    thumb.page.reload()
    return thumb


def test_a_reload_with_no_connection_shows_the_match_as_it_stands(thumb):
    page = thumb.page
    page.goto("/")
    page.go_back()
    thumb.log("Touchdown", "Ants", 1)
    thumb.sees(1)
    # This one is saved, but the news of it never comes.
    page.route(re.compile("/news/"), lambda route: route.abort())
    thumb.log("Touchdown", "Ants", 2)
    expect(page.locator("#waiting")).to_contain_text("Saved")
    page.context.set_offline(True)
    thumb.log("Touchdown", "Bees", 3)
    page.reload()
    thumb.sees_the_score("2–1")
    thumb.sees(1)
    expect(page.locator("#waiting li")).to_have_count(2)
    press(page, "To do")
    expect(page.get_by_text("this page may be out of date")).to_be_visible()


def test_the_kept_page_appears_on_a_stalled_connection(thumb, monkeypatch):
    moving, visit = Event(), report.visit_own_match
    monkeypatch.setattr(report, "visit_own_match", lambda *asked: moving.wait() and visit(*asked))
    try:
        thumb.page.reload()
        thumb.log("Touchdown", "Ants", 1)
        thumb.sees_the_score("1–0")
    finally:
        moving.set()
    thumb.sees(1)


def test_events_wait_in_order_while_the_site_is_busy(thumb):
    page, events = thumb.page, re.compile("/events/$")
    page.route(events, lambda route: route.fulfill(**BUSY))
    for number in (1, 2, 3):
        thumb.log("Touchdown", "Ants", number)
    expect(page.locator("#busy")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()
    page.unroute(events)
    expect(page.locator("#timeline .moment")).to_contain_text(["#3", "#2", "#1"])
    expect(page.locator("#busy")).to_be_hidden()


def test_a_running_total_says_that_the_site_is_busy_and_catches_up(phone, club):
    ants, bees = club.team("Ants", rerolls=4), club.team("Bees")
    page = phone(bees.coach, service_workers="block")
    page.goto(f"/{club.opened(ants, bees)}/pre-match/away/")
    page.route(page.url, lambda route: route.fulfill(**BUSY), times=1)
    page.get_by_label("Star 1").select_option(index=1)
    expect(page.locator("#basket")).to_contain_text("The site is busy")
    expect(page.locator("#basket")).to_contain_text(re.compile(r"[1-9]\d*k of 200k"))


def test_no_old_odds_stand_under_new_inputs(phone, club):
    team = club.team("Ants", players=["ogre"])
    page = phone(team.coach, service_workers="block")
    page.goto(f"/{team.path}/")
    press(page, "Bone Head")
    answer = page.get_by_role("dialog").locator(".answer")
    expect(answer).to_contain_text("5/6")
    page.context.set_offline(True)
    page.get_by_label("Re-roll").select_option("sure")
    expect(answer).to_have_text(re.compile("^No connection"))
    page.context.set_offline(False)
    expect(answer).to_contain_text("35/36")
