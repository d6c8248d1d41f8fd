"""Takes the manual's screenshots on a fresh site. Run it with .venv/bin/python after scripts/test.

The site has the demo league, and the script then walks through docs/tutorial.md.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"


def site_address(printed: str) -> str:
    (address,) = re.findall(r"Torshov is at (\S+)", printed)
    return address


def signed_in(browser: Browser, printed: str, role: str, width: int, height: int) -> Page:
    ((username, password),) = re.findall(rf"Demo {role}: username (\S+)  password (\S+)", printed)
    page = browser.new_page(base_url=site_address(printed), viewport={"width": width, "height": height})
    page.goto("/accounts/login/")
    page.fill("[name=login]", username)
    page.fill("[name=password]", password)
    page.click("button.primary")
    return page


def photograph_demo(browser: Browser, printed: str) -> None:
    desktop = signed_in(browser, printed, "coach", 1280, 920)
    desktop.goto("/leagues/demo-league/")
    desktop.screenshot(path=IMAGES / "league.png")

    phone = signed_in(browser, printed, "commissioner", 390, 844)
    phone.click("main .task >> text=Open the report")
    phone.screenshot(path=IMAGES / "report.png")
    phone.goto("/teams/1/")
    phone.screenshot(path=IMAGES / "roster.png")
    phone.goto("/")
    phone.click("text=Check it")
    phone.click("text=Confirm the result")
    phone.locator("text=Go on").first.click()
    phone.screenshot(path=IMAGES / "post-match.png")
    phone.goto("/stages/5/")
    phone.screenshot(path=IMAGES / "bracket.png")
    phone.goto("/matches/22/preview/reset/")
    phone.screenshot(path=IMAGES / "preview.png")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def photograph_step(page: Page, name: str) -> None:
    page.wait_for_load_state()
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=IMAGES / f"tutorial-{name}.png")


def draft_team(page: Page, name: str, race: str, coach: str) -> None:
    """Fill in a draft of eleven linemen, and leave it unsaved."""
    press(page, "Teams")
    press(page, "Draft a team")
    page.get_by_label("Team name").fill(name)
    page.get_by_label("Race").select_option(label=race)
    page.get_by_label("Coach").select_option(label=coach)
    press(page, "Pick the players")
    page.get_by_label(f"{race} Lineman", exact=True).fill("11")
    expect(page.locator("#budget")).to_contain_text("450k left")


def walk_tutorial(browser: Browser, address: str) -> None:
    page = browser.new_page(base_url=address, viewport={"width": 390, "height": 790})
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/")
    press(page, "Sign up")
    page.get_by_label("Username").fill("Example")
    page.get_by_label("Password").fill("only for the pictures")
    press(page, "Sign up")
    press(page, "Start a league")
    page.get_by_label("Name").fill("Practice League")
    page.get_by_label("Anyone may look").uncheck()
    press(page, "Start the league")
    photograph_step(page, "league")

    press(page, "Invite")
    page.get_by_label("Coach's name").fill("Coach Pretend")
    press(page, "Add the coach")
    draft_team(page, "Practice Ants", "Human", "Example")
    photograph_step(page, "draft")
    press(page, "Save the draft")
    draft_team(page, "Practice Bees", "Orc", "Coach Pretend")
    press(page, "Save the draft")

    press(page, "Fixtures")
    press(page, "Start a season")
    press(page, "Create the season")
    press(page, "Preview the draw")
    photograph_step(page, "draw")
    press(page, "Make this draw")

    press(page, "To do")
    press(page, "Go to the match")
    press(page, "Start the match")
    press(page, "Kick off")
    page.get_by_role("link", name="Touchdown", exact=True).click()
    page.locator("dialog .options > div", has_text="Practice Ants").get_by_role("button").first.click()
    expect(page.locator("#timeline")).to_contain_text("+3 SPP")
    photograph_step(page, "report")
    press(page, "Finish the match")
    press(page, "Submit the report")
    press(page, "Confirm the result")

    photograph_step(page, "post-match")
    press(page, "Roll, or use my dice")
    for _step in ("Advancement", "Hiring and firing", "Home ground"):
        press(page, "Done with this step")
    press(page, "finish the post-match")
    press(page, "Go on")
    press(page, "Close with defaults")
    press(page, "Table")
    photograph_step(page, "table")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        environment = {**os.environ, "TORSHOV_DATA_DIR": folder, "DATABASE_URL": "", "REDIS_URL": ""}
        command = [sys.executable, "manage.py", "serve", "--demo", "--port", "0"]
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            printed = ""
            for line in server.stdout or []:
                printed += line
                if "Torshov is at" in line:
                    break
            try:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
                )
                photograph_demo(browser, printed)
                walk_tutorial(browser, site_address(printed))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
