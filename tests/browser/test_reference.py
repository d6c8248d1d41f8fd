from playwright.sync_api import expect

from tests.browser.test_look import violations


def test_a_coach_opens_a_skill_from_the_roster_and_works_out_its_odds(phone, club):
    team = club.team("Ants", players=["ogre"])
    page = phone(team.coach, service_workers="block")
    page.goto(f"/{team.path}/")
    page.get_by_role("link", name="Bone Head").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".outcomes")).to_contain_text("5/6")
    assert violations(page, set()) == []
    dialog.get_by_label("Re-roll").select_option("sure")
    expect(dialog.locator(".outcomes")).to_contain_text("35/36")
    dialog.get_by_role("button", name="Roll for me").click()
    expect(dialog.locator(".die").first).to_be_visible()
    dialog.get_by_role("button", name="Close").click()

    page.context.set_offline(True)
    page.get_by_role("link", name="Thick Skull").click()
    expect(dialog).to_contain_text("needs a connection")
    expect(dialog.locator(".gist")).not_to_be_empty()
    assert page.url.endswith(f"/{team.path}/")
