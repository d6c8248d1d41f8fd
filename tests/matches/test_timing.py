from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from matches import tasks
from tests.support.club import browser_of, score
from tests.support.forms import submit
from tests.support.stages import start


@pytest.fixture
def clock(monkeypatch):
    def set_to(text):
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(text).replace(tzinfo=UTC))

    return set_to


@pytest.fixture
def stage(club, clock):
    """Make a stage of four teams in Auckland, 13 hours ahead. The rounds end on 10, 17 and 24 January."""
    club.boss.patch(club.path, time_zone="Pacific/Auckland")
    clock("2030-01-04 00:00")
    made = start(club, 4, resurrection=False).draw()
    club.boss.put(f"{made.path}/schedule", starts_on="2030-01-04", days_per_round=7)
    return made


def first_match(stage):
    match = stage.matches()[0]
    return f"matches/{match['id']}", *(stage.club.teams[match[side]["name"]] for side in ("home", "away"))


def late(club):
    return club.boss.all("late", league=club.slug)


def notices(team, kind):
    return [each["text"] for each in team.coach.all("notices") if each["kind"] == kind]


def test_a_round_ends_at_midnight_in_the_leagues_time_zone(club, stage, clock):
    assert [match["deadline"] for match in stage.matches()[::2]] == ["2030-01-10", "2030-01-17", "2030-01-24"]
    clock("2030-01-10 10:59")
    assert late(club) == []
    clock("2030-01-10 11:01")
    assert [(each["days_late"], len(each["held_up_by"])) for each in late(club)] == [(1, 2), (1, 2)]
    club.boss.refused("invalid", "patch", club.path, time_zone="../etc/passwd")
    club.boss.refused(
        "window_backwards",
        "put",
        f"{stage.path}/schedule",
        starts_on="2030-01-04",
        rounds={2: {"due_on": "2030-01-05"}},
    )


@pytest.mark.slow
def test_a_kick_off_is_agreed_by_both_coaches_and_reaches_their_calendars(club, stage):
    match, home, away = first_match(stage)
    submit(browser_of(home.coach), f"/{match}/time/", {"at": "2030-01-08T19:30"})
    assert "Tue 8 Jan, 19:30 NZDT" in notices(away, "request")[0]
    home.coach.refused("own_proposal", "post", f"{match}/time/accept")
    home.coach.refused("impossible_time", "put", f"{match}/time", at="0001-01-01T00:00:00Z")
    address = home.coach.post("calendars", league=club.slug)["url"]

    def events():
        return Calendar.from_ical(Client().get(address).content).walk("VEVENT")

    assert [str(event.get("status", "")) for event in events()] == ["TENTATIVE", "", ""]
    assert away.coach.post(f"{match}/time/accept")["kick_off_proposer"] is None
    first, second, _third = events()
    assert first["status"] == "CONFIRMED"
    assert first["dtstart"].dt == datetime(2030, 1, 8, 6, 30, tzinfo=UTC)
    assert str(second["dtstart"].dt) == "2030-01-17"
    assert home.coach.post("calendars", league=club.slug, renew=True)["url"] != address
    assert Client().get(address).status_code == 404


@pytest.mark.slow
def test_a_request_for_more_time_waits_for_a_commissioner_and_outlasts_new_dates(club, stage):
    match, home, _away = first_match(stage)
    home.coach.refused("too_early", "post", f"{match}/extensions", until="2030-01-10")
    home.coach.post(f"{match}/extensions", until="2030-01-14", reason="Flu")
    assert club.boss.get(match)["deadline"] == "2030-01-10"
    assert late(club)[0]["extension"]["reason"] == "Flu"
    home.coach.refused("not_a_commissioner", "post", f"{match}/extensions/answer", granted=True)
    club.boss.post(f"{match}/extensions/answer", granted=True)
    club.boss.put(f"{stage.path}/schedule", starts_on="2030-01-05", days_per_round=7)
    assert club.boss.get(match)["deadline"] == "2030-01-14"
    assert late(club) == []
    assert "now has until Mon 14 Jan" in notices(home, "request")[0]


