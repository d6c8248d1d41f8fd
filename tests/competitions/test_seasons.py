from collections import Counter

import pytest

from tests.support.club import browser_of, score


def pairs(club, season):
    return [
        (each["round"], each["home"]["name"], each["away"]["name"])
        for each in club.boss.all(f"{season}/fixtures")
    ]


def test_five_teams_play_twice_and_each_rests_once_a_leg(club):
    season = club.season(*(club.team(name) for name in "ABCDE"), legs=2)
    drawn = pairs(club, season)
    assert len(drawn) == 20
    assert max(drawn)[0] == 10
    assert Counter(home for _, home, _ in drawn) == dict.fromkeys("ABCDE", 4)
    assert browser_of(club.boss).get(f"/{season}/").text.count("Resting:") == 10
    club.boss.post(f"{season}/draw", legs=2, seed=1)
    assert pairs(club, season) == drawn


@pytest.mark.slow
def test_fixtures_can_be_played_out_of_order_and_then_the_draw_stands(club, rivals):
    season = club.season(*rivals, legs=2)
    last = club.boss.all("matches", round=2)[0]
    club.report(f"matches/{last['id']}", score(1, 0))
    assert club.points()[last["home"]["name"]] == 3
    club.boss.refused("season_under_way", "post", f"{season}/draw")
    club.boss.refused("season_under_way", "put", f"{season}/teams", teams=[])
    club.boss.refused("season_under_way", "delete", season)
    club.boss.refused("matches_left", "post", f"{season}/finish")


def test_a_host_can_give_the_venue_away_but_a_guest_cannot_take_it(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    bees.coach.refused("not_a_commissioner", "post", f"{match}/venue", swap=True)
    assert ants.coach.post(f"{match}/venue", swap=True)["home"]["name"] == "Bees"
    ants.coach.post(f"{match}/open")
    club.boss.refused("already_open", "post", f"{match}/venue", swap=True)


@pytest.mark.slow
def test_the_table_follows_the_leagues_rules_and_says_which_tie_break_placed_a_team(club):
    ants, bees, cats, dogs = teams = [club.team(name) for name in ("Ants", "Bees", "Cats", "Dogs")]
    season = club.season(*teams)
    club.play(ants, bees, score(1, 0))
    club.play(bees, cats, score(4, 0))
    club.play(ants, dogs, score(0, 0))
    club.play(bees, dogs, score(0, 0))
    club.play(ants, cats, score(0, 1))
    assert list(club.table())[:2] == ["Bees", "Ants"]
    club.rules(tie_breaks=["head_to_head", "td_difference"], win=2)
    assert [(name, row["points"], row["placed_by"]) for name, row in club.table().items()][:2] == [
        ("Ants", 3, "head_to_head"),
        ("Bees", 3, "head_to_head"),
    ]
    assert "Placed by: Head-to-head" in browser_of(ants.coach).get(f"/{season}/").text


def test_a_finished_seasons_table_ignores_later_rules(club, rivals):
    club.play(*rivals, score(1, 0))
    club.boss.post(f"seasons/{club.season_id}/finish")
    club.rules(win=10)
    assert club.points()["Ants"] == 3


def test_only_a_commissioner_runs_a_season_and_only_with_the_leagues_teams(club, rivals):
    ants, _ = rivals
    ants.coach.refused("not_a_commissioner", "post", "seasons", league=club.slug, name="Mine")
    ants.coach.refused("not_a_commissioner", "post", f"{club.season(*rivals)}/draw")
    other = club.boss.post("leagues", name="Other")["slug"]
    club.boss.refused("unknown_team", "post", "seasons", league=other, name="One", teams=[ants.id])
    club.boss.refused(
        "too_few_teams", "post", f"seasons/{club.boss.post('seasons', league=other, name='One')['id']}/draw"
    )


@pytest.mark.slow
def test_a_game_that_waits_on_a_late_one_is_marked_as_waiting(club):
    season = club.season(*(club.team(name) for name in "ABCDEF"))
    *played, late = club.boss.all("matches", round=1)
    for match in played:
        club.report(f"matches/{match['id']}")
        club.close(f"matches/{match['id']}")
    behind = {late["home"]["team"], late["away"]["team"]}
    first, second, *waiting = club.boss.all(f"stages/{club.boss.get(season)['stages'][0]}/up-next")
    assert first["match"]["id"] == late["id"]
    assert first["waits_for"] == []
    assert second["match"]["round"] == 2
    assert second["waits_for"] == []
    assert {team for each in waiting for team in each["waits_for"]} == behind
    page = browser_of(club.boss).get(f"/{season}/").text
    assert page.count("Ready to play") == 2
    assert page.count("Waiting for") == 2
