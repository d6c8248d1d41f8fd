import pytest

from tests.support.shared import shared, shared_rows

HEADINGS = "competition,round,home,away,home_td,away_td,home_cas,away_cas\n"
GAMES = HEADINGS + "Cup,1,Bjørn,Élan,2,1,0,3\nCup,2,Élan,Cats,1,1,0,0\n"


def points(tables):
    return [(row["team"], row["points"]) for row in tables[0]["rows"]]


def test_all_65_divisions_have_their_published_order_and_points(run):
    expected = [
        (row["competition"], int(row["rank"]), row["team"], int(row["points"]))
        for row in shared_rows("cases/results.expected.csv")
    ]
    tables = run("table", shared("cases/results.csv"))
    assert len(tables) == 65
    assert [
        (each["competition"], row["rank"], row["team"], row["points"])
        for each in tables
        for row in each["rows"]
    ] == expected


@pytest.mark.parametrize(
    "content",
    [
        GAMES.encode("utf-8-sig"),
        GAMES.encode("utf-16"),
        "sep=;\n" + GAMES.replace(",", ";").replace("2;Élan", "2;e\u0301LAN"),
        GAMES.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        "\n" + GAMES.replace(",", "\t").replace("home_td", "Home TD") + "\t\t\n",
        GAMES.replace(",", " , ").replace("\n", "\r"),
    ],
)
def test_the_way_that_the_file_was_saved_makes_no_difference(run, content):
    assert points(run("table", content)) == [("Bjørn", 3), ("Cats", 1), ("Élan", 1)]


def test_points_and_tie_breaks_can_be_chosen(run):
    assert points(run("table", GAMES, "--points", "4,2,0", "--tiebreaks", "casualties_for")) == [
        ("Bjørn", 4),
        ("Élan", 2),
        ("Cats", 2),
    ]


def test_a_game_with_no_score_is_still_to_be_played(run):
    assert [row["played"] for row in run("table", HEADINGS + "Cup,1,Ants,Bees,,,,\n")[0]["rows"]] == [0, 0]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (GAMES + "Cup,3,Ants,Bees,two,1,0,0", [], "Line 4: home_td must be a whole number"),
        (GAMES + "Cup,3,Ants,Bees,1,,0,0", [], "Line 4: away_td"),
        (GAMES + "Cup,3,Ants,Bees,-1,0,0,0", [], "Line 4: home_td"),
        (GAMES + "Cup,3,Ants,Ants,1,0,0,0", [], "Ants cannot play itself"),
        (GAMES + "Cup,3,Ants, the,Bees,1,0,0,0", [], "more cells"),
        ("home,away\nAnts,Bees", [], "home_td, away_td"),
        (HEADINGS, [], "no games"),
        (GAMES, ["--points", "3,1"], "three whole numbers"),
        (GAMES, ["--tiebreaks", "luck"], "no tie-break called “luck”"),
    ],
)
def test_bad_input_gets_one_line(run, content, options, cause):
    with pytest.raises(SystemExit) as stopped:
        run("table", content, *options)
    assert cause in stopped.value.code
