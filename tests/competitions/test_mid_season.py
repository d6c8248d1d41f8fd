import pytest

from tests.support.club import browser_of
from tests.support.forms import submit
from tests.support.stages import start

pytestmark = pytest.mark.slow


def test_a_late_entry_gets_its_fixtures_and_no_played_game_is_lost(club):
    stage = start(club, 3).draw().play_out(round=1)
    played = stage.matches(status="confirmed")
    club.teams["Late"] = club.team("Late")
    submit(browser_of(club.boss), f"/{stage.path}/teams/", {"team": stage.id_of("Late"), "late": ""})
    assert stage.matches(status="confirmed") == played
    assert len(set(stage.pairs())) == len(stage.pairs()) == 6
    assert [len(stage.pairs(round=number)) for number in (1, 2, 3, 4)] == [1, 2, 2, 1]
    stage.refused("already_entered", "late-entry", team=stage.id_of("Ants"))


@pytest.mark.parametrize(("fixtures", "left", "points"), [("byes", 0, 3), ("removed", 0, 0), ("kept", 1, 0)])
def test_a_drop_out_keeps_its_results_and_can_come_back(club, fixtures, left, points):
    stage = start(club, 3).draw()
    stage.play("Ants", "Bees", 2)
    stage.post("drop-out", team=stage.id_of("Ants"), fixtures=fixtures)
    assert stage.column("points") == {"Ants": 3, "Bees": 0, "Cats": points}
    assert stage.table()["Ants"]["barred"] == "Dropped out"
    assert stage.pairs().count(("Ants", "Cats")) == left
    assert [each["cause"] for each in club.boss.all("late", league=club.slug)] == (
        ["dropped_out"] if left else []
    )
    stage.post("late-entry", team=stage.id_of("Ants"))
    assert stage.column("points") == {"Ants": 3, "Bees": 0, "Cats": 0}
    assert stage.pairs() == [("Ants", "Bees"), ("Ants", "Cats"), ("Bees", "Cats")]


def test_a_restart_keeps_the_record_for_three_points_and_inherits_the_fixtures(club):
    """The restart turns 7 points into 4."""
    stage = start(club, 5, restarts=1, restart_cost=3).draw()
    for other, own, theirs in (("Bees", 2, 0), ("Cats", 1, 0), ("Dogs", 1, 1)):
        stage.play("Ants", other, own, theirs)
    ants = club.teams["Ants"]
    fresh, spare, foreign = (club.team(name) for name in ("Anew", "Again", "Foreign"))
    for team in (fresh, spare):
        club.boss.patch(team.path, coach=ants.member)
    ask = {"team": ants.id, "kind": "restart"}
    ants.coach.refused("other_coach", "post", f"{stage.path}/replace", **ask, by=foreign.id)
    ants.coach.refused(
        "not_a_commissioner", "post", f"{stage.path}/replace", team=ants.id, kind="stand_in", by=fresh.id
    )
    ants.coach.post(f"{stage.path}/replace", **ask, by=fresh.id)
    row = stage.table()["Anew"]
    assert row["points"] == 4
    assert row["played"] == 3
    assert row["td_difference"] == 3
    assert "Ants" not in stage.table()
    assert [pair for pair in stage.pairs(status="scheduled") if pair[0] < "B"] == [("Anew", "Eels")]
    assert stage.table()["Bees"]["games"][0]["opponent"] == fresh.id
    ants.coach.refused(
        "restart_limit", "post", f"{stage.path}/replace", team=fresh.id, kind="restart", by=spare.id
    )


def test_a_concession_can_give_two_mvps_and_two_dice_of_winnings(club):
    club.rules(results={"conceded": {"terms": {"winnings": "fixed", "gold": 10_000, "gold_dice": "2D6"}}})
    stage = start(club, 2, resurrection=False).draw()
    match = stage.matches()[0]
    club.report(
        f"matches/{match['id']}", result="conceded", conceder="away", home={"dice": {"winnings": [3, 4]}}
    )
    assert [event["side"] for event in club.events(f"matches/{match['id']}", "mvp")] == ["home", "home"]
    assert club.teams[match["home"]["name"]]["treasury"] == 70_000


