"""What the test with real processes does not reach: a broker that hangs, a busy SQLite, and a forecast."""

import sqlite3
from contextlib import closing
from itertools import count

import psycopg
import pytest
from django.db import OperationalError

from infrastructure import background
from infrastructure.outages import is_outage
from ratings import simulation_inputs, tasks
from ratings.models import Forecast
from ratings.services import forecasts


def test_a_broker_that_hangs_is_left_alone_until_the_next_sweep(monkeypatch, settings):
    now, tries = 0, count()

    def hang(*arguments, **options):
        nonlocal now
        now += 2
        raise TimeoutError(next(tries))

    monkeypatch.setattr(background, "monotonic", lambda: now)
    monkeypatch.setattr(background, "_left_alone_until", 0)
    monkeypatch.setattr(tasks.recalculate, "apply_async", hang)
    assert not any(background.queue_task("ratings.tasks.recalculate", row) for row in range(5))
    assert next(tries) == 1
    now += settings.SWEEP_SECONDS
    monkeypatch.setattr(tasks.recalculate, "apply_async", lambda *arguments, **options: None)
    assert background.queue_task("ratings.tasks.recalculate", 1)


def test_a_busy_database_is_an_outage_and_a_faulty_query_is_not(tmp_path):
    first, second = (sqlite3.connect(tmp_path / "db", timeout=0) for _ in range(2))
    with closing(first), closing(second):
        with pytest.raises(sqlite3.OperationalError) as faulty:
            second.execute("SELECT * FROM nothing")
        first.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError) as busy:
            second.execute("BEGIN IMMEDIATE")
    assert is_outage(busy.value)
    assert not any(map(is_outage, [faulty.value, psycopg.errors.ProgramLimitExceeded(), ValueError()]))


def test_a_forecast_that_loses_its_connection_stays_due(club, rivals, monkeypatch):
    def lose(stage):
        raise OperationalError from psycopg.errors.AdminShutdown()

    club.season(*rivals)
    forecasts.queue(club.league)
    monkeypatch.setattr(simulation_inputs, "of_stage", lose)
    with pytest.raises(OperationalError):
        forecasts.advance(Forecast.objects.get().pk)
    assert list(Forecast.objects.values_list("is_due", "error")) == [(True, "")]
