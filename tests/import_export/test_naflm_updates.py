"""A later dump of a league that was imported before."""

import gzip
from importlib import import_module

import pytest
from django.apps import apps

from import_export.models import Import, ImportFile
from leagues.models import League
from stats.models import Honour, PlayerTotal
from teams.models import Player, Team
from tests.support import naflm
from tests.support.club import touchdown
from tests.support.importing import imported, previewed
from tests.support.naflm import Moved, edited
from tests.support.shared import shared

pytestmark = pytest.mark.django_db
BELLES, BONES = "Blåbær Belles", "Dry Bones"


@pytest.fixture(params=["with origins", "by the first release"])
def club(request):
    club = Moved(("league.sql", naflm.dump()), answers={"edition": "crp"})
    if request.param == "by the first release":
        Import.objects.update(origins=None)
    return club


def update(club, made, **answers):
    done = imported(club.boss, ("later.sql", naflm.dump(made)), answers=answers)
    assert League.objects.count() == 1
    assert club.faults() == []
    return done["preview"]


def preview_of(club, made):
    return previewed(club.boss, ("later.sql", naflm.dump(made)))["preview"]


def rows_of(preview, title):
    return next(table["rows"] for table in preview["tables"] if table["title"] == title)


def a_week_later():
    """The fixture is played, Tibia scores in it, and a team with a new coach has joined."""
    made = naflm.tables(
        coaches=[(3, "Nils", "")],
        teams=[(3, "Newcomers", 3, 0, 1, 0, 0, 0)],
        players=[(5, 1, "Rib", 2, 3, 2, None, 0, 0)],
        tours=[(2, 1, "Summer", "2014-03-20 12:00:00", 1, 0)],
        matches=[(3, 1, 2, 3, 1, None, None, None, 0, 0, None)],
        match_data=[(2, 2, 4, 0, 1, 0, 0, 1), (2, 2, 5, 1, 0, 0, 0, 1)],
    )
    edited(made, "matches", 1, date_played="2014-03-15 19:00:00", team1_score=1, team2_score=0)
    edited(made, "mv_teams", 0, pts=4, lost=1)
    edited(made, "mv_teams", 1, pts=4, won=1)
    made["texts"] = ("type f_id date txt2 txt", [(1, 3, "2014-03-16 10:00:00", "Hello", "We are new")])
    return made


def test_the_same_dump_changes_nothing(club):
    assert preview_of(club, naflm.tables())["counts"] == {}


def test_what_is_new_is_listed_and_added_once(club):
    preview = update(club, a_week_later())
    assert preview["counts"] == {
        "New games": 1, "New fixtures": 1, "New teams": 1, "Changed teams": 1, "New coaches": 1,
        "New seasons": 1, "News": 1,
    }  # fmt: skip
    assert rows_of(preview, "New games") == [[f"{BONES} – {BELLES}", "Spring", "15 Mar 2014", "1–0"]]
    assert club.points() == {BELLES: 4, BONES: 4}
    assert club.league.matches.count() == 3
    assert club.league.posts.get().author.name == "Nils"
    # An MVP and a touchdown.
    assert club.teams[BONES].player(2)["spp"] == 8
    assert PlayerTotal.objects.get(player__name="Tibia", season=None).spp == 8
    assert Player.objects.count() == 5
    assert preview_of(club, a_week_later())["counts"] == {}


def test_a_changed_game_keeps_its_match(club):
    made, match = naflm.tables(), club.league.matches.first()
    edited(made, "matches", 0, team2_score=1, date_played="2014-03-07 19:00:00")
    assert rows_of(update(club, made), "Changed games")[0][-2:] == ["2–1", "2–0"]
    assert club.league.matches.get(status="confirmed") == match
    assert club.table()[BELLES]["td_difference"] == 1


@pytest.mark.parametrize(("answer", "left"), [("remove", 0), ("keep", 1)])
def test_a_vanished_result_waits_for_an_answer(club, answer, left):
    made = naflm.tables()
    del made["matches"][1][0]
    edited(made, "teams", 0, treasury=0)
    made["texts"] = ("type f_id txt", [(1, 1, "A game was deleted")])
    assert [each["key"] for each in preview_of(club, made)["questions"] if not each["answer"]] == ["vanished"]
    update(club, made, vanished=answer)
    assert club.league.matches.filter(status="confirmed").count() == left
    assert club.teams[BELLES].books()["treasury"] == 30_000 * left


def test_what_happened_here_stands(club):
    fixture = club.league.matches.last()
    club.report(f"matches/{fixture.pk}", conditions={}, home={"mvps": []}, away={"mvps": []})
    preview = update(club, a_week_later())
    assert any("moved on in Torshov" in note and BONES in note for note in preview["notes"])
    assert rows_of(preview, "Games that stay as they were played or corrected here")[0][-2:] == ["1–0", "0–0"]
    assert not Player.objects.filter(name="Rib").exists()
    assert club.league.matches.count() == 3


