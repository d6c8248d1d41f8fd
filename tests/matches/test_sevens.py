"""A Sevens post-match, from its pages and over the API."""

import pytest

from tests.import_export.archives import archive_of, arrived, assert_same_content
from tests.support.club import Club, browser_of, casualty, conflicts, person, touchdown
from tests.support.forms import submit

NO_MVPS = {"home": {"mvps": []}, "away": {"mvps": []}}


@pytest.fixture
def played(db):
    club = Club("bb2025")
    club.boss.post(f"{club.path}/ruleset/presets", preset="sevens")
    ants, bees = club.team("Ants", size=7, treasury=50_000), club.team("Bees", size=7)
    match = club.play(ants, bees, [touchdown("home")], close=False, **NO_MVPS)
    club.step_to(match, "home", "training")
    return club, match, ants


@pytest.mark.slow
def test_a_player_learns_a_named_skill_gets_an_offer_and_is_kept(played):
    club, match, ants = played
    browser, page, pupil = browser_of(ants.coach), f"/{ants.path}/post-match/", ants.player(1)["id"]
    submit(browser, page, {"choice": pupil})
    ants.coach.refused("must_advance", "post", f"{match}/home/post-match", step="advancement")
    named = {"candidates.0": "Block", "candidates.1": "Kick", "candidates.2": "Tackle", "dice.skill": "3"}
    submit(browser, f"/players/{pupil}/advance/", {**named, "purchase": "random_primary"})
    submit(browser, page, {"step": "advancement"})
    submit(browser, page, {f"dice.{pupil}": "1"})
    before = ants["treasury"]
    submit(browser, page, {"keep": pupil})
    player = ants.player(1)
    assert player["gained_skills"] == ["Tackle"]
    assert player["status"] == "rostered"
    assert player["value"] == 75_000
    assert before - ants["treasury"] == 60_000
    assert club.faults() == []
    archive = archive_of(club.league)
    assert_same_content(archive, archive_of(arrived(person(), archive, member="1", visibility="public")))


def test_closing_with_defaults_gives_one_player_a_skill(played):
    club, match, ants = played
    club.boss.post(f"{match}/home/post-match/close")
    everyone = ants["roster"]["players"] + ants["roster"]["former_players"]
    assert [gain["value"] for player in everyone for gain in player["advancements"]] == [20_000]


@pytest.mark.slow
def test_a_correction_that_hurts_the_pupil_shows_the_skill_as_a_conflict(played):
    club, match, ants = played
    ants.coach.post(f"{match}/home/post-match", step="training", choice=ants.player(1)["id"])
    ants.coach.post(f"{ants.at(1)}/advance", skill="Block")
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", **casualty("away", 1, 1))
    preview = club.boss.post(f"{match}/correction/preview", roll_missing=True)
    assert "would not have been the one to learn" in str(conflicts(preview))