def test_a_stand_in_can_start_afresh_or_take_a_place_in_a_cup(club):
    stage = start(club, 3).draw()
    stage.play("Ants", "Bees")
    stand_in = club.team("Stand-in")
    stage.post("replace", team=stage.id_of("Ants"), by=stand_in.id, kind="stand_in_afresh")
    assert stage.column("points") == {"Ants": 3, "Bees": 0, "Cats": 0, "Stand-in": 0}
    assert stage.pairs(status="scheduled") == [("Bees", "Cats"), ("Cats", "Stand-in")]
    cup = stage.then("Cup", "knock_out")
    club.boss.put(f"{cup.path}/teams", teams=[team.id for team in club.teams.values()])
    cup.draw().play("Bees", "Cats")
    cup.post("replace", team=cup.id_of("Bees"), by=stand_in.id, kind="stand_in")
    cup.play("Stand-in", "Ants")
    assert cup.bracket()["champion"]["name"] == "Stand-in"


def reset(club, stage, **filters):
    (match,) = stage.matches(status="confirmed", **filters)
    return match, club.resolve(f"matches/{match['id']}/correction", action="reset")


def test_a_drop_out_covers_a_reset_match_of_the_team_that_it_stood_in_for(club):
    stage = start(club, 3).draw()
    stage.play("Ants", "Bees", 2)
    stand_in = club.team("Understudies")
    stage.post("replace", team=stage.id_of("Ants"), by=stand_in.id, kind="stand_in")
    _match, correction = reset(club, stage)
    stage.post("drop-out", team=stand_in.id)
    assert stage.column("points") == {"Understudies": 0, "Bees": 3, "Cats": 3}
    assert stage.pairs() == [("Bees", "Cats")]
    club.boss.refused("changed_since", "post", f"corrections/{correction['id']}/undo", reason="Sorry")


def test_a_team_takes_its_place_back_from_a_stand_in(club):
    stage = start(club, 3).draw()
    ants, stand_in = stage.id_of("Ants"), club.team("Understudies")
    stage.play("Ants", "Bees", 2)
    stage.post("replace", team=ants, by=stand_in.id, kind="stand_in")
    stage.post("replace", team=stand_in.id, by=ants, kind="stand_in")
    assert stage.column("points") == {"Ants": 3, "Bees": 0, "Cats": 0}
    assert stage.pairs(status="scheduled") == [("Ants", "Cats"), ("Bees", "Cats")]


def test_a_team_that_was_replaced_still_has_its_season_ended(club):
    stage = start(club, 2, resurrection=False).draw().play_out()
    stage.post("replace", team=stage.id_of("Ants"), by=club.team("Understudies").id, kind="stand_in")
    club.boss.post(f"seasons/{club.boss.get(stage.path)['season']}/finish", heal=True)
    assert "season_ended" in [entry["kind"] for entry in club.boss.all("entries", team=club.teams["Ants"].id)]


def test_a_reset_match_for_third_place_goes_when_the_cup_no_longer_has_one(club):
    stage = start(club, 4, "knock_out", third_place=True).draw().play_out()
    (third,) = [match for match in stage.matches() if "third" in match["occasion"]]
    club.resolve(f"matches/{third['id']}/correction", action="reset")
    club.boss.patch(stage.path, settings={"third_place": False})
    assert [match["status"] for match in stage.matches()] == ["confirmed"] * 3


def test_groups_that_are_split_from_a_later_stage_share_its_feed(club):
    league = start(club, 4).draw().play_out()
    path = f"competitions/{club.boss.get(league.path)['competition']}/stages"
    later = club.boss.post(path, name="Second phase", feeds=[{"stages": [league.id], "last": 4}])["id"]
    club.boss.post(f"stages/{later}/fill")
    groups = club.boss.post(f"stages/{later}/split", into="groups", count=2)["stages"]
    club.boss.post(f"stages/{later}/fill")
    order = [row["team"] for row in league.table().values()]
    teams = [club.boss.get(f"stages/{group['id']}")["teams"] for group in groups]
    assert teams == [[order[0], order[3]], [order[1], order[2]]]


def test_a_team_that_returns_to_a_swiss_stage_gets_its_game_back(club):
    stage = start(club, 4, "swiss").draw()
    before = stage.pairs()
    stage.post("drop-out", team=stage.id_of("Ants"))
    stage.post("late-entry", team=stage.id_of("Ants"))
    assert stage.pairs() == before
    assert set(stage.column("points").values()) == {0}
