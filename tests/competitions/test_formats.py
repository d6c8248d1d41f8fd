from collections import Counter

import pytest

from tests.support.club import browser_of, casualty, score
from tests.support.forms import submit
from tests.support.stages import Stage, names, start


def test_a_draw_can_be_previewed_edited_and_repeated(club):
    stage = start(club, 4)
    preview = stage.post("draw/preview")
    listed = [(each["round"], each["home_name"], each["away_name"]) for each in preview["pairings"]]
    assert stage.matches() == []
    stage.draw(preview["seed"])
    assert [(match["round"], *names(match)) for match in stage.matches()] == listed
    stage.draw(preview["seed"], swaps=[[stage.id_of("Ants"), stage.id_of("Bees")]])
    swapped = {"Ants": "Bees", "Bees": "Ants"}
    assert [names(match) for match in stage.matches()] == [
        tuple(swapped.get(n, n) for n in game[1:]) for game in listed
    ]
    stage.refused("not_a_commissioner", "draw/preview", by=club.teams["Ants"].coach)
    first = stage.matches()[0]
    assert stage.post(f"fixtures/{first['id']}/move", round=4)["occasion"] == "Season, round 4"


def test_the_draw_page_saves_what_it_showed(club):
    stage, boss = start(club, 4), browser_of(club.boss)
    page = f"/{stage.path}/draw/"
    shown = submit(boss, page, {"one": stage.id_of("Ants"), "other": stage.id_of("Dogs")})
    expected = [
        (each.home_name, each.away_name) for _round, pairs in shown.context["rounds"] for each in pairs
    ]
    submit(boss, page, {"save": ""}, on=shown)
    assert [names(match) for match in stage.matches()] == expected


@pytest.mark.slow
def test_swiss_pairs_winners_with_winners_and_shares_the_byes_out(club):
    stage = start(club, 5, "swiss", rounds=3, bye_touchdowns=2)
    for number in (1, 2, 3):
        stage.draw().draw(seed=number)
        assert sum(stage.column("played").values()) == 5 * number - 4
        stage.play(*stage.pairs(round=number)[0])
        stage.refused("all_drawn" if number == 3 else "round_not_over", "draw")
        stage.play_out()
    assert len(set(stage.pairs())) == 6
    byes = {
        name: [game for game in row["games"] if game["match"] is None] for name, row in stage.table().items()
    }
    assert sorted(map(len, byes.values())) == [0, 0, 1, 1, 1]
    assert {game["points"] for games in byes.values() for game in games} == {3}
    assert sum(stage.column("td_for").values()) == 6 + 3 * 2


@pytest.mark.slow
def test_swiss_can_keep_club_mates_apart_in_round_one(club):
    stage = start(club, 4, "swiss", club_mates_apart=True)
    for name, team in club.teams.items():
        club.boss.patch(f"members/{team.member}", club="Nørth End" if name < "C" else "south")
    for seed in range(6):
        assert all(one < "C" <= other for one, other in stage.draw(seed).pairs())


@pytest.mark.slow
def test_open_play_limits_repeat_opponents(club):
    stage = start(club, 5, "open", max_meetings=3, not_twice_running=True, varied_opponents=True)
    stage.arrange("Ants", "Bees")
    stage.cannot_arrange("twice_running", "Bees", "Ants")
    for one, other in (("Ants", "Cats"), ("Bees", "Dogs"), ("Ants", "Bees"), ("Cats", "Dogs")):
        stage.arrange(one, other)
    stage.cannot_arrange("too_few_opponents", "Ants", "Cats")
    for one, other in (
        ("Ants", "Dogs"),
        ("Bees", "Eels"),
        ("Ants", "Bees"),
        ("Ants", "Eels"),
        ("Bees", "Cats"),
    ):
        stage.arrange(one, other)
    stage.cannot_arrange("meeting_limit", "Ants", "Bees")
    stage.play("Ants", "Bees")
    again = stage.between("Ants", "Bees", status="scheduled")["id"]
    club.boss.refused("twice_running", "post", f"matches/{again}/open")
    stage.refused(
        "not_your_team",
        "fixtures",
        by=club.teams["Ants"].coach,
        team=stage.id_of("Cats"),
        opponent=stage.id_of("Eels"),
    )


@pytest.mark.slow
def test_a_leader_with_too_few_games_is_not_seeded_and_a_team_has_only_so_many(club):
    stage = start(club, 3, "open", games_to_qualify=2, max_games=3)
    play_offs = stage.then("Final", "knock_out", {"stages": [stage.id], "last": 2})
    for one, other, own in (("Ants", "Bees", 5), ("Bees", "Cats", 0), ("Bees", "Cats", 0)):
        stage.arrange(one, other)
        stage.play(one, other, own)
    stage.cannot_arrange("game_limit", "Ants", "Bees")
    assert stage.table()["Ants"]["rank"] == 1
    assert stage.table()["Ants"]["barred"] == "1 more to qualify"
    play_offs.post("fill")
    assert sorted(play_offs.teams()) == ["Bees", "Cats"]


