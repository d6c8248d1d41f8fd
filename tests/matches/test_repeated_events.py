"""Both coaches log the same thing."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.club import browser_of, casualty, touchdown
from tests.support.forms import submit


@pytest.fixture
def match(club, rivals):
    """The Ants' coach has just logged a touchdown, with the id `first`."""
    path = club.opened(*rivals)
    rivals[0].coach.post(f"{path}/events", id="first", **touchdown("home"))
    return path


def wait(monkeypatch, minutes):
    later = timezone.now() + timedelta(minutes=minutes)
    monkeypatch.setattr(timezone, "now", lambda: later)


def doubts(club, match):
    return [bool(moment["doubt"]) for moment in club.boss.get(match)["report"]["timeline"]]


@pytest.mark.parametrize(
    ("seen", "minutes", "scorer"), [([], 0, 1), ([], 0, 2), (["first"], 0, 1), ([], 30, 1)]
)
def test_a_sender_is_asked_and_may_say_that_it_is_another(
    club, rivals, match, monkeypatch, seen, minutes, scorer
):
    wait(monkeypatch, minutes)
    event = {"id": "second", "seen": seen, **touchdown("home", scorer)}
    question = rivals[1].coach.refused("maybe_repeated", "post", f"{match}/events", **event)
    assert question["status"] == 409
    assert "Touchdown, #1 Human Lineman, 1–0" in question["message"]
    for _try in range(2):
        rivals[1].coach.post(f"{match}/events", is_another=True, **event)
    assert doubts(club, match) == [False, False]


def test_the_question_names_the_same_scorers_touchdown_if_there_is_one(rivals, match):
    rivals[0].coach.post(f"{match}/events", **touchdown("home", 2))
    question = rivals[1].coach.refused(
        "maybe_repeated", "post", f"{match}/events", seen=[], **touchdown("home")
    )
    assert "#1 Human Lineman" in question["message"]


def test_no_one_is_asked_about_what_is_plainly_new(club, rivals, match, monkeypatch):
    home, away = (team.coach for team in rivals)
    home.post(f"{match}/events", id="second", seen=["first"], **touchdown("home"))
    away.post(f"{match}/events", seen=[], **touchdown("away"))
    for coach, player in ((home, 1), (away, 2)):
        coach.post(f"{match}/events", seen=[], kind="completion", side="home", player=player)
    wait(monkeypatch, 10)
    away.post(f"{match}/events", seen=["first", "second"], **touchdown("home"))
    assert doubts(club, match) == [False] * 6


def test_a_casualty_that_cannot_be_another_is_refused_with_no_question(rivals, match):
    rivals[0].coach.post(f"{match}/events", **casualty("home", 1, 2))
    rivals[1].coach.refused("hurt_twice", "post", f"{match}/events", seen=[], **casualty("home", 1, 2))


def test_a_program_that_cannot_be_asked_gets_its_event_stored_with_a_doubt(club, rivals, match):
    rivals[1].coach.post(f"{match}/events", **touchdown("home"))
    assert doubts(club, match) == [False, True]
    assert "may be here twice" in browser_of(rivals[0].coach).get(f"/{match}/finish/").text
    rivals[0].coach.delete(f"{match}/events/first")
    assert doubts(club, match) == [False]


def test_a_late_repeat_leaves_a_submitted_report_alone(club, rivals, match):
    rivals[0].coach.post(f"{match}/submit")
    rivals[1].coach.refused("maybe_repeated", "post", f"{match}/events", seen=[], **touchdown("home"))
    assert club.boss.get(match)["status"] == "submitted"


def test_the_plain_form_asks_too(club, rivals, match):
    away, page = browser_of(rivals[1].coach), f"/{match}/new-event/?kind=touchdown"
    asked = submit(away, page, {"player": "home:"})
    assert "Is yours the same one?" in asked.text
    assert submit(away, page, {"is_another": "on"}, on=asked).status_code == 302
    assert club.boss.get(match)["home"]["touchdowns"] == 2
