"""Previews of matches, forecasts of stages, and charts."""

import pytest

from ratings import tasks
from ratings.models import Forecast
from ratings.services import forecasts, runs
from ratings.services.runs import recalculate_now
from rulebook.forecast import effort
from tests.support.club import Club, browser_of
from tests.support.stages import start

pytestmark = pytest.mark.slow


def preview(club, match):
    return club.boss.get(match.replace("matches", "previews"))


def total(working):
    return sum(line["amount"] for line in working["lines"])


def test_a_fixture_shows_values_petty_cash_and_chances_that_follow_a_purchase(club):
    ants, bees = club.team("Ants", size=13), club.team("Bees", size=10, treasury=500_000)
    match = club.fixture(ants, bees)
    assert preview(club, match)["chances"] is None
    recalculate_now(club.league)
    before = preview(club, match)
    # Linemen cost 50k, and a journeyman makes the Bees eleven.
    assert [total(before[side]["value"]) for side in ("home", "away")] == [650_000, 550_000]
    assert [total(before[side]["petty_cash"]) for side in ("home", "away")] == [0, 100_000]
    assert sum(before["chances"].values()) == pytest.approx(1)
    assert before["chances"]["home_win"] > before["chances"]["away_win"]
    assert "Expected petty cash" in browser_of(bees.coach).get(f"/{match}/").text
    club.boss.post(f"{match}/venue", swap=True)
    assert preview(club, match)["chances"]["away_win"] == pytest.approx(before["chances"]["home_win"])
    for _ in range(5):
        club.boss.post(f"{bees.path}/hire", position="lineman")
    (after,) = club.boss.all("previews", team=ants.id)
    assert after["chances"]["home_win"] > after["chances"]["away_win"]


def test_under_team_rating_a_fixture_shows_the_handicap_results_and_why(db):
    club = Club("crp")
    club.house_rules(team_rating={"enabled": True})
    found = preview(club, club.fixture(club.team("Ants", size=16), club.team("Bees")))
    # Five linemen are 25 points, and a difference of 11 to 25 gives one roll.
    assert [found[side]["handicap_results"] for side in ("home", "away")] == [0, 1]
    assert "a difference of 25" in found["away"]["handicap_results_reason"]


def chances(stage, column):
    return {row["team"]["name"]: row[column] for row in stage.boss.all(f"forecasts/{stage.id}")}


def run_batch():
    for run in runs.waiting():
        tasks.recalculate(run.pk)


def test_a_forecast_follows_results_and_rulings_and_shows_no_half_done_work(club, monkeypatch):
    stage = start(club, 3).draw()
    stage.then("Final", "knock_out", {"stages": [stage.id], "last": 2})
    stage.play("Ants", "Bees")
    stage.play("Ants", "Cats")
    run_batch()
    sent = [stage.id, stage.id]
    monkeypatch.setattr(forecasts, "send", sent.append)
    tasks.forecast(sent.pop())
    assert Forecast.objects.get().tally["seasons"] == 2500
    assert chances(stage, "first") == {}
    while sent:
        tasks.forecast(sent.pop())
    assert chances(stage, "first") == {"Ants": 1, "Bees": 0, "Cats": 0}
    assert sum(chances(stage, "play_offs").values()) == pytest.approx(2)
    assert 0.3 < chances(stage, "play_offs")["Bees"] < 0.7
    twice = Forecast.objects.get().result
    Forecast.objects.all().delete()
    recalculate_now(club.league)
    assert Forecast.objects.get().result == twice

    stage.post("awards", team=stage.id_of("Ants"), points=-20, reason="Fielded thirteen")
    club.boss.patch(f"{stage.path}/scoring", zones={"relegation": 1})
    run_batch()
    assert club.boss.get(f"forecasts/{stage.id}/state")["is_due"] is True
    assert chances(stage, "first")["Ants"] == 1
    forecasts.finish_all(club.league)
    assert chances(stage, "relegation") == {"Ants": 1, "Bees": 0, "Cats": 0}
    sheet = browser_of(club.boss).get(f"/{stage.path}/forecast/?csv=forecast").text
    assert "Ants,-14.0,3.0,0%,0%,100%" in sheet

    stage.play("Bees", "Cats")
    recalculate_now(club.league)
    assert chances(stage, "first") == {}


def test_places_along_the_way_end_in_todays_table(club):
    stage = start(club, 4).draw()
    first, second = stage.pairs(round=1)
    stage.play(*first, 1, 0)
    stage.play(*second, 2, 0)
    stage.play_out(round=2)
    stage.post("awards", team=stage.id_of("Ants"), points=-20, reason="Late")
    found = club.boss.all(f"forecasts/{stage.id}/positions")
    after = [{row["team"]["name"]: row["rank"] for row in found if row["step"] == step} for step in (1, 2)]
    assert after == [{second[0]: 1, first[0]: 2, first[1]: 3, second[1]: 4}, stage.column("rank")]
    page = browser_of(club.boss).get(f"/teams/{stage.id_of('Ants')}/trends/").text
    assert f'aria-label="Ants: {after[0]["Ants"]}, 4."' in page


def test_the_stages_of_a_league_share_what_it_may_simulate(club, monkeypatch):
    monkeypatch.setattr(effort, "LEAGUE_GAMES", 1200)
    divisions = [each.draw() for each in start(club, 6).split(3)]
    recalculate_now(club.league)
    assert [club.boss.get(f"forecasts/{each.id}/state")["seasons"] for each in divisions] == [600, 600, None]
    assert "600 times" in browser_of(club.boss).get(f"/{divisions[0].path}/forecast/").text