@pytest.mark.slow
def test_ninth_may_challenge_fourth_but_not_third(club):
    ladder = start(club, 9, "ladder", reach=5, free_first_challenge=True, no_rematch_after_loss=True)
    ladder.cannot_arrange("out_of_reach", "Imps", "Cats")
    ladder.cannot_arrange("not_above", "Cats", "Imps")
    challenge = ladder.arrange("Imps", "Dogs")
    ladder.cannot_arrange("challenge_open", "Hares", "Dogs")
    club.teams["Dogs"].coach.refused("not_your_team", "delete", f"{ladder.path}/fixtures/{challenge['id']}")
    won = ladder.play("Imps", "Dogs")
    assert list(ladder.table())[2:6] == ["Cats", "Imps", "Dogs", "Eels"]
    club.teams["New"] = club.team("New")
    ladder.post("late-entry", team=ladder.id_of("New"))
    ladder.arrange("New", "Ants")
    ladder.play("Ants", "New")
    ladder.cannot_arrange("out_of_reach", "New", "Bees")
    ladder.arrange("Bees", "Ants")
    ladder.play("Ants", "Bees")
    ladder.cannot_arrange("twice_running", "Bees", "Ants")
    club.resolve(f"{won}/correction", action="reset")
    assert list(ladder.table())[-2:] == ["Imps", "New"]


@pytest.mark.slow
def test_a_ladder_expels_for_missed_games(club):
    ladder = start(club, 3, "ladder", max_missed=2, winner_swaps=True, days_to_play=10)
    for challenger in ("Bees", "Cats"):
        match = ladder.arrange(challenger, "Ants")
        assert match["deadline"] > str(club.league.today)
        club.boss.post(f"matches/{match['id']}/report", result="walkover", conceder="home")
    assert ladder.column("barred") == {"Bees": "", "Cats": "", "Ants": "Out for missing games"}
    ladder.cannot_arrange("expelled", "Ants", "Cats")


def test_nothing_carries_over_in_resurrection(club):
    stage = start(club, 2).draw()
    before = {name: team["roster"] for name, team in club.teams.items()}
    match = stage.matches()[0]
    club.boss.post(
        f"matches/{match['id']}/report", events=[*score(2, 0), casualty("home", 2, 3, "dead")], confirm=True
    )
    for name, team in club.teams.items():
        facts = [
            [(p["spp"], p["misses_next_game"]) for p in roster["players"]]
            for roster in (before[name], team["roster"])
        ]
        assert facts[1] == facts[0]
        assert team["treasury"] == 0
        assert team["phase"] == "free"
    assert stage.table()[match["home"]["name"]]["points"] == 3


@pytest.mark.slow
def test_settings_belong_to_their_format_and_reach_only_unopened_matches(club):
    stage = start(club, 3).draw()
    club.boss.refused("other_format", "patch", stage.path, settings={"reach": 3})
    club.boss.refused("unknown_stage", "patch", stage.path, feeds=[{"stages": [stage.id], "last": 1}])
    later = stage.then("Final", "knock_out", {"stages": [stage.id], "last": 2})
    club.boss.refused("circular_feed", "patch", stage.path, feeds=[{"stages": [later.id], "last": 1}])
    stage.play("Ants", "Bees")
    club.boss.refused("season_under_way", "patch", stage.path, format="swiss")
    club.boss.refused("stage_in_use", "delete", stage.path)
    club.boss.patch(stage.path, name="Autumn", settings={"resurrection": False, "neutral": "always"})
    terms = Counter(
        (each["is_resurrection"], each["is_neutral"], each["occasion"][:14]) for each in stage.matches()
    )
    assert terms == {(True, False, "Season, Autumn"): 1, (False, True, "Season, Autumn"): 2}
    club.boss.delete(later.path)
    assert club.boss.get(f"seasons/{club.season_id}")["stages"] == [stage.id]


@pytest.mark.slow
def test_a_team_is_in_one_division_and_friendlies_can_be_held_to_the_others(club):
    club.rules(friendlies={"outside_division": True, "points": "fixed"})
    top, bottom = start(club, 4).split(2)
    ants, bees, cats, dogs = (team.id for team in club.teams.values())
    club.boss.refused("entered_elsewhere", "put", f"{top.path}/teams", teams=[ants, bees, cats])
    club.boss.put(f"{top.path}/line-up", stages={top.id: [ants, cats], bottom.id: [bees, dogs]})
    friendlies = f"seasons/{club.season_id}/friendlies"
    club.boss.refused("same_division", "post", friendlies, home=ants, away=cats)
    club.boss.post(f"matches/{club.boss.post(friendlies, home=ants, away=dogs)['id']}/report", confirm=True)
    assert top.column("points") == {"Ants": 1, "Cats": 0}
    assert bottom.column("points") == {"Dogs": 1, "Bees": 0}


def test_a_commissioner_adds_play_offs_from_the_pages(club):
    stage, boss = start(club, 4), browser_of(club.boss)
    submit(boss, f"/{stage.path}/split/", {"count": 2})
    made = submit(boss, f"/{stage.path}/next/", {"settings.third_place": "on"})
    shown = club.boss.get(Stage(club, made.url.split("/")[2]).path)
    assert shown["name"] == "Play-offs"
    assert shown["format"] == "knock_out"
    assert shown["settings"]["neutral"] == "always"
    assert [(len(feed["stages"]), feed["first"], feed["last"]) for feed in shown["feeds"]] == [(2, 1, 2)]
    assert submit(boss, f"{made.url}settings/?format=swiss", {"settings.rounds": 2}).status_code == 302
    assert club.boss.get(f"stages/{shown['id']}")["settings"]["rounds"] == 2
