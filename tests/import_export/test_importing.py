"""What every import has in common, tried with a file of results."""

import json
import subprocess
import sys
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from import_export import tasks
from import_export.files import documents, zips
from import_export.files.uploads import Upload
from import_export.jobs import progress, uploading, worker
from import_export.models import Import, ImportFile
from infrastructure.leases import MAX_ATTEMPTS
from leagues.models import League
from rulebook.errors import RuleError
from stats import rebuilding
from tests.support.api import Api, everything_stored
from tests.support.club import browser_of, person
from tests.support.importing import imported, previewed, refusal, send_files
from tests.support.shared import ROOT

RESULTS = (
    "spring.csv",
    "date,home,away,home_td,away_td\n2026-03-01,Ants,<i>Bees,2,1\n2026-03-08,Cats,Ants,0,0\n",
)
#: No row says which of the day and the month comes first.
UNCLEAR = "spring.csv", "date,home,away,score\n01/02/2026,Ants,Bees,2-1\n"


@pytest.fixture(autouse=True)
def _no_progress_left_over():
    caches["progress"].clear()


def test_a_preview_changes_nothing_and_a_repeat_adds_nothing(club):
    before = everything_stored()
    assert previewed(club.boss, RESULTS, league=club.slug)["is_ready"]
    assert everything_stored() == before
    done = imported(club.boss, RESULTS, league=club.slug)
    assert done["percent"] == 100
    assert club.league.matches.count() == 2
    assert not ImportFile.objects.filter(owner=done["id"]).exists()
    assert club.league.recalculations.filter(state="pending").exists()
    after = everything_stored()
    worker.carry_out(done["id"])
    assert not any(imported(club.boss, RESULTS, league=club.slug)["preview"]["counts"].values())
    assert everything_stored() == after


def test_a_fault_at_the_very_end_leaves_nothing_and_the_import_can_be_tried_again(club, monkeypatch):
    path, before = f"imports/{previewed(club.boss, RESULTS, league=club.slug)['id']}", everything_stored()
    with monkeypatch.context() as patched:
        patched.setattr(rebuilding, "rebuild", lambda *given: 1 / 0)
        worker.carry_out(club.boss.post(f"{path}/start")["id"])
    assert club.boss.get(path)["state"] == "failed"
    assert everything_stored() == before
    assert "nothing was changed" in browser_of(club.boss).get(f"/{path}/").text
    worker.carry_out(club.boss.post(f"{path}/start")["id"])
    assert club.league.matches.count() == 2


def test_the_sweep_queues_an_import_that_no_worker_has_and_drops_old_uploads(club, monkeypatch):
    sent, (queued, old) = [], (previewed(club.boss, RESULTS, league=club.slug)["id"] for _ in range(2))
    club.boss.post(f"imports/{queued}/start")
    Import.objects.update(created_at=timezone.now() - timedelta(days=3))
    monkeypatch.setattr(uploading, "send", sent.append)
    tasks.sweep()
    progress.reporter(queued)(0.4)
    tasks.sweep()
    assert sent == [queued]
    assert club.boss.get(f"imports/{queued}")["percent"] == 40
    assert club.boss.send("get", f"imports/{old}").status_code == 404
    Import.objects.update(attempt=MAX_ATTEMPTS)
    worker.carry_out(queued)
    assert "stopped 3 times" in club.boss.get(f"imports/{queued}")["error"]


def test_only_a_commissioner_imports_and_only_the_uploader_sees_it(club):
    coach, made = club.join(), previewed(club.boss, RESULTS, league=club.slug)
    assert [send_files(each, RESULTS, league=club.slug).status_code for each in (Api(), coach)] == [401, 403]
    assert coach.send("get", f"imports/{made['id']}").status_code == 404
    assert browser_of(person()).get(f"/imports/{made['id']}/").status_code == 404
    assert Client().get("/imports/").status_code == 302
    assert refusal(club.boss, RESULTS)["code"] == "league_needed"
    club.boss.post(f"imports/{made['id']}/start")
    club.league.members.update(is_commissioner=False)
    worker.carry_out(made["id"])
    assert club.boss.get(f"imports/{made['id']}")["state"] == "failed"
    assert club.league.matches.count() == 0


