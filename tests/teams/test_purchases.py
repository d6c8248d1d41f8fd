import pytest

from tests.support.club import browser_of, casualty, touchdown
from tests.support.forms import submit

OUT = {"misses_next_game": True}


def at_step(club, team, step, events=()):
    """Play a match in which the team wins 30k or more, and stop at this step of its post-match."""
    match = club.play(team, club.team("Opponents"), events, close=False)
    club.step_to(match, "home", step)
    return match


def test_team_value_follows_an_injury_and_a_firing_at_once(club):
    ants = club.team(
        "Orcs", "nurgle", [{"position": "pestigor", "skills": ["Tackle"]}], size=15, rerolls=7, cheerleaders=3
    )
    assert ants["team_value"] == 1_100_000
    at_step(club, ants, "hiring", [casualty("away", 1, 1, "seriously_hurt")])
    assert ants["current_value"] == 1_010_000
    assert ants["team_value"] == 1_100_000
    ants.coach.post(f"{ants.at(1)}/fire")
    assert ants["current_value"] == 1_010_000
    assert ants["team_value"] == 1_010_000


def test_a_full_squad_gets_its_journeyman_but_no_seventeenth_player(club):
    ants = club.team("Ants", players=[OUT] * 6, size=16, treasury=300_000)
    match = at_step(club, ants, "hiring")
    assert [
        p["number"] for p in club.boss.get(match)["report"]["home"]["lineup"] if p["status"] == "journeyman"
    ] == [17]
    ants.coach.refused("squad_full", "post", f"{ants.path}/hire", position="human-lineman")
    ants.coach.refused("squad_full", "post", f"{ants.at(17)}/keep")
    club.close(match)
    assert len(ants["roster"]["players"]) == 16


def test_a_snotling_costs_gold_but_adds_nothing_to_current_value(club):
    snots = club.team("Snots", "snotling", rerolls=1)
    at_step(club, snots, "hiring")
    before = snots["treasury"]
    snots.coach.post(f"{snots.path}/hire", position="Snotling Lineman")
    assert before - snots["treasury"] == 15_000
    assert snots["current_value"] == 70_000
    assert snots["team_value"] == 250_000
    assert "Low Cost Linemen" in snots["roster"]["current"]["lines"][-1]["label"]
    assert "Low Cost Linemen: 12 hiring fees left out" in browser_of(snots.coach).get(f"/{snots.path}/").text


def test_a_full_position_cannot_be_fired_and_refilled(club):
    ants = club.team("Ants", players=["ogre"], size=12, treasury=200_000)
    at_step(club, ants, "hiring")
    ants.coach.refused("position_full", "post", f"{ants.path}/hire", position="ogre")
    fired = ants.coach.post(f"{ants.at(1)}/fire")
    ants.coach.refused("hiring_order", "post", f"{ants.path}/hire", position="ogre")
    ants.coach.post(f"entries/{fired['id']}/undo")
    assert ants.coach.post(f"{ants.path}/hire", position="human-catcher")["gold"] == -75_000


def test_a_kept_journeyman_costs_the_advancements_too(club):
    ants = club.team("Ants", size=10, treasury=100_000)
    at_step(club, ants, "advancement", [touchdown("home", 11)])
    ants.coach.post(f"{ants.at(11)}/advance", skill="Block")
    club.step_to(f"matches/{ants['match_id']}", "home", "hiring")
    assert ants.coach.post(f"{ants.at(11)}/keep")["gold"] == -80_000
    assert ants.player(11)["starting_skills"] == []
    assert ants.player(11)["spp"] == 1
    assert ants["team_value"] == 580_000


def test_a_journeyman_cannot_be_kept_cheaply_and_advanced_afterwards(club):
    ants = club.team("Ants", size=10, treasury=100_000)
    at_step(club, ants, "hiring", [touchdown("home", 11)])
    ants.coach.post(f"{ants.at(11)}/keep")
    ants.coach.refused("hiring_order", "post", f"{ants.at(11)}/advance", skill="Block")


