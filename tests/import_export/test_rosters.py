import json

import pytest

from tests.support.shared import shared, shared_rows
from torshov.cli import main

BB2025 = ("--ruleset", "bb2025")


def humans(first=None, size=11, **rest):
    players = [{"position": "Human Lineman", **(first or {})}] + [{"position": "Human Lineman"}] * (size - 1)
    return json.dumps({"name": "Ants", "race": "Human", "players": players, **rest})


def test_all_48_tournament_rosters_have_their_published_value(run):
    expected = [
        (row["name"], int(row["team_value"]), []) for row in shared_rows("cases/rosters-bb2025.expected.csv")
    ]
    priced = run("roster", shared("cases/rosters-bb2025.json"), *BB2025)
    assert len(expected) == 48
    assert [(each["name"], each["team_value"], each["problems"]) for each in priced] == expected


@pytest.mark.parametrize(
    ("skills", "added"),
    [
        (["Tackle*"], 20),
        (["block"], 30),
        (["Side Step"], 40),
        (["Dodge"], 50),
        ([{"name": "Fend", "random": True}], 20),
        (["+ST", "+AV"], 70),
        (["Hatred (Orc)"], 0),
    ],
)
def test_gained_skills_are_priced(run, skills, added):
    (priced,) = run("roster", humans({"skills": skills}), *BB2025)
    assert priced["team_value"] == 550_000 + added * 1000
    assert priced["problems"] == []


@pytest.mark.parametrize(
    ("roster", "value", "problem"),
    [
        (humans(size=17), 850_000, "16 players at most"),
        (humans(size=10), 500_000, "at least 11"),
        (humans(size=13, rerolls=8), 1_050_000, "50k over the budget"),
        (humans({"skills": ["Frenzy", "Grab"]}), 610_000, "together with Frenzy"),
        (humans({"skills": [{"name": "Catch", "random": True}]}), 590_000, "no random secondary"),
        (humans({"position": "Griff Oberwald"}, size=12), 850_000, "is a star"),
        (humans(reroll=2), 550_000, "“reroll” is unknown"),
    ],
)
def test_a_roster_that_breaks_a_limit_is_still_priced(run, roster, value, problem):
    (priced,) = run("roster", roster, *BB2025)
    assert priced["team_value"] == value
    assert problem in " ".join(priced["problems"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("{", "not JSON"),
        ("[3]", "Roster 1 must be an object"),
        (b"\x00\x01\x02", "not a spreadsheet"),
        ('{"race": "Humman", "players": []}', "Did you mean Human?"),
        (humans({"skills": ["Blok"]}), "Did you mean Block?"),
        (humans(rerolls=-1), "Rerolls: it must be 0 or more"),
        ('{"race": "Human"}', "needs a list of players"),
    ],
)
def test_bad_input_gets_one_line(run, content, cause):
    with pytest.raises(SystemExit) as stopped:
        run("roster", content, *BB2025)
    assert cause in stopped.value.code
    assert "\n" not in stopped.value.code


def test_an_unknown_name_stops_only_its_own_roster(run, tmp_path, capsys):
    with pytest.raises(SystemExit, match=r"1 of 2 rosters could not be priced. Number 1 \(Ants\): .*Blok"):
        run("roster", f"[{humans({'skills': ['Blok']})}, {humans()}]", *BB2025)
    faulty, sound = json.loads(capsys.readouterr().out)
    assert faulty["name"] == "Ants"
    assert faulty["team_value"] is None
    assert sound["team_value"] == 550_000
    assert "Did you mean Block?" in faulty["problems"][0]
    with pytest.raises(SystemExit, match="could not be priced"):
        main(["roster", str(tmp_path / "input"), *BB2025])
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines()] == ["Value", "?", "550k"]


def test_without_json_it_prints_a_table_for_people(tmp_path, capsys):
    (tmp_path / "team.json").write_text(humans())
    main(["roster", str(tmp_path / "team.json"), *BB2025])
    assert capsys.readouterr().out.split() == ["Team", "Value", "Problems", "Ants", "550k", "none"]


@pytest.mark.parametrize("edition", ["bb2025", "bb2020", "bb2016", "crp"])
def test_a_team_of_every_race_is_priced_from_the_published_facts(run, edition):
    """Each team has one of each position that has no shared limit, linemen up to eleven, and a re-roll."""
    rosters, expected = [], []
    for race in shared_rows(f"facts/{edition}/teams.csv"):
        own = [row for row in shared_rows(f"facts/{edition}/positions.csv") if row["team"] == race["team"]]
        rows = [row for row in own if not row["limit_group"]]
        rows += [next(row for row in own if row["is_lineman"] == "yes")] * (11 - len(rows))
        are_free = edition == "bb2020" and "Low Cost Linemen" in race["special_rules"]
        paid = [row for row in rows if "Disposable" not in row["skills"]]
        fees = sum(int(row["cost"]) for row in paid if not (are_free and row["is_lineman"] == "yes"))
        expected.append(fees + int(race["reroll_cost"]))
        players = [{"position": row["position"]} for row in rows]
        rosters.append({"name": race["team"], "race": race["team"], "rerolls": 1, "players": players})
    priced = run("roster", json.dumps(rosters), "--ruleset", edition)
    assert [each["team_value"] for each in priced] == expected


def test_every_blitz_bowl_team_is_priced(run):
    prices = {"Hume": 5000, "Bangaa": 5000, "Viera": 7000, "Mandragora": 4000}
    rosters = [
        {
            "name": race,
            "race": race,
            "players": [{"position": "Sprout" if race == "Mandragora" else "Lineman"}] * 11,
        }
        for race in prices
    ]
    priced = run("roster", json.dumps(rosters), "--ruleset", "blitz-bowl")
    assert [(each["team_value"], each["problems"]) for each in priced] == [
        (11 * fee, []) for fee in prices.values()
    ]


def test_a_sheet_is_priced_once_its_questions_are_answered(run):
    sheet = "Race,Humains\nRe-rolls,2\nName,Position,Skills,Qty\nTove,Blitzer,Gaurd,1\n,Lineman,,10\n"
    with pytest.raises(SystemExit, match=r"--answer 'skill:gaurd=Guard\|"):
        run("roster", sheet, *BB2025)
    (priced,) = run("roster", sheet, *BB2025, "--answer", "skill:gaurd=Guard")
    assert priced["team_value"] == 85_000 + 30_000 + 500_000 + 100_000
    assert priced["problems"] == []


def test_roster_json_takes_answers_and_other_languages(run):
    roster = humans({"skills": ["Blok", "Lutte"]}, race="Humains")
    (priced,) = run("roster", roster, *BB2025, "--answer", "skill:blok=Block")
    assert priced["team_value"] == 550_000 + 30_000 + 20_000


def test_a_new_team_in_a_sheet_is_held_to_the_budget(run):
    (priced,) = run("roster", "Race,Human\nRe-rolls,8\nPosition,Qty\nLineman,13\n", *BB2025)
    assert "50k over the budget" in priced["problems"][0]


def test_a_fumbbl_team_is_priced_with_its_roster_file(run):
    rows = shared_rows("cases/real/rosters/fumbbl-xml/expected.csv")
    row = next(row for row in rows if (row["edition"], row["check"]) == ("BB2020", "ok"))
    team = shared(f"cases/real/rosters/fumbbl-xml/{row['file']}")
    (priced,) = run("roster", team, str(team).replace(".team.", ".roster."), "--ruleset", "bb2020")
    assert priced["team_value"] == int(row["team_value"])
