"""Chromium with a touch screen, and without what an older Safari lacks."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Thumb, press
from tests.support.club import score

SAFARI_15_4 = "delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit;"
SAFARI_14 = f"""{SAFARI_15_4}
    for (const name of ["at", "findLast"]) delete Array.prototype[name];
    delete HTMLDialogElement.prototype.showModal;
"""


@pytest.mark.parametrize("way", ["tap", "click"])
def test_the_first_tap_after_typing_does_what_its_button_says(phone, club, rivals, way):
    club.play(*rivals, score(1, 0))
    page = phone(club.boss, has_touch=True)
    page.add_init_script(SAFARI_15_4)
    page.goto(f"/seasons/{club.season_id}/finish/")
    page.get_by_label("Name of the next season").fill("Autumn")
    button = page.get_by_role("button", name="Finish the season")
    button.tap() if way == "tap" else button.click(delay=150)
    expect(page.get_by_text("The season is finished.")).to_be_visible()


def test_safari_15_logs_an_event_and_changes_a_drafts_race(phone, club, rivals):
    page = phone(rivals[0].coach)
    page.add_init_script(SAFARI_15_4)
    thumb = Thumb(page, club.opened(*rivals))
    thumb.log("Touchdown", "Ants", 1)
    thumb.sees(1)
    draft = rivals[0].coach.post("teams", league=club.slug, name="Cats", race="human")
    page.goto(f"/teams/{draft['id']}/draft/")
    page.get_by_label("Race").select_option("orc")
    page.wait_for_url("**/?race=orc")


def test_safari_14_logs_and_undoes_an_event_with_no_dialog(phone, club, rivals):
    page = phone(rivals[0].coach)
    page.add_init_script(SAFARI_14)
    thumb = Thumb(page, club.opened(*rivals))
    for name in ("Touchdown", "Save"):
        press(page, name)
    thumb.sees(1)
    press(page, "Undo")
    thumb.sees(0)
