"""Changing what a report noted on paper, and its time of play."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.support.club import Club, browser_of, casualty, conflicts, score, touchdown
from tests.support.forms import form_on, submit

EVENING = timezone.now().replace(hour=19, minute=30, second=0, microsecond=0)


def days_ago(days):
    """Return a past time as a form takes it."""
    return f"{EVENING - timedelta(days=days):%Y-%m-%dT%H:%M}"


def age_of(club, match):
    return (EVENING - datetime.fromisoformat(club.boss.get(match)["played_at"])).days


def undo(club, revision):
    return club.resolve(f"corrections/{revision['id']}/undo")


def redate(club, match, days):
    club.boss.post(f"{match}/draft")
    club.boss.put(f"{match}/ending", played_at=days_ago(days))
    return f"{match}/correction"


def story_of(club, team):
    return [entry["summary"] for entry in reversed(club.boss.all("entries", team=team.id, is_live=True))]


@pytest.fixture
def disputed(club, rivals):
    ants, bees = rivals
    match, noted = club.fixture(ants, bees), {"fans_change": 1, "winnings": 60_000}
    club.report(match, score(2, 0), by=ants.coach, played_at=days_ago(3), home=noted)
    bees.coach.post(f"{match}/dispute", comment="Not so")
    return match


@pytest.mark.parametrize(("sent", "noted"), [("0", 0), ("", None)])
def test_a_dispute_is_settled_with_other_fans_and_another_time(club, rivals, disputed, sent, noted):
    browser, page = browser_of(rivals[0].coach), f"/{disputed}/finish/"
    shown = form_on(browser.get(page), ["played_at"])["values"]
    assert shown["home.fans_change"] == ["1"]
    assert shown["played_at"] == [days_ago(3)]
    submit(browser, page, {"home.fans_change": sent, "played_at": days_ago(5)})
    confirmed = rivals[1].coach.post(f"{disputed}/confirm")
    assert confirmed["report"]["home"]["noted_fans_change"] == noted
    assert rivals[0]["fans"] == 2
    assert age_of(club, disputed) == 5


def test_the_api_keeps_a_note_that_is_left_out_and_takes_back_one_that_is_null(club, rivals, disputed):
    for sent, noted in (({}, 1), ({"fans_change": None}, None)):
        changed = rivals[0].coach.put(f"{disputed}/ending", home=sent)
        assert changed["report"]["home"]["noted_fans_change"] == noted


def test_whoever_confirms_is_told_when_noted_winnings_no_longer_fit_the_score(club, rivals, disputed):
    ants, bees = rivals
    assert "the rules give" not in browser_of(bees.coach).get(f"/{disputed}/").text
    ants.coach.delete(f"{disputed}/events/{club.events(disputed, 'touchdown')[0]['id']}")
    ants.coach.post(f"{disputed}/submit")
    page = browser_of(bees.coach).get(f"/{disputed}/").text
    assert "Ants is paid 60k, as noted on paper. For this report the rules give 50k." in page


@pytest.mark.slow
@pytest.mark.parametrize(("decision", "paid"), [("stand", 60_000), ("void", 50_000)])
def test_a_corrected_score_asks_about_noted_winnings(club, rivals, decision, paid):
    """Three fans each and no stalling pay 40k, and each touchdown 10k."""
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 0), home={"winnings": 60_000}, away={"winnings": 40_000})
    club.boss.post(f"{match}/draft")
    club.boss.delete(f"{match}/events/{club.events(match, 'touchdown')[0]['id']}")
    preview = club.boss.post(f"{match}/correction/preview")
    assert [each["entry"] for each in conflicts(preview)] == ["Winnings noted on paper as 60k"]
    club.boss.refused("undecided_conflict", "post", f"{match}/correction", token=preview["token"])
    revision = club.resolve(f"{match}/correction", decision)
    assert ants["treasury"] == 20_000 + paid
    undo(club, revision)
    assert ants["treasury"] == 80_000


@pytest.mark.slow
def test_a_correction_changes_noted_fans_or_puts_dice_in_their_place(club, rivals):
    ants, bees = rivals
    match, browser = club.play(ants, bees, score(1, 0), home={"fans_change": 1}), browser_of(club.boss)
    browser.post(f"/{match}/correct/")
    page = submit(browser, f"/{match}/finish/", {"home.fans_change": "0"}).url
    assert "noted as +1</span> → noted as +0" in browser.get(page).text
    submit(browser, page, {"save": ""})
    assert ants["fans"] == 2

    browser.post(f"/{match}/correct/")
    submit(browser, f"/{match}/finish/", {"home.fans_change": ""})
    submit(browser, page, {"save": ""}, on=submit(browser, page, {"steps.home.fans.dice.fans": "6"}))
    assert ants["fans"] == 3


def test_the_preview_changes_what_a_post_match_noted_in_place_of_dice(club):
    """With 140k, a minor incident loses 10k to 30k."""
    ants, bees = club.team("Ants", treasury=100_000, fans=2), club.team("Bees", fans=2)
    match = club.play(ants, bees, [casualty("away", 1, 5, "seriously_hurt")], close=False)
    for step, noted in (("injuries", {"players": []}), ("expensive_mistakes", {"change": -10_000})):
        club.step_to(match, "home", step)
        ants.coach.post(f"{match}/home/post-match", step=step, **noted)
    browser, page = browser_of(club.boss), f"/{match}/preview/edit/"
    changes = {
        "steps.home.expensive_mistakes.change": "-30000",
        f"steps.home.injuries.players.{ants.player(5)['id']}": "yes",
    }
    submit(browser, page, {"save": ""}, on=submit(browser, page, changes))
    assert ants["treasury"] == 110_000
    assert ants.player(5)["gained_skills"] == ["Hatred (Human)"]


@pytest.mark.slow
def test_a_second_roll_for_winnings_can_be_taken_back(db):
    """A win with no FAME pays the die and one more, in tens of thousands."""
    club = Club("crp")
    ants, bees = club.team("Ants"), club.team("Bees")
    match, dice = club.fixture(ants, bees), {"winnings": 2, "winnings_reroll": 6}
    level_gate = {"dice": {"home_fans": [1, 1], "away_fans": [1, 1]}}
    club.report(
        match, score(1, 0), conditions=level_gate, home={"dice": dice, "mvps": None}, away={"mvps": None}
    )
    assert ants["treasury"] == 70_000
    club.resolve(f"{match}/correction", steps={"home": {"winnings_reroll": {"choice": "keep"}}})
    assert ants["treasury"] == 30_000
    club.resolve(f"{match}/correction")
    assert ants["treasury"] == 30_000


def test_a_time_long_before_the_season_is_refused(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    for route in ("report", "open"):
        ants.coach.refused("before_the_season", "post", f"{match}/{route}", played_at=days_ago(365))
    club.report(match, played_at=days_ago(60))
    club.boss.post(f"{match}/draft")
    club.boss.refused("before_the_season", "put", f"{match}/ending", played_at=days_ago(365))


def test_a_paper_report_of_an_open_match_takes_its_time(club, rivals):
    match = club.opened(*rivals)
    submit(browser_of(club.boss), f"/{match}/from-paper/", {"played_at": days_ago(4)})
    assert age_of(club, match) == 4


@pytest.mark.slow
def test_a_corrected_time_takes_along_what_followed_the_match(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 0), close=False, played_at=days_ago(9))
    club.step_to(match, "home", "hiring")
    ants.coach.post(f"{ants.path}/hire", position="human-lineman")
    before = story_of(club, ants)
    revision = club.resolve(redate(club, match, 2))
    assert [each["what"] for each in revision["preview"]["differences"]] == ["Played at"]
    assert age_of(club, match) == 2
    assert story_of(club, ants) == before
    assert ants["step"] == "hiring"
    undo(club, revision)
    assert age_of(club, match) == 9
    assert story_of(club, ants) == before


@pytest.mark.slow
def test_a_match_that_moves_before_another_gets_the_roster_of_that_day(club, rivals):
    ants, bees = rivals
    club.play(ants, bees, [casualty("away", 1, 5, "dead")], played_at=days_ago(5))
    match = club.play(ants, bees, close=False, home={"mvps": [{"player": 1}]})
    correction = redate(club, match, 9)
    club.boss.refused("team_busy", "post", f"{correction}/preview")
    club.close(match)
    before = ants.books()
    club.boss.post(f"{match}/events", **touchdown("home", 5))
    revision = club.resolve(correction, roll_missing=True)
    played = [
        entry["summary"] for entry in club.boss.all("entries", team=ants.id, kind="played", is_live=True)
    ]
    assert played == ["Drew 0–0 with Bees", "Won 1–0 against Bees"]
    assert ants.player(5)["spp"] == 3
    assert ants.player(5)["gone"] == "dead"
    undo(club, revision)
    assert ants.books() == before


@pytest.mark.slow
def test_a_match_cannot_move_into_the_season_before(club, rivals):
    club.play(*rivals, played_at=days_ago(5))
    club.boss.post(f"seasons/{club.season_id}/finish")
    match = club.play(*rivals)
    club.boss.post(f"{match}/draft")
    club.boss.refused("other_season", "put", f"{match}/ending", played_at=days_ago(9))


@pytest.mark.slow
def test_a_reset_is_not_undone_onto_the_time_of_another_match(club, rivals):
    ants, bees = rivals
    revision = club.resolve(f"{club.play(ants, bees, played_at=days_ago(5))}/correction", action="reset")
    club.play(ants, club.team("Cats"), played_at=days_ago(5))
    club.boss.refused("changed_since", "post", f"corrections/{revision['id']}/undo/preview")
