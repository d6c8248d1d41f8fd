import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from teams.models import Revision
from tests.support.club import score, touchdown
from tests.support.pseudo_language import marked, pseudo_language
from tests.support.schema import reply_faults


def test_the_api_gives_the_key_and_parameters_beside_the_words(club, rivals):
    ants, bees = rivals
    club.play(ants, bees, score(2, 1))
    (entry,) = [each for each in club.boss.all("entries", team=ants["id"]) if each["kind"] == "played"]
    assert entry["summary"] == "Won 2–1 against Bees"
    assert entry["summary_message"] == {
        "key": "played_win",
        "params": {"own": 2, "theirs": 1, "team": "Bees"},
    }
    assert entry["change"]["notes_message"][0]["key"] == "spp_earned"


@pytest.mark.slow
def test_the_schema_describes_the_messages_of_a_preview(club, rivals):
    match = club.play(*rivals, score(2, 1), home={"winnings": 5000})
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", **touchdown("home", 3))
    reply = club.boss.send("post", f"{match}/correction/preview")
    conflict = reply.json()["teams"][0]["conflicts"][0]
    assert conflict["wording"]["stand"] == "Keep the noted sum"
    assert conflict["wording"]["stand_message"]["key"] == "keep_noted_winnings"
    assert reply_faults("POST", f"/api/v1/{match}/correction/preview/", reply, reply.content) == []


def test_a_preview_in_one_language_can_be_saved_in_another(club, rivals):
    correction = f"{club.play(*rivals, score(2, 1))}/correction"
    token = club.boss.post(f"{correction}/preview", action="reset")["token"]
    with pseudo_language():
        revision = club.boss.post(correction, action="reset", token=token)
    assert revision["summary"] == marked("Reset Ants – Bees")
    assert club.boss.get(f"corrections/{revision['id']}")["summary"] == "Reset Ants – Bees"


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_correction_of_the_first_release_keeps_its_sentence(club):
    sentence = '{"key": "Æ\\n", "params": {}}'
    revision = Revision.objects.create(league=club.league, by=club.league.members.first(), summary="")
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    before = executor.migrate([("teams", "0005_columns_and_constraints")])
    before.apps.get_model("teams", "Revision").objects.update(summary=sentence)
    MigrationExecutor(connection).migrate(latest)
    revision.refresh_from_db()
    assert revision.summary == sentence
