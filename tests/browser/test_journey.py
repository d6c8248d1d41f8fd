"""From an empty site to a second-round match, in Chromium."""

from playwright.sync_api import expect

from leagues.models import League
from tests.support.browsing import press
from tests.support.club import PASSWORD
from torshov.verification import faults


def sign_up(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()


def draft(page, name, race, lineman):
    press(page, "Draft a team")
    page.get_by_label("Team name").fill(name)
    page.get_by_label("Race").select_option(label=race)
    press(page, "Pick the players")
    page.get_by_label(lineman, exact=True).fill("10")
    press(page, f"One more: {lineman}")
    press(page, "One more: Dedicated fans")
    expect(page.locator("#budget")).to_contain_text("445k left")
    press(page, "Save the draft")
    expect(page.get_by_text("The draft is saved.")).to_be_visible()


def roll(page, label, faces):
    page.get_by_label(label).fill(faces)
    press(page, "Roll, or use my dice")


def finish_step(page, title):
    expect(page.locator(".lead h2")).to_have_text(title)
    press(page, "Done with this step")


def test_a_club_goes_from_an_empty_site_to_its_second_round(phone):
    host, guest = phone(), phone()
    host.goto("/")
    press(host, "Sign up")
    sign_up(host, "host")
    press(host, "Start a league")
    host.get_by_label("Name").fill("Club League")
    press(host, "Start the league")
    press(host, "Invite")
    press(host, "Make an invitation link")
    guest.goto(host.get_by_label("Invitation link").input_value())
    press(guest, "Sign up to join")
    sign_up(guest, "guest")
    press(guest, "Join the league")

    draft(guest, "Bees", "Orc", "Orc Lineman")
    press(host, "Teams")
    draft(host, "Ants", "Human", "Human Lineman")
    press(host, "To do")
    press(host, "Look it over")
    press(host, "Approve")
    press(host, "Fixtures")
    press(host, "Start a season")
    press(host, "Create the season")
    press(host, "Preview the draw")
    host.get_by_label("Each pair of teams meets").select_option("2")
    expect(host.get_by_role("heading", name="Round 2")).to_be_visible()
    press(host, "Make this draw")

    press(host, "To do")
    press(host, "Go to the match")
    press(host, "Start the match")
    host.get_by_label("Fans of Ants").fill("2")
    host.get_by_label("Fans of Bees").fill("2")
    press(host, "Kick off")
    for _ in range(2):
        host.get_by_role("link", name="Touchdown", exact=True).click()
        host.locator("dialog .options > div", has_text="Ants").get_by_role("button").first.click()
    expect(host.locator("#timeline")).to_contain_text("+3 SPP")
    press(host, "Finish the match")
    for team in ("Ants", "Bees"):
        host.locator("section", has=host.get_by_role("heading", name=team)).get_by_label(
            "MVP", exact=True
        ).select_option("1")
    press(host, "Submit the report")
    expect(host.get_by_text("The report is submitted.")).to_be_visible()

    press(guest, "To do")
    press(guest, "Check it")
    press(guest, "Confirm the result")
    roll(guest, "Dedicated fans", "6")
    for title in ("Advancement", "Hiring and firing", "Home ground"):
        finish_step(guest, title)
    roll(guest, "Expensive mistakes", "6")

    press(host, "To do")
    press(host, "Go on")
    # 445k left from the draft, then 40k for a crowd of eight, 20k for touchdowns and 10k for not stalling.
    expect(host.locator(".facts")).to_contain_text("515k")
    roll(host, "Dedicated fans", "4")
    press(host, "Spend SPP")
    chosen = host.locator("form", has_text="Chosen primary skill")
    chosen.locator("[value=Block]").check()
    chosen.get_by_role("button").click()
    for title in ("Advancement", "Hiring and firing"):
        finish_step(host, title)
    host.get_by_role("button", name="Build Terraces").first.click()
    expect(host.get_by_role("status")).to_contain_text("Built: Terraces")
    host.get_by_label("Pay into the fund").fill("300")
    press(host, "Pay in")
    expect(host.locator(".facts")).to_contain_text("65k")
    press(host, "Finish the post-match")
    expect(host.get_by_text("Ants is ready for its next match.")).to_be_visible()

    press(host, "Table")
    expect(host.locator(".standings tbody th")).to_contain_text(["Ants", "Bees"])
    expect(host.locator(".standings .points")).to_have_text(["3", "0"])
    press(guest, "To do")
    press(guest, "Go to the match")
    press(guest, "Start the match")
    expect(guest.locator(".scoreboard")).to_contain_text("round 2")
    expect(
        guest.locator("section", has_text="Bees").locator("summary", has_text="Petty cash")
    ).to_contain_text("30k")
    assert faults(League.objects.get()) == []
