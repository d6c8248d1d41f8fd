"""What a roster sheet leaves unclear is asked, and never guessed."""

import io

import pytest
from openpyxl import Workbook

from tests.support.club import Club
from tests.support.team_files import bring, look, question, said, squad

pytestmark = pytest.mark.django_db
TOP = "Team,Owls\nRace,Human\n"
ROWS = [["Race", "Human"], ["Name", "Position", "SPP"], ["Tove", "Blitzer", 2]]


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return "teams.xlsx", saved.getvalue()


def test_a_hidden_sheet_waits_for_an_answer():
    club, file = Club(), workbook(Owls=ROWS, Old=ROWS)
    assert question(look(club, file), "sheet:old")["answer"] is None
    assert look(club, file, answers={"sheet:old": "leave-out"})["counts"]["New teams"] == 1
    assert look(club, file, answers={"sheet:old": "teams"})["counts"]["New teams"] == 2


def test_a_formula_with_no_saved_value_is_a_problem_of_its_row():
    preview = look(Club(), workbook(Owls=[*ROWS, ["Ulf", "Lineman", "=1+1"]]))
    assert said(preview, "row 4: SPP is a formula with no saved value")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Name,Position,Skills\nTove,Blitzer,#N/A\n", "row 4: Skills is the spreadsheet's error #N/A"),
        ("Name,Position,Skills\n#REF!,Blitzer,\n", "row 4: Name is the spreadsheet's error #REF!"),
        ("No,Position,Skills\n1,Blitzer,\n2,#NV,\n", "row 5: Position is the spreadsheet's error #NV"),
        ("Treasury,#N/A\nName,Position\nTove,Blitzer\n", "row 3: Treasury is the spreadsheet's error"),
    ],
)
def test_a_spreadsheets_error_holds_the_import_up(rows, words):
    assert words in look(Club(), ("owls.csv", TOP + rows))["problems"][0]


def test_errors_in_a_templates_empty_rows_and_in_what_is_only_compared_do_no_harm():
    club = Club()
    rows = "No,Name,Position,MA,Skills,Value\n1,Tove,Blitzer,#N/A,,#REF!\n2,,,#N/A,#VALUE!,#N/A\n"
    bring(club, ("owls.csv", TOP + rows))
    assert squad(club, "Owls")[0].team_value == 85_000


@pytest.mark.parametrize(
    ("heading", "cell", "usual"),
    [
        ("Levels", "Guard", None),
        ("Ouch", "-AV", None),
        ("Rerols", "3", None),
        ("SPP so far", "3", None),
        ("Hair", "Red", "leave-out"),
        ("Painted", "N", "leave-out"),
    ],
)
def test_an_unknown_column_waits_if_it_may_change_the_team(heading, cell, usual):
    preview = look(Club(), ("owls.csv", f"{TOP}Name,Position,{heading}\nTove,Blitzer,{cell}\n"))
    assert [each["answer"] for each in preview["questions"]] == [usual]


@pytest.mark.parametrize(("spp", "usual"), [(7, None), (3, None), (2, "unspent")])
def test_spp_that_could_have_paid_for_the_skills_wait_for_an_answer(spp, usual):
    preview = look(Club(), ("owls.csv", f"{TOP}Name,Position,Skills,SPP\nTove,Blitzer,Guard,{spp}\n"))
    assert question(preview, "spp")["answer"] == usual


def test_a_name_whose_accent_is_stored_in_two_ways_is_one_team():
    club = Club()
    bring(club, ("teams.csv", "Team,Race,Position\nCafe\u0301,Human,Lineman\nCaf\u00e9,Human,Blitzer\n"))
    assert len(squad(club, "Caf\u00e9")[1]) == 2
