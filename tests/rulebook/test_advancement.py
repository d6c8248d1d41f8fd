import pytest

from rulebook.dice import Tray
from rulebook.team.advancing import advancement
from rulebook.team.advancing.advancement import AdvancementOrder
from rulebook.team.effects import fold
from tests.support.pitch import BB2025, numbered, refused, team

RANDOM_GENERAL = {"purchase": "random_primary", "category": "General"}


def player_with(spp=99, *skills, race="human", position="human-lineman"):
    return team(race, {"position": position, "spp": spp, "skills": list(skills)})


def advanced(state, **asked):
    order = AdvancementOrder(**asked)
    return fold(
        advancement.advance(BB2025, state, numbered(state, 1).id, order, Tray(order.dice)).effects, state
    )


def test_six_chosen_primary_skills_cost_92_spp_and_a_seventh_is_refused():
    state = player_with(200)
    for skill in ("Block", "Tackle", "Fend", "Kick", "Pro", "Taunt"):
        state = advanced(state, skill=skill)
    legend = numbered(state, 1)
    assert legend.spp_spent == 6 + 8 + 12 + 16 + 20 + 30
    assert legend.value == 50_000 + 6 * 20_000 + 10_000
    assert not advancement.must_advance(BB2025, legend)
    with refused("advancement_limit"):
        advanced(state, skill="Wrestle")


@pytest.mark.parametrize(
    ("state", "asked", "code"),
    [
        (player_with(5), {"skill": "Block"}, "not_enough_spp"),
        (player_with(99, "Block"), {"skill": "Block"}, "skill_held"),
        (player_with(99, "Frenzy"), {"skill": "Grab"}, "skill_conflict"),
        (player_with(99, "Grab"), {"skill": "Frenzy"}, "skill_conflict"),
        (player_with(race="snotling", position="fun-hoppa"), {"skill": "Leap"}, "skill_conflict"),
        (player_with(), {"skill": "Strong Arm"}, "skill_requirement"),
        (player_with(), {"skill": "Claws"}, "no_skill_access"),
        (player_with(), {"skill": "Regeneration"}, "skill_is_trait"),
        (player_with(), {"purchase": "chosen_primary", "skill": "Dodge"}, "wrong_purchase"),
        (player_with(), {"purchase": "random_primary", "category": "A"}, "wrong_category"),
        (player_with(), {**RANDOM_GENERAL, "dice": {"skill": [7, 1, 1, 1]}}, "impossible_die"),
        (player_with(), {**RANDOM_GENERAL, "dice": {"skill": [1, 1, 1, 2]}, "skill": "Tackle"}, "not_rolled"),
        (player_with(), {"dice": {"characteristic": [6]}, "characteristic": "st"}, "not_rolled"),
        (player_with(99, "+MA", "+MA"), {"characteristic": "ma"}, "characteristic_limit"),
        (player_with(99, "+MA", position="human-catcher"), {"characteristic": "ma"}, "characteristic_limit"),
    ],
)
def test_an_unlawful_advancement_is_refused(state, asked, code):
    with refused(code):
        advanced(state, **asked)


def test_a_candidate_that_the_player_has_is_rolled_again():
    with refused("dice_needed"):
        advanced(player_with(9, "Block"), **RANDOM_GENERAL, dice={"skill": [1, 1]})
    rolled = advanced(player_with(9, "Block"), **RANDOM_GENERAL, dice={"skill": [1, 1, 4, 4, 6, 6]})
    assert numbered(rolled, 1).offer.skills == ["Tackle", "Wrestle"]


def test_two_equal_candidates_are_taken_at_once():
    player = numbered(advanced(player_with(3), **RANDOM_GENERAL, dice={"skill": [1, 1, 3, 1]}), 1)
    assert player.gained_skills == ["Block"]
    assert player.spp == 0
    assert player.offer is None


def test_a_roll_cannot_be_dropped_for_another_purchase():
    rolled = advanced(player_with(10), **RANDOM_GENERAL, dice={"skill": [1, 2, 1, 3]})
    assert advancement.must_advance(BB2025, numbered(rolled, 1))
    with refused("offer_open"):
        advanced(rolled, purchase="chosen_primary", skill="Block")


@pytest.mark.parametrize(
    ("key", "number", "value"), [("av", 10, 10), ("ma", 7, 20), ("pa", 3, 20), ("ag", 2, 30), ("st", 4, 60)]
)
def test_an_eight_improves_any_characteristic(key, number, value):
    player = numbered(advanced(player_with(14), characteristic=key, dice={"characteristic": [8]}), 1)
    assert player.stat(BB2025, key) == number
    assert player.value == 50_000 + value * 1000
    assert player.spp == 0


def test_a_missing_pa_improves_to_six():
    race, position = next(
        (r.key, p.key) for r in BB2025.races.values() for p in r.positions.values() if "pa" not in p.stats
    )
    state = player_with(race=race, position=position)
    assert numbered(state, 1).stat(BB2025, "pa") is None
    assert numbered(advanced(state, characteristic="pa"), 1).stat(BB2025, "pa") == 6
