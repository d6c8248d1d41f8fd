import pytest

from tests.support.club import browser_of, casualty, score, touchdown
from tests.support.forms import submit


def rule(club, home, away, /, result, **rest):
    match = club.fixture(home, away)
    club.boss.post(f"{match}/report", result=result, **rest)
    club.close(match)
    return club.boss.get(match)


@pytest.mark.slow
def test_a_concession_can_earn_less_than_a_loss(club, rivals):
    ants, bees = rivals
    cats = club.team("Cats")
    club.rules(loss=1, results={"conceded": {"conceder": {"points": 0}}})
    club.season(ants, bees, cats)
    club.play(ants, bees, score(2, 0))
    club.play(ants, cats, result="conceded", conceder="away")
    assert {name: (row["td_against"], row["points"]) for name, row in club.table().items()} == {
        "Ants": (0, 6),
        "Bees": (2, 1),
        "Cats": (2, 0),
    }
    assert [match["away"]["name"] for match in club.boss.all("matches", result="played")] == ["Bees"]


@pytest.mark.slow
def test_a_walkover_gives_two_mvps_two_touchdowns_and_a_d6_of_gold(club):
    ants, bees = club.team("Ants"), club.team("Bees", players=[{"misses_next_game": True}])
    club.rules(bonuses=["shut_out"])
    ants.coach.refused(
        "not_a_commissioner", "post", f"{club.fixture(ants, bees)}/report", result="walkover", conceder="away"
    )
    awards = {"mvps": [{"player": 1}, {"player": 2}], "awarded_touchdowns": [1, 3], "dice": {"winnings": 4}}
    match = rule(club, ants, bees, "walkover", conceder="away", home=awards)
    assert match["home"]["touchdowns"] == 2
    assert match["away"]["touchdowns"] == 0
    assert club.points() == {"Ants": 3, "Bees": 0}
    assert [ants.player(number)["spp"] for number in (1, 2, 3)] == [7, 4, 3]
    assert ants["treasury"] == 40_000
    assert bees["treasury"] == 0
    assert bees.player(1)["is_available"] is True
    assert len(bees["roster"]["players"]) == 11
    assert ants.player(1)["record"].get("games") is None


@pytest.mark.parametrize(
    ("ruling", "touchdowns", "points"),
    [
        ({"result": "ruled_draw"}, 1, 1),
        ({"result": "ruled_draw", "touchdowns": 0}, 0, 1),
        ({"result": "double_forfeit"}, 0, 0),
        ({"result": "played"}, 0, 2),
    ],
)
def test_rulings_have_their_own_score_and_no_bonus(club, rivals, ruling, touchdowns, points):
    club.rules(bonuses=["shut_out"], results={"ruled_draw": {"touchdowns": 1}})
    match = rule(club, *rivals, **ruling, confirm=True)
    assert match["home"]["touchdowns"] == touchdowns
    assert match["away"]["touchdowns"] == touchdowns
    assert club.points() == {"Ants": points, "Bees": points}


def test_the_ruling_page_replaces_a_match_that_was_left_open(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)
    ants.coach.post(f"{match}/events", **touchdown("home"))
    submit(
        browser_of(club.boss),
        f"/{match}/ruling/",
        {"ending": "walkover:home", "away.mvps.0.player": "3", "reason": "Left at half time"},
    )
    assert club.points() == {"Bees": 3, "Ants": 0}
    assert bees.player(3)["spp"] >= 4
    assert club.boss.all(f"{club.path}/log", kind="ruling")[0]["reason"] == "Left at half time"


def friendly(club, home, away, **sides):
    match = (
        f"matches/{home.coach.post(f'seasons/{club.season_id}/friendlies', home=home.id, away=away.id)['id']}"
    )
    events = [touchdown("home"), casualty("home", 2, 5, "dead")]
    club.boss.post(
        f"{match}/report",
        conditions={"dice": {"home_fans": 1, "away_fans": 1}},
        events=events,
        confirm=True,
        **sides,
    )
    club.close(match)


def test_by_the_book_a_friendly_changes_nothing(club):
    ants, bees = club.team("Ants", treasury=500_000), club.team("Bees", players=[{"misses_next_game": True}])
    club.season(ants, bees)
    friendly(club, ants, bees)
    assert ants["treasury"] == 500_000
    assert ants.player(1)["spp"] == 0
    assert ants["fans"] == 1
    assert ants["phase"] == "free"
    assert bees.player(5)["gone"] is None
    assert bees.player(1)["misses_next_game"] is True
    assert len(bees["roster"]["players"]) == 11
    assert club.table()["Ants"]["played"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("points", "table"), [("none", [0, 0]), ("fixed", [1, 1]), ("usual", [3, 0])])
def test_a_friendly_can_change_the_rosters_with_or_without_points(club, rivals, points, table):
    ants, bees = rivals
    club.rules(friendlies={"points": points, "spp": True, "injuries": True, "winnings_percent": 50})
    club.season(ants, bees)
    friendly(club, ants, bees)
    assert ants["treasury"] == 45_000
    assert sum(player["spp"] for player in ants["roster"]["players"]) == 5
    assert bees.player(5)["gone"] == "dead"
    assert [club.points()[name] for name in ("Ants", "Bees")] == table


@pytest.mark.slow
def test_friendlies_can_give_spp_but_no_injuries_and_be_limited(club, rivals):
    ants, bees = rivals
    others = [club.team(name) for name in ("Cats", "Dogs", "Eels")]
    club.rules(friendlies={"spp": True, "max_per_season": 3, "different_coaches": True})
    friendlies = f"{club.season(ants, bees)}/friendlies"
    friendly(club, ants, bees)
    assert ants.player(2)["spp"] == 2
    assert bees.player(5)["gone"] is None
    ants.coach.refused("same_coach_again", "post", friendlies, home=bees.id, away=ants.id)
    ants.coach.refused("not_your_team", "post", friendlies, home=bees.id, away=others[0].id)
    arranged = [ants.coach.post(friendlies, home=ants.id, away=team.id) for team in others[:2]]
    ants.coach.refused("friendly_limit", "post", friendlies, home=ants.id, away=others[2].id)
    ants.coach.delete(f"{friendlies}/{arranged[0]['id']}")
    assert ants.coach.post(friendlies, home=ants.id, away=others[2].id)["is_friendly"]


@pytest.mark.slow
def test_a_team_changes_coach_and_the_old_results_stay_with_the_old_one(club, rivals):
    ants, bees = rivals
    club.season(ants, bees, legs=2)
    club.play(ants, bees, score(1, 0))
    heir = club.join()
    ants.coach.refused("not_a_commissioner", "patch", ants.path, coach=heir.member)
    club.boss.patch(ants.path, coach=heir.member)
    ants.coach.refused("not_your_team", "patch", ants.path, name="Still mine")
    ants.coach.refused("not_your_match", "post", f"{club.fixture(bees, ants)}/open")
    club.play(bees, ants, score(1, 1))
    assert club.points()["Ants"] == 4
    assert [len(club.boss.all("matches", coach=member)) for member in (ants.member, heir.member)] == [1, 1]


@pytest.mark.slow
def test_a_commissioner_runs_a_season_for_one_coach_without_a_login(club, rivals):
    paper = club.boss.post("members", league=club.slug, name="Paper Coach")["id"]
    for team in rivals:
        club.boss.patch(team.path, coach=paper)
    club.play(*rivals, score(1, 0))
    assert club.boss.post(f"seasons/{club.season_id}/finish")["is_finished"]
