"""Accessibility, fit and print."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratings.services.runs import recalculate_now
from tests.support.tour import Tour

AXE = Axe().axe_script
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
OPEN_EVERYTHING = "document.querySelectorAll('main details').forEach((each) => { each.open = true; })"
KINDS_OF_ELEMENT = """[...document.querySelectorAll('body *')]
    .filter((each) => each.checkVisibility())
    .map((each) => `${each.tagName}.${each.getAttribute('class')}`)"""
SMALL_TARGETS = """[...document.querySelectorAll('button, .button, select, summary, .tabs a')]
    .filter((each) => each.checkVisibility() && !each.matches('.unseen') && each.offsetHeight < 44)
    .map((each) => each.textContent.trim())"""


def violations(page, seen):
    """Return axe's findings.

    Colours are slow to check, so they only are if the page has a new kind of element.
    """
    new = set(page.evaluate(KINDS_OF_ELEMENT)) - seen
    page.evaluate(AXE)
    run = "async (options) => (await axe.run({resultTypes: ['violations'], ...options})).violations"
    found = page.evaluate(run, {} if new else {"rules": {rule: {"enabled": False} for rule in COLOUR_RULES}})
    if new:
        seen |= new
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(run, {"runOnly": COLOUR_RULES})
        page.emulate_media(color_scheme="light")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def test_every_page_passes_axe_and_fits_a_phone(phone, club):
    tour = Tour(club)
    recalculate_now(club.league)
    boss, stranger = phone(club.boss, service_workers="block"), phone(service_workers="block")
    visits = [(boss, path) for name, path in tour.pages().items() if "print" not in name]
    visits += [(boss, f"/accounts/{path}/") for path in ("email", "password/change", "logout")]
    visits += [(stranger, f"/accounts/{path}/") for path in ("login", "signup", "password/reset")]
    visits += [(stranger, path) for path in ("/", f"/join/{tour.invitation}/", "/nothing/", "/offline/")]
    faults, seen = {}, set()
    for page, path in visits:
        page.goto(path)
        page.evaluate(OPEN_EVERYTHING)
        too_wide = (
            ["scrolls sideways"] if page.evaluate("document.documentElement.scrollWidth > innerWidth") else []
        )
        faults[path] = violations(page, seen) + too_wide + page.evaluate(SMALL_TARGETS)
    boss.goto(f"/{tour.live}/report/")
    boss.get_by_role("link", name="Casualty", exact=True).click()
    for step in ("victim", "cause", "result"):
        faults[step] = violations(boss, seen)
        boss.locator("dialog .options button").nth(5).click()
    assert "\n".join(f"{path} {each}" for path, found in faults.items() for each in found) == ""


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_roster_and_match_sheet_each_fit_one_page(phone, club, paper):
    skills = ["Block", "Wrestle", "Steady Footing", "Tackle", "Dauntless", "Sure Hands"]
    legend = {"name": "Maximiliana " * 5, "skills": skills, "injuries": ["NI", "-AV"], "spp": 20}
    teams = [
        club.team(name * 20, "snotling", [legend] * 16, size=16, rerolls=2 + len(name))
        for name in ("Ab", "Cde")
    ]
    match, page = club.opened(*teams), phone(club.boss)
    club.boss.post(f"{match}/cancel")
    club.boss.post(f"{teams[1].path}/adjust", kind="gold", amount=150_000, reason="For rookies")
    club.boss.post(f"{match}/open")
    for side in ("away", "home"):
        club.boss.put(
            f"{match}/{side}/preparation",
            inducements={"riotous-rookies": 1},
            dice={"riotous-rookies": [3, 3]},
        )
    for path in (teams[0].path, match):
        page.goto(f"/{path}/print/")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, path


def test_the_site_can_be_added_to_a_home_screen(phone):
    page = phone()
    page.goto("/")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    assert manifest["start_url"] == "/"
    assert {icon["sizes"] for icon in manifest["icons"] if page.request.get(f"/static/{icon['src']}").ok} == {
        "192x192",
        "512x512",
    }
    assert (
        page.evaluate(
            "navigator.serviceWorker.ready.then((registration) => new URL(registration.scope).pathname)"
        )
        == "/"
    )


def test_the_api_docs_load_nothing_from_elsewhere(phone, live_server):
    page, asked = phone(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/api/v1/accounts/me/").first).to_be_visible()
    assert [url for url in asked if not url.startswith((live_server.url, "data:"))] == []
