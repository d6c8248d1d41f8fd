import pytest

from competitions.models import Stage
from leagues.services import rules
from rulebook.schema.standings import Table
from rulebook.season.games import SideResult, result_points
from tests.support.club import browser_of
from tests.support.forms import submit
from tests.support.stages import start

TWO_FOR_NINE = [{"lead": 2, "points": 9}]


@pytest.mark.parametrize(
    ("margins", "by_lead"),
    [
        ({2: 9}, [0, 0, 0, 0, 1, 3, 9, 9, 9]),
        ({2: 4, 4: 6}, [0, 0, 0, 0, 1, 3, 4, 4, 6]),
        ({1: 2, -1: 1}, [0, 0, 0, 1, 1, 2, 3, 3, 3]),
        ({-2: 1, -4: -1}, [-1, 0, 1, 1, 1, 3, 3, 3, 3]),
    ],
)
def test_a_margin_means_or_more_unless_it_is_for_a_close_game(margins, by_lead):
    table = Table(
        margins=[{"lead": lead, "points": points, "exact": False} for lead, points in margins.items()]
    )
    assert [result_points(table, SideResult(1, own), SideResult(2, 4))[1] for own in range(9)] == by_lead


@pytest.fixture
def won_by_three(club):
    stage = start(club, 2).draw()
    stage.play("Ants", "Bees", 3, 0)
    return stage


@pytest.mark.parametrize("way", ["stage's page", "stage's API", "league's page", "league's API"])
def test_a_new_margin_holds_for_wider_wins(club, won_by_three, way):
    browser, path = browser_of(club.boss), won_by_three.path
    if way == "stage's page":
        submit(browser, f"/{path}/scoring/", {"margins.0.lead": "2", "margins.0.points": "9"})
    elif way == "stage's API":
        club.boss.patch(f"{path}/scoring", margins=TWO_FOR_NINE)
    elif way == "league's page":
        submit(browser, f"/{club.path}/house-rules/table.margins/?like=", {"lead": "2", "points": "9"})
    else:
        club.house_rules(table={"margins": TWO_FOR_NINE})
    assert won_by_three.column("points")["Ants"] == 9
    assert "A win by 2 or more gives 9" in browser.get(f"/{path}/").text


@pytest.mark.slow
def test_a_stored_margin_and_one_in_a_file_stay_exact_through_other_changes(club, won_by_three):
    rules.upload(club.boss.user, club.league, b"{extends: bb2025, table: {margins: [{lead: 2, points: 9}]}}")
    club.rules(win=4)
    assert won_by_three.column("points")["Ants"] == 4
    Stage.objects.update(own_scoring={"margins": TWO_FOR_NINE})
    submit(browser_of(club.boss), f"/{won_by_three.path}/scoring/", {"win": "5"})
    assert won_by_three.column("points")["Ants"] == 5


@pytest.fixture
def top_division(club):
    return start(club, 4).split(2, exchanged=1)[0]


def zones(stage):
    return list(stage.column("zone").values())


@pytest.mark.parametrize("way", ["stage's page", "stage's API", "league's page", "league's API"])
def test_giving_one_zone_places_leaves_relegation_on(club, top_division, way):
    browser, path = browser_of(club.boss), top_division.path
    if way == "stage's page":
        submit(browser, f"/{path}/scoring/", {"zones.play_offs": "1"})
    elif way == "stage's API":
        club.boss.patch(f"{path}/scoring", zones={"play_offs": 1})
    elif way == "league's page":
        submit(browser, f"/{club.path}/house-rules/table.zones/", {"play_offs": "1"})
    else:
        club.house_rules(table={"zones": {"play_offs": 1}})
    assert zones(top_division) == ["play_offs", "relegation"]


@pytest.mark.slow
def test_a_zone_is_switched_off_by_a_zero_and_stored_zones_stay(club, top_division):
    browser, page = browser_of(club.boss), f"/{top_division.path}/scoring/"
    submit(browser, page, {"zones.relegation": "0"})
    assert zones(top_division) == [None, None]
    submit(browser, page, {"zones.relegation": ""})
    assert zones(top_division) == [None, "relegation"]
    Stage.objects.update(own_scoring={"zones": {"promotion": 0, "play_offs": 1, "relegation": 0}})
    submit(browser, page, {"win": "4"})
    assert zones(top_division) == ["play_offs", None]
