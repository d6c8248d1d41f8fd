"""Takes the README's screenshots from a fresh demo. Run it with .venv/bin/python after scripts/test."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"


def signed_in(browser: Browser, printed: str, role: str, width: int, height: int) -> Page:
    (address,) = re.findall(r"http://\S+", printed)
    ((username, password),) = re.findall(rf"Demo {role}: username (\S+)  password (\S+)", printed)
    page = browser.new_page(base_url=address, viewport={"width": width, "height": height})
    page.goto("/accounts/login/")
    page.fill("[name=login]", username)
    page.fill("[name=password]", password)
    page.click("button.primary")
    return page


def take_all(browser: Browser, printed: str) -> None:
    editor = signed_in(browser, printed, "coach", 1280, 920)
    editor.goto("/leagues/demo-league/")
    editor.screenshot(path=IMAGES / "league.png")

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
                take_all(
                    playwright.chromium.launch(
                        executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
                    ),
                    printed,
                )
            finally:
                server.kill()


if __name__ == "__main__":
    main()
