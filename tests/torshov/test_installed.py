"""The wheel, unpacked far from the checkout, serves the demo with its embedded worker."""

import json
import os
import re
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.programs import eventually, free_port, running
from tests.support.shared import ROOT


def test_the_installed_site_serves_the_demo_and_runs_its_worker(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    }
    environment = {**kept, "PYTHONPATH": str(tmp_path / "site"), "TORSHOV_DATA_DIR": str(tmp_path / "data")}
    torshov, port = (sys.executable, "-m", "torshov"), free_port()

    def fetch(path, body=None, token=None):
        headers = {
            "Content-Type": "application/json",
            **({"Authorization": f"Bearer {token}"} if token else {}),
        }
        request = Request(
            f"http://127.0.0.1:{port}{path}", json.dumps(body).encode() if body else None, headers
        )
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.read().decode()

    options = {"cwd": tmp_path, "env": environment, "stdout": subprocess.PIPE, "text": True}
    with running(*torshov, "serve", "--demo", "--port", str(port), **options) as server:
        printed = ""
        while "Torshov is at" not in printed:
            line = server.stdout.readline()
            assert line, printed
            printed += line
        logins = re.findall(r"username (\S+)  password (\S+)", printed)
        boss, coach = (
            json.loads(fetch("/api/v1/tokens/", {"username": name, "password": word}))["token"]
            for name, word in logins
        )
        assert "Tramline Tigers" in fetch("/leagues/demo-league/")
        assert "--accent" in fetch("/static/css/base.css")
        assert json.loads(fetch("/healthz")) == {"status": "ok"}
        assert json.loads(fetch("/api/v1/teams/"))["count"] == 12
        fixture = json.loads(fetch("/api/v1/matches/?team=1&status=scheduled"))["results"][0]["id"]
        assert (
            json.loads(fetch(f"/api/v1/matches/{fixture}/report/", {"events": []}, coach))["status"]
            == "submitted"
        )
        fetch(f"/api/v1/matches/{fixture}/confirm/", {"pin": None}, boss)

        def latest_run():
            return json.loads(fetch("/api/v1/recalculations/"))["results"][0]

        eventually(lambda: latest_run()["state"] == "done")
        assert latest_run()["games"] == (3 * 6 + 3) + (3 * 6 + 5) + 1
    assert "clean" in subprocess.run([*torshov, "verify"], **options, check=True).stdout
    assert list(tmp_path.glob("celerybeat*")) == []
    assert len((tmp_path / "data" / "secret_key").read_text()) >= 50
