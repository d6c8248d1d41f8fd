"""Two web processes, two workers and beat, run as docker-compose.yml says, with one fault after another.

A lock on a table makes the moment of each fault certain. Nothing here queues a task or ages a lease.
"""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import yaml

from tests.support import compose
from tests.support.hosted import HostedLeague
from tests.support.programs import eventually, listens
from tests.support.shared import ROOT

#: A confirmation writes to it after the result and both journals, and an import after all its matches.
STATISTICS = "stats_game"
#: A recalculation writes to it when it publishes.
RATINGS = "ratings_rating"
#: Deleting its files is the last thing that an import does.
UPLOADS = "transfer_importfile"


@pytest.mark.slow
def test_the_site_comes_through_every_fault():
    steps = [
        simultaneous_confirmations_act_once,
        reports_are_filed_and_confirmed_while_redis_is_down,
        work_whose_connection_is_cut_is_taken_up_again,
        a_crash_of_postgresql_loses_nothing_that_was_acknowledged,
        the_work_of_killed_workers_is_taken_up_again,
        a_killed_web_process_leaves_no_half_of_a_confirmation,
    ]
    with compose.stack(TORSHOV_SWEEP_SECONDS="2", TORSHOV_LEASE_SECONDS="4") as stack:
        everything_starts_at_once_and_before_redis(stack)
        league = HostedLeague(stack, matches=len(steps))
        for step in steps:
            print(step.__name__)
            step(stack, league)
            check_that_all_is_well(stack, league)


def everything_starts_at_once_and_before_redis(stack):
    """This is as after a reboot, when Docker heeds no order. Both web processes find the database empty."""
    celery = [*stack.workers, stack.beat]
    for service in [*stack.webs, *celery]:
        service.start()
    wait_until_healthy(*stack.webs)
    eventually(lambda: all(service.has_logged("Connection refused") for service in celery))
    assert not any(service.is_healthy() for service in celery)
    stack.redis.start()
    wait_until_healthy(*stack.services)


def simultaneous_confirmations_act_once(stack, league):
    match = league.file_report(league.webs[0])
    assert league.webs[1].get(match)["status"] == "submitted"
    with ThreadPoolExecutor(4) as pool, league.holding(STATISTICS):
        sent = [pool.submit(web.send, "POST", f"{match}/confirm") for web in league.webs * 2]
        waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        # One is held, and in each web process another waits for the league. The last may wait behind that.
        eventually(lambda: len(league.rows(waiting)) >= 3)
    first, *others = sorted(each.result().status for each in sent)
    assert first == 200
    assert set(others) - {409, 503} == set()
    league.confirmed.append(match)


def reports_are_filed_and_confirmed_while_redis_is_down(stack, league):
    first, second = league.webs
    stack.redis.kill()
    upload = league.upload_results(first)
    second.post(f"{upload}/start")
    league.confirm(second, league.file_report(first))
    assert first.get(upload)["state"] == "queued"
    assert ratings_of(league, league.slug) == ratings_after(len(league.confirmed) - 1)
    assert all(web.is_healthy() for web in stack.webs)
    celery = [*stack.workers, stack.beat]
    for service in celery:
        service.heartbeat.unlink(missing_ok=True)
    stack.redis.start()
    wait_until_healthy(*celery)


def work_whose_connection_is_cut_is_taken_up_again(stack, league):
    """This is as in a fail-over, where the database answers again at once, so a worker could record a
    failure.
    """
    with an_import_and_a_recalculation_under_way(league):
        league.rows(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name != 'test'"
        )


def a_crash_of_postgresql_loses_nothing_that_was_acknowledged(stack, league):
    first, second = league.webs
    upload, match = league.upload_results(first), league.file_report(first)
    before = league.books()
    with ThreadPoolExecutor() as pool, league.holding(STATISTICS, RATINGS):
        first.post(f"{upload}/start")
        league.wait_until_held(STATISTICS)
        first.post("recalculations", league=league.others[0])
        league.wait_until_held(RATINGS)
        sent = pool.submit(second.send, "POST", f"{match}/confirm")
        league.wait_until_held(STATISTICS, count=2)
        stack.postgres.kill()
    for response in (sent.result(), first.send("GET", match)):
        assert response.status == 503
        assert json.loads(response.body)["errors"][0]["code"] == "unavailable"
    page = first.fetch("GET", "/", headers={"Cookie": f"sessionid={'a' * 32}"})
    assert page.status == 503
    assert bool(page.headers["Retry-After"])
    assert b"Back in a moment" in page.body
    assert not any(web.is_healthy() for web in stack.webs)

    stack.postgres.start()
    after = league.books()
    # The import may have been taken up already, and its rows are then there too.
    assert all(set(before[table]) <= set(after[table]) for table in before)
    league.confirm(second, match)
    wait_until_healthy(*stack.services)


