import pytest

from matches.models import Match
from tests.support.club import browser_of, score, touchdown
from tests.support.forms import submit
from tests.support.stages import Stage, start

pytestmark = pytest.mark.slow


def swap_the_winner(club, match, **asked):
    """Correct a 1-0 to a 0-1, and return the preview."""
    (scored,) = club.events(match, "touchdown")
    club.boss.post(f"{match}/draft")
    club.boss.delete(f"{match}/events/{scored['id']}")
    club.boss.post(f"{match}/events", **touchdown("away" if scored["side"] == "home" else "home"))
    preview = club.boss.post(f"{match}/correction/preview")
    club.boss.post(f"{match}/correction", token=preview["token"])
    return preview


def test_a_cup_of_six_runs_to_a_winner_with_byes_and_a_third_place(club):
    cup = start(club, 6, "knock_out", third_place=True).draw()
    assert cup.pairs() == [("Cats", "Fleas"), ("Dogs", "Eels")]
    cup.play("Eels", "Dogs")
    assert cup.pairs(round=2) == [("Ants", "Eels")]
    cup.play_out()
    assert [(match["occasion"], match["is_neutral"]) for match in cup.matches(round=3)] == [
        ("Season, final", True),
        ("Season, third place", True),
    ]
    assert not any(match["is_neutral"] for match in cup.matches(round=2))
    assert cup.column("rank") == {"Ants": 1, "Bees": 2, "Cats": 3, "Eels": 4, "Dogs": 5, "Fleas": 5}
    assert cup.bracket()["champion"]["name"] == "Ants"


def test_a_level_tie_needs_a_shoot_out_which_adds_no_touchdowns(club):
    cup = start(club, 2, "knock_out", resurrection=False).draw()
    match = f"matches/{cup.matches()[0]['id']}"
    club.boss.refused("needs_winner", "post", f"{match}/report", events=score(1, 1))
    club.boss.refused("needs_winner", "post", f"{match}/report", result="double_forfeit")
    club.boss.refused(
        "no_shoot_out", "post", f"{match}/report", events=score(1, 0), shoot_out={"winner": "away"}
    )
    club.boss.refused(
        "dice_needed", "post", f"{match}/report", shoot_out={"dice": {"home": [6, 6], "away": [1, 1]}}
    )
    dice = {"home": [6, 3, 2, 1, 5, 1], "away": [1, 3, 4, 6, 2, 2]}
    club.report(match, score(1, 1), extra_time=True, shoot_out={"dice": dice})
    report = club.boss.get(match)
    assert report["report"]["shoot_out"]["score"] == "2–3"
    assert [(report[side]["touchdowns"], report[side]["outcome"]) for side in ("home", "away")] == [
        (1, "loss"),
        (1, "win"),
    ]
    club.step_to(match, "away", fans=6)
    assert club.teams["Bees"]["fans"] == 2
    assert cup.bracket()["champion"]["name"] == "Bees"


def test_a_coach_reports_a_shoot_out_from_the_page_and_a_server_roll_stands(club):
    cup = start(club, 2, "knock_out").draw()
    match, coach = f"matches/{cup.matches()[0]['id']}", club.teams["Ants"].coach
    browser = browser_of(coach)
    assert "Say how the shoot-out went" in submit(browser, f"/{match}/from-paper/", {"decider": ""}).text
    assert submit(browser, f"/{match}/from-paper/", {"decider": "dice"}).status_code == 302
    assert "won the shoot-out" in browser.get(f"/{match}/").text
    coach.refused("already_rolled", "put", f"{match}/ending", shoot_out={"winner": "home"})


def test_correcting_a_result_moves_the_right_team_on(club):
    cup = start(club, 4, "knock_out", third_place=True).draw()
    semi = cup.play("Ants", "Dogs")
    cup.play("Bees", "Cats")
    assert swap_the_winner(club, semi)["warnings"] == ["Dogs goes through in place of Ants."]
    assert cup.pairs(round=2) == [("Ants", "Cats"), ("Bees", "Dogs")]
    club.resolve(f"{semi}/correction", action="reset")
    assert cup.pairs(round=2) == []


