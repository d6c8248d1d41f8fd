"""From two divisions through play-offs, promotion and redraft into the next season, in Chromium."""

from playwright.sync_api import expect

from tests.support.browsing import press
from tests.support.stages import Stage, enrol


def draw(page, stage):
    page.get_by_role("navigation", name="Stages").get_by_role("link", name=stage).click()
    press(page, "Preview the draw")
    press(page, "Make this draw")
    expect(page.get_by_text("The draw is made.")).to_be_visible()
    return int(page.url.split("/")[-2])


def test_two_divisions_play_offs_promotion_redraft_and_the_next_first_match(phone, club):
    enrol(club, 4)
    boss, coach = phone(club.boss), phone(club.teams["Cats"].coach)
    boss.goto(f"/{club.path}/seasons/new/")
    press(boss, "Create the season")
    press(boss, "Split into divisions or groups")
    press(boss, "Split it")
    expect(boss.get_by_label("Cats")).to_contain_text("Division 2")
    press(boss, "Save")
    press(boss, "Add play-offs or another stage")
    boss.get_by_label("To place").first.fill("1")
    press(boss, "Add it")
    for name in ("Division 1", "Division 2"):
        Stage(club, draw(boss, name)).play_out()

    press(boss, "Play-offs")
    press(boss, "Enter these teams")
    draw(boss, "Play-offs")
    boss.locator("a.tie").click()
    final = boss.url.split("/", 3)[3].rstrip("/")
    coach.goto(f"/{final}/from-paper/")
    coach.get_by_label("It went to extra time").check()
    coach.get_by_label("Shoot-out, if it ended level").select_option(label="Cats won it")
    press(coach, "Submit the report")
    expect(coach.locator(".scoreboard")).to_contain_text("Cats won the shoot-out")
    boss.reload()
    press(boss, "Confirm the result")
    expect(boss.locator(".scoreboard")).to_contain_text("Confirmed")
    club.close(final)
    boss.goto(f"/{final}/")
    press(boss, "The bracket")
    expect(boss.locator(".champion")).to_contain_text("Cats")

    press(boss, "Finish the season")
    expect(boss.locator("li", has_text="Cats")).to_contain_text("Promoted")
    expect(boss.locator("li", has_text="Cats")).to_contain_text("The trophy")
    expect(boss.locator("li", has_text="Bees")).to_contain_text("Relegated")
    boss.get_by_label("Cap for those entering Division 1").fill("1,100k")
    boss.keyboard.press("Enter")
    expect(boss.locator("li", has_text="Cats")).to_contain_text("1,100k")
    boss.get_by_role("button", name="Finish the season").click()
    expect(boss.get_by_role("heading", level=1)).to_have_text("Season 2")
    draw(boss, "Division 1")

    for page, team in ((coach, "Cats"), (boss, "Ants")):
        page.goto(f"/{club.teams[team].path}/redraft/")
        # Eleven linemen at 50k, each with an agent's fee of 20k.
        expect(page.locator("#budget")).to_contain_text("330k left")
        press(page, "Save the redraft")
        expect(page.get_by_text("The redraft is saved.")).to_be_visible()
    press(coach, "To do")
    press(coach, "Go to the match")
    press(coach, "Start the match")
    expect(coach.locator(".scoreboard")).to_contain_text("Season 2, Division 1, round 1")
    expect(coach.locator(".scoreboard")).to_contain_text("Ants")
