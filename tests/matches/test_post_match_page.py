"""The post-match as a coach with no JavaScript goes through it."""

import re

import pytest
from django.utils.html import strip_tags

from tests.support.club import Club, browser_of, casualty, score
from tests.support.forms import form_on, submit


def words(html):
    return " ".join(strip_tags(html).split())


def outcomes(response):
    return words(re.search(r'id="outcomes".*?\n</div>\n(?=\s*<(section|ul))', response.text, re.S)[0])


def away_at(club, step, events=(), **team):
    """Ants win 30k: 20k for a crowd of four, and 10k for not stalling."""
    ants = club.team("Ants", **team)
    match = club.play(club.team("Bees"), ants, events, close=False)
    club.step_to(match, "away", step)
    return ants, match, browser_of(ants.coach), f"/{ants.path}/post-match/"


@pytest.mark.slow
def test_the_last_roll_is_shown_on_the_teams_own_card(club):
    _ants, match, browser, page = away_at(club, "expensive_mistakes", treasury=100_000)
    assert "and finish the post-match" in browser.get(page).text
    landing = submit(browser, page, {"dice.mistakes": "1", "dice.minor": "1"}).url
    assert landing.startswith(f"/{match}/")
    assert landing.endswith("#post-match-away")
    shown = browser.get(landing)
    assert shown.text.index('id="post-match-away"') < shown.text.index('id="outcomes"')
    assert re.search("Expensive mistakes: Minor .* −10k", outcomes(shown))
    assert "Winnings" not in outcomes(shown)


def test_a_step_shows_its_outcome_on_the_next_page(club):
    _ants, _match, browser, page = away_at(club, "fans", score(1, 0), fans=2)
    # A crowd of five at 5k each, and 10k for not stalling.
    assert "Winnings: 35k" in outcomes(browser.get(page))
    assert "finish the post-match" not in browser.get(page).text.lower()
    shown = browser.get(submit(browser, page, {"dice.fans": "2"}).url)
    assert "Dedicated fans: still 2, after a roll of 2" in outcomes(shown)
    assert 'id="outcomes"' not in browser.get(f"{page}?since=junk").text


@pytest.mark.slow
def test_fans_that_cannot_fall_say_why(club):
    _ants, _match, browser, page = away_at(club, "hiring", score(1, 0), fans=1)
    assert "still 1, the fewest that a team can have" in browser.get(page).text


@pytest.mark.slow
def test_a_typed_payment_is_made_by_the_button_that_ends_the_step(club):
    club.rules(home_grounds=True)
    ants, match, browser, page = away_at(club, "building", treasury=20_000)
    assert ants.coach.get(f"{match}/away/post-match")["is_last"]
    assert "Finish the post-match" in browser.get(page).text
    refused = submit(browser, page, {"deposit_thousands": "55"})
    assert form_on(refused, ["step"])["values"]["deposit_thousands"] == ["55"]
    assert ants["step"] == "building"
    landing = submit(browser, page, {"deposit_thousands": "20"}).url
    assert ants["fund"] == 20_000
    assert ants["treasury"] == 30_000
    assert ants["phase"] == "free"
    assert "Paid 20k into the building fund" in outcomes(browser.get(landing))


@pytest.mark.slow
def test_a_payment_at_a_later_step_is_made_once_and_before_the_roll(club, django_assert_max_num_queries):
    club.rules(home_grounds=True)
    ants, _match, browser, page = away_at(club, "expensive_mistakes", treasury=200_000)
    # The last step's page has every earlier step's counter on it.
    with django_assert_max_num_queries(20):
        shown = browser.get(page)
    assert "Press “Pay in” first" in submit(browser, page, {"deposit_thousands": "50"}, on=shown).text
    paying = {"deposit_thousands": "50", "pay_in": ""}
    assert "Empty the dice first" in submit(browser, page, {**paying, "dice.mistakes": "6"}, on=shown).text
    for _ in range(2):
        submit(browser, page, paying, on=shown)
    assert ants["fund"] == 50_000
    assert ants["step"] == "expensive_mistakes"