def test_a_correction_says_what_conflicts_and_the_later_match_stands(club):
    cup = start(club, 4, "knock_out", third_place=True).draw()
    semi = cup.play("Ants", "Dogs")
    cup.play("Bees", "Cats")
    final = cup.play("Ants", "Bees")
    (warning,) = swap_the_winner(club, semi)["warnings"]
    assert "Ants went through" in warning
    assert "Ants – Bees (Season, final)" in warning
    assert cup.pairs(round=2) == [("Ants", "Bees"), ("Cats", "Dogs")]
    assert "sends Dogs through, but Ants has already played on" in cup.bracket()["conflicts"][0]
    reset = club.resolve(f"{final}/correction", action="reset")
    assert cup.pairs(round=2) == [("Ants", "Cats"), ("Bees", "Dogs")]
    assert cup.bracket()["conflicts"] == []
    club.boss.refused("changed_since", "post", f"corrections/{reset['id']}/undo/preview")


def test_a_final_cannot_be_played_while_its_semi_final_is_reset(club):
    cup = start(club, 3, "knock_out").draw()
    semi = cup.play("Bees", "Cats")
    final = cup.play("Ants", "Bees")
    for match in (final, semi):
        club.resolve(f"{match}/correction", action="reset")
    club.boss.refused("tie_undecided", "post", f"{final}/open")
    cup.play("Cats", "Bees")
    assert cup.play("Cats", "Ants") == final


def test_cancelling_an_open_final_lets_a_corrected_winner_in(club):
    cup = start(club, 3, "knock_out").draw()
    semi = cup.play("Bees", "Cats")
    final = f"matches/{cup.between('Ants', 'Bees')['id']}"
    club.boss.post(f"{final}/open")
    swap_the_winner(club, semi)
    assert club.boss.post(f"{final}/cancel")["away"]["name"] == "Cats"


def test_a_drawn_cup_is_drawn_round_by_round_and_repeats_from_its_seed(club):
    cup = start(club, 7, "knock_out", pairing="drawn")
    preview = cup.post("draw/preview")
    shown = sorted(
        tuple(sorted((each["home_name"], each["away_name"]))) for each in preview["pairings"] if each["away"]
    )
    assert cup.matches() == []
    assert cup.draw(preview["seed"]).pairs() == shown
    assert len(shown) == 3
    cup.play(*shown[0])
    cup.refused("round_not_over", "draw")
    assert cup.play_out().matches(round=2) == []
    assert len(cup.draw().draw(2).matches(round=2)) == 2
    cup.play_out().refused("all_drawn", "draw")
    assert len(cup.matches()) == 6
    assert cup.bracket()["champion"]["name"] == "Ants"


def test_the_thirds_play_for_two_places_and_the_seeds_pick_outside_their_division(club):
    divisions = start(club, 9).split(3)
    ids = [each.id for each in divisions]
    thirds = divisions[0].then("Thirds", "round_robin", {"stages": ids, "first": 3, "last": 3})
    cup = thirds.then(
        "Play-offs",
        "knock_out",
        {"stages": ids, "last": 2},
        {"stages": [thirds.id], "last": 2},
        pairing="picked",
    )
    thirds.refused("stage_not_over", "fill")
    for each in divisions:
        each.draw().play_out()
    thirds.post("fill")
    assert sorted(thirds.teams()) == ["Cats", "Fleas", "Imps"]
    assert thirds.draw().play_out().column("points") == {"Cats": 6, "Fleas": 3, "Imps": 0}
    cup.post("fill")
    seeds = cup.draw().teams()
    assert [sorted(seeds[:3]), sorted(seeds[3:6]), seeds[6:]] == [
        ["Ants", "Dogs", "Gnats"],
        ["Bees", "Eels", "Hares"],
        ["Cats", "Fleas"],
    ]
    home = {name: each.id for each in divisions for name in each.teams()}
    by_id = {team.id: team for team in club.teams.values()}
    assert cup.bracket()["pick"]["team"] == cup.id_of(seeds[0])
    cup.refused("not_your_team", "pick", by=club.teams[seeds[1]].coach, opponent=cup.id_of("Cats"))
    rival = next(name for name in seeds[3:] if home[name] == home[seeds[0]])
    cup.refused("cannot_pick", "pick", opponent=cup.id_of(rival))
    while turn := cup.bracket()["pick"]:
        by_id[turn["team"]].coach.post(f"{cup.path}/pick", opponent=turn["options"][0])
    assert [home[one] != home[other] for one, other in cup.pairs()] == [True] * 4
    assert all(match["is_neutral"] for match in cup.matches())
    assert len(cup.play_out().bracket()["pick"]["options"]) == 2


