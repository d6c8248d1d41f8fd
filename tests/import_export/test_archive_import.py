"""Opening the archive that is kept from the first release, whole and with faults put in."""

import io
import json
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction
from django.utils import timezone

from competitions.services import history
from import_export.archive import reading, writing
from import_export.archive.ids import GONE
from import_export.files.uploads import Upload
from import_export.jobs import run
from import_export.models import Import
from leagues.access import access_to
from leagues.locking import locked
from leagues.models import League, RulesDocument
from rulebook import loader
from rulebook.dice import SUCCESSOR, DiceRoller
from rulebook.errors import RuleError
from rulebook.match.past import PastResult, PastSide
from rulebook.team.state import PlayerState
from stats import counting
from stats.models import Game
from teams.services import history as team_history
from tests.import_export.archives import KEPT, archive_of, arrived, edited, files_in, packed, rows_in
from tests.support.api import everything_stored
from tests.support.club import person
from tests.support.importing import previewed, refusal
from torshov.verification import faults

pytestmark = pytest.mark.django_db
LINEMAN = loader.load("bb2025").races["human"].linemen[0].profile()


def first(**changes):
    return lambda rows: rows[0].update(changes)


def load(archive):
    with run.job_for(Import(kind="archive"), [Upload("league.zip", archive)], slug="moved") as job:
        run.carry_out(job, run.plan(job))


@pytest.mark.slow
def test_the_archive_of_the_first_release_opens():
    api = person()
    league = arrived(api, KEPT.read_bytes())
    assert faults(league) == []
    assert [team.name for team in league.teams.all()] == ["Ants", "Cats", "Dogs", "Eels", "Fleas", "Rotters"]
    played = league.matches.get(status="confirmed")
    assert played.home.touchdowns == 2
    assert played.away.touchdowns == 0
    assert league.members.get(naf_number=12345).name == "Åse Ant"
    me = league.members.get(user__isnull=False)
    assert me.user == api.user
    assert me.name == api.user.username
    assert me.is_commissioner is True
    assert league.members.count() == 8

    # The server rolled this casualty on the old site, for a journeyman. Asking again gives the same dice.
    live = league.matches.get(status="playing")
    [event] = live.sheet.events
    api.delete(f"matches/{live.pk}/events/{event.id}")
    api.post(f"matches/{live.pk}/events", kind="casualty", side="home", player=1, victim=9)
    again = league.matches.get(status="playing")
    assert again.sheet.events[0].rolls == event.rolls
    assert again.rolled == live.rolled

    for repeat in (KEPT.read_bytes(), archive_of(league)):
        preview = previewed(api, ("again.zip", repeat))["preview"]
        assert preview["counts"] == {}
        assert f"already, as Test League ({league.slug})" in preview["notes"][0]
    assert league.slug not in str(previewed(person(), KEPT)["preview"])


@pytest.mark.parametrize(("answers", "name"), [({}, "Test League (copy)"), ({"name": "Trial"}, "Trial")])
def test_a_copy_has_a_name_of_its_own(club, answers, name):
    assert arrived(club.boss, archive_of(club.league), copy="yes", **answers).name == name


def test_the_statistics_are_made_once(monkeypatch):
    counted, rows_of = [], counting.rows_of
    monkeypatch.setattr(counting, "rows_of", lambda match: counted.append(match.pk) or rows_of(match))
    league = arrived(person(), KEPT.read_bytes())
    assert counted == [league.matches.get(status="confirmed").pk]
    assert Game.objects.filter(league=league).count() == 2


def test_a_match_s_players_must_be_on_a_team(club):
    sides = [PastSide(0, 0, players=[PlayerState(id=id, profile=LINEMAN)]) for id in ("a" * 12, "b" * 12)]
    with locked(club.league.pk) as league:
        access = access_to(league, club.boss.user)
        teams = team_history.teams(
            access, [team_history.KnownTeam(name, access.member, "human") for name in "AB"]
        )
        stage = history.new_season(access, "Long ago")
        match = history.PastMatch(stage, *teams.values(), timezone.now(), PastResult(*sides))
        history.record(access, [match], lambda share: None)
        archive = archive_of(league)
        transaction.set_rollback(True)
    with pytest.raises(RuleError, match="has a player who is on no team"), transaction.atomic():
        load(archive)


