import pytest

from rulebook.team import grounds, hiring
from rulebook.team.drafting import captaincy
from rulebook.team.effects import Left, fold
from rulebook.team.grounds import BuildingOrder
from tests.support.pitch import BB2025, TORSHOV, Game, numbered, refused, team


def test_firing_needs_eleven_eligible_unless_the_player_is_out_anyway():
    state = team("human", {"position": "human-lineman", "misses_next_game": True}, size=12)
    with refused("too_few_left"):
        hiring.fire(BB2025, state, numbered(state, 2).id)
    assert len(fold(hiring.fire(BB2025, state, numbered(state, 1).id).effects, state).roster) == 11


def test_a_captain_can_be_fired_only_after_a_reduction_and_can_then_be_replaced():
    whole = team("human", {"position": "human-blitzer", "captain": True}, size=12)
    with refused("captain_stays"):
        hiring.fire(BB2025, whole, numbered(whole, 1).id)
    with refused("cannot_be_captain"):
        captaincy.name_captain(BB2025, whole, numbered(whole, 2).id)
    hurt = team("human", {"position": "human-blitzer", "captain": True, "injuries": ["-MA"]}, size=12)
    state = fold(hiring.fire(BB2025, hurt, numbered(hurt, 1).id).effects, hurt)
    successor = numbered(fold(captaincy.name_captain(BB2025, state, numbered(state, 2).id).effects, state), 2)
    assert successor.skills == ["Pro"]
    assert successor.value == 50_000


def test_a_dead_big_guy_frees_the_shared_place():
    state = team("chaos-chosen", "troll", treasury=200_000)
    with refused("group_full"):
        hiring.hire(BB2025, state, hiring.Signing(position="minotaur"), "new")
    state = fold([Left(player=numbered(state, 1).id, reason="dead")], state)
    assert hiring.hire(BB2025, state, hiring.Signing(position="minotaur"), "new").gold == -150_000


def test_a_reroll_costs_double_and_is_never_dropped():
    with refused("not_enough_gold") as caught:
        hiring.change_staff(BB2025, team(treasury=85_000), "rerolls", 1)
    assert caught.value.message == "Re-roll costs 100k after the draft; the treasury has 85k."
    with refused("cannot_drop"):
        hiring.change_staff(BB2025, team(rerolls=1), "rerolls", -1)
    assert hiring.change_staff(BB2025, team(cheerleaders=1), "cheerleaders", -1).gold == 0


def test_only_a_fresh_lasting_injury_allows_retirement():
    game = Game(away=team("human", {"position": "human-lineman", "injuries": ["-MA"]}))
    game.event("casualty", "home", 1, victim=2, lasting="head_injury")
    state = game.after("away")
    with refused("cannot_retire"):
        hiring.retire(BB2025, state, numbered(state, 1).id)
    assert numbered(fold(hiring.retire(BB2025, state, numbered(state, 2).id).effects, state), 2).retired


@pytest.mark.parametrize(
    ("held", "order", "code"),
    [
        ({"treasury": 50_000}, {"deposit": 55_000}, "not_enough_gold"),
        ({"treasury": 50_000}, {"deposit": 12_000}, "odd_gold"),
        ({"treasury": 45_000, "fund": 100_000}, {"tier": 1}, "not_enough_gold"),
        ({"treasury": 500_000, "ground": 2}, {"tier": 1}, "unknown_tier"),
        ({"treasury": 500_000}, {"facility": "roof"}, "no_facility_slot"),
        ({"treasury": 500_000, "ground": 2, "facilities": ["roof"]}, {"facility": "roof"}, "facility_held"),
    ],
)
def test_unlawful_building_is_refused(held, order, code):
    with refused(code):
        grounds.build(TORSHOV, team(**held), BuildingOrder(**order))


def test_there_is_no_building_without_the_option():
    with refused("no_grounds"):
        grounds.build(BB2025, team(treasury=500_000), BuildingOrder(tier=1))