def test_the_best_next_placed_teams_take_the_spare_places(club):
    groups = start(club, 6).split(3, "groups")
    assert [each.teams() for each in groups] == [["Ants", "Fleas"], ["Bees", "Eels"], ["Cats", "Dogs"]]
    ids = [each.id for each in groups]
    cup = groups[0].then(
        "Finals", "knock_out", {"stages": ids, "last": 1}, {"stages": ids, "first": 2, "last": 2, "best": 1}
    )
    for group, margin in zip(groups, (3, 1, 2), strict=True):
        group.draw().play(*group.teams(), margin)
    cup.post("fill")
    assert cup.teams() == ["Ants", "Cats", "Bees", "Eels"]
    assert groups[0].column("zone") == {"Ants": "play_offs", "Fleas": None}
    assert (
        "Finals came from this table"
        in swap_the_winner(club, f"matches/{groups[1].matches()[0]['id']}")["warnings"][0]
    )


def test_a_drop_out_lets_its_opponent_through_and_a_late_entry_takes_a_bye(club):
    cup = start(club, 3, "knock_out").draw()
    club.teams["Late"] = club.team("Late")
    cup.post("late-entry", team=cup.id_of("Late"))
    cup.refused("no_place", "late-entry", team=club.team("Later").id)
    cup.post("drop-out", team=cup.id_of("Bees"))
    cup.play("Late", "Ants")
    assert cup.pairs() == [("Ants", "Late"), ("Cats", "Late")]
    cup.post("late-entry", team=cup.id_of("Bees"))
    assert cup.pairs() == [("Ants", "Late"), ("Bees", "Cats")]


def test_a_cup_beside_the_league_leaves_its_table_alone_and_can_switch_handicaps_off(club):
    league = start(club, 2).draw()
    made = club.boss.post(
        f"seasons/{club.season_id}/competitions",
        name="Shield",
        format="knock_out",
        teams=[team.id for team in club.teams.values()],
        settings={"handicaps": False, "resurrection": True},
    )
    cup = Stage(club, made["id"]).draw()
    assert [(each["occasion"], each["home"]["handicap_reason"]) for each in cup.matches()] == [
        ("Season, Shield, final", "")
    ]
    cup.play("Ants", "Bees")
    assert league.column("played") == {"Ants": 0, "Bees": 0}


def pays_handicaps(stage):
    return set(Match.objects.filter(fixture__stage=stage.id).values_list("has_handicaps", flat=True))


def test_a_knock_out_pays_no_coach_handicaps_unless_told_to(club):
    stage = start(club, 2, "knock_out").draw()
    assert pays_handicaps(stage) == {False}
    for format, pays in (("swiss", True), ("knock_out", False)):
        club.boss.patch(stage.path, format=format)
        assert pays_handicaps(stage.draw()) == {pays}
    club.boss.patch(stage.path, settings={"handicaps": True})
    assert pays_handicaps(stage) == {True}
    submit(browser_of(club.boss), f"/seasons/{club.season_id}/competitions/new/", {"name": "Cup"})
    assert club.boss.all("stages")[-1]["settings"]["handicaps"] is False


@pytest.mark.parametrize(("stored", "goes_on"), [({}, False), ({"handicaps": True}, True)])
def test_a_knock_outs_handicaps_go_on_to_the_next_season_only_if_they_were_chosen(club, stored, goes_on):
    start(club, 2, "knock_out")
    club.league.seasons.get().stages.update(stored_settings=stored)
    club.boss.post(f"seasons/{club.season_id}/finish", next_season={"name": "Next"})
    assert [each["settings"]["handicaps"] for each in club.boss.all("stages")] == [True, goes_on]