def test_rolls_made_under_an_earlier_seed_stand():
    old = DiceRoller("old")
    made = [old.tray("a", {}).faces(f"roll {number}", "3D16") for number in range(5)]
    new = DiceRoller(f"{SUCCESSOR}new", old.rolled)
    assert new.tray("a", {}).faces("roll 0", "D16") == made[0][:1]
    assert [new.tray("a", {}).faces(f"roll {number}", "4D16")[:3] for number in range(5)] == made
    assert all(new.tray("a", {}).total(f"roll {number}", "D2") <= 2 for number in range(5))


def test_an_older_archive_takes_defaults_and_reaches_no_other_league(club, rivals):
    def older(members):
        for member in members:
            del member["naf_number"], member["naf_name"], member["wants_mail"]

    archive = edited(KEPT.read_bytes(), "members", older)
    archive = edited(archive, "manifest", lambda manifest: manifest["rows"].pop("awards"))
    archive = edited(archive, "log", first(team_id=1000, match_id=1000))
    archive = edited(archive, "notices", first(path="//elsewhere.invalid/"))
    # With the id of a player who is on this site, and packed again inside a folder.
    theirs, files = rivals[0].player(1)["id"].encode(), files_in(archive)
    del files["awards.jsonl"]
    files = {f"folder/{name}": text.replace(b'000000000001"', theirs + b'"') for name, text in files.items()}
    files["folder/matches.jsonl"] = files["folder/matches.jsonl"].replace(b"0000" + theirs, b"0" * 15 + b"1")
    files["folder/corrections.jsonl"] = files["folder/corrections.jsonl"].replace(
        b"0000" + theirs, b"0" * 15 + b"1"
    )
    before = rivals[0].books()

    league = arrived(person(), packed(files), member="2")
    assert set(league.members.values_list("naf_number", "naf_name", "wants_mail")) == {(None, "", True)}
    assert league.members.get(user__isnull=False, is_commissioner=True).name == "Åse Ant"
    assert league.log.earliest("pk").team_id > GONE
    assert league.notices.earliest("pk").path == league.get_absolute_url()
    assert rivals[0].books() == before


def test_a_text_that_no_form_would_take_is_cut_and_the_preview_says_so():
    archive = edited(KEPT.read_bytes(), "news", first(body="[" * 500_000))
    archive = edited(archive, "revisions", first(reason="x" * 501))
    api = person()
    assert "are cut: 2." in " ".join(previewed(api, ("league.zip", archive))["preview"]["notes"])
    league = arrived(api, archive)
    assert league.posts.earliest("pk").body == "[" * 19_999 + "…"
    assert len(league.revisions.earliest("pk").reason) == 500


def test_a_full_text_comes_whole_although_its_links_grew_in_the_archive(club, settings):
    settings.SITE_URL = "https://old.example"
    body = ("[Rules](/leagues/other/rules/) " + f"[Us](/leagues/{club.slug}/) " * 100).ljust(20_000, "x")
    club.boss.post("news", league=club.slug, title="Links", body=body)
    moved = arrived(club.boss, archive_of(club.league), copy="yes").posts.get().body
    assert moved.count("x") == body.count("x") + "example".count("x")
    assert moved.count("[Us]") == 100


def swollen(rows):
    next(row for row in rows if row["stored_sheet"])["stored_sheet"]["home"]["extra_journeymen"] = 10**9


def nested(rows):
    rows[0]["inputs"] = json.loads('{"a":' * 50 + "1" + "}" * 50)