@pytest.mark.slow
def test_each_reminder_is_sent_once(club, stage, clock):
    match, home, away = first_match(stage)
    for moment, count in (
        ("2030-01-06 10:00", 0),
        ("2030-01-06 12:00", 1),
        ("2030-01-09 12:00", 1),
        ("2030-01-10 12:00", 2),
    ):
        clock(moment)
        tasks.remind()
        tasks.remind()
        assert len(notices(away, "reminder")) == count, moment
    club.boss.put(f"{match}/time", at=(timezone.now() + timedelta(hours=5)).isoformat())
    tasks.remind()
    assert "kicks off" in notices(home, "reminder")[0]
    assert len([each for each in club.boss.all("notices") if "has no result" in each["text"]]) == 2


@pytest.mark.slow
def test_the_late_page_names_who_is_holding_each_match_up(club, stage, clock):
    match, home, away = first_match(stage)
    other = stage.matches()[1]
    host, guest = (club.teams[other[side]["name"]] for side in ("home", "away"))
    club.report(match, score(1, 0), by=home.coach)
    guest.coach.put(f"matches/{other['id']}/time", at="2030-01-09T19:00")
    clock("2030-01-12 00:00")
    assert [(each["cause"], each["held_up_by"]) for each in late(club)] == [
        ("unconfirmed", [away.member]),
        ("unanswered", [host.member]),
    ]
    home.coach.refused("not_a_commissioner", "get", "late", league=club.slug)


@pytest.mark.slow
def test_rulings_in_bulk_are_all_made_or_none(club, stage, clock):
    clock("2030-01-20 00:00")
    first, second, third, fourth = (each["match"]["id"] for each in late(club))
    rulings = [{"match": first, "action": "rule", "result": "walkover", "conceder": "away"}]
    error = club.boss.refused(
        "not_submitted",
        "post",
        "late/rulings",
        league=club.slug,
        rulings=[*rulings, {"match": second, "action": "confirm"}],
    )
    assert error["field"] == "rulings.1"
    club.boss.refused(
        "conceder",
        "post",
        "late/rulings",
        league=club.slug,
        rulings=[*rulings, {"match": second, "action": "rule", "result": "walkover"}],
    )
    chosen = {
        f"match.{first}": "walkover:away",
        f"match.{fourth}": "extend",
        "until": "2030-01-25",
        "all": "ruled_draw:",
    }
    assert submit(browser_of(club.boss), f"/{club.path}/late/", chosen).status_code == 302
    results = {match["id"]: match["result"] or match["deadline"] for match in stage.matches()}
    assert [results[each] for each in (first, second, third, fourth)] == [
        "walkover",
        "ruled_draw",
        "ruled_draw",
        "2030-01-25",
    ]


@pytest.mark.slow
def test_a_write_up_can_earn_both_teams_gold_once(club, rivals):
    match = club.play(*rivals)
    before = [team["treasury"] for team in rivals]
    club.boss.refused("no_write_up", "post", f"{match}/write-up-grant")
    rivals[0].coach.put(f"{match}/home/write-up", text="Mud.")
    rivals[0].coach.refused("not_a_commissioner", "post", f"{match}/write-up-grant")
    club.boss.post(f"{match}/write-up-grant")
    club.boss.refused("already_paid", "post", f"{match}/write-up-grant")
    assert [team["treasury"] - 10_000 for team in rivals] == before


def test_a_commissioner_grants_only_the_request_that_they_saw(club, stage):
    path, home, away = first_match(stage)
    seen = home.coach.post(f"{path}/extensions", until="2030-01-20")
    latest = away.coach.post(f"{path}/extensions", until="2031-01-20")
    assert "20 Jan 2031" in notices(home, "request")[0]
    club.boss.refused("changed_since", "post", f"{path}/extensions/answer", granted=True, request=seen["id"])
    club.boss.post(f"{path}/extensions/answer", granted=True, request=latest["id"])
    home.coach.refused("too_early", "post", f"{path}/extensions", until="2030-01-20")


def test_a_new_proposal_says_that_the_agreed_time_is_off(club, stage):
    path, home, away = first_match(stage)
    home.coach.put(f"{path}/time", at="2030-01-06T20:00")
    away.coach.post(f"{path}/time/accept")
    home.coach.put(f"{path}/time", at="2030-01-07T20:00")
    assert notices(away, "kick_off")[0].startswith("Sun 6 Jan, 20:00 NZDT is off")


@pytest.mark.parametrize("at", ["2030-04-07T02:30", "2030-09-29T02:30"])
def test_a_time_that_the_clocks_skip_or_repeat_is_refused(club, stage, at):
    path, home, _away = first_match(stage)
    home.coach.refused("impossible_time", "put", f"{path}/time", at=at)
