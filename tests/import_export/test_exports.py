"""Tables, results and rosters as files, and the archive's download."""

import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext

from interface.reports.columns import Column
from interface.reports.tables import Table, table_page
from tests.support.api import Api
from tests.support.club import Club, browser_of, person
from tests.support.exporting import csv_rows, download, enter, game, xlsx_rows
from torshov.command_line import file_commands

VETERAN = {
    "position": "Human Blitzer",
    "name": "=1+1",
    "skills": ["+MA", {"name": "Dauntless", "random": True}, "Guard"],
    "spp": 3,
    "spp_earned": 40,
    "injuries": ["NI", "-AV"],
    "misses_next_game": True,
}


@pytest.fixture
def club(db):
    return Club(time_zone="Europe/Oslo")


def test_results_have_the_leagues_day_and_keep_a_formula_as_text(club):
    games = [game("=1+1", "Ørn", (0, 2), (3, 1), kind="conceded", conceder="home")]
    enter(club, games, races={"Ørn": None})
    expected = {
        "competition": "Spring", "round": 1, "home": "=1+1", "away": "Ørn", "home_td": 0, "away_td": 2,
        "home_cas": 3, "away_cas": 1, "date": date(2025, 3, 2), "season": "Spring",
        "home_coach": "Coach of =1+1", "away_coach": "Coach of Ørn", "home_race": "Human", "away_race": "",
        "home_tv": 1_100_000, "away_tv": 1_100_000, "result": "conceded", "conceder": "home",
        "home_result": "C", "away_result": "W",
    }  # fmt: skip
    assert xlsx_rows(download(club, "results", format="xlsx")) == [expected]
    as_text = {name: str(value) for name, value in expected.items()} | {"home": "'=1+1"}
    assert [list(row.items()) for row in csv_rows(download(club, "results"))] == [list(as_text.items())]


def test_a_table_has_the_pages_figures_and_negative_numbers_stay_numbers(club):
    stage = enter(club, [game("Ants", "Bees", (2, 1), (0, 2))])
    bees = club.league.teams.get(name="Bees").pk
    club.boss.post(f"stages/{stage.pk}/awards", team=bees, points=-2, reason="=Late")
    figures = ("Rank", "Team", "Won", "TD difference", "Casualty difference", "Points", "Note")
    assert [
        [row[name] for name in figures] for row in xlsx_rows(download(club, "tables", format="xlsx"))
    ] == [
        [1, "Ants", 1, 1, -2, 3, ""],
        [2, "Bees", 0, -1, 2, -2, "=Late: -2"],
    ]
    last = csv_rows(download(club, "tables"))[-1]
    assert last["Points"] == "-2"
    assert last["Note"] == "'=Late: -2"


def test_a_workbook_has_no_formula_error_code_or_control_character():
    names = ["=1+1", "#N/A", "bell\x07\uffff", "007"]
    columns = [Column("name", "=Name", "text"), Column("share", "Share", "percent", decimals=1)]
    table = Table(
        "odd",
        "'A/B: [a very long title for a sheet]?'",
        columns,
        [{"name": n, "share": -0.125} for n in names],
    )
    response = table_page(RequestFactory().get("/", {"xlsx": "odd"}), "", {}, [table])
    texts, shares = openpyxl.load_workbook(io.BytesIO(response.content)).active.columns
    assert [cell.value for cell in texts] == ["=Name", "=1+1", "#N/A", "bell  ", "007"]
    assert {cell.data_type for cell in texts} == {"s"}
    assert shares[1].value == -0.125
    assert shares[1].number_format == "0.0%"


def test_a_roster_has_a_row_for_each_player_and_is_json_too(club, tmp_path, capsys):
    team = club.team('Ørn "A"; /..\\', players=[VETERAN], treasury=35_000, rerolls=2, apothecary=True, fans=3)
    response = download(club, "rosters", team=team.id, format="xlsx")
    assert response["Content-Disposition"] == 'attachment; filename="test-league-orn-a-rosters.xlsx"'
    veteran, *linemen = xlsx_rows(response)
    # A Blitzer costs 85k. +MA adds 20k, a primary skill 20k, and an elite one 30k.
    value = 85_000 + 20_000 + 20_000 + 30_000
    total = value + 10 * 50_000 + 2 * 50_000 + 50_000
    assert len(linemen) == 10
    assert veteran == {
        "Team": team.name, "Race": "Human", "Coach": team.coach.user.username, "Treasury": 35_000,
        "Re-rolls": 2, "Apothecary": "yes", "Assistant coaches": 0, "Cheerleaders": 0, "Fans": 3,
        "Team value": total, "Number": 1, "Name": "=1+1", "Position": "Human Blitzer",
        "MA": 8, "ST": 3, "AG": "3+", "PA": "4+", "AV": "8+", "Starting skills": "Block, Tackle",
        "Gained skills": "+MA, Dauntless (random), Guard", "Injuries": "Niggling Injury, Head Injury (−AV)",
        "Misses next game": "yes", "SPP": 3, "SPP earned": 40, "Value": value,
        "Captain": "no", "Retired": "no", "Seasons": 0, "Choices": "",
    }  # fmt: skip
    (path := tmp_path / "team.json").write_bytes(
        download(club, "rosters", team=team.id, format="json").content
    )
    file_commands.run(["roster", str(path), "--ruleset", "bb2025", "--json"])
    assert json.loads(capsys.readouterr().out) == [
        {"name": team.name, "team_value": total, "current_value": total - value, "problems": []}
    ]