@pytest.mark.parametrize(
    ("table", "edit", "cause"),
    [
        (
            "manifest",
            lambda m: m.update(version=2, rows=None),
            "in format 2, and this site reads up to format 1",
        ),
        ("manifest", lambda m: m.update(format="other"), "not a Torshov league archive"),
        (
            "manifest",
            lambda m: m["rows"].update(pitches=0),
            "a table “pitches”, which this site does not know",
        ),
        ("manifest", lambda m: m["rows"].update(log=3_000_000), "more than 3,000,000 rows"),
        ("manifest", lambda m: m["rows"].update(teams=7), "teams.jsonl does not have the 7 lines"),
        ("members", first(user=1), "a field “user” in members.jsonl"),
        ("members", first(is_commissioner=False), "no commissioner"),
        ("members", first(name="x" * 2_000_000), "line 1: it is longer than 2 MB"),
        ("league", first(time_zone="Mars/Olympus"), "time_zone: it must be a time zone"),
        ("league", first(rules_document="0" * 64), "which is not in rules.jsonl"),
        ("rules", lambda rows: rows[0]["rules"].pop("races"), "The rules are faulty at races"),
        ("matches", swollen, "No match has that many players"),
        ("teams", first(coach=999), "teams.jsonl, line 1: it refers to 999, which is not in members.jsonl"),
        ("teams", first(name="Cats"), "teams.jsonl has a row twice"),
        ("teams", first(treasury=5), "Ants: treasury is stored as 5, but the journal gives"),
        ("teams", first(race="dragon"), "Ants: race is stored as dragon"),
    ],
)
def test_a_faulty_archive_is_refused_whole(table, edit, cause):
    archive = edited(KEPT.read_bytes(), table, edit)
    with pytest.raises(RuleError) as refused, transaction.atomic():
        load(archive)
    assert cause in refused.value.message
    assert League.objects.count() == 0
    assert RulesDocument.objects.count() == 0


@pytest.mark.parametrize(
    ("table", "edit", "cause"),
    [
        ("members", first(name="x" * 61), "name: it can have 60 characters"),
        ("members", first(name="a\x00b"), "NUL"),
        ("members", first(name="\ud800"), "not valid JSON"),
        ("league", first(auto_confirm_days=0), "auto_confirm_days: it must be 1 or more"),
        ("members", first(id=2), "the number of its line"),
        ("teams", first(fans=32768), "fans: it must be 32,767 or less"),
        ("teams", first(colour="red;top"), "colour: it is not written in the right form"),
        ("teams", first(phase="lost"), "phase: it must be 'free'"),
        ("teams", lambda rows: rows[0].pop("coach"), "coach: it is missing"),
        ("log", first(at="2020-01-01T10:00:00"), "at: it needs a time zone"),
        ("entries", first(recorded={"summary": "", "effects": [{"kind": "won"}]}), "recorded.effects.0"),
        ("entries", first(inputs={"season": [1]}), "season: it must be a whole number"),
        ("entries", first(inputs={"a": 10**30}), "too large"),
        ("entries", first(inputs={"a": float("inf")}), "too large"),
        ("entries", nested, "nested more than 40 deep"),
        ("stages", first(bracket=[[[1]]]), "bracket.0.0"),
    ],
)
def test_each_row_has_its_shape(table, edit, cause):
    edit(rows := rows_in(files_in(KEPT.read_bytes()), table))
    with pytest.raises(RuleError, match=f"{table}.jsonl, line 1: .*{cause}"):
        reading.Archive(Upload("league.zip", KEPT.read_bytes())).row(table, 1, json.dumps(rows[0]).encode())


def test_a_damaged_or_swollen_file_is_refused_at_once():
    api, whole = person(), KEPT.read_bytes()
    turned = whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:]
    for damaged in (whole[:-1000], whole[:100], turned):
        assert refusal(api, ("league.zip", damaged))["code"] in ("damaged_file", "faulty_archive")
    assert refusal(api, ("league.zip", b"name,score"), kind="archive")["code"] == "not_an_archive"
    assert refusal(api, KEPT, ("more.csv", "a,b"))["code"] == "too_many"
    with zipfile.ZipFile(file := io.BytesIO(whole), "a") as grown:
        grown.writestr("more", b"")
        grown.getinfo("more").file_size = 100_000_000
    assert "unpacked, it is larger than" in refusal(api, ("league.zip", file.getvalue()))["message"]


def test_the_command_never_leaves_half_a_file(club, tmp_path, monkeypatch):
    before = everything_stored()
    call_command("export", club.slug, tmp_path, stdout=io.StringIO())
    [path] = tmp_path.iterdir()
    whole = path.read_bytes()
    assert path.name == writing.file_name(club.league)
    assert rows_in(files_in(whole), "league")[0]["name"] == "Test League"
    assert everything_stored() == before
    with pytest.raises(CommandError, match="There is no league “other”"):
        call_command("export", "other", path)
    with pytest.raises(CommandError, match=r"Cannot write .*: No such file"):
        call_command("export", club.slug, tmp_path / "nowhere" / "league.zip")

    def full(documents):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing, "_rules_lines", full)
    with pytest.raises(CommandError, match="No space left"):
        call_command("export", club.slug, path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [whole]
