"""TourPlay's rosters, against the values that go with them."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.importing import refusal
from tests.support.shared import shared, shared_rows
from tests.support.team_files import bring, look, said, squad
from tests.support.tourplay import sample, saved

pytestmark = pytest.mark.django_db
REAL = "cases/real/tourplay"


def test_every_roster_has_its_value_staff_and_players(club):
    rows = shared_rows(f"{REAL}/expected.csv")
    preview = bring(club, *(shared(f"{REAL}/{row['file']}") for row in rows), kind="teams")
    assert not said(preview, "in the file")
    for row in rows:
        team, players = squad(club, row["team"])
        assert team.coach.name == row["coach"]
        assert club.league.rules.races[team.race].name == row["race"]
        assert len(players) == int(row["players"])
        for figure in ("team_value", "current_value", "treasury"):
            assert getattr(team, figure) == int(row[figure])
        for staff in ("rerolls", "assistant_coaches", "cheerleaders"):
            assert team.staff.get(staff, 0) == int(row[staff])
        assert ("apothecary" in team.staff) == (row["apothecary"] == "yes")
        assert team.fans == max(1, int(row["fans"]))
    teams = {row["file"]: squad(club, row["team"])[1] for row in rows}
    for row in shared_rows(f"{REAL}/expected-players.csv"):
        player = teams[row["file"]][int(row["number"])]
        assert player.profile.name == row["position"]
        assert ";".join(gain.label for gain in player.advancements) == row["gained"].replace(" (random)", "")
        hurts = [
            f"-{each.characteristic.upper()}" if each.characteristic else "NI" for each in player.injuries
        ]
        assert ";".join(hurts) == row["injuries"]
        assert player.misses_next_game == (row["misses_next_game"] == "yes")
        assert player.spp == int(row["spp"])
        assert player.spp_earned == int(row["spp_earned"])
    assert squad(club, "Quarry Newts")[0].choices == {"league": "Badlands Brawl"}


def test_a_roster_keeps_its_careers(club):
    bring(club, shared("cases/reports/tourplay-roster/roster.json"), kind="teams")
    team, players = squad(club, "Mire Herons")
    assert team.team_value == 970_000
    assert players[1].record == {"touchdown": 2}


def test_the_value_that_the_file_states_is_checked(club):
    roster = sample("roster-league")
    assert not said(look(club, saved("a", roster | {"teamValue": 1200}), kind="teams"), "in the file")
    assert said(look(club, saved("a", roster | {"teamValue": 1230}), kind="teams"), "1,230k in the file")


def test_journeymen_and_mercenaries_stay_out_and_an_absent_flag_is_false(club):
    roster = sample("roster-league")
    roster["lineUps"][11]["name"] = "Journeyman"
    roster["lineUps"][10]["lineUpMasterId"] = 1
    del roster["lineUps"][0]["canPlayNextGame"], roster["lineUps"][3]["lineUpMaster"]
    bring(club, saved("roster", roster), kind="teams")
    _team, players = squad(club, "Ash Adders")
    assert list(players) == list(range(1, 11))
    assert players[1].misses_next_game
    assert [each.characteristic for each in players[4].injuries] == ["ag"]


def test_a_hidden_roster_says_what_to_do(club):
    hidden = saved("roster", sample("roster-league") | {"lineUps": [], "isHiddenRoster": True})
    assert "sign in" in refusal(club.boss, hidden, league=club.slug)["message"]


def test_the_command_prices_every_roster(run):
    for row in shared_rows(f"{REAL}/expected.csv"):
        (priced,) = run("roster", shared(f"{REAL}/{row['file']}"), "--ruleset", "bb2025")
        assert priced["team_value"] == int(row["team_value"])
        assert priced["current_value"] == int(row["current_value"])


def test_a_coach_drafts_from_a_roster(club):
    roster = sample("roster-league") | {"fanFactor": 1, "apothecary": False, "reRolls": 1, "cheerLeaders": 0}
    roster["lineUps"] = [roster["lineUps"][4] | {"id": number, "number": number} for number in range(1, 12)]
    upload = SimpleUploadedFile("roster.json", json.dumps(roster).encode())
    sent = {"files": upload, "league": club.slug}
    assert club.join().client.post("/api/v1/draft-files/", sent, format="multipart").status_code == 201
    assert club.league.teams.get(name="Ash Adders").treasury == 1_000_000 - 11 * 65_000 - 50_000
