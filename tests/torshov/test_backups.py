"""Backing a site up, and restoring it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from leagues.models import League
from rulebook.errors import RuleError
from tests.support.api import everything_stored
from tests.support.club import Club, score
from tests.support.programs import program, running
from tests.support.shared import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="it is about PostgreSQL")


@pytest.mark.django_db(transaction=True)
def test_a_restore_brings_back_exactly_what_was_backed_up(club, rivals, tmp_path, settings):
    settings.DATA_DIR, backup = tmp_path, tmp_path / "friday"
    match = club.play(*rivals, score(2, 1), close=False)
    call_command("backup", backup)
    before = everything_stored()
    club.close(match)
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE of_a_later_version (id integer)")
    later = everything_stored()

    (tmp_path / "short").write_bytes(backup.read_bytes()[: backup.stat().st_size - 9000])
    (tmp_path / "text").write_text("Dear diary")
    for name in ("short", "text"):
        with pytest.raises(RuleError):
            call_command("restore", tmp_path / name, "--replace")
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", backup)
    assert everything_stored() == later

    call_command("restore", backup, "--replace")
    assert everything_stored() == before
    assert "of_a_later_version" not in connection.introspection.table_names()
    assert list(tmp_path.glob("backups/before-restore-*"))
    club.close(match)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="a damaged PostgreSQL is its host's to mend")
def test_a_restore_replaces_a_damaged_database_and_keeps_it(club_on_disk, tmp_path):
    site, environment = tmp_path / "site", {"DJANGO_SETTINGS_MODULE": "torshov.settings", "DATABASE_URL": ""}
    site.mkdir()
    (site / "torshov.sqlite3").write_text("No longer a database" * 100)

    def torshov(*command):
        variables = os.environ | environment | {"TORSHOV_DATA_DIR": str(site)}
        return subprocess.run(
            [sys.executable, "manage.py", *command], cwd=ROOT, env=variables, capture_output=True, text=True
        )

    assert torshov("restore", club_on_disk, "--replace").returncode == 0
    (kept,) = site.glob("backups/damaged-*.sqlite3")
    assert kept.read_text().startswith("No longer")
    assert "the database itself" in torshov("export", "oslo", site / "torshov.sqlite3").stderr
    with closing(sqlite3.connect(site / "torshov.sqlite3")) as restored:
        assert restored.execute("SELECT slug FROM leagues_league").fetchall() == [("oslo",)]


@pytest.fixture
def club_on_disk(transactional_db, tmp_path):
    Club(name="Oslo")
    call_command("backup", tmp_path / "friday")
    return tmp_path / "friday"


def leagues():
    return list(League.objects.order_by("name").values_list("name", flat=True))


@pytest.fixture
def friday(club_on_disk, tmp_path, settings):
    """Return a backup that has Oslo, of a site that has got Bergen since."""
    settings.DATA_DIR = tmp_path
    Club(name="Bergen")
    return club_on_disk


@pytest.mark.parametrize(
    "start",
    [
        "import torshov.wsgi",
        "import django; django.setup(); from torshov.celery import app; app.WorkController(pool_cls='solo')",
    ],
    ids=["web", "worker"],
)
def test_a_restore_is_refused_until_the_site_has_stopped(friday, tmp_path, start):
    """The process is idle, and has no connection to the database."""
    name = connection.settings_dict["NAME"]
    url = urlsplit(os.environ.get("DATABASE_URL", ""))._replace(path=f"/{name}").geturl()
    environment = {
        "DJANGO_SETTINGS_MODULE": "torshov.settings",
        "TORSHOV_DATA_DIR": str(tmp_path),
        "DATABASE_URL": f"sqlite:///{name}" if connection.vendor == "sqlite" else url,
    }
    script = f"{start}; from django import db; db.connection.close(); print('up', flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running(sys.executable, "-c", script, cwd=ROOT, env=os.environ | environment, **pipes) as site:
        assert site.stdout.readline() == b"up\n"
        with pytest.raises(RuleError, match="site is running"):
            call_command("restore", friday, "--replace")
        assert leagues() == ["Bergen", "Oslo"]
    call_command("restore", friday, "--replace")
    assert leagues() == ["Oslo"]


@on_postgresql
def test_a_restore_is_refused_while_another_machine_is_connected(friday, monkeypatch):
    monkeypatch.setattr("torshov.hosting.running.LINGER_SECONDS", 0)
    with closing(connection.copy()) as other:
        other.ensure_connection()
        with pytest.raises(RuleError, match="is connected from"):
            call_command("restore", friday, "--replace")
    assert leagues() == ["Bergen", "Oslo"]


@on_postgresql
def test_the_programs_go_to_the_host_and_port_in_the_address_s_query(friday, tmp_path, monkeypatch):
    connection.ensure_connection()
    server = {"host": connection.connection.info.host, "port": connection.connection.info.port}
    for key, value in {"HOST": "", "PORT": "", "OPTIONS": server}.items():
        monkeypatch.setitem(connection.settings_dict, key, value)
    # Without them, the programs would look for a server in this folder.
    monkeypatch.setenv("PGHOST", str(tmp_path))
    monkeypatch.setenv("PGPORT", "1")
    call_command("restore", friday, "--replace")
    assert leagues() == ["Oslo"]


@on_postgresql
def test_a_restore_leaves_out_the_settings_that_only_a_newer_client_knows(friday, tmp_path, monkeypatch):
    """pg_restore 17 writes `SET transaction_timeout = 0;` there, which servers before 17 refuse."""
    newer = f"""#!/bin/sh
        {program("pg_restore")} "$@" || exit
        for each; do case $each in --file=*)
            sed -i '/^SET lock_timeout/a SET timeout_of_a_later_version = 0;' "${{each#--file=}}"
        esac; done
    """
    (tmp_path / "pg_restore").write_text(newer)
    (tmp_path / "pg_restore").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    call_command("restore", friday, "--replace")
    assert leagues() == ["Oslo"]


@on_postgresql
def test_a_backup_that_is_too_new_for_the_programs_says_what_to_install(friday):
    dump = friday.read_bytes()
    # The format's major and minor version follow the five letters at its start.
    friday.write_bytes(dump[:6] + bytes([99]) + dump[7:])
    with pytest.raises(RuleError, match="newer pg_dump"):
        call_command("restore", friday, "--replace")
