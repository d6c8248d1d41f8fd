import random
from contextlib import suppress
from datetime import date, time

import pytest

from import_export.files.uploads import from_path
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import require_clear
from import_export.results.formats.reading import read_results
from import_export.results.formats.sheet import dates
from import_export.results.names import near_names
from rulebook.errors import RuleError
from tests.support.shared import shared, shared_rows
from tests.support.sheets import text_file, xlsx

STANDINGS = "cases/real/standings"
TWO_GAMES = [("Owls", 2, 1, "Newts"), ("Moles", 0, 3, "Owls")]


def read(source, **answers):
    files = source if isinstance(source, list) else [text_file(source) if isinstance(source, str) else source]
    asker = Asker(answers)
    games = read_results(files, asker).games
    require_clear(asker.preview)
    return games


def results(games):
    return [(g.home.team, g.home.touchdowns, g.away.touchdowns, g.away.team) for g in games if g.is_played]


LAYOUTS = [
    "Team,TD,TD,Team\nOwls,2,1,Newts\nMoles,0,3,Owls",
    "ÉQUIPE DOMICILE;Équipe extérieur;Résultat\nOwls;Newts;2 - 1\nMoles;Owls;0–3",
    "Ergebnis\tHeimmannschaft\tGastmannschaft\n2:1\tOwls\tNewts\n0:3\tMoles\tOwls",
    "Visitante,Local,TD Visitante,TD Local\nNewts,Owls,1.0,2.0\nOwls,Moles,3,0",
    "Hjemmelag;Bortelag;Mål hjemme;Mål borte\nOwls;Newts;2;1\nMoles;Owls;0;3",
    "Team A,Team B,TD A,TD B,Cas A,Cas B\nOwls,Newts,2,1,4,4\nMoles,Owls,0,3,4,4",
    "Home,Away,TD (H),TD (A)\nOwls,Newts,2,1\nMoles,Owls,0,3",
    "Away,TD,Home,TD\nNewts,1,Owls,2\nOwls,3,Moles,0",
    "Coach 1,Score 1,Score 2,Coach 2\nOwls,2,1,Newts\nMoles,0,3,Owls",
    "Team,Opponent,TD+,TD-,Result\nOwls,Newts,2,1,W\nMoles,Owls,0,3,L",
    "Match,Score\nOwls vs Newts,2-1\nMoles - Owls,0-3",
    "Home,Score,,Away\nOwls,2,1,Newts\nMoles,0,3,Owls",
    "Home,Score,,,Away\nOwls,2,-,1,Newts\nMoles,0,-,3,Owls",
    "Away,,Home,\nTeam,TD,Team,TD\nNewts,1,Owls,2\nOwls,3,Moles,0",
    "Home,Away,TD,,Cas,\n,,Home,Away,Home,Away\nOwls,Newts,2,1,0,0\nMoles,Owls,0,3,0,0",
    "Game,Team,TD\n1,Owls,2\n1,Newts,1\n2,Moles,0\n2,Owls,3",
    "Home,Away,Score,,Home,Away,Score\nOwls,Newts,2-1,,Moles,Owls,0-3",
    "Team,TD,TD,Team,,Team,TD,TD,Team\nOwls,2,1,Newts,,Moles,0,3,Owls",
    "Home,Away,Score,,Team,Points,TD\nOwls,Newts,2-1,,Owls,6,5\nMoles,Owls,0-3,,Newts,0,1\n,,,,Moles,0,0",
    "Team,TD,TD,Team,,Team,Points,TD\nOwls,2,1,Newts,,Owls,6,5\nMoles,0,3,Owls,,Newts,0,1\n,,,,,Moles,0,0",
    "Home,Away,Score\nOwls,Newts,2-1\nMoles,Owls,0-3\n\nRank,Team,Points,TD\n1,Owls,6,5\n2,Newts,0,1",
    "Cup\nPoints:,3,1,0\n\nHome,Away,TD,TD\nOwls,Newts,2,1\n\nHOME,AWAY,TD,TD\nMoles,Owls,0,3\nTotal,,2,4",
    "Home,Away,TD,TD\nOwls,Newts,2,1\nToads,Bye,,\nTeam 1,Team 2,-,-\nMoles,Owls,0,3\n,,2,4\n",
    "Home,Away,Score\nOwls,Newts,2-1\nScore,Home,Away\n0-3,Moles,Owls\nUpdated on Monday\n",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_layouts_that_need_no_answer(text):
    assert results(read(text)) == TWO_GAMES


@pytest.mark.parametrize(
    ("text", "cause", "answers"),
    [
        (
            "Owls,Newts,2-1\nMoles,Owls,0-3",
            "column A",
            {"column:A": "home", "column:B": "away", "column:C": "score"},
        ),
        (
            "Home,Away,Us,Them\nOwls,Newts,2,1\nMoles,Owls,0,3",
            "home_td, away_td",
            {"column:C": "home_td", "column:D": "away_td"},
        ),
        (
            "Home,Away,Score,Score\nOwls,Newts,2-1,1-1\nMoles,Owls,0-3,0-0",
            "Line 2",
            {"column:C": "score", "column:D": "ignore"},
        ),
        ("Away,Score,Home\nNewts,1-2,Owls\nOwls,3-0,Moles", "Line 2: the away team", {"first": "away"}),
        (
            "Team,Opponent,Score\nOwls,Newts,2-1\nMoles,Owls,0-3\nOwls,Moles,3-0\nNewts,Owls,1-2",
            "once for each",
            {"twice": "yes"},
        ),
    ],
)
def test_what_is_unclear_is_asked(text, cause, answers):
    with pytest.raises(RuleError, match=cause):
        read(text)
    assert results(read(text, **answers)) == TWO_GAMES


@pytest.mark.parametrize(
    "score", [date(2026, 1, 2), "02-Jan", "Feb-00", "01/02", "2. jan.", "01.02.2026", 46024, "#N/A", 2.1]
)
def test_a_score_that_a_spreadsheet_spoiled_is_refused_with_its_row(score):
    rows = [["Home", "Away", "Score"], ["Moles", "Owls", "0-3"], ["Owls", "Newts", score]]
    with pytest.raises(RuleError, match="sheet Games: Row 3: score"):
        read(xlsx({"Games": rows}))


def test_a_stray_cell_far_away_does_no_harm():
    rows = [["Home", "TD", "TD", "Away"], *TWO_GAMES]
    assert results(read(xlsx({"Games": rows}, cells={"XFD1048576": 1}))) == TWO_GAMES


def test_a_score_that_became_a_time_has_lost_nothing():
    rows = [["Heim", "Gast", "Ergebnis"], ["Owls", "Newts", time(2, 1)], ["Moles", "Owls", time(0, 3)]]
    assert results(read(xlsx({"Spiele": rows}))) == TWO_GAMES


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-05", "2024/3/5", "20240305", "2024-03-05T19:30:00+01:00", "2024-03-05 19:30:00 UTC",
        "5.3.2024", "05.03.24", "05.03.2024 kl. 19.30", "45356", "45356.8125", "5 March 2024", "05-Mar-24",
        "Tuesday, March 5th, 2024 7:30 PM", "mar. 5 mars 2024 à 19h30", "Di, 5. März 2024",
        "5 de marzo de 2024",
        "tirsdag 5. mars 2024", "Tue Mar 5 19:30:00 2024", "2024-03-05T19:30:00.000Z",
    ],
)  # fmt: skip
def test_spellings_of_one_day(text):
    assert set(dates.readings(text).values()) == {date(2024, 3, 5)}