def test_a_forced_advancement_holds_the_sequence_up(club):
    ants = club.team("Ants", players=[{"spp": 11}])
    match = at_step(club, ants, "advancement", [touchdown("home", 1)])
    ants.coach.refused("must_advance", "post", f"{match}/home/post-match", step="advancement")
    ants.coach.post(f"{ants.at(1)}/advance", skill="Block")
    assert ants.coach.post(f"{match}/home/post-match", step="advancement")["step"] == "hiring"


def test_a_servers_roll_for_a_skill_cannot_be_taken_back_or_rolled_again(club):
    ants = club.team("Ants", players=[{"spp": 14}])
    at_step(club, ants, "advancement")
    rolled = ants.coach.post(f"{ants.at(1)}/advance", purchase="characteristic")
    assert rolled["change"]["rolls"]["by_server"] == ["characteristic"]
    ants.coach.refused("not_a_commissioner", "post", f"entries/{rolled['id']}/undo")
    ants.coach.refused("skill_missing", "post", f"{ants.at(1)}/advance", purchase="characteristic")


def test_a_coach_buys_only_in_the_post_match_and_at_its_step(club):
    ants = club.team("Ants", treasury=200_000)
    ants.coach.refused("not_post_match", "post", f"{ants.path}/hire", position="ogre")
    at_step(club, ants, "fans", [touchdown("home")])
    assert (
        "Finish “Dedicated fans” first"
        in ants.coach.refused("wrong_step", "post", f"{ants.path}/hire", position="ogre")["message"]
    )


def test_a_double_tap_on_a_purchase_buys_one(club):
    ants = club.team("Ants", treasury=200_000)
    at_step(club, ants, "hiring")
    browser, page = browser_of(ants.coach), f"/{ants.path}/post-match/"
    shown = browser.get(page)
    for _ in range(2):
        submit(browser, page, {"hire": "human-lineman"}, on=shown)
    assert len(ants["roster"]["players"]) == 12


@pytest.mark.slow
def test_a_retired_player_sits_out_until_the_season_is_finished(club):
    ants = club.team("Ants", size=12)
    match = at_step(
        club, ants, "hiring", [{"kind": "casualty", "side": "away", "victim": 1, "lasting": "smashed_knee"}]
    )
    ants.coach.post(f"{ants.at(1)}/retire")
    club.close(match)
    first_season = club.season_id
    club.play(ants, club.team("Cats"))
    assert ants.player(1)["retired"] is True
    assert ants["team_value"] == 600_000
    assert ants["current_value"] == 550_000
    club.boss.post(f"seasons/{first_season}/finish")
    assert ants["current_value"] == 600_000


@pytest.mark.slow
def test_a_lower_tier_cannot_be_undone_from_under_a_higher_one(club):
    club.rules(home_grounds=True)
    ants = club.team("Ants", treasury=400_000)
    at_step(club, ants, "building")
    terraces, grandstand = (
        f"entries/{ants.coach.post(f'{ants.path}/build', tier=tier)['id']}/undo" for tier in (1, 2)
    )
    ants.coach.refused("undo_in_order", "post", terraces)
    ants.coach.post(grandstand)
    ants.coach.post(terraces)
    assert ants["ground"] == 0
    assert ants["treasury"] == 430_000


def test_bringing_back_a_skill_that_excludes_a_later_one_is_a_conflict(club):
    ants = club.team("Ants", players=[{"position": "human-blitzer", "spp": 20}])
    undone = club.boss.post(f"entries/{club.boss.post(f'{ants.at(1)}/advance', skill='Frenzy')['id']}/undo")
    club.boss.post(f"{ants.at(1)}/advance", skill="Grab")
    club.resolve(f"corrections/{undone['id']}/undo", "void")
    assert ants.player(1)["gained_skills"] == ["Frenzy"]