def test_dice_sent_for_a_step_that_is_over_are_not_dropped_silently(club):
    _ants, match, browser, page = away_at(club, "fans", score(1, 0), fans=2)
    shown = browser.get(page)
    club.step_to(match, "away", "hiring")
    submit(browser, page, {"dice.fans": "1"}, on=shown)
    assert "what you sent now was not used" in browser.get(page).text


def test_the_hiring_lists_explain_themselves(club):
    ants, _match, browser, page = away_at(club, "hiring", size=12, treasury=200_000)
    assert re.search(r"Hire Ogre · 140k MA 5 · ST 5 .*Bone Head", words(browser.get(page).text))
    fired = ants.coach.post(f"{ants.at(12)}/fire")
    ants.coach.post(f"{ants.path}/staff", item="cheerleaders", change=1)
    text = words(browser.get(page).text)
    assert re.search(r"Undo: Bought: 1? ?Cheerleader Then undo: " + fired["summary"], text)
    assert text.count("Firing one of these would leave 10 players") == 1
    assert "Cannot be fired: #1 Human Lineman, #2 Human Lineman" in text


def test_a_vacant_captaincy_is_filled_from_the_post_match(club):
    dies = [casualty("home", 1, 1, "dead")]
    ants, _match, browser, page = away_at(club, "hiring", dies, players=[{"captain": True}])
    assert submit(browser, page, {"captain": ants.player(2)["id"]}).url == page
    assert ants.player(2)["captain"] is True
    assert "captain has left" not in browser.get(page).text


def test_the_roster_shows_the_value_that_the_next_match_starts_from(club):
    ants = club.team("Ants", size=9)
    assert "With 2 journeymen550k" in words(browser_of(ants.coach).get(f"/{ants.path}/").text)
    assert ants["current_value"] == 450_000
    assert ants["roster"]["journeymen"] == 2


@pytest.mark.slow
def test_a_characteristic_roll_offers_skills_by_category_with_their_summaries(club):
    ants, _match, browser, _page = away_at(club, "advancement", players=[{"spp": 14}])
    page = f"/{ants.at(1)}/advance/"
    submit(browser, page, {"purchase": "characteristic", "dice.characteristic": "1"})
    text = words(browser.get(page).text)
    assert "Characteristics +AV +10k in valueFrom 9+ to 10+. General primary" in text
    assert re.search(r"Block \+30k in value[A-Z].*Both Down", text)
    assert "Pick what #1 Human Lineman gains" in submit(browser, page, {"purchase": "characteristic"}).text
    submit(browser, page, {"purchase": "characteristic", "gain": "Tackle"})
    assert ants.player(1)["gained_skills"] == ["Tackle"]


@pytest.fixture
def sponsored(db):
    club = Club("bb2020")
    club.house_rules(sponsors={"enabled": True})
    return club, *away_at(club, "new_sponsor", fans=6)


def test_dice_typed_with_a_choice_that_uses_none_are_refused(sponsored):
    _club, ants, _match, browser, page = sponsored
    assert "This choice uses no dice" in submit(browser, page, {"dice.sponsor": "16"}).text
    assert ants["step"] == "new_sponsor"


@pytest.mark.slow
def test_a_sponsor_that_was_removed_after_kick_off_cannot_be_signed(sponsored):
    club, ants, match, _browser, _page = sponsored
    step, roll = f"{match}/away/post-match", {"step": "new_sponsor", "dice": {"sponsor": [16]}}
    club.house_rules(sponsors={"deals": {"farblast": None}})
    assert "farblast" not in ants.coach.get(step)["options"]
    ants.coach.refused("unknown_choice", "post", step, choice="farblast", **roll)
    ants.coach.post(step, choice="mcmurtys", **roll)
    assert ants["roster"]["sponsor_names"] == ["McMurty's Burger Emporium"]
