"""Sheets as leagues keep them. The tables and champions are worked out from the scores."""

from itertools import zip_longest

import pytest

from import_export.jobs.asking import Asker
from import_export.results.formats.reading import read_results
from tests.import_export.results import assert_is_no_news, bring, games, honours, look, points, waiting
from tests.support.sheets import text_file

HEADINGS = "Round,Home,Away,Score\n"
NORTH = HEADINGS + "1,Ants,Bees,2-1\n2,Ants,Cats,1-0\n3,Bees,Cats,1-0\n"
SOUTH = HEADINGS + "1,Elks,Foxes,2-1\n2,Elks,Gnus,1-0\n3,Foxes,Gnus,1-0\n"
FINAL = "Final,Ants,Bees,0-1\n"


def read(*files, **answers):
    asker = Asker(answers)
    found = read_results([text_file(text, name) for name, text in files], asker)
    return found.games, [each.key for each in asker.preview.questions if each.answer is None]


def tables(text, **answers):
    """Gives the home teams of each table's games."""
    found, asked = read(("games.csv", text), **answers)
    assert asked == []
    homes = {}
    for game in found:
        homes.setdefault(game.table_names[2], []).append(game.home.team)
    return {name: " ".join(teams) for name, teams in homes.items()}


def abreast(left, right):
    pairs = zip_longest(left.splitlines(), right.splitlines(), fillvalue="")
    return "".join(f"{one}{',' * (4 - one.count(','))}{other}\n" for one, other in pairs)


@pytest.mark.parametrize(
    "label",
    ["PO1", "Championship Game", "3rd/4th", "3º y 4º puesto", "Bronsekamp", "5th place", "Final 2024"],
)
def test_such_a_round_earns_no_league_points(label):
    assert tables(f"{NORTH}{label},Cats,Ants,1-0\n") == {"": "Ants Ants Bees", "Play-offs": "Cats"}


def test_a_named_round_among_numbered_ones_is_asked_about():
    text = NORTH + "Oslo Bowl,Cats,Ants,1-0\n"
    assert read(("games.csv", text))[1] == ["round:oslo-bowl"]
    assert tables(text, **{"round:oslo-bowl": "league"}) == {"": "Ants Ants Bees Cats"}
    assert tables(text, **{"round:oslo-bowl": "ignore"}) == {"": "Ants Ants Bees"}
    assert tables(text, **{"round:oslo-bowl": "final"}) == {"": "Ants Ants Bees", "Play-offs": "Cats"}


def test_a_remark_may_name_the_final():
    text = "Home,Away,Score,Notes\nAnts,Bees,1-0,\nBees,Ants,1-0,{}\nAnts,Bees,0-2,Final\n"
    assert tables(text.format("")) == {"": "Ants Bees", "Play-offs": "Ants"}
    assert tables(text.format("Final")) == {"": "Ants Bees Ants"}


def test_each_division_may_have_its_final_below_it():
    text = f"North\n{NORTH}Final\n,Bees,Ants,1-0\nSouth\n{SOUTH}Final\n,Gnus,Elks,1-0\n"
    assert tables(text) == {
        "North": "Ants Ants Bees",
        "North, Play-offs": "Bees",
        "South": "Elks Elks Foxes",
        "South, Play-offs": "Gnus",
    }


def test_the_play_offs_may_name_the_divisions_again():
    ties = "Play-offs\nPool A\n,Bees,Ants,1-0\nPool B\n,Gnus,Elks,1-0\n"
    found = tables(f"Pool A\n{NORTH}Pool B\n{SOUTH}{ties}")
    assert found["Pool A, Play-offs"] == "Bees"
    assert found["Pool B, Play-offs"] == "Gnus"


def test_the_league_may_stand_below_its_final():
    text = f"Final\n{HEADINGS},Cats,Ants,1-0\nRegular season\n{NORTH}"
    assert tables(text) == {"Play-offs": "Cats", "": "Ants Ants Bees"}


def test_divisions_stay_apart_in_a_sheet_of_several_seasons():
    text = f"Season 1\nNorth\n{NORTH}South\n{SOUTH}Season 2\nNorth\n{SOUTH}South\n{NORTH}"
    assert tables(text) == {
        "North": "Ants Ants Bees Elks Elks Foxes",
        "South": "Elks Elks Foxes Ants Ants Bees",
    }


def test_play_offs_in_a_file_of_their_own_join_the_season_that_they_name():
    found, _asked = read(("2022.csv", NORTH), ("2023.csv", NORTH), ("2022 playoffs.csv", HEADINGS + FINAL))
    assert found[-1].table_names == ("2022", "", "Play-offs")


@pytest.mark.parametrize("lower", ["\n", "\n\n"])
def test_pools_abreast_need_not_start_on_one_row(lower):
    text = abreast(f"Pool A\n{NORTH}", f"{lower}Pool B\n{SOUTH}")
    assert tables(text) == {"Pool A": "Ants Ants Bees", "Pool B": "Elks Elks Foxes"}


def test_pools_abreast_may_share_a_column_of_rounds():
    text = ",Pool A,,,Pool B\nRound,Home,Away,Score,Home,Away,Score\n7,Ants,Bees,1-0,Elks,Gnus,0-1\n"
    found, _asked = read(("games.csv", text))
    assert [(game.division, game.round) for game in found] == [("Pool A", "7"), ("Pool B", "7")]


@pytest.mark.parametrize(
    "text",
    [
        NORTH + "Postponed\n4,Bees,Ants,0-0\n",
        "Date,Home,Away,Score\npostponed,Ants,Bees,0-0\n",
        "Heim,Gast,Ergebnis,Bemerkung\nAnts,Bees,0:0,verlegt auf Mai\n",
    ],
)
def test_a_blank_score_that_is_said_to_be_put_off_is_asked_about(text):
    assert read(("games.csv", text))[1] == ["remarks"]


def test_a_name_with_a_seed_or_without_its_town_is_asked_about(club):
    assert waiting(look(club, NORTH + "Final,(1) Ants,Bees,1-0\n")) == ["team:1-ants"]
    assert waiting(look(club, NORTH.replace("Ants", "Oslo Ants") + "4,Ants,Bees,0-0\n")) == ["team:ants"]


@pytest.mark.slow
def test_play_offs_that_have_gone_from_the_sheet_are_asked_about(club):
    bring(club, NORTH + FINAL)
    done = bring(club, NORTH, vanished="remove")
    assert honours(club) == ["Ants"]
    club.boss.post(f"imports/{done['id']}/take-back")
    assert honours(club) == ["Bees"]


@pytest.mark.slow
def test_a_table_that_is_cut_into_divisions_keeps_its_games_once(club):
    bring(club, NORTH + SOUTH)
    bring(club, text := f"North\n{NORTH}South\n{SOUTH}")
    assert len(games(club)) == 6
    assert [list(points(stage)) for stage in club.league.seasons.get().stages.all()] == [
        ["Ants", "Bees", "Cats"],
        ["Elks", "Foxes", "Gnus"],
    ]
    assert_is_no_news(club, text)