def test_the_order_of_day_and_month_comes_from_any_row_or_is_asked():
    text = "Date,Home,Away,Score\n01/02/2024,Owls,Newts,2-1\n"
    assert read(text + "13/02/2024,A,B,0-0")[0].day == date(2024, 2, 1)
    assert read(text + "02/13/2024,A,B,0-0")[0].day == date(2024, 1, 2)
    assert read(text, dates="mdy")[0].day == date(2024, 1, 2)
    for more in ("", "13/02/2024,A,B,0-0\n02/13/2024,A,B,0-0"):
        with pytest.raises(RuleError, match=r"Line 2: .* may be 2 January 2024 or 1 February 2024"):
            read(text + more)
    with pytest.raises(RuleError, match="Line 3: date must be a day with its year"):
        read(text + "5 March,A,B,0-0", dates="dmy")


def test_a_table_needs_no_dates_and_a_backtest_takes_their_order(run):
    text = "Date,Coach 1,Coach 2,Score,Bonus 2\n01/02/2024,Kari,Ola,2-1,5\n"
    assert [(row["team"], row["points"]) for row in run("table", text)[0]["rows"]] == [
        ("Ola", 5),
        ("Kari", 3),
    ]
    assert run("backtest", text, "--dates", "dmy", "--score-from", "2024-02-01")["games"] == 1


def test_labels_come_from_titles_sheets_files_and_the_row_above():
    text = "Group A\nHome,Away,Score\nRound 1,1 May 2024\nA,B,1-0\nGroup B\nC,D,1-0\nPlay-offs\nA,C,1-0\n"
    assert [(g.division, g.round, g.day, g.apart) for g in read(text)][:2] == [
        ("Group A", "Round 1", date(2024, 5, 1), ""),
        ("Group B", "", None, ""),
    ]
    assert [(g.division, g.apart) for g in read(text)][2] == ("", "play_off")
    assert [g.round for g in read("Round,Home,Away,Score\n1,A,B,1-0\n,C,D,1-0\n2,A,C,1-0\n")] == [
        "1",
        "1",
        "2",
    ]
    rows = [["Home", "Away", "Score"], ["A", "B", "1-0"]]
    assert [g.season for g in read(xlsx({"2019": rows, "Notes": [["Hello"]], "2020": rows}))] == [
        "2019",
        "2020",
    ]
    assert [g.round for g in read([xlsx({"S": rows}, f"round{n}.xlsx") for n in (1, 2)])] == [
        "round1",
        "round2",
    ]


