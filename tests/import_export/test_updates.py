"""A league keeps its sheet, and uploads it again."""

import pytest

from competitions.models import Award
from import_export.models import ImportedGame
from tests.import_export.results import assert_is_no_news, bring, changes, games, look, points, shown, waiting
from tests.support.shared import shared

SHEET = """Season,Round,Date,Home,Away,Score,Cas
2024,1,2024-03-01,Ants,Bees,2-1,0-3
2024,1,2024-03-01,Cats,Dogs,1-1,1-1
2024,2,2024-03-08,Ants,Cats,0-3,2-0
2024,2,2024-03-08,Bees,Dogs,1-0,0-0
2024,3,2024-03-15,Dogs,Ants,2-2,4-1
"""
PLAYED = ["Ants 0-3 Cats", "Ants 2-1 Bees", "Bees 1-0 Dogs", "Cats 1-1 Dogs", "Dogs 2-2 Ants"]


def without(text, *columns):
    rows = [line.split(",") for line in text.splitlines()]
    return "".join(
        ",".join(c for c, h in zip(row, rows[0], strict=True) if h not in columns) + "\n" for row in rows
    )


def state(club):
    sides = "sides__team__name", "sides__touchdowns", "sides__casualties", "sides__coach__name"
    matches = club.league.matches.values_list("pk", "occasion", "played_at", *sides)
    tables = {
        stage.title: points(stage) for season in club.league.seasons.all() for stage in season.stages.all()
    }
    return sorted(matches), tables, sorted(club.league.teams.values_list("name", flat=True))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("left_out", "old", "new", "expected"),
    [
        ((), "2-1,0-3", "2-2,0-3", {"Changed games": 1}),
        ((), "2-1,0-3", "2-1,1-3", {"Changed games": 1}),
        (("Round",), "2024-03-15", "2024-03-16", {"Changed games": 1}),
        (("Date",), "2024,3,", "2024,4,", {"Changed games": 1}),
        (("Round", "Date"), "2-1,0-3", "0-1,0-3", {"Changed games": 1}),
        ((), "Dogs,Ants,2-2", "Dogs,Bees,2-2", {"Changed games": 1}),
        ((), "Ants", "Wasps", {"New names": 1}),
        (("Round", "Date"), "Ants", "Wasps", {"New names": 1}),
        ((), "\n2024,", "\nSpring,", {"New names": 1}),
        (("Round", "Date"), "\n2024,", "\nSpring,", {"New names": 1}),
        ((), "4-1\n", "4-1\n2024,3,2024-03-15,Bees,Cats,0-0,\n", {"New games": 1}),
    ],
)
def test_a_mended_sheet_changes_what_was_mended_and_can_be_taken_back(club, left_out, old, new, expected):
    bring(club, without(SHEET, *left_out))
    before, mended = state(club), without(SHEET.replace(old, new), *left_out)
    done = bring(club, mended)
    assert changes(done) == expected
    rows = [line.split(",") for line in SHEET.replace(old, new).splitlines()[1:]]
    assert games(club) == sorted(f"{row[3]} {row[5]} {row[4]}" for row in rows)
    assert club.league.seasons.get().name == rows[0][0]
    assert club.faults() == []
    assert_is_no_news(club, mended)
    club.boss.post(f"imports/{done['id']}/take-back")
    assert state(club) == before
    assert_is_no_news(club, without(SHEET, *left_out))


def test_a_mended_name_leaves_no_team_behind(club):
    first = bring(club, SHEET.replace("Dogs,Ants", "Dogs,Emmets"))
    done = bring(club, SHEET)
    assert games(club) == PLAYED
    assert club.league.teams.count() == 4
    assert club.league.members.count() == 5
    for each in (done, first):
        club.boss.post(f"imports/{each['id']}/take-back")
    assert not club.league.teams.exists()


@pytest.mark.parametrize("last_row", ["", "2024,3,2024-03-15,Dogs,Ants,,\n"])
def test_a_game_that_has_gone_from_the_sheet_is_asked_about(club, last_row):
    bring(club, SHEET)
    before, shorter = state(club), SHEET[: SHEET.index("2024,3")] + last_row
    assert waiting(look(club, shorter)) == ["vanished"]
    done = bring(club, shorter, vanished="remove")
    assert shown(done, "Removed games") == [["2024", "round 3", "2024-03-15", "Dogs 2–2 Ants"]]
    assert games(club) == PLAYED[:-1]
    club.boss.post(f"imports/{done['id']}/take-back")
    assert state(club) == before
    bring(club, shorter, vanished="keep")
    assert_is_no_news(club, shorter)
    assert games(club) == PLAYED


def test_a_file_of_only_new_rows_removes_nothing(club):
    bring(club, SHEET)
    assert changes(bring(club, SHEET.splitlines()[0] + "\n2024,4,2024-03-22,Ants,Bees,0-0,\n")) == {
        "New games": 1
    }


def test_a_lone_row_that_may_be_mended_or_new_is_asked_about(club):
    bring(club, "Home,Away,Score\nAnts,Bees,1-0\n")
    assert waiting(look(club, "Home,Away,Score\nAnts,Bees,2-0\n")) == ["differing"]
    bring(club, "Home,Away,Score\nAnts,Bees,2-0\n", differing="update")
    assert games(club) == ["Ants 2-0 Bees"]


def test_what_was_renamed_or_corrected_here_stays(club):
    bring(club, SHEET, last="running")
    club.boss.patch(f"teams/{club.league.teams.get(name='Ants').pk}", name="Army Ants")
    club.boss.patch(f"seasons/{club.league.seasons.get().pk}", name="The first")
    match = f"matches/{club.league.matches.earliest('pk').pk}"
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", kind="touchdown", side="away")
    club.resolve(f"{match}/correction")
    assert_is_no_news(club, SHEET)
    assert waiting(look(club, SHEET.replace("2-1,0-3", "5-1,0-3"))) == ["differing"]


def test_mended_points_replace_the_old_ones(club):
    text = "Round,Home,Away,Score,Bonus home\n1,Ants,Bees,1-0,{}\n"
    bring(club, text.format(5))
    bring(club, text.format(2))
    assert sum(Award.objects.values_list("points", flat=True)) == 2


def test_games_that_no_record_tells_of_are_known_again_and_mended(club):
    bring(club, SHEET)
    ImportedGame.objects.all().delete()
    assert_is_no_news(club, SHEET)
    assert changes(bring(club, SHEET.replace("0-3,2-0", "0-3,2-2"))) == {"Changed games": 1}


def test_the_untidy_sheet_asks_once(club):
    text = shared("cases/reports/sheets/untidy.csv").read_bytes()
    answers = {
        "team:tromso-trolls": "tromsø-trolls",
        "team:bergen-bashrs": "bergen-bashers",
        "repeats": "once",
    }
    assert set(waiting(look(club, text))) == set(answers)
    bring(club, text, **answers)
    assert list(points(club.league.seasons.get().stage).values()) == [7, 5, 5, 4]
    assert_is_no_news(club, text)


def test_a_later_repeat_is_asked_about_in_its_turn(club):
    lines = SHEET.splitlines(keepends=True)
    bring(club, SHEET + lines[1], repeats="once")
    assert waiting(look(club, SHEET + lines[1] + lines[2])) == ["repeats"]
