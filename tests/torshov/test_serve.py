"""The default server's processes."""

import os
import re
import resource
import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.support.club import PASSWORD
from tests.support.hosted import RESULTS, Web
from tests.support.programs import eventually, listens
from tests.support.served import children_of, options_for, served

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")]


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    """Make a site with a league, and its commissioner's headers."""
    data = tmp_path_factory.mktemp("first-start") / "data"
    with served(options_for(data)) as server:
        web = Web(server)
        link = re.search(rf"no admin yet. Become it at http://127.0.0.1:{server.port}(\S+)", server.printed)
        assert web.fetch("GET", link[1]).status == 200
        token = web.post("accounts", username="commissioner", password=PASSWORD)["token"]
        web.headers["Authorization"] = f"Bearer {token}"
        web.post("leagues", name="Oslo", ruleset="bb2025")
    return data, web.headers


@pytest.fixture
def site(first_start, tmp_path):
    data = shutil.copytree(first_start[0], tmp_path / "data")
    with served(options_for(data, TORSHOV_SWEEP_SECONDS="60"), "--processes", "2") as server:
        server.web, server.database = Web(server), data / "torshov.sqlite3"
        server.web.headers = first_start[1]
        eventually(lambda: len(children_of(server)) == 3)
        yield server


def test_it_holds_three_hundred_phones_of_six_connections_each(site):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with ExitStack() as held:
        for _ in range(300 * 6):
            last = held.enter_context(closing(HTTPConnection("127.0.0.1", site.port, timeout=20)))
            last.connect()
        last.request("GET", "/healthz")
        assert last.getresponse().status == 200


def test_waiting_writers_are_sent_away_while_pages_are_served(site):
    with closing(sqlite3.connect(site.database)) as long_job, ThreadPoolExecutor(40) as pool:
        long_job.execute("BEGIN IMMEDIATE")
        news = {"league": "oslo", "title": "Kick-off", "body": "At seven."}
        sent = [pool.submit(site.web.send, "POST", "news", **news) for _ in range(40)]
        assert site.web.fetch("GET", "/healthz").status == 200
        assert site.web.get("leagues/oslo")["name"] == "Oslo"
        assert {each.result().status for each in sent} == {503}
    assert site.web.post("news", **news)["title"] == "Kick-off"


def test_a_stop_leaves_everything_in_the_one_file(site, tmp_path):
    for number in range(10):
        site.web.post("news", league="oslo", title=f"Post {number}", body="Text")
    site.terminate()
    assert site.wait() == 0
    with closing(sqlite3.connect(shutil.copy(site.database, tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT count(*) FROM leagues_post").fetchone() == (10,)
    assert not listens(site.port)


def test_processes_that_die_are_replaced_and_the_worker_gives_way(site):
    killed = children_of(site)
    for each in killed:
        os.kill(each, signal.SIGKILL)
    eventually(lambda: len(set(children_of(site)) - set(killed)) == 3)
    upload = site.web.upload("oslo", "results.csv", RESULTS)
    site.web.post(f"{upload}/start")
    # That is sooner than the sweep, so the task came from the web process.
    eventually(lambda: site.web.get(upload)["state"] == "done", seconds=45)
    own = os.getpriority(os.PRIO_PROCESS, 0)
    assert sorted(os.getpriority(os.PRIO_PROCESS, each) > own for each in children_of(site)) == [0, 0, 1]


def test_no_process_outlives_a_supervisor_that_is_killed(site):
    assert site.web.fetch("GET", "/healthz").status == 200
    site.kill()
    eventually(lambda: not listens(site.port))
    # The output ends when the last process that could write to it has gone.
    assert site.stdout.read() == ""
