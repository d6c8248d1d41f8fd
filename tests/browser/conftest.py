import pytest
from django.core.cache import cache
from playwright.sync_api import expect, sync_playwright

from tests.support.club import browser_of
from tests.support.programs import program

#: This only makes a failing test end. Nothing here measures speed.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--no-proxy-server"]
        )
        yield browser
        browser.close()


@pytest.fixture
def phone(chromium, live_server, transactional_db):
    """Open a 390 px browser, signed in if given a person.

    A script error or a policy breach fails the test.
    """
    cache.clear()
    contexts, faults = [], []

    def open_phone(person=None, **options):
        context = chromium.new_context(
            base_url=live_server.url, viewport={"width": 390, "height": 844}, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if person:
            context.add_cookies(
                [
                    {
                        "name": "sessionid",
                        "value": browser_of(person).cookies["sessionid"].value,
                        "url": live_server.url,
                    }
                ]
            )
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console",
            lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        )
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert faults == []
