from datetime import timedelta

import pytest
from django.utils import timezone

from ratings import tasks
from ratings.models import Recalculation
from ratings.services import rating, runs
from ratings.services.runs import recalculate_now
from tests.support.club import Club, browser_of, score

pytestmark = pytest.mark.slow

#: These are the ratings after one win at K = 32.
ONE_WIN = {"Ants": 1516, "Bees": 1484}


@pytest.fixture
def elo(club):
    club.house_rules(rating={"mechanic": "elo"})


def work():
    """Do what the worker does with every waiting run. Each task is delivered twice."""
    for run in runs.waiting():
        tasks.recalculate(run.pk)
        tasks.recalculate(run.pk)


def rated(club, of="team"):
    return {each["name"]: round(each["value"], 2) for each in club.boss.all("ratings", of=of)}


def test_a_burst_of_changes_queues_one_run_after_the_commit(
    club, elo, rivals, django_capture_on_commit_callbacks, monkeypatch
):
    work()
    sent = []
    monkeypatch.setattr(runs, "send", lambda run_id, after: sent.append(run_id))
    with django_capture_on_commit_callbacks(execute=True):
        club.play(*rivals, score(1, 0))
        club.play(*rivals, score(0, 0))
        assert sent == []
    assert sent == [Recalculation.objects.get(state="pending").pk]
    assert rated(club) == {}
    work()
    # 1516 against 1484 expects 0.5459, so a draw costs 32 x 0.0459.
    assert rated(club) == {"Ants": 1514.53, "Bees": 1485.47}
    assert sorted(rated(club, "coach").values()) == [1485.47, 1514.53]
    assert "1515" in browser_of(club.boss).get(f"/{rivals[0].path}/").text
    for path in (f"teams/{rivals[0].id}", f"coaches/{rivals[0].member}"):
        games = club.boss.all(f"ratings/{path}", sort="played_at")
        assert [(game["rating"], game["change"]) for game in games] == [(1516, 16), (1514.53, -1.47)]
        # Eleven Human linemen at 50k.
        assert games[0]["value"] == 550_000


def test_a_change_of_system_rates_every_game_again(club, rivals):
    club.play(*rivals, score(1, 0))
    work()
    winner, loser = club.boss.all("ratings", of="team")
    assert club.boss.all("recalculations")[0]["system"] == "torshov"
    assert winner["value"] - winner["deviation"] < 1500 < winner["value"]
    assert winner["name"] == "Ants"
    assert loser["value"] < 1500
    found = {}
    for system in ("naf", "glicko2", "elo"):
        club.house_rules(rating={"mechanic": system})
        work()
        found[system] = rated(club)
    # For the NAF two coaches make K = 2 x sqrt(2), and half of it changes hands.
    assert found["naf"] == {"Ants": 151.41, "Bees": 148.59}
    assert found["elo"] == ONE_WIN
    assert found["glicko2"]["Ants"] == pytest.approx(3000 - found["glicko2"]["Bees"]) != 1500


def test_ratings_follow_a_correction_and_leave_rulings_out(club, rivals):
    match = club.play(*rivals, score(1, 0))
    work()
    club.resolve(f"{match}/correction", action="reset")
    club.boss.post(f"{match}/report", result="walkover", conceder="away")
    work()
    assert rated(club) == {}


def test_the_weaker_coach_gets_a_handicap_that_is_fixed_at_the_opening(club, elo, rivals):
    ants, bees = rivals
    club.rules(handicaps=True)
    for game in range(5):
        assert club.boss.get(club.fixture(ants, bees))["away"]["handicap"] == 0
        mvp = {"mvps": [{"player": game + 1}]}
        club.play(ants, bees, [{"kind": "touchdown", "side": "home"}], home=mvp, away=mvp)
        work()
    # Five wins in a row open a gap of 134, which gives the loser an expected score of 0.317.
    match = club.fixture(ants, bees)
    assert [club.boss.get(match)[side]["handicap"] for side in ("home", "away")] == [0, 100_000]
    assert "Handicap 100k" in browser_of(bees.coach).get(f"/{match}/").text
    work()
    chances = club.boss.get(match.replace("matches", "previews"))["chances"]
    assert chances["away_win"] + chances["draw"] / 2 == pytest.approx(0.317, abs=0.001)
    bees.coach.post(f"{match}/open")
    first = club.boss.all("matches", status="confirmed")[0]["id"]
    club.resolve(f"matches/{first}/correction", "stand", action="reset")
    work()
    report = bees.coach.put(f"{match}/away/preparation", inducements={"keg": 2})["report"]
    assert report["away"]["purse"]["from_treasury"] == 0


