"""One recalculation through a real Redis and a real worker process, both started here."""

import os
import subprocess
import sys
from urllib.parse import quote

import pytest
from django.db import connection

from ratings.models import Rating
from tests.support.club import score
from tests.support.programs import eventually, free_port, listens, program, running
from tests.support.shared import ROOT

CONFIRM = """
from accounts.models import User
from matches.models import Match
from matches.services.confirming import confirm
confirm(User.objects.get(pk={user}), Match.objects.get())
"""


def url_of_the_test_database():
    given = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{given['NAME']}"
    return "postgres://{USER}:{0}@{HOST}:{1}/{NAME}".format(
        quote(given["PASSWORD"] or ""), given["PORT"] or 5432, **given
    )


@pytest.mark.django_db(transaction=True)
def test_a_confirmation_is_rated_by_a_worker_process(club, rivals, tmp_path):
    ants, bees = rivals
    club.report(club.fixture(ants, bees), score(1, 0), by=ants.coach)
    port = free_port()
    environment = {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "torshov.settings",
        "DATABASE_URL": url_of_the_test_database(),
        "REDIS_URL": f"redis://127.0.0.1:{port}/0",
    }
    redis = (
        program("redis-server", "valkey-server"),
        "--port",
        str(port),
        "--bind",
        "127.0.0.1",
        "--save",
        "",
    )
    worker = (sys.executable, "-m", "celery", "-A", "torshov", "worker", "--pool", "solo")
    with running(*redis, cwd=tmp_path), running(*worker, cwd=ROOT, env=environment):
        eventually(lambda: listens(port))
        confirm = CONFIRM.format(user=bees.coach.user.pk)
        subprocess.run(
            [sys.executable, "manage.py", "shell", "-c", confirm], cwd=ROOT, env=environment, check=True
        )
        eventually(Rating.objects.exists)
    assert Rating.objects.get(team=ants.id).value == 1516
