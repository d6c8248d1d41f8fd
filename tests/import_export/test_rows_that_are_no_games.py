import pytest

from tests.import_export.results import assert_is_no_news, bring, games, points
from tests.support.shared import shared
from tests.support.sheets import xlsx

SHEETS = "cases/reports/sheets"


def teams(table):
    return sorted(row["team"] for row in table["rows"])


def refusal(run, *arguments):
    with pytest.raises(SystemExit) as stopped:
        run("table", *arguments)
    return stopped.value.code


@pytest.mark.parametrize("word", ["Bye", "(bye)", "Exempt", "Freilos", "Descansa", "Frirunde"])
def test_a_bye_is_a_win_and_no_team(run, word):
    (table,) = run("table", f"Home,Away,Score\nOwls,Newts,0-1\n{word},Owls,0-2\nNewts,{word},\n")
    assert {row["team"]: row["points"] for row in table["rows"]} == {"Owls": 3, "Newts": 3}


def test_the_reported_byes_come_in_as_byes(club):
    bring(club, text := shared(f"{SHEETS}/bye.csv").read_text())
    assert games(club) == ["Ants 1-1 Owls", "Newts 1-1 Ants", "Owls 2-1 Newts"]
    assert points(club.league.seasons.get().stage) == {"Owls": 7, "Ants": 5, "Newts": 4}
    assert_is_no_news(club, text)
    late = bring(club, text.replace("Owls,Bye,2-0", "Owls,Wasps,0-1"), byes="remove")
    assert points(club.league.seasons.get().stage)["Owls"] == 4
    club.boss.post(f"imports/{late['id']}/take-back")
    assert points(club.league.seasons.get().stage) == {"Owls": 7, "Ants": 5, "Newts": 4}


@pytest.mark.parametrize(
    "row",
    [
        "0-0,postponed to May", "0-0,Not yet played", "0-0,reporté au 3 mai", "0-0,auf Mai verschoben",
        "0-0,aplazado a mayo", "0-0,utsatt til mai", "2-0,Cancelled at half time",
    ],
)  # fmt: skip
def test_a_score_beside_a_remark_that_belies_it_is_asked_about(run, row):
    text = (
        f"Home,Away,Score,Notes\nAnts,Bees,0-0,open play\nCats,Dogs,1-0,postponed twice\nOwls,Newts,{row}\n"
    )
    assert "Line 4" in (said := refusal(run, text))
    assert "--answer 'remarks=played|unplayed'" in said
    (table,) = run("table", text, "--answer", "remarks=unplayed")
    assert sum(row["played"] for row in table["rows"]) == 4


def test_a_hidden_sheet_is_asked_about(run):
    said = refusal(run, path := shared(f"{SHEETS}/hidden.xlsx"))
    key = said.partition("--answer '")[2].partition("=")[0]
    assert "is hidden" in said
    assert sum(row["played"] for row in run("table", path, "--answer", f"{key}=ignore")[0]["rows"]) == 4


def test_a_formula_with_no_saved_value_is_a_problem(run):
    assert "Row 3" in (said := refusal(run, shared(f"{SHEETS}/formula.xlsx")))
    assert "no saved value" in said
    assert "Row 2: home holds the error #REF!" in refusal(
        run, xlsx({"A": [["Home", "Away", "Score"], ["#REF!", "B", "1-0"]]}).content
    )


def test_an_answer_gives_the_encoding(run):
    (table,) = run("table", shared(f"{SHEETS}/cp1250.csv"), "--answer", "encoding=cp1250")
    assert {"Łódź Żubry", "Plzeň Čerti"} <= set(teams(table))


@pytest.mark.parametrize(
    "text",
    [
        "Pool A,,,,Pool B\nHome,Away,Score,,Home,Away,Score\nA,B,1-0,,C,D,2-0\n\n"
        "Pool C,,,,Pool D\nHome,Away,Score,,Home,Away,Score\nE,F,3-0,,G,H,4-0\n",
        "Cup 2024\nPool A,,,,Pool B\nHome,Away,Score,,Home,Away,Score\nA,B,1-0,,C,D,2-0\n"
        "Pool C,,,,Pool D\nE,F,3-0,,G,H,4-0\n",
        "Pool A,,,,,Pool B\nNo,Heim,Gast,Ergebnis,,No,Heim,Gast,Ergebnis\n1,A,B,1-0,,1,C,D,2-0\n"
        ",,Pool C,,,,,Pool D\nNo,Heim,Gast,Ergebnis,,No,Heim,Gast,Ergebnis\n1,E,F,3-0,,1,G,H,4-0\n",
        "Pool A,,,,Pool B\nRound 1,,,,Round 1\nHome,Away,Score,,Home,Away,Score\nA,B,1-0,,C,D,2-0\n"
        "Pool C,,,,Pool D\nRound 1,,,,Round 1\nE,F,3-0,,G,H,4-0\n",
    ],
)
def test_pools_two_abreast_each_keep_their_title(run, text):
    assert {table["competition"]: teams(table) for table in run("table", text)} == {
        "Pool A": ["A", "B"],
        "Pool B": ["C", "D"],
        "Pool C": ["E", "F"],
        "Pool D": ["G", "H"],
    }
