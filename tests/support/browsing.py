"""Steps that the Chromium tests share."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


class Thumb:
    """Works a report page, and counts its taps."""

    def __init__(self, page, match):
        self.page, self.taps = page, 0
        page.goto(f"/{match}/report/")

    def tap(self, target):
        self.taps += 1
        target.click()

    def select(self, target, value):
        """Pick an option, which takes one tap to open the list and one to pick."""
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

    def sees_the_score(self, score):
        expect(self.page.locator(".scoreboard .score")).to_have_text(score)
