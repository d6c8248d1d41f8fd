import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Max

from import_export.models import Import
from import_export.results import records, taking_back
from import_export.results.built_on import obstacles
from leagues.models import LogEntry
from ratings.services import runs
from tests.support.api import everything_stored
from tests.support.club import Club, browser_of, person
from tests.support.importing import imported, previewed
from tests.support.stages import Stage, start

pytestmark = pytest.mark.slow

HEADINGS = "Season,Round,Home,Home coach,Away,Away coach,Score,Bonus home\n"
OLD = (
    HEADINGS
    + "2019,1,Owls,Kari,Newts,Ola,2-1,1\n2019,2,Newts,Ola,Moles,Per,0-3,\n2020,1,Moles,Per,Owls,Kari,1-1,\n"
)


def bring(club, text=OLD, **answers):
    return f"imports/{imported(club.boss, ('games.csv', text), league=club.slug, answers=answers)['id']}"


def books():
    """Return every stored row, without the log, the ratings, and the versions of the rules and of matches."""
    stored = everything_stored()
    for name in ("LogEntry", "League", "RulesVersion", "RulesDocument", "Rating", "Recalculation"):
        del stored[name]
    # The statistics are made afresh, under new ids.
    for name in ("Game", "Appearance", "PlayerTotal"):
        stored[name] = len(stored[name])
    for row in stored["Match"]:
        del row["version"], row["rules_document_id"], row["rules_version"]
    stored["Side"] = sorted(
        ({**row, "id": None} for row in stored["Side"]), key=lambda row: (row["match_id"], row["role"])
    )
    return stored


def refusal(club, path):
    before = everything_stored()
    response = club.boss.send("post", f"{path}/take-back")
    (error,) = response.json()["errors"]
    assert response.status_code == 409
    assert error["code"] == "import_built_on"
    assert everything_stored() == before
    return error["message"]


def first_match(club):
    return f"matches/{club.league.matches.first().pk}"


def test_all_that_it_made_goes_and_the_file_can_come_in_again(club, tmp_path):
    club.boss.patch(f"members/{club.team('Owls').member}", name="Kari")
    before, path = books(), bring(club)
    runs.recalculate_now(club.league)
    assert club.league.ratings.exists()
    assert club.boss.get(path)["can_be_taken_back"]
    for _again in range(2):
        assert club.boss.post(f"{path}/take-back")["state"] == "taken_back"
    assert books() == before
    assert (
        sum(
            str(line).startswith("Took back the import of games.csv: New games 3")
            for line in LogEntry.objects.all()
        )
        == 1
    )
    assert club.league.recalculations.filter(state="pending").exists()
    runs.recalculate_now(club.league)
    assert not club.league.ratings.exists()
    call_command("export", club.slug, tmp_path / "league.zip")
    bring(club)
    assert club.league.matches.count() == 3
    assert club.league.teams.count() == 3


def test_a_running_season_gets_its_fixtures_and_its_table_back(club):
    owls, newts, moles = (club.team(name) for name in ("Owls", "Newts", "Moles"))
    season = club.boss.get(club.season(owls, newts, moles))["name"]
    club.play(owls, newts)
    club.boss.put(f"{club.fixture(moles, owls)}/time", at=f"{club.league.today}T23:59")
    before, table = books(), club.table()
    path = bring(
        club, f"Season,Home,Away,Score,Bonus home\n{season},Owls,Moles,3-1,2\n{season},Toads,Owls,1-0,\n"
    )
    assert club.table() != table
    club.boss.post(f"{path}/take-back")
    assert books() == before
    assert club.table() == table
    club.play(moles, owls)


def test_a_later_import_goes_first_and_other_leagues_are_left_alone(club):
    before, first, other = books(), bring(club, last="running"), Club(name="Other")
    bring(other)
    second = bring(club, OLD + "2020,2,Owls,Kari,Toads,Liv,4-0,\n")
    assert "Owls – Toads (2020, round 2) was added since" in refusal(club, first)
    for path in (second, first):
        club.boss.post(f"{path}/take-back")
    assert club.league.teams.count() == 0
    assert club.league.members.count() == len(before["Member"])
    assert other.league.matches.count() == 3
    assert other.faults() == []


