import re

import pytest

from rulebook.team.advancing import skills
from tests.support.pitch import BLITZ, CRP, Game, advance, numbered, refused, team
from tests.support.shared import shared


def test_it_has_every_skill_of_the_source_in_its_category():
    text = shared("sources/blitz-bowl-skills.txt").read_text(encoding="utf-8")
    described = re.findall(r"^([A-Z][^:\n(\[/]{1,30}?)(?: / \w+| \[Secret Weapon\])? \((\w+)\):", text, re.M)
    names = {key: category.name for key, category in BLITZ.skill_categories.items()}
    assert {key: names.get(skill.category, "Extraordinary") for key, skill in BLITZ.skills.items()} == dict(
        described
    )


def test_prices_are_a_tenth_and_in_gil():
    assert BLITZ.currency == "gil"
    assert BLITZ.draft.budget == 100_000
    assert BLITZ.staff["apothecary"].name == "White Mage"
    hume = BLITZ.race("Hume").positions
    assert hume["lineman"].cost == 5000
    assert hume["gigas"].cost == 15_000
    assert hume["thrower"].max == 2
    assert BLITZ.winnings.per_pip * 10 == CRP.winnings.per_pip


@pytest.mark.parametrize(
    ("order", "spp", "value"),
    [
        ({"skill": "Block"}, 6, 2000),
        ({"purchase": "random_primary", "dice": {"skill": [16, 14]}}, 3, 2000),
        ({"skill": "Dodge"}, 12, 3000),
        ({"purchase": "random_secondary", "category": "A", "dice": {"skill": 1}}, 6, 3000),
        ({"characteristic": "st", "dice": {"characteristic": 15}}, 18, 5000),
    ],
)
def test_the_five_purchases(order, spp, value):
    player = numbered(
        advance(BLITZ, team("hume", {"position": "Lineman", "spp": 18}, rules=BLITZ), 1, **order), 1
    )
    assert player.spp_spent == spp
    assert player.value == 5000 + value


def test_what_is_never_for_sale():
    legend = {
        "position": "Lineman",
        "spp": 99,
        "skills": ["Block", "Fend", "Kick", "Pro", "Tackle", "Wrestle"],
    }
    state = team("hume", legend, {"position": "Blitzer", "spp": 20, "skills": ["Grab"]}, rules=BLITZ)
    assert skills.title(BLITZ, numbered(state, 1)) == "Level 7"
    for number, skill, code in (
        (1, "Dauntless", "advancement_limit"),
        (2, "Gun Arm", "skill_is_trait"),
        (2, "Frenzy", "skill_conflict"),
    ):
        with refused(code):
            advance(BLITZ, state, number, skill=skill)


def test_a_weapons_casualty_earns_nothing():
    game = Game(team("hume", "Gunner", rules=BLITZ), rules=BLITZ)
    game.event("casualty", "home", 1, cause="special_action")
    assert numbered(game.after("home"), 1).spp == 0


def test_photosynthesis_needs_the_sun():
    game = Game(away=team("mandragora", rules=BLITZ), rules=BLITZ).gate([1, 1], [1, 1], weather=(1, 2))
    assert game.event("casualty", "home", 1, victim=1, dice={"casualty": 61, "regeneration": 4}).regenerated
    game.event("weather", None, dice={"weather": [5, 6]})
    with refused("wrong_weather"):
        game.event("casualty", "home", 1, victim=2, regenerated=True)
    game.event("casualty", "home", 1, victim=2, dice={"casualty": 61})
    assert [numbered(game.after("away"), number).gone for number in (1, 2)] == [None, "dead"]
    assert numbered(game.after("home"), 1).spp == 4


def test_six_spp_make_a_player_experienced_and_able_to_buy():
    state = team("hume", *({"position": "Lineman", "spp": spp} for spp in (5, 6)), rules=BLITZ)
    assert [skills.title(BLITZ, numbered(state, each)) for each in (1, 2)] == ["Rookie", "Experienced"]
    order = {"purchase": "random_primary", "category": "G", "dice": {"skill": 1}}
    with refused("not_enough_spp"):
        advance(BLITZ, state, 1, **order)
    assert numbered(advance(BLITZ, state, 2, **order), 2).spp == 3
