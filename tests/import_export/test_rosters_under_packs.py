import json

import pytest

from rulebook.tournament import loading
from tests.support.shared import shared, shared_rows


def cases(pack_id, *names):
    rosters = json.loads(shared(f"cases/packs/{pack_id}.json").read_text(encoding="utf-8"))
    return [each for each in rosters if each["name"] in names]


@pytest.mark.parametrize("pack_id", loading.shipped_ids())
def test_only_the_illegal_rosters_have_problems(run, pack_id):
    expected = {
        row["name"]: row["legal"] == "no" for row in shared_rows(f"cases/packs/{pack_id}.expected.csv")
    }
    checked = run("roster", shared(f"cases/packs/{pack_id}.json"), "--ruleset", "bb2025", "--pack", pack_id)
    assert {each["name"]: bool(each["problems"]) for each in checked} == expected


def test_added_skills_add_no_value(run):
    (checked,) = run("roster", json.dumps(cases("matched-play", "mp-038")), "--pack", "matched-play")
    # The example's 1,130k includes a fan at 5k, and fans have no value.
    assert checked["team_value"] == 1_125_000


@pytest.mark.parametrize(
    ("skills", "problems"),
    [(["Claws"], []), (["Guard"], ["Wilhelm Chaney is a star, and takes no added skills."])],
)
def test_a_star_may_be_listed_among_the_players(run, skills, problems):
    (roster,) = cases("matched-play", "mp-038")
    roster["players"].append({"position": roster.pop("stars")[0], "skills": skills})
    (checked,) = run("roster", json.dumps(roster), "--pack", "matched-play")
    assert checked["problems"] == problems
    assert checked["purses"][1]["spent"] == 8


def test_a_squads_problem_is_each_rosters(run):
    squad = json.dumps(cases("emerald-bowl-2026", "emerald-021", "emerald-043"))
    problem = "A squad's tiers must add up to 3 or more; these make 2."
    checked = run("roster", squad, "--pack", "emerald-bowl-2026", "--squad")
    assert [each["problems"] for each in checked] == [[problem], [problem]]


def test_an_organisers_own_pack_is_a_file(run, tmp_path):
    own = tmp_path / "ours.yaml"
    own.write_text(loading.shipped_file("matched-play").read_text().replace("1150000", "1100000"))
    (checked,) = run("roster", json.dumps(cases("matched-play", "mp-038")), "--pack", str(own))
    assert checked["problems"] == ["Team gold: it spends 1,130k, which is 30k more than 1,100k."]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("[]", ["--pack", "eurobowl"], "Choose from: emerald-bowl-2026"),
        ("[]", ["--pack", "matched-play", "--ruleset", "bb2020"], "a pack for bb2025, not bb2020"),
        ("[]", ["--ruleset", "bb2025", "--squad"], "--squad needs --pack"),
        ("[]", [], "Give --ruleset or --pack"),
        ("Race,Human\nPosition,Qty\nLineman,11\n", ["--pack", "matched-play"], "not roster JSON"),
        (
            '{"race": "Orc", "players": [], "stars": ["Morg n Torg"]}',
            ["--pack", "matched-play"],
            "Morg 'n' Thorg",
        ),
    ],
)
def test_a_refusal_names_its_cause(run, capsys, content, options, cause):
    with pytest.raises(SystemExit) as refusal:
        run("roster", content, *options)
    assert cause in f"{refusal.value}{capsys.readouterr().err}"