def test_an_export_covers_a_season_a_competition_a_stage_or_a_team(club):
    spring = enter(club, [game("Ants", "Bees")])
    cup = enter(club, [game("Bees", "Cats")], competition="Cup")
    enter(club, [game("Cats", "Dogs")], season="Autumn")
    dogs = club.league.teams.get(name="Dogs").pk
    for asked, homes, teams in [
        ({}, "ABC", "ABCD"),
        ({"season": spring.season_id}, "AB", "ABC"),
        ({"competition": cup.competition_id}, "B", "BC"),
        ({"stage": spring.pk}, "A", "AB"),
    ]:
        assert "".join(row["home"][0] for row in csv_rows(download(club, "results", **asked))) == homes
        for kind in ("tables", "rosters"):
            assert {row["Team"][0] for row in csv_rows(download(club, kind, **asked))} == set(teams)
    found = [len(csv_rows(download(club, kind, team=dogs))) for kind in ("tables", "results", "rosters")]
    assert found == [2, 1, 1]
    assert xlsx_rows(download(club, "results", team=dogs, stage=cup.pk, format="xlsx")) == []


def test_the_commands_read_the_results_with_a_table_for_each_stage(club, tmp_path, capsys):
    enter(club, [game("Ants", "Bees")])
    enter(club, [game("Bees", "Ants")], competition="Cup")
    enter(club, [game("Ants", "Bees", (2, 2))], season="spring, cup")
    (path := tmp_path / "results.csv").write_bytes(download(club, "results").content)
    file_commands.run(["table", str(path), "--json"])
    tables = json.loads(capsys.readouterr().out)
    assert {each["competition"]: [(r["team"], r["points"]) for r in each["rows"]] for each in tables} == {
        "Spring": [("Ants", 3), ("Bees", 0)],
        "Spring, Cup": [("Bees", 3), ("Ants", 0)],
        "spring, cup, 2": [("Ants", 1), ("Bees", 1)],
    }
    file_commands.run(["backtest", str(path), "--json"])
    assert json.loads(capsys.readouterr().out)["games"] == 3


def test_a_friendly_is_kept_out_of_its_stages_results_and_a_fixture_out_of_all(club):
    ants, bees = club.team("Ants"), club.team("Bees")
    season = club.season(ants, bees)
    friendly = club.boss.post(f"{season}/friendlies", home=ants.id, away=bees.id)["id"]
    club.report(f"matches/{friendly}", home={"mvps": []}, away={"mvps": []})
    assert [row["competition"] for row in csv_rows(download(club, "results"))] == ["Season 1, Friendlies"]


def test_what_does_not_exist_is_refused_by_name(club):
    other = enter(Club(), [game("Ants", "Bees")])
    path = f"exports/{club.slug}/results"
    for code, asked in [
        ("unknown_format", {"format": "json"}),
        ("unknown_stage", {"stage": other.pk}),
        ("unknown_season", {"season": other.season_id}),
        ("unknown_team", {"team": "9" * 30}),
        ("unknown_field", {"seasn": 1}),
    ]:
        assert club.boss.refused(code, "get", path, **asked)["field"] in asked
    assert Client().get(f"/{club.path}/export/results.pdf").status_code == 400
    assert Api().send("get", path, headers={"Accept": "text/csv"}).status_code == 200


def addresses(club, stage):
    naf = f"?competition={stage.competition_id}"
    pages = ["", "tables.csv", "results.xlsx", "rosters.json", f"naf.xml{naf}"]
    endpoints = ["tables/", "results/", "rosters/", f"naf/{naf}", f"naf-check/{naf}"]
    return [f"/{club.path}/export/{each}" for each in pages] + [
        f"/api/v1/exports/{club.slug}/{each}" for each in endpoints
    ]


def number_everyone(club):
    for member in club.league.members.all():
        club.league.members.filter(pk=member.pk).update(naf_number=member.pk)


def test_a_private_leagues_exports_are_for_its_members(club):
    paths = addresses(club, enter(club, [game("<i data-nasty>", "Bees")]))
    member, outsider, visitor = browser_of(club.join()), browser_of(person()), Client()
    assert "<i data-nasty" not in visitor.get(paths[0]).text
    number_everyone(club)
    assert {visitor.get(path).status_code for path in paths} == {200}
    club.boss.patch(club.path, is_public=False)
    for browser, status in ((member, 200), (outsider, 404), (visitor, 404)):
        assert {browser.get(path).status_code for path in paths} == {status}


def test_no_exports_queries_grow_with_teams_or_matches(club):
    def counts(teams):
        stage = enter(club, [game(f"Team {n}", f"Team {n + 1}") for n in range(teams)])
        club.team(f"Drafted {teams}")
        number_everyone(club)
        found = []
        for path in addresses(club, stage):
            with CaptureQueriesContext(connection) as queries:
                assert Client().get(path).status_code == 200
            found.append(len(queries))
        return found

    counts(1)
    assert counts(2) == counts(12)


def test_the_archive_is_for_commissioners_and_its_download_is_logged(club):
    page, endpoint, coach = f"/{club.path}/export/archive/", f"exports/{club.slug}/archive", club.join()
    coach.refused("not_a_commissioner", "get", endpoint)
    Api().refused("not_authenticated", "get", endpoint)
    assert browser_of(coach).get(page).status_code == 403
    assert Client().get(page).status_code == 302
    assert page not in browser_of(coach).get(f"/{club.path}/export/").text
    boss = browser_of(club.boss)
    assert page in boss.get(f"/{club.path}/export/").text
    for response in (boss.get(page), club.boss.send("get", endpoint)):
        assert response["Content-Type"] == "application/zip"
        assert response["Content-Disposition"].startswith('attachment; filename="test-league-')
        assert zipfile.ZipFile(io.BytesIO(response.getvalue())).testzip() is None
    assert club.league.log.filter(text__key="archive_downloaded", actor__user=club.boss.user).count() == 2
