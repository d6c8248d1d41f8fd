"""What a file of results may get wrong unnoticed, and how the preview shows it."""

import json
from contextlib import nullcontext

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from import_export.jobs.asking import Asker
from import_export.models import Import
from import_export.results.formats.reading import read_results
from import_export.results.tables import read_tables
from leagues.models import League
from rulebook.errors import RuleError
from rulebook.schema.standings import Table
from tests.support.club import browser_of
from tests.support.importing import imported, previewed
from tests.support.sheets import text_file
from torshov.command_line import file_commands


def read(text, **answers):
    asker = Asker(answers)
    return read_results([text_file(text)], asker).games, asker.preview


def counted(text, **answers):
    asker = Asker(answers)
    tables = read_tables([text_file(text)], asker, Table(win=3, draw=1, loss=0, tie_breaks=[]))
    return [sum(row.played for row in rows) // 2 for rows in tables.values()], asker.preview.notes


@pytest.mark.parametrize(
    ("heading", "played", "not_played"),
    [
        ("Status", "Played", "Scheduled"),
        ("Match status", "", "POSTPONED"),
        ("Statut", "Terminé", "Reporté"),
        ("State", "final", "not played"),
        ("Played?", "yes", "no"),
        ("Status", "done", "cancelled"),
    ],
)
def test_a_score_counts_only_if_its_status_says_so(heading, played, not_played):
    numbers, notes = counted(f"Home,Away,Score,{heading}\nA,B,0-0,{played}\nC,D,0-0,{not_played}\n")
    assert numbers == [1]
    assert "Line 3: " in notes[0]


@pytest.mark.parametrize(
    ("row", "key"), [("0-0,Disputed", "disputed"), ("2-1,Postponed", "postponed"), ("0-0,", "blank")]
)
def test_an_unclear_status_is_asked_about(row, key):
    text = f"Home,Away,Score,Status\nA,B,1-0,Played\nC,D,{row}\n"
    with pytest.raises(RuleError, match=f"Line 3: .*--answer 'status:{key}=played"):
        counted(text)
    assert [counted(text, **{f"status:{key}": each})[0] for each in ("played", "unplayed")] == [[2], [1]]


def test_a_forfeit_is_the_loser_s():
    games, preview = read("Home,Away,Score,Status\nA,B,2-0,Forfeit\nC,D,0-0,Conceded\n")
    assert games[0].home.forfeited is False
    assert games[0].away.forfeited is True
    assert "Line 3: the status is “Conceded”" in preview.problems[0]


@pytest.mark.parametrize("again", ["", "Home,Away,Score\n"])
@pytest.mark.parametrize(("title", "numbers"), [("Season 2", [1, 2]), ("Division 2", [1, 2])])
def test_a_lone_title_below_untitled_games_is_not_passed_over(title, numbers, again):
    found, notes = counted(f"Home,Away,Score\nA,B,1-0\n{title}\n{again}A,B,2-0\nB,C,0-0\n")
    assert found == numbers
    assert f"({title})" in notes[0]
    assert not any("left out" in note for note in notes)


def test_a_game_with_no_season_among_games_that_have_one_is_asked_about():
    text = "Season,Home,Away,Score\n2024,A,B,1-0\n2024,B,C,1-0\n,A,C,2-0\n"
    with pytest.raises(RuleError, match="Line 4: its season is blank"):
        counted(text)
    assert counted(text, **{"gaps:season": "same"})[0] == [3]


def test_a_title_that_may_or_may_not_begin_a_table_is_asked_about():
    text = "Home,Away,Score\nA,B,1-0\nXmas\nA,B,2-0\nB,C,0-0\n"
    with pytest.raises(RuleError, match="--answer 'titles="):
        counted(text)
    assert counted(text, titles="nothing")[0] == [3]


@pytest.mark.parametrize(
    ("score", "is_a_date"),
    [("two-1", False), ("2-one", False), ("won 2", False), ("2-Jan", True), ("Feb-01", True)],
)
def test_only_what_looks_like_a_date_is_blamed_on_a_spreadsheet(score, is_a_date):
    (problem,) = read(f"Home,Away,Score\nA,B,1-0\nC,D,{score}\n")[1].problems
    assert ("into a date" if is_a_date else "must be like 2-1") in problem


@pytest.mark.parametrize(
    ("first", "last", "is_repeat"),
    [
        ("1,,A,B,2-1", "1,,a,B,2-1", True),
        (",2024-03-01,A,B,2-1", ",2024-03-01,B,A,1-2", True),
        ("1,2024-03-01,A,B,2-1", "1,,A,B,2-1", True),
        ("1,2024-03-01,A,B,2-1", "3,2024-03-01,A,B,2-1", False),
        (",2024-03-01,A,B,2-1", ",2024-03-08,A,B,2-1", False),
        ("1,,A,B,2-1", "1,,A,B,1-2", False),
        (",,A,B,2-1", ",,A,B,2-1", True),
        (",,A,B,2-1", ",,B,A,1-2", False),
    ],
)
def test_a_game_that_is_there_twice_is_asked_about(first, last, is_repeat):
    text = f"Round,Date,Home,Away,Score\n{first}\n2,,C,D,0-0\n{last}\n"
    with pytest.raises(RuleError, match=r"Line 4: .* repeats line 2") if is_repeat else nullcontext():
        counted(text)
    assert counted(text, repeats="keep")[0] == [3]
    assert counted(text, repeats="once")[0] == [3 - is_repeat]


def test_the_preview_begins_with_what_it_waits_for(club):
    file = (
        "old.csv",
        "Round,Home,Away,Score\n1,Gouged Eye,Owls,2-1\n1,Gouged Eye,Owls,2-1\n2,Gouged Eyes,Newts,0-0\n",
    )
    page = browser_of(club.boss).get(f"/imports/{previewed(club.boss, file, league=club.slug)['id']}/")
    assert [title for title, _fields in page.context["form"].waiting()] == ["Names that are alike", ""]
    assert page.text.index("Needs your answer") < page.text.index("<table")
    assert "old.csv: What" not in page.text
    imported(club.boss, file, league=club.slug, answers={"repeats": "once", "team:gouged-eyes": "apart"})
    assert club.league.matches.count() == 2


def test_a_file_with_problems_is_replaced_by_a_mended_one(club):
    boss, text = browser_of(club.boss), "Home,Away,Score\nA,B,1-0\nC,D,two-1\n"
    old = previewed(club.boss, ("games.csv", text), league=club.slug)["id"]
    page = boss.get(f"/imports/{old}/")
    assert "The mended file" in page.text
    assert "Go on" not in page.text
    form = page.context["form"]
    same = {name: each.answer for name, each in form.questions.items()}
    assert "Mend the file" in boss.post(f"/imports/{old}/", {**same, "mark": form.mark}, follow=True).text
    mended = SimpleUploadedFile("games.csv", text.replace("two", "2").encode())
    boss.post(page.context["upload_url"], {"files": [mended], "replaces": old})
    assert Import.objects.get().preview.is_ready


def test_a_mended_file_keeps_the_answers(club):
    text = "Us,Them,Score\nA,B,1-0\nC,D,two-1\n"
    old = previewed(
        club.boss, ("games.csv", text), league=club.slug, answers={"column:A": "home", "column:B": "away"}
    )
    assert previewed(
        club.boss, ("games.csv", text.replace("two", "2")), league=club.slug, replaces=old["id"]
    )["is_ready"]


def test_our_own_placeholder_and_column_puzzle_no_one(club):
    imported(club.boss, ("games.csv", "Home,Away,Score\nA,B,1-0\n"), league=club.slug)
    boss = browser_of(club.boss)
    assert boss.get(f"/{club.path}/rules/").context["differences"] == []
    assert "Unknown" not in boss.get(f"/{club.path}/reference/").text
    exported = boss.get(f"/{club.path}/export/results.csv").getvalue().decode("utf-8-sig")
    games, preview = read(exported)
    assert len(games) == 1
    assert preview.notes == []
    assert not any("“result”" in each.label for each in preview.questions)


@pytest.mark.slow
def test_the_command_fails_on_problems_with_json_too_and_splits_an_answer_at_the_first_sign(
    db, tmp_path, capsys
):
    (path := tmp_path / "games.csv").write_text("Home,Away,Score\nA,B,1-0\nC,D,two-1\n")
    with pytest.raises(RuleError, match="Line 3"):
        call_command("import", path, "--dry-run", "--json")
    assert len(json.loads(capsys.readouterr().out)["problems"]) == 1
    path.write_text("Home,Away,Score\nA,B,1-0\n")
    call_command("import", path, "--answer", "season=E=mc2")
    assert League.objects.get().seasons.get().name == "E=mc2"


@pytest.mark.parametrize("command", ["table", "backtest"])
def test_an_answer_that_fits_no_question_is_noted(command, tmp_path, capsys):
    (path := tmp_path / "games.csv").write_text("Date,Home,Away,X,Y\n2026-03-31,A,B,1,0\n")
    answers = ["column:D=home_td", "column:E=away_td", "colum:C=away"]
    file_commands.run([command, str(path), *(f"--answer={each}" for each in answers)])
    assert [line for line in capsys.readouterr().err.splitlines() if "no question" in line] == [
        "Note: There is no question “colum:C”, so its answer was not used."
    ]