def test_a_question_holds_the_import_up_on_the_page_and_in_the_api(club):
    boss = browser_of(club.boss)
    sent = SimpleUploadedFile(UNCLEAR[0], UNCLEAR[1].encode())
    assert "Needs your answer" in boss.post(f"/{club.path}/import/", {"files": [sent]}, follow=True).text
    row = Import.objects.get()
    club.boss.refused("import_has_questions", "post", f"imports/{row.pk}/start")
    club.boss.refused("unknown_field", "patch", f"imports/{row.pk}", answers={"colour": "red"})
    assert boss.post(row.get_absolute_url(), {"mark": "of an older page"}).status_code == 400
    # A new answer is previewed first, whichever button sent it.
    for state in ("preview", "queued"):
        form = boss.get(row.get_absolute_url()).context["form"]
        answers = {name: each.answer or next(iter(each.options), "") for name, each in form.questions.items()}
        boss.post(row.get_absolute_url(), {**answers, "mark": form.mark, "start": ""})
        assert Import.objects.get().state == state
    assert "<progress" in boss.get(row.get_absolute_url()).text
    club.boss.refused("import_started", "delete", f"imports/{row.pk}")
    worker.carry_out(row.pk)
    assert "Go to the league" in boss.get(row.get_absolute_url()).text


def test_the_command_previews_and_then_starts_a_league(db, tmp_path, capsys):
    (path := tmp_path / RESULTS[0]).write_text(RESULTS[1])
    call_command("import", path, "--dry-run")
    assert "Nothing was changed" in capsys.readouterr().out
    assert not League.objects.exists()
    call_command("import", path, "--json")
    said = json.loads(capsys.readouterr().out)
    owner = person()
    owner.post(f"invitations/{said['invitation'].split('/')[-2]}/accept")
    assert League.objects.get(slug="spring").members.get(user=owner.user).is_commissioner
    call_command("import", path)
    assert "nothing new" in capsys.readouterr().out
    assert League.objects.get().matches.count() == 2


def packed(size):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as made:
        made.writestr("content.xml", b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("read", "content", "code"),
    [
        (documents.json_in, b"[" * 100_000, "not_json"),
        (documents.json_in, b'{"a": [1, 2', "not_json"),
        (documents.json_in, b"[" + b"0," * 3_000_000, "too_large"),
        (documents.xml_in, b"<a><b>", "not_xml"),
        (documents.xml_in, b'<!DOCTYPE a [<!ENTITY b "ha">]><a>&b;</a>', "not_xml"),
        (lambda upload: zips.open_zip(upload, 1_000_000), packed(1_000_001), "too_large"),
        (lambda upload: zips.open_zip(upload, 1_000_000), packed(5000)[:60], "damaged_file"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_past_a_limit_or_cut_short_is_refused(read, content, code):
    with pytest.raises(RuleError, match="given") as refused:
        read(Upload("given", content))
    assert refused.value.code == code


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_huge_files_get_one_line_under_a_memory_cap(tmp_path):
    (tmp_path / "bomb.ods").write_bytes(packed(400_000_000))
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(5_000_000_000)
    for name, cause in (("bomb.ods", "larger than"), ("huge.csv", "larger than 100 MB")):
        capped = ["sh", "-c", 'ulimit -d 400000 && exec "$@"', "-", sys.executable, "manage.py"]
        done = subprocess.run([*capped, "table", tmp_path / name], cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 1, done.stderr
        assert cause in done.stderr, done.stderr
        assert done.stderr.count("\n") == 1, done.stderr
