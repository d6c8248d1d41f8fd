from playwright.sync_api import expect

from tests.browser.test_look import violations


def test_a_visitor_builds_a_roster_that_outlives_a_reload_and_a_lost_connection(phone):
    page = phone(service_workers="block")
    page.goto("/builder/?rules=matched-play&race=human&count.human-lineman=10")
    one_more = page.locator(".counted", has_text="Human Lineman").locator("[data-step='1']")
    purses = page.locator("#purses")
    one_more.click()
    expect(page.locator(".built-player")).to_have_count(11)
    page.get_by_label("Added skill").last.select_option("Block")
    expect(purses).to_contain_text("7 points left")
    page.reload()
    expect(purses).to_contain_text("7 points left")
    assert violations(page, set()) == []

    page.context.set_offline(True)
    one_more.click()
    expect(purses).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator(".built-player")).to_have_count(12)
    expect(purses).to_contain_text("550k left")
