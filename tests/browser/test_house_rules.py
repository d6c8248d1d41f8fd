"""A house rule and a team of the league's own, set through the forms and then played, in Chromium."""

from playwright.sync_api import expect

from tests.support.browsing import press
from tests.support.club import Team


def test_a_house_rule_and_a_custom_team_hold_in_a_match(phone, club):
    club.boss.patch(club.path, approves_teams=False)
    boss = phone(club.boss)
    boss.goto(f"/{club.path}/house-rules/")
    press(boss, "SPP by event")
    press(boss, "Touchdown")
    boss.get_by_label("SPP").fill("5")
    press(boss, "Save")

    boss.get_by_role("navigation", name="You are here").get_by_role("link", name="House rules").click()
    press(boss, "Teams and positions")
    boss.get_by_role("button", name="Add", exact=True).click()
    boss.get_by_label("Name", exact=True).fill("Tram Drivers")
    press(boss, "Add it")
    boss.get_by_role("listitem").get_by_role("link", name="Positions").click()
    press(boss, "Lineman")
    boss.get_by_label("Name", exact=True).fill("Conductor")
    boss.get_by_label("Price").fill("45k")
    boss.get_by_label("Starting skills").fill("Sprint")
    press(boss, "Save")
    expect(boss.get_by_role("link", name="Conductor")).to_contain_text("45k")

    member = club.join()
    coach = phone(member)
    coach.goto(f"/{club.path}/rules/")
    expect(coach.get_by_role("main")).to_contain_text("Touchdown › SPP: 5")
    coach.goto(f"/{club.path}/teams/new/")
    coach.get_by_label("Team name").fill("Line 11")
    coach.get_by_label("Race").select_option(label="Tram Drivers")
    press(coach, "Pick the players")
    coach.get_by_label("Conductor", exact=True).fill("11")
    expect(coach.locator("#budget")).to_contain_text("505k left")
    press(coach, "Save")
    expect(coach.get_by_role("main")).to_contain_text("Sprint")

    trams = Team(club, member, club.boss.all("teams", league=club.slug)[0])

    match = club.opened(trams, club.team("Bees"))
    coach.goto(f"/{match}/report/")
    press(coach, "Touchdown")
    coach.get_by_role("dialog").get_by_role("button", name="Conductor").first.click()
    coach.get_by_text("Other events").click()
    press(coach, "Change of weather")
    press(coach, "Blizzard")
    expect(coach.locator("#timeline")).to_contain_text("Blizzard")
    press(coach, "Finish the match")
    coach.get_by_label("MVP", exact=True).first.select_option("11")
    press(coach, "Submit")
    expect(coach.get_by_text("The report is submitted.")).to_be_visible()
    club.boss.post(f"{match}/confirm")
    assert trams.player(1)["spp"] == 5
    assert trams["team_value"] == 495_000