def the_work_of_killed_workers_is_taken_up_again(stack, league):
    with an_import_and_a_recalculation_under_way(league):
        for worker in stack.workers:
            worker.kill()
    assert count_in(league, "teams_team", league.others[-1]) == 0
    assert ratings_of(league, league.slug) == ratings_after(len(league.confirmed) - 1)
    stack.workers[0].start()


def a_killed_web_process_leaves_no_half_of_a_confirmation(stack, league):
    doomed, other = league.webs
    match, key = league.file_report(doomed), {"Idempotency-Key": "sent twice"}
    before = league.books()
    with ThreadPoolExecutor() as pool, league.holding(STATISTICS):
        sent = pool.submit(doomed.send, "POST", f"{match}/confirm", headers=key)
        league.wait_until_held(STATISTICS)
        assert league.rows(
            "SELECT 1 FROM pg_locks WHERE relation = 'teams_entry'::regclass AND mode = 'RowExclusiveLock'"
        )
        doomed.service.kill()
    with pytest.raises(ConnectionError):
        sent.result()
    assert league.books() == before
    league.confirm(other, match, headers=key)
    league.webs.remove(doomed)
    assert other.send("POST", f"{match}/confirm", headers=key).headers["Idempotent-Replayed"]


@contextmanager
def an_import_and_a_recalculation_under_way(league):
    first, second = league.webs
    upload, match = league.upload_results(first), league.file_report(first)
    with league.holding(UPLOADS, RATINGS):
        second.post(f"{upload}/start")
        league.wait_until_held(UPLOADS)
        league.confirm(second, match)
        league.wait_until_held(RATINGS)
        yield


def check_that_all_is_well(stack, league):
    unfinished = """
        SELECT state, error FROM transfer_import WHERE state != 'done'
        UNION ALL SELECT state, error FROM ratings_recalculation WHERE state NOT IN ('done', 'overtaken')
        UNION ALL SELECT 'due', to_jsonb(error) FROM ratings_forecast WHERE is_due OR error != ''
    """
    eventually(lambda: all(error for _state, error in league.rows(unfinished)))
    assert not [error for _state, error in league.rows(unfinished) if error]

    played = len(league.confirmed)
    for web in league.webs:
        assert {web.get(match)["status"] for match in league.confirmed} == {"confirmed"}
        assert [row["points"] for row in web.get(f"{league.season}/table")["rows"] if row["points"]] == [
            3
        ] * played
    assert ratings_of(league, league.slug) == ratings_after(played)
    for slug in league.others:
        assert [count_in(league, table, slug) for table in ("teams_team", "matches_match")] == [2, 1]
        assert len(ratings_of(league, slug)) == 2
    verdicts = stack.verify()
    assert [": clean" in line for line in verdicts] == [True] * (1 + len(league.others)), verdicts


def count_in(league, table, slug):
    return len(
        league.rows(f"SELECT 1 FROM {table} JOIN leagues_league l ON l.id = league_id WHERE slug = %s", slug)
    )


def ratings_of(league, slug):
    query = "SELECT value FROM ratings_rating JOIN leagues_league l ON l.id = league_id WHERE slug = %s"
    return sorted(value for (value,) in league.rows(f"{query} AND team_id IS NOT NULL", slug))


def ratings_after(matches):
    """Between equals at 1500, Elo moves half of its K of 32."""
    return [1484] * matches + [1516] * matches


def wait_until_healthy(*services):
    for service in services:
        eventually(
            lambda service=service: not service.port or listens(service.port) or service.process.poll()
        )
        eventually(service.is_healthy)


def test_compose_accepts_the_file_but_not_without_a_password(tmp_path):
    command = [*compose_program(), "--file", ROOT / "docker-compose.yml", "--project-directory", tmp_path]

    def config(**variables):
        environment = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ} | variables
        return subprocess.run([*command, "config"], env=environment, capture_output=True, text=True)

    assert "Set POSTGRES_PASSWORD" in config().stderr
    done = config(POSTGRES_PASSWORD="made up", TORSHOV_API_RATE="60")
    assert done.returncode == 0
    assert done.stderr == ""
    services = yaml.safe_load(done.stdout)["services"]
    assert all(each["healthcheck"]["test"] and each["restart"] for each in services.values())
    assert [port["host_ip"] for each in services.values() for port in each.get("ports", [])] == ["127.0.0.1"]
    passed_on = {"PGPASSWORD": "made up", "TORSHOV_API_RATE": "60", "TORSHOV_LOG_LEVEL": "INFO"}
    assert all(
        passed_on.items() <= services[name]["environment"].items() for name in ("web", "worker", "beat")
    )


def compose_program():
    """Find Docker Compose. Checking a file needs no Docker engine."""
    for command in (["docker", "compose"], ["docker-compose"]):
        if (
            shutil.which(command[0])
            and not subprocess.run([*command, "version"], capture_output=True).returncode
        ):
            return command
    return pytest.skip("needs Docker Compose")