def test_a_correction_stands_in_the_way_until_it_is_undone(club, tmp_path):
    club.boss.patch(f"members/{club.team('Owls').member}", name="Kari")
    path = bring(club, HEADINGS + "2019,1,Owls,Kari,Newts,Ola,2-1,\n", last="running")
    match = first_match(club)
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", kind="touchdown", side="away")
    revision = club.resolve(f"{match}/correction", reason="Misread")["id"]
    assert "Owls – Newts (2019, round 1) has been corrected." in refusal(club, path)
    club.resolve(f"corrections/{revision}/undo", reason="It was right")
    club.boss.post(f"{path}/take-back")
    assert browser_of(club.boss).get(f"/corrections/{revision}/").status_code == 200
    call_command("export", club.slug, tmp_path / "league.zip")
    call_command("import", tmp_path / "league.zip", "--league", "copy")


def test_a_match_that_was_reset_goes_too(club):
    path = bring(club, HEADINGS + "2019,1,Owls,Kari,Newts,Ola,2-1,\n", last="running")
    club.resolve(f"{first_match(club)}/correction", action="reset", reason="Twice")
    club.boss.post(f"{path}/take-back")
    assert not club.league.matches.exists()


def test_what_rests_on_it_is_named(club):
    path = bring(club, last="running")
    club.boss.put(f"{first_match(club)}/home/write-up", text="What a game")
    moles, season = club.league.teams.get(name="Moles"), club.league.seasons.get(name="2020")
    club.boss.post(f"stages/{season.stage.pk}/awards", team=moles.pk, points=-1, reason="Late")
    club.boss.post(f"seasons/{season.pk}/competitions", name="Cup", format="knock_out", teams=[])
    code = club.boss.post("invitations", league=club.slug, member=moles.coach_id)["code"]
    person().post(f"invitations/{code}/accept")
    players = [{"number": 1, "position": "Human Lineman"}]
    roster = json.dumps({"name": "Newts", "race": "Human", "players": players, "treasury": 0})
    imported(club.boss, ("newts.json", roster), league=club.slug)
    said = refusal(club, path)
    for cause in (
        "Owls – Newts (2019, round 1) has a write-up.",
        "Moles's award for “Late” was added since.",
        "2020, Cup was added since.",
        "in Newts's journal was added since.",
        "Per has a login now.",
    ):
        assert cause in said


def test_a_fixture_that_was_played_and_a_season_that_was_finished_are_named(club):
    owls, newts = club.team("Owls"), club.team("Newts")
    season = club.season(owls, newts)
    path = bring(club, f"Season,Home,Away,Score\n{club.boss.get(season)['name']},Owls,Newts,1-0\n")
    club.boss.post(f"{season}/finish")
    assert "has been finished since. Reopen it first." in refusal(club, path)
    path = bring(club, "Season,Home,Away,Score\nNext,Owls,Newts,\n", unplayed="schedule")
    club.boss.post(f"matches/{club.league.matches.last().pk}/open")
    assert "Owls – Newts (Next) has been opened" in refusal(club, path)


def test_a_swiss_round_that_was_drawn_from_its_results_is_named(club):
    stage = start(club, 4, "swiss", rounds=2).draw()
    rows = "".join(f"Season,{each.home.team},{each.away.team},1-0\n" for each in club.league.matches.all())
    path = bring(club, "Season,Home,Away,Score\n" + rows)
    stage.draw()
    assert "round 2) was drawn from its results." in refusal(club, path)


def test_its_teams_and_coaches_are_named_where_they_have_gone_on(club):
    stage = start(club, 2).draw()
    path = bring(club, last="running")
    owls, newts = (club.league.teams.get(name=name) for name in ("Owls", "Newts"))
    roster = [{"number": number, "position": "Human Lineman"} for number in range(1, 12)]
    teams = [{"name": name, "race": "Human", "players": roster, "treasury": 0} for name in ("Owls", "Newts")]
    imported(club.boss, ("teams.json", json.dumps(teams)), league=club.slug)
    stage.post("replace", team=stage.id_of("Ants"), by=owls.pk, kind="stand_in")
    club.boss.post("seasons", league=club.slug, name="Next", teams=[newts.pk])
    club.boss.post("teams", league=club.slug, name="Toads", race="Orc", coach=newts.coach_id)
    found = obstacles(club.league.imports.earliest("pk"), club.league)
    assert {
        "Owls's place in Season was added since.",
        "Newts's place in Next was added since.",
        "Ola's team Toads was added since.",
    } <= set(found)
    assert found[0] in refusal(club, path)


