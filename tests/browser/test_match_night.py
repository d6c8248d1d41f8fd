"""Two phones at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.club import casualty


class Thumb:
    """Works a report page, and counts its taps."""

    def __init__(self, page, match):
        self.page, self.taps = page, 0
        page.goto(f"/{match}/report/")

    def tap(self, target):
        self.taps += 1
        target.click()

    def select(self, target, value):
        """One tap opens the list, and one picks."""
        self.taps += 2
        target.select_option(value)

    def log(self, kind, team, number):
        self.tap(self.page.locator(".logger").get_by_role("link", name=kind))
        self.tap(
            self.page.locator("dialog .options > div", has_text=team).get_by_role("button").nth(number - 1)
        )

    def casualty(self, team, victim, causer, result, cause=None):
        self.log("Casualty", team, victim)
        if cause:
            self.tap(self.page.locator("dialog").get_by_role("button", name=cause))
        self.tap(self.page.locator("dialog .options").get_by_role("button").nth(causer - 1))
        self.tap(self.page.locator("dialog").get_by_role("button", name=result))

    def sees(self, count):
        expect(self.page.locator("#timeline .moment")).to_have_count(count)


@pytest.fixture
def match(phone, club, rivals):
    path = club.opened(*rivals)
    club.boss.post(f"{path}/kick-off")
    return path


def stored(club, match):
    return sorted(f"{each['title']} {each['text']}" for each in club.boss.get(match)["report"]["timeline"])


def test_a_whole_game_takes_thirty_taps_at_most(phone, club, rivals, match):
    thumb = Thumb(phone(rivals[0].coach), match)
    thumb.log("Touchdown", "Ants", 1)
    assert thumb.taps == 2
    thumb.casualty("Bees", 3, 2, "Smashed Knee", cause="Foul")
    assert thumb.taps == 2 + 5
    thumb.casualty("Bees", 4, 2, "Badly Hurt")
    thumb.casualty("Ants", 9, 1, "Dead")
    for kind, team in (
        ("Completion", "Ants"),
        ("Touchdown", "Ants"),
        ("Completion", "Bees"),
        ("Touchdown", "Bees"),
    ):
        thumb.log(kind, team, 5)
    thumb.tap(thumb.page.get_by_role("link", name="Finish the match"))
    for side in (0, 1):
        thumb.select(thumb.page.get_by_label("MVP", exact=True).nth(side), "5")
    thumb.tap(thumb.page.get_by_role("button", name="Submit the report"))
    expect(thumb.page.get_by_text("The report is submitted.")).to_be_visible()

    assert thumb.taps <= 30
    result = club.boss.post(f"{match}/confirm")
    assert [(result[side]["touchdowns"], result[side]["all_casualties"]) for side in ("home", "away")] == [
        (2, 2),
        (1, 1),
    ]
    assert [team.player(5)["spp"] for team in rivals] == [8, 8]


def test_every_event_is_stored_once_though_a_phone_goes_offline(phone, club, rivals, match):
    home, away = (Thumb(phone(team.coach), match) for team in rivals)
    spectator = phone()
    spectator.goto(f"/{match}/")
    home.log("Touchdown", "Ants", 1)
    away.sees(1)

    # The server gets this event, but its answer never arrives.
    def lose_the_answer(route):
        route.fetch()
        away.page.context.set_offline(True)
        route.abort()

    away.page.evaluate("navigator.serviceWorker.ready")
    away.page.reload()
    away.page.context.route(re.compile("/events/$"), lose_the_answer, times=1)
    away.log("Completion", "Bees", 2)
    expect(away.page.locator("#offline")).to_be_visible()
    away.log("Touchdown", "Bees", 3)
    away.casualty("Ants", 4, 5, "Seriously Hurt")
    away.log("Completion", "Bees", 9)
    away.tap(away.page.locator("#waiting li", has_text="#9").get_by_role("button", name="Undo"))
    # A locked phone drops the page, and loads it again with no connection.
    away.page.reload()
    expect(away.page.locator("#waiting")).to_contain_text("Seriously Hurt")
    away.tap(away.page.locator(".logger").get_by_role("link", name="Casualty"))
    expect(away.page.locator("dialog").get_by_role("button", name="Seriously Hurt")).to_be_disabled()
    away.tap(away.page.get_by_role("button", name="Close"))
    away.log("Completion", "Bees", 6)
    home.log("Touchdown", "Ants", 7)
    home.sees(3)

    away.page.context.set_offline(False)
    expect(away.page.locator("#waiting")).to_be_hidden()
    for thumb in (home, away):
        thumb.sees(6)
    expect(spectator.locator(".scoreboard .score")).to_have_text("2–1")
    assert stored(club, match) == [
        "Casualty #4 Human Lineman: Seriously Hurt. Block, by #5 Human Lineman",
        *(f"Completion #{number} Human Lineman" for number in (2, 6)),
        *(f"Touchdown #{number} Human Lineman" for number in (1, 3, 7)),
    ]


def test_a_double_tap_undoes_one_event_and_it_can_be_put_back(phone, club, rivals, match):
    thumb = Thumb(phone(rivals[0].coach), match)
    for number in (1, 2):
        thumb.log("Completion", "Ants", number)
    thumb.sees(2)
    thumb.page.locator("#timeline").get_by_role("button", name="Undo").first.dblclick()
    thumb.sees(1)
    thumb.tap(thumb.page.get_by_role("button", name="Put it back"))
    thumb.sees(2)
    assert stored(club, match) == ["Completion #1 Human Lineman", "Completion #2 Human Lineman"]


def test_a_refused_event_says_why_and_does_not_hold_up_the_next(phone, club, rivals, match):
    thumb = Thumb(phone(rivals[0].coach), match)
    thumb.log("Casualty", "Bees", 3)
    # The other phone gets there first.
    rivals[1].coach.post(f"{match}/events", **casualty("home", 2, 3, "dead"))
    for name in ("Failed dodge", "Dead"):
        thumb.tap(thumb.page.locator("dialog").get_by_role("button", name=name))
    thumb.log("Touchdown", "Bees", 3)
    thumb.sees(2)
    expect(thumb.page.locator("#timeline")).to_contain_text("already out of the match")
    expect(thumb.page.locator("#waiting")).to_contain_text("already a casualty")
    thumb.tap(thumb.page.locator("#waiting").get_by_role("button", name="Dismiss"))
    expect(thumb.page.locator("#waiting")).to_be_hidden()


def test_an_apothecary_is_offered_once_even_with_no_connection(phone, club):
    ants, bees = club.team("Ants", players=[{"skills": ["Arm Bar"]}]), club.team("Bees", apothecary=True)
    thumb = Thumb(phone(ants.coach), club.opened(ants, bees))
    dialog = thumb.page.locator("dialog")
    thumb.page.context.set_offline(True)
    thumb.log("Casualty", "Bees", 3)
    for name in ("crowd", "Apothecary used", "Badly Hurt"):
        thumb.tap(dialog.get_by_role("button", name=name))
    # Patched up, so the player can be hurt again. Only Arm Bar earns anything from a failed dodge.
    thumb.log("Casualty", "Bees", 3)
    thumb.tap(dialog.get_by_role("button", name="Failed dodge"))
    expect(dialog.locator(".options button")).to_have_text(["1Human Lineman", "No one"])
    thumb.tap(dialog.get_by_role("button", name="No one"))
    expect(dialog.get_by_role("button", name="Apothecary used")).to_be_disabled()
