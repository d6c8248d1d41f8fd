"""The audit log, notices, occasions, awards and imports' totals are stored as facts."""

import json
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from competitions import occasions
from import_export.results.play_off_rounds import FINAL, THIRD_PLACE, round_of
from rulebook.messages import message
from tests.support.club import browser_of, score
from tests.support.exporting import download
from tests.support.importing import imported
from tests.support.pseudo_language import pseudo_language

RESULTS = "season,round,home,away,home_td,away_td\nOld,1,Owls,Pigs,2,1\nOld,Final,Pigs,Owls,0,1\n"


def without_messages(reply):
    if isinstance(reply, dict):
        return {key: without_messages(each) for key, each in reply.items() if not key.endswith("_message")}
    return [without_messages(each) for each in reply] if isinstance(reply, list) else reply


def test_a_log_line_has_its_key_and_parameters_beside_its_words(club):
    club.boss.post("members", league=club.slug, name="Kari")
    line = club.boss.all(f"{club.path}/log")[0]
    assert line["text"] == "Added Kari as a coach without a login"
    assert line["text_message"] == {"key": "coach_added", "params": {"name": "Kari"}}


def test_the_log_is_searched_as_its_reader_sees_it(club):
    club.boss.post("members", league=club.slug, name="Åse")
    assert len(club.boss.all(f"{club.path}/log", search="added åse as")) == 1
    assert club.boss.all(f"{club.path}/log", search="coach_added") == []
    with pseudo_language():
        assert len(club.boss.all(f"{club.path}/log", search="⟦Added")) == 1


def test_a_time_is_worded_in_its_league_s_zone_wherever_it_is_read(club, rivals):
    ants, bees = rivals
    club.boss.patch(club.path, time_zone="Asia/Tokyo")
    ants.coach.put(f"{club.fixture(ants, bees)}/time", at=f"{club.league.today + timedelta(days=2)}T19:00")
    assert "19:00 JST" in club.boss.all(f"{club.path}/log")[0]["text"]
    assert "19:00 JST" in bees.coach.all("notices")[0]["text"]
    assert "19:00 JST" in browser_of(bees.coach).get("/notices/").text


def test_an_archive_names_no_channel_s_host(club):
    club.boss.post("channels", league=club.slug, kind="webhook", url="https://secret.invalid/x", topics=[])
    archive = zipfile.ZipFile(BytesIO(download(club, "archive").getvalue()))
    assert b"channel_added" in archive.read("log.jsonl")
    assert b"secret.invalid" not in archive.read("log.jsonl")


@pytest.mark.parametrize(
    ("occasion", "rounds_left"),
    [
        (occasions.occasion("Spring, Cup", 3, message("round_final")), FINAL),
        (occasions.occasion("Spring, Cup", 3, message("round_third_place")), THIRD_PLACE),
        (occasions.occasion("Spring, Cup", 2, message("round_semi_finals")), 1),
        (occasions.occasion("Spring", round_name=message("round_last_16")), 3),
        (occasions.occasion("Spring", round_name="Halbfinale"), 1),
        (occasions.occasion("Spring, Final"), None),
        ("Spring, Cup, quarter-finals", 2),
    ],
)
def test_an_occasion_gives_its_round_in_any_language(occasion, rounds_left):
    with pseudo_language():
        assert round_of(occasions.round_label(occasion)) == rounds_left


def test_a_renamed_season_is_followed_by_occasions_that_are_plain_text(club, rivals):
    match = club.fixture(*rivals)
    club.league.matches.update(occasion="Season 1, round 1")
    club.boss.patch(f"seasons/{club.season_id}", name="Spring")
    assert club.boss.get(match)["occasion"] == "Spring, round 1"


def test_an_import_s_keys_and_the_names_that_it_makes_are_the_same_in_any_language(club):
    with pseudo_language():
        preview = imported(club.boss, ("old.csv", RESULTS), league=club.slug)["preview"]
    assert preview["totals"]["new_games"] == 2
    assert preview["counts"]["New games"] == 2
    assert "⟦" not in json.dumps(club.boss.all("stages") + club.boss.all("members"), ensure_ascii=False)
    assert not any(imported(club.boss, ("old.csv", RESULTS), league=club.slug)["preview"]["totals"].values())


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_sentences_from_before_messages_read_the_same_after_the_upgrade(club, rivals):
    ants, bees = rivals
    club.rules(handicaps=True)
    club.season(ants, bees, legs=2)
    club.play(ants, bees, score(1, 0))
    stage = f"stages/{club.boss.get(f'seasons/{club.season_id}')['stages'][0]}"
    club.boss.post(f"{stage}/awards", team=ants.id, points=-1, reason='{"key": "ø"} \\')
    imported(club.boss, ("old.csv", RESULTS), league=club.slug)

    def replies():
        lists = [club.boss.all(path) for path in (f"{club.path}/log", "matches", "imports")]
        return [*lists, ants.coach.all("notices"), club.boss.get(f"{stage}/awards")]

    before = without_messages(replies())
    executor = MigrationExecutor(connection)
    graph, apps = executor.loader.graph, ("leagues", "matches", "competitions", "ratings", "transfer")
    converting = [node for node in graph.nodes if node[0] in apps and node[1][5:] == "messages"]
    executor.migrate([parent.key for node in converting for parent in graph.node_map[node].parents])
    call_command("migrate", verbosity=0)
    assert replies() == before