def test_a_team_that_has_moved_on_still_gets_its_games(club):
    Player.objects.filter(name="Tibia").update(name="Shin")
    update(club, a_week_later())
    assert club.points() == {BELLES: 4, BONES: 4}
    assert club.teams[BONES].player(2)["spp"] == 5
    assert preview_of(club, a_week_later())["counts"] == {}


def test_names_follow_the_side_that_changed_them():
    club, made = Moved(("league.sql", naflm.dump()), answers={"edition": "crp"}), naflm.tables()
    Team.objects.filter(name=BONES).update(name="Wet Bones")
    edited(made, "leagues", 0, name="Fjord League")
    edited(made, "teams", 0, name="Belles")
    edited(made, "teams", 1, treasury=5000)
    edited(made, "tours", 0, name="Spring 2014")
    update(club, made)
    assert [team.name for team in club.league.teams.all()] == ["Belles", "Wet Bones"]
    assert club.league.seasons.get().name == "Spring 2014"


def test_with_no_origins_a_renamed_team_is_asked_about():
    club, made = Moved(("league.sql", naflm.dump()), answers={"edition": "crp"}), a_week_later()
    Import.objects.update(origins=None)
    edited(made, "teams", 0, name="Belles")
    assert [each["key"] for each in preview_of(club, made)["questions"]] == ["team.1", "team.3"]
    update(club, made, **{"team.1": str(club.teams[BELLES]["id"]), "team.3": "new"})
    assert club.points() == {BELLES: 4, BONES: 4}


def test_a_tournament_that_has_ended_is_finished(club):
    made = naflm.tables()
    edited(made, "tours", 0, locked=1)
    assert rows_of(update(club, made), "Seasons")[0][-2:] == ["Finished", BELLES]
    assert Honour.objects.get(place=1).team.name == BELLES
    assert preview_of(club, made)["counts"] == {}


def test_earlier_answers_are_remembered():
    made = naflm.tables(game_data_skills=[(201, "Blokk", "G")], players_skills=[(4, 201, "N")])
    edited(made, "teams", 0, name="Łódź")
    edited(made, "coaches", 0, name="B")
    edited(made, "players", 0, name="A")
    file = ("league.sql", naflm.dump(made).encode("cp1250"))
    club = Moved(file, answers={"edition": "crp", "skill.blokk": "Block", "encoding": "cp1250"})
    assert previewed(club.boss, file)["preview"]["counts"] == {}


def test_a_race_that_was_carried_over_is_known_and_a_new_one_is_added(club):
    made = naflm.tables(
        races=[(77, "Moles", 60000)],
        game_data_players=[(7, 77, "Digger", 45000, 16, 4, 3, 3, 8, "23", "G", "A")],
        teams=[(3, "Velvets", 1, 77, 1, 0, 1, 0)],
        players=[(5, 1, "Velvet", 3, 1, 7, None, 0, 0)],
    )
    update(club, made)
    assert club.league.rules.race("Moles").reroll_cost == 60000
    assert preview_of(club, made)["counts"] == {}


def test_only_a_commissioner_updates(club):
    made = previewed(club.join(), ("later.sql", naflm.dump(a_week_later())))
    assert not made["is_ready"]
    assert "Only its commissioners" in made["preview"]["problems"][0]


def test_a_commissioner_who_can_start_no_more_leagues_still_updates(club, monkeypatch):
    monkeypatch.setattr("accounts.quotas.MAX_LEAGUES", 1)
    assert update(club, a_week_later())["counts"]["New games"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("has_origins", [True, False])
def test_the_real_dump_is_recognised_whole_after_play_has_gone_on(has_origins):
    club = Moved(shared("cases/naflm/league.sql"))
    if not has_origins:
        Import.objects.update(origins=None)
    club.play(club.teams["Sunstone Skitterers"], club.teams["Deepdelve Anvils"], [touchdown("home", 1)])
    assert previewed(club.boss, shared("cases/naflm/league.sql"))["preview"]["counts"] == {}


def test_an_upgrade_drops_the_dumps_that_wait():
    dump = naflm.dump()
    spellings = [dump.encode(), dump.encode("utf-16"), gzip.compress(dump.encode()), b"Home,Away"]
    for kind, content in [("naflm", b"?"), *(("results", each) for each in spellings)]:
        ImportFile.objects.create(owner=Import.objects.create(kind=kind), name="file", content=content)
    import_module("import_export.migrations.0006_no_whole_dumps").drop_waiting_dumps(apps, None)
    assert bytes(ImportFile.objects.get().content) == b"Home,Away"
    assert Import.objects.count() == 1
