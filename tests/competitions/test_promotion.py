import pytest

from tests.support.stages import Stage, start


@pytest.mark.slow
def test_next_season_has_the_same_stages_and_a_line_up_that_can_be_edited(club):
    divisions = start(club, 9).split(3, exchanged=1)
    divisions[0].then("Final", "knock_out", {"stages": [divisions[0].id], "last": 2})
    for each in divisions:
        each.draw().play_out()
    assert divisions[1].column("zone") == {"Dogs": "promotion", "Eels": None, "Fleas": "relegation"}
    season, newcomer = f"seasons/{club.season_id}", club.team("New")
    following = {"name": "Next", "leavers": [club.teams["Ants"].id], "newcomers": [newcomer.id]}
    outlook = club.boss.post(f"{season}/finish/preview", next_season=following)
    assert [(each["name"], each["division_name"], each["move"]) for each in outlook["teams"]] == [
        ("Bees", "Division 1", "stays"),
        ("Dogs", "Division 1", "promoted"),
        ("Eels", "Division 1", "promoted"),
        ("Cats", "Division 2", "relegated"),
        ("Gnats", "Division 2", "promoted"),
        ("Hares", "Division 2", "promoted"),
        ("Fleas", "Division 3", "relegated"),
        ("Imps", "Division 3", "stays"),
        ("New", "Division 3", "new"),
        ("Ants", None, "leaves"),
    ]
    assert outlook["warnings"] == ["These have not been played to the end: Final."]
    club.boss.refused("name_taken", "post", f"{season}/finish", next_season={"name": "Season"})
    club.boss.post(f"{season}/finish", next_season={**following, "moves": {newcomer.id: divisions[1].id}})
    *parts, final = club.boss.all("stages", season=club.boss.all("seasons")[0]["id"])
    assert [Stage(club, each["id"]).teams() for each in parts] == [
        ["Bees", "Dogs", "Eels"],
        ["Cats", "Gnats", "Hares", "New"],
        ["Fleas", "Imps"],
    ]
    assert final["feeds"][0]["stages"] == [parts[0]["id"]]
    assert final["teams"] == []
    divisions[0].refused("season_finished", "drop-out", team=club.teams["Bees"].id)


@pytest.mark.slow
def test_the_cap_is_that_of_the_division_entered_and_the_surplus_buys_two_things(club):
    """Going into the second division, 1,620k becomes 1,500k and two purchases."""
    top, second = start(club, 4, resurrection=False).split(2, exchanged=1)
    bees, dogs = club.teams["Bees"], club.teams["Dogs"]
    for each in (top, second):
        each.draw().play_out()
    club.boss.post(
        f"{bees.path}/adjust", kind="add_injury", player=bees.player(1)["id"], injury="-AV", reason="Test"
    )
    club.boss.post(f"{bees.path}/adjust", kind="gold", amount=600_000 - bees["treasury"], reason="Test")
    club.boss.post(
        f"seasons/{club.season_id}/finish",
        redraft=True,
        caps={top.id: 1_700_000, second.id: 1_500_000},
        above_cap={"price": 50_000, "cures": 2, "fans": 3},
        prizes=[{"team": dogs.id, "amount": 20_000, "name": "Best painted"}],
        next_season={"name": "Next", "leavers": [dogs.id]},
    )
    offer = bees.coach.get(f"{bees.path}/redraft")
    assert offer["budget"] == 1_500_000
    assert offer["working"]["lines"][-1]["amount"] == -120_000
    assert offer["surplus_purchases"] == 2
    listed = {"keep": list(offer["prices"]), "cures": list(offer["curable"])}
    bees.coach.refused("not_enough_gold", "put", f"{bees.path}/redraft", **listed, extra_fans=2)
    bees.coach.refused("surplus_limit", "put", f"{bees.path}/redraft", **listed, extra_fans=4)
    saved = bees.coach.put(f"{bees.path}/redraft", **listed, extra_fans=1)
    assert saved["fans"] == 2
    assert saved["treasury"] == 1_500_000 - 11 * 70_000
    assert bees.player(1)["injuries"] == []
    assert dogs["phase"] == "free"
    assert "Prize in Season for Best painted: 20k" in [
        each["summary"] for each in club.boss.all("entries", team=dogs.id)
    ]
