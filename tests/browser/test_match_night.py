"""Two phones at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Thumb, press
from tests.support.club import casualty, touchdown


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


def test_dice_typed_on_two_phones_are_kept_by_every_way_out(phone, club, rivals):
    match = club.fixture(*rivals)
    rivals[0].coach.post(f"{match}/open")
    home, away = (phone(team.coach) for team in rivals)
    for page in (home, away):
        page.goto(f"/{match}/pre-match/")
    away.get_by_label("Fans of Bees").fill("2")
    home.get_by_label("Fans of Ants").fill("3")
    home.locator("[name='dice.weather']").fill("3 4")
    for name in ("Inducements", "Save"):
        press(home, name)
    expect(away.get_by_role("button", name="Change inducements")).to_be_visible()
    press(away, "Match page")
    expect(home.get_by_label("Fans of Bees")).to_have_value("2")
    press(home, "Kick off")
    home.wait_for_url("**/report/")
    assert club.boss.get(match)["report"]["rolls"] == {
        "faces": {"home_fans": [3], "away_fans": [2], "weather": [3, 4]},
        "by_server": [],
    }


def test_a_touchdown_from_both_phones_is_asked_about(phone, rivals, match):
    home, away = (Thumb(phone(team.coach), match) for team in rivals)
    home.log("Touchdown", "Bees", 3)
    home.sees(1)
    for answer, score in (("Yes, the same one", "0–1"), ("No, another one", "0–2")):
        away.log("Touchdown", "Bees", 3)
        expect(away.page.locator("#waiting")).to_contain_text("Is yours the same one?")
        away.sees_the_score("0–1")
        press(away.page, answer)
        expect(away.page.locator("#waiting")).to_be_hidden()
        for thumb in (away, home):
            thumb.sees_the_score(score)


def test_a_refused_undo_does_not_say_undone(phone, club, rivals, match):
    rivals[0].coach.post(f"{match}/events", **touchdown("home"))
    thumb = Thumb(phone(rivals[0].coach), match)
    thumb.page.context.set_offline(True)
    press(thumb.page, "Undo")
    expect(thumb.page.locator("#undone")).to_contain_text("Waiting to be undone")
    thumb.sees_the_score("0–0")
    for step in ("submit", "confirm"):
        club.boss.post(f"{match}/{step}")
    thumb.page.context.set_offline(False)
    expect(thumb.page.locator("#waiting")).to_contain_text("This match is confirmed")
    expect(thumb.page.locator("#undone")).to_be_hidden()
    thumb.sees_the_score("1–0")


def test_both_phones_see_that_a_late_event_has_withdrawn_the_report(phone, rivals, match):
    home, away = (Thumb(phone(team.coach), match) for team in rivals)
    away.page.context.set_offline(True)
    away.log("Touchdown", "Bees", 3)
    for name in ("Finish the match", "Submit the report"):
        press(home.page, name)
    expect(home.page.get_by_text("The report is submitted.")).to_be_visible()
    away.page.context.set_offline(False)
    for thumb in (home, away):
        expect(thumb.page.get_by_text("This report changed after it was submitted")).to_be_visible()
    expect(home.page.get_by_text("The report is submitted.")).to_be_hidden()

    press(home.page, "Submit it again")
    press(away.page, "Finish the match")
    away.page.wait_for_url("**/finish/")
    press(home.page, "Submit the report")
    expect(home.page.get_by_text("The report is submitted.")).to_be_visible()
    for name in ("Submit the report", "Confirm the result"):
        press(away.page, name)
    expect(away.page.get_by_text("The result is confirmed.")).to_be_visible()
