"""Requests that arrive together. CI runs these on SQLite and on PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.support.api import Api
from tests.support.club import score

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow, pytest.mark.sqlite]
TWENTY = 20


def together(user, path, data=lambda number: {}):
    """Count how many of twenty requests got each status."""
    barrier = Barrier(TWENTY)

    def send(number):
        try:
            barrier.wait()
            return Api(user).send("post", path, **data(number)).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(TWENTY) as pool:
        return Counter(pool.map(send, range(TWENTY)))


def test_twenty_confirmations_apply_the_match_once(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    club.report(match, score(1, 0), by=ants.coach)
    assert together(bees.coach.user, f"{match}/confirm") == {200: 1, 409: 19}
    assert ants["treasury"] == 70_000
    assert ants.player(1)["spp"] == 3
    assert club.points()["Ants"] == 3


def test_twenty_purchases_with_gold_for_one_buy_one(club, rivals):
    ants, bees = rivals
    club.step_to(club.play(ants, bees, close=False), "home", "hiring")
    assert together(ants.coach.user, f"{ants.path}/hire", lambda number: {"position": "human-lineman"}) == {
        201: 1,
        400: 19,
    }
    assert ants["treasury"] == 10_000
    assert len(ants["roster"]["players"]) == 12


def test_twenty_events_are_all_kept(club, rivals):
    match = club.opened(*rivals)
    assert together(
        rivals[0].coach.user,
        f"{match}/events",
        lambda number: {"kind": "completion", "side": "home", "player": 1},
    ) == {201: 20}
    assert len(club.events(match, "completion")) == 20


def test_twenty_copies_with_one_key_act_once(club, rivals):
    grant = {"headers": {"Idempotency-Key": "k"}, "kind": "gold", "amount": 5000, "reason": "Prize"}
    assert together(club.boss.user, f"{rivals[0].path}/adjust", lambda number: grant) == {201: 20}
    assert rivals[0]["treasury"] == 25_000
