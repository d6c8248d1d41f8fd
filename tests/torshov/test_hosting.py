"""Upgrades, the production settings, the log and the error pages."""

import logging
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client

from leagues.models import League
from tests.support.club import browser_of
from tests.support.environment import settings_read_afresh
from tests.support.shared import ROOT

pytestmark = pytest.mark.sqlite


@pytest.mark.slow
@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL is backed up by its host")
@pytest.mark.django_db(transaction=True)
def test_sqlite_is_backed_up_before_an_upgrade_and_only_then(club, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    call_command("migrate", verbosity=0)
    call_command("migrate", "transfer", "zero", verbosity=0)
    assert not (tmp_path / "backups").exists()
    call_command("migrate", verbosity=0)
    (copy,) = tmp_path.glob("backups/before-upgrade-*.sqlite3")
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT name FROM leagues_league").fetchall() == [(League.objects.get().name,)]
        assert not old.execute("SELECT 1 FROM django_migrations WHERE app = 'transfer'").fetchall()


def test_an_earlier_version_refuses_a_later_one_s_database(db):
    MigrationRecorder(connection).record_applied("leagues", "9999_not_written_yet")
    with pytest.raises(CommandError, match="later version"):
        call_command("migrate", verbosity=0)


@pytest.mark.slow
def test_the_production_settings_pass_django_s_checks():
    environment = {
        "DJANGO_SETTINGS_MODULE": "torshov.settings",
        "TORSHOV_SITE_URL": "https://league.example.org",
        # The tests set this for Playwright, and the checks forbid it.
        "DJANGO_ALLOW_ASYNC_UNSAFE": "",
    }
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0
    assert done.stderr == ""


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TORSHOV_SITE_URL", "https://league.example.org/bb"),
        ("TORSHOV_LOG_LEVEL", "verbose"),
        ("TORSHOV_TIME_ZONE", "Oslo"),
        ("TORSHOV_PROXY_COUNT", "one"),
        ("TORSHOV_API_RATE", "-1"),
        ("TORSHOV_DATA_DIR", __file__),
        ("EMAIL_URL", "nonsense"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("DATABASE_URL", "postgres://user:sesame#/1@host/name"),
    ],
)
def test_a_faulty_setting_is_refused_by_its_name(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be") as refusal:
        settings_read_afresh()
    assert "sesame" not in str(refusal.value)


def test_a_site_with_no_tables_is_not_healthy(db, monkeypatch):
    monkeypatch.setattr(League._meta, "db_table", "not_migrated")
    with transaction.atomic():
        assert Client().get("/healthz").status_code == 503
        transaction.set_rollback(True)


def test_a_write_that_lacks_its_slash_stays_a_write(db):
    reply = Client().post("/api/v1/leagues")
    assert reply.status_code == 308
    assert reply["Location"] == "/api/v1/leagues/"


def test_the_log_has_each_write_but_no_secret(club, caplog):
    code = club.boss.post("invitations", league=club.slug)["code"]
    with caplog.at_level(logging.INFO, "torshov.requests"):
        browser_of(club.boss).post(f"/join/{code}/")
        Client().get("/healthz")
    (line,) = caplog.messages
    assert line.startswith("POST '/join/…/' ")
    assert line.endswith(f"user {club.boss.user.pk}")


def test_django_s_own_lines_have_no_secret_either(club, caplog, monkeypatch):
    code = club.boss.post("invitations", league=club.slug)["code"]
    Client(enforce_csrf_checks=True).post(f"/join/{code}/")
    monkeypatch.setattr("leagues.views.members.form_page", lambda *given: 1 / 0)
    Client(raise_request_exception=False).get(f"/join/{code}/")
    forged, failed = (each.getMessage() for each in caplog.records if each.name.startswith("django."))
    assert forged.endswith(": /join/…/")
    assert failed == "Internal Server Error: /join/…/"


def test_errors_get_a_friendly_page_and_the_api_s_format(club, settings, monkeypatch):
    client = Client(raise_request_exception=False)
    monkeypatch.setattr(League, "rules", property(lambda league: 1 / 0))
    assert "The fault is on the server" in client.get(f"/{club.path}/").text
    assert client.get(f"/api/v1/{club.path}/ruleset/").json()["errors"][0]["code"] == "server_error"
    assert "Nothing here" in client.get("/nothing/").text
    settings.ALLOWED_HOSTS = ["league.example.org"]
    assert "could not be read" in client.get("/").text
    assert client.get("/api/v1/leagues/").json()["errors"][0]["code"] == "invalid"
    monkeypatch.undo()
