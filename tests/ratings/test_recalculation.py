import pytest

from ratings import services, tasks
from ratings.models import Recalculation
from tests.support.club import browser_of, score


def work():
    """What the worker does with every pending run."""
    for run in Recalculation.objects.filter(state="pending"):
        tasks.recalculate(run.pk)
        tasks.recalculate(run.pk)


def rated(club, of="team"):
    return {each["name"]: round(each["value"], 2) for each in club.boss.all("ratings", of=of)}


def test_a_confirmation_queues_one_run_after_the_commit(
    club, rivals, django_capture_on_commit_callbacks, monkeypatch
):
    sent = []
    monkeypatch.setattr(services, "send", sent.append)
    with django_capture_on_commit_callbacks(execute=True):
        club.play(*rivals, score(1, 0))
        club.play(*rivals, score(0, 0))
        assert sent == []
    assert (set(sent), rated(club)) == ({Recalculation.objects.get().pk}, {})
    work()
    # 1516 against 1484 expects 0.5459, so a draw costs 32 x 0.0459.
    assert rated(club) == {"Ants": 1514.53, "Bees": 1485.47}
    assert sorted(rated(club, "coach").values()) == [1485.47, 1514.53]
    assert "1515" in browser_of(club.boss).get(f"/{rivals[0].path}/").text


def test_ratings_follow_a_correction_and_leave_rulings_out(club, rivals):
    match = club.play(*rivals, score(1, 0))
    work()
    club.resolve(f"{match}/correction", action="reset")
    club.boss.post(f"{match}/report", result="walkover", conceder="away")
    work()
    assert rated(club) == {}


def test_the_weaker_coach_gets_a_handicap_that_is_fixed_at_the_opening(club, rivals):
    ants, bees = rivals
    club.rules(handicaps=True)
    for game in range(5):
        assert club.boss.get(club.fixture(ants, bees))["away"]["handicap"] == 0
        club.play(
            ants,
            bees,
            [{"kind": "touchdown", "side": "home"}],
            home={"mvps": [{"player": game + 1}]},
            away={"mvps": [{"player": game + 1}]},
        )
        work()
    # Five wins in a row open a gap of 134, which gives the loser an expected score of 0.317.
    match = club.fixture(ants, bees)
    assert (club.boss.get(match)["home"]["handicap"], club.boss.get(match)["away"]["handicap"]) == (
        0,
        100_000,
    )
    assert "Handicap 100k" in browser_of(bees.coach).get(f"/{match}/").text
    bees.coach.post(f"{match}/open")
    club.resolve(
        f"matches/{club.boss.all('matches', status='confirmed')[0]['id']}/correction", "stand", action="reset"
    )
    work()
    assert (
        bees.coach.put(f"{match}/away/preparation", inducements={"keg": 2})["report"]["away"]["purse"][
            "from_treasury"
        ]
        == 0
    )


def test_a_commissioner_starts_a_run_and_sees_its_state_and_its_failure(club, rivals, monkeypatch):
    club.play(*rivals, score(1, 0))
    work()
    browser, page = browser_of(club.boss), f"/{club.path}/ratings/"
    assert "Waiting for the worker" in browser.post(page, follow=True).text
    monkeypatch.setattr(services.elo, "rate", lambda *arguments: 1 / 0)
    work()
    assert "division by zero" in browser.get(page).text
    assert rated(club) == {"Ants": 1516, "Bees": 1484}


@pytest.mark.django_db(transaction=True)
def test_a_result_is_kept_when_the_broker_is_down(club, rivals, monkeypatch):
    def refuse(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr(tasks.recalculate, "apply_async", refuse)
    club.play(*rivals, score(1, 0))
    assert (club.points()["Ants"], Recalculation.objects.get().state) == (3, "pending")
    monkeypatch.setattr(tasks.recalculate, "apply_async", tasks.recalculate.apply)
    tasks.sweep()
    assert rated(club) == {"Ants": 1516, "Bees": 1484}