def test_a_commissioner_starts_a_run_and_sees_its_progress_and_its_failure(club, elo, rivals, monkeypatch):
    club.play(*rivals, score(1, 0))
    work()
    browser, page, meanwhile = browser_of(club.boss), f"/{club.path}/ratings/", []
    assert "Waiting for the worker" in browser.post(page, follow=True).text

    def fail(run, report):
        report(40)
        meanwhile.append(browser.get(page).text)
        raise ValueError("the disk is full")

    monkeypatch.setattr(rating, "rate", fail)
    work()
    assert "Running 40%" in meanwhile[0]
    assert "the disk is full" in browser.get(page).text
    assert "the disk is full" not in browser_of(rivals[0].coach).get(page).text
    assert [who.all("recalculations")[0]["error"] for who in (club.boss, rivals[0].coach)] == [
        "the disk is full",
        "",
    ]
    assert rated(club) == ONE_WIN


@pytest.mark.parametrize("moment", ["rate", "publish"])
def test_a_run_whose_worker_died_shows_nothing_and_is_taken_over(club, elo, rivals, monkeypatch, moment):
    club.play(*rivals, score(1, 0))
    real = getattr(rating, moment)

    def die(*arguments):
        real(*arguments)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(rating, moment, die)
        work()
    work()
    assert rated(club) == {}
    assert Recalculation.objects.get().state == "running"
    Recalculation.objects.update(lease_ends_at=timezone.now() - timedelta(seconds=1))
    work()
    assert rated(club) == ONE_WIN
    assert Recalculation.objects.get().state == "done"


def test_a_run_that_keeps_killing_its_worker_is_given_up(club):
    long_ago = timezone.now() - timedelta(hours=1)
    Recalculation.objects.create(league=club.league, state="running", attempt=3, lease_ends_at=long_ago)
    work()
    assert "stopped 3 times" in club.boss.all("recalculations", league=club.slug)[0]["error"]


@pytest.mark.parametrize("meanwhile", [lambda club: work(), lambda club: recalculate_now(club.league)])
def test_a_slow_run_never_publishes_over_a_later_one(club, elo, rivals, monkeypatch, meanwhile):
    club.play(*rivals, score(1, 0))
    real = rating.rate

    def slow(*arguments):
        found = real(*arguments)
        monkeypatch.undo()
        club.play(*rivals, score(0, 0))
        meanwhile(club)
        return found

    monkeypatch.setattr(rating, "rate", slow)
    work()
    work()
    assert rated(club) == {"Ants": 1514.53, "Bees": 1485.47}
    assert not any(run.is_under_way for run in Recalculation.objects.all())


def test_each_night_every_league_gets_a_run_of_its_own(club):
    other = Club()
    tasks.recalculate_every_league()
    assert {run.league.slug for run in runs.waiting()} == {club.slug, other.slug}


@pytest.mark.django_db(transaction=True)
def test_a_result_is_kept_when_the_broker_is_down(club, elo, rivals, monkeypatch):
    def refuse(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr(tasks.recalculate, "apply_async", refuse)
    club.play(*rivals, score(1, 0))
    assert club.points()["Ants"] == 3
    assert Recalculation.objects.get().state == "pending"
    monkeypatch.setattr(tasks.recalculate, "apply_async", tasks.recalculate.apply)
    tasks.sweep()
    assert rated(club) == ONE_WIN