def test_a_commissioners_own_workbook_gives_the_games_that_were_transcribed():
    games = read(from_path(shared(f"{STANDINGS}/spreadsheet/stress-cup-2018-pools-a-b.ods")))
    columns = [f"{side}_{each}" for side in ("home", "away") for each in ("coach", "td", "cas")]
    assert [
        [g.division, g.round, *(str(each) for s in g.sides for each in (s.team, s.touchdowns, s.casualties))]
        for g in games
    ] == [
        [row["pool"], f"Journée {row['round']}", *(row[column] for column in columns)]
        for row in shared_rows(f"{STANDINGS}/spreadsheet/games_transcribed.csv")
    ]


def test_forfeits_and_concessions_give_the_published_points(run):
    usual = {row["tournament"] for row in shared_rows(f"{STANDINGS}/cibbl/events.csv") if row["win"] == "3"}
    ours = {
        (table["competition"], row["team"]): (row["points"], row["td_difference"], row["casualty_difference"])
        for table in run("table", shared(f"{STANDINGS}/cibbl/results.csv"))
        for row in table["rows"]
    }
    # Some teams were renamed after their games, and one in the middle of this division.
    published = {
        key: (int(row["points"]), int(row["td_diff"]), int(row["cas_diff"]))
        for row in shared_rows(f"{STANDINGS}/cibbl/expected.csv")
        if row["tournament"] in usual - {"45884"} and (key := (row["tournament"], row["team"])) in ours
    }
    assert len(published) > 500
    assert {key: ours[key] for key in published} == published


def test_a_table_merges_near_names_only_when_told_to(run):
    text = "Home,Away,Score\nNight Owls,Newts,1-0\nNight Owlz,Newts,2-0\n"
    with pytest.raises(SystemExit, match="--answer 'team:night-owlz=apart"):
        run("table", text)
    assert len(run("table", text, "--answer", "team:night-owlz=apart")[0]["rows"]) == 3
    assert run("table", text, "--answer", "team:night-owlz=night-owls")[0]["rows"][0]["points"] == 6


def test_near_names():
    names = [
        "Night Owls",
        "Nigth Owls",
        "The Night Owls",
        "Élan",
        "Elan!",
        "Orcs 1",
        "Orcs 2",
        "Rats",
        "Bats",
    ]
    assert near_names(names) == {
        "Nigth Owls": ["Night Owls"],
        "The Night Owls": ["Night Owls", "Nigth Owls"],
        "Elan!": ["Élan"],
    }


def test_a_mangled_sheet_is_read_or_refused_but_never_crashes():
    dice = random.Random(1)
    cells = [cell for text in LAYOUTS for line in text.split("\n") for cell in line.split(",")]
    cells += ["Round 1", "Final", "Date", "1/2/24", "Race", "Season", "Conceded", "²", "\n", "scorings"] * 5
    for _attempt in range(300):
        rows = [line.split(",") for line in dice.choice(LAYOUTS).split("\n")]
        for row in dice.choices(rows, k=dice.randrange(5)):
            place = dice.randrange(len(row) + 1)
            row[place : place + dice.randrange(3)] = dice.choices(cells, k=dice.randrange(3))
        with suppress(RuleError):
            read("\n".join(map(",".join, rows)))


def test_a_score_with_the_away_team_first_is_turned_before_its_ending_is_read():
    [conceded] = read("Away,Score,Home,Conceded\nNewts,0-2,Owls,yes", first="away")
    assert conceded.home.conceded is False
    assert conceded.away.conceded is True
    won = read("Away,Score,Home,Away result,Home result\nNewts,0-2,Owls,L,W", first="away")
    assert results(won) == [("Owls", 2, 0, "Newts")]


def test_a_pairing_with_no_score_is_no_title():
    games = read(
        "Match,Score\nDivision Vest\nRound 1 - 3 March 2026\nOwls - Newts,2-1\nMoles - Bees,\n"
        "Ants - Cats,1-0\nDivision A - East\nDogs - Eels,\nFleas - Gnats,3-3\n"
    )
    assert [(game.home.team, game.division, game.is_played) for game in games] == [
        ("Owls", "Division Vest", True),
        ("Moles", "Division Vest", False),
        ("Ants", "Division Vest", True),
        ("Dogs", "Division A - East", False),
        ("Fleas", "Division A - East", True),
    ]