def test_a_stage_that_it_feeds_and_a_place_that_was_taken_over_are_named(club):
    stoats = club.team("Stoats")
    path = bring(club, last="running")
    stage = Stage(club, club.league.seasons.get(name="2020").stage.pk)
    stage.post("replace", team=club.league.teams.get(name="Moles").pk, by=stoats.id, kind="stand_in")
    assert "Stoats's place in 2020 has been taken over." in refusal(club, path)

    stage = start(club, 2).draw()
    path = bring(club, "Season,Home,Away,Score\nSeason,Ants,Bees,1-0\n")
    stage.then("Final", "knock_out", {"stages": [stage.id], "last": 2}).post("fill")
    assert "Final takes its teams from a table with its results." in refusal(club, path)


def test_a_season_s_end_is_named_after_it_has_been_reopened(club):
    owls = club.team("Owls")
    club.boss.patch(f"members/{owls.member}", name="Kari")
    path = bring(club, last="running")
    season = f"seasons/{club.league.seasons.get(name='2020').pk}"
    club.boss.post(f"{season}/finish", podium=[owls.id])
    club.boss.post(f"{season}/reopen")
    assert "The end of 2020 has changed its teams." in refusal(club, path)


def test_a_fault_at_the_end_takes_nothing_back(club, monkeypatch):
    bring(club)
    before = everything_stored()
    monkeypatch.setattr("stats.rebuilding.rebuild", lambda *given: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        taking_back.take_back(club.boss.user, Import.objects.get())
    assert everything_stored() == before


def test_any_commissioner_takes_back_from_the_page_what_the_command_brought(
    club, tmp_path, django_assert_max_num_queries
):
    (file := tmp_path / "games.csv").write_text(OLD)
    call_command("import", file, "--league", club.slug)
    url, boss, coach = Import.objects.get().get_absolute_url(), browser_of(club.boss), club.join()
    assert browser_of(coach).post(url, {"take_back": ""}).status_code == 404
    assert coach.send("post", f"{url.strip('/')}/take-back").status_code == 404
    assert url in boss.get(f"/{club.path}/import/").text
    with django_assert_max_num_queries(20):
        assert "Take it back" in boss.get(url).text
    assert "can be imported again" in boss.post(url, {"take_back": ""}, follow=True).text
    assert not club.league.matches.exists()


@pytest.mark.django_db(transaction=True)
def test_an_import_of_the_first_release_can_be_taken_back(club):
    owls, newts = club.team("Owls"), club.team("Newts")
    club.season(owls, newts)
    fixture, before = club.league.matches.get(), books()
    tables = records.rows_of(club.league) | {"matches": club.league.matches.all()}
    footprint = {
        "before": {name: rows.aggregate(last=Max("pk"))["last"] or 0 for name, rows in tables.items()}
    }
    path = bring(
        club, OLD + "Season 1,1,Owls,,Newts,,1-0,\n", **{"coach:kari": "apart", "coach:ola": "apart"}
    )
    footprint["after"] = {name: rows.aggregate(last=Max("pk"))["last"] or 0 for name, rows in tables.items()}
    footprint["filled"] = {fixture.pk: {"needs_winner": False, "kick_off_at": None}}
    Import.objects.update(undo=footprint | {"finished": Import.objects.get().undo["finished"]})
    MigrationExecutor(connection).migrate([("transfer", "0002_taking_back")])
    call_command("migrate", verbosity=0)
    club.boss.post(f"{path}/take-back")
    assert books() == before


def test_only_a_finished_import_of_something_is_taken_back(club):
    waiting = previewed(club.boss, ("games.csv", OLD), league=club.slug)["id"]
    done, repeat = bring(club), bring(club)
    for path in (f"imports/{waiting}", repeat):
        club.boss.refused("nothing_to_take_back", "post", f"{path}/take-back")
    club.league.members.update(is_commissioner=False)
    assert club.boss.send("post", f"{done}/take-back").status_code == 403
