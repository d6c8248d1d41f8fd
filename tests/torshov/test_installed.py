"""The wheel, unpacked far from the checkout, serves the demo with its worker."""

import json
import re
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.support.programs import eventually
from tests.support.served import TORSHOV, options_for, served
from tests.support.shared import ROOT


@pytest.mark.slow
def test_the_installed_site_serves_the_demo_and_runs_its_worker(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    options = options_for(tmp_path / "data", code=tmp_path / "site")

    def fetch(path, body=None, token=None):
        headers = {
            "Content-Type": "application/json",
            **({"Authorization": f"Bearer {token}"} if token else {}),
        }
        request = Request(
            f"http://127.0.0.1:{server.port}{path}", json.dumps(body).encode() if body else None, headers
        )
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.read().decode()

    subprocess.run([*TORSHOV, "demo"], **options, check=True)
    with served(options, "--demo") as server:
        logins = re.findall(r"username (\S+)  password (\S+)", server.printed)
        boss, coach = (
            json.loads(fetch("/api/v1/tokens/", {"username": name, "password": word}))["token"]
            for name, word in logins
        )
        assert "Tramline Tigers" in fetch("/leagues/demo-league/")
        assert "--accent" in fetch("/static/css/base.css")
        assert "/static/help/report.png" in fetch("/help/coaching/")
        assert (tmp_path / "site" / "torshov" / "docs" / "images" / "report.png").is_file()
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
    assert "clean" in subprocess.run([*TORSHOV, "verify"], **options, check=True).stdout
    assert list(tmp_path.glob("celerybeat*")) == []
    assert len((tmp_path / "data" / "secret_key").read_text()) >= 50
