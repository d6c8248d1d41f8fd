import pytest

from rulebook.match.pre_match import gate, market
from rulebook.match.sheet import Conditions
from tests.support.pitch import BB2025, TORSHOV, Game, refused, team


def favourite(race="human", size=11, **rest):
    """Make a game whose home side can afford anything."""
    return Game(team(race, size=size, rerolls=8, treasury=2_000_000, **rest), team("ogre"), TORSHOV)


def test_teams_of_equal_value_spend_nothing_but_a_handicap():
    game = Game(team(treasury=200_000), team(treasury=200_000))
    with refused("not_enough_gold"):
        game.buy("home", inducements={"temp-agency-cheerleader": 1})
    game.sheet.home.handicap = 50_000
    assert game.buy("home", inducements={"keg": 1}).from_treasury == 0
    assert game.purse("away").budget == 0


@pytest.mark.parametrize(("treasury", "budget"), [(200_000, 150_000), (20_000, 120_000)])
def test_the_underdog_adds_50k_at_most(treasury, budget):
    assert Game(team(rerolls=2), team(treasury=treasury)).purse("away").budget == budget


@pytest.mark.parametrize(
    ("race", "key", "cost", "limit"),
    [
        ("human", "bribe", 100_000, 3),
        ("goblin", "bribe", 50_000, 6),
        ("dwarf", "dodgy-league-rep", 80_000, 1),
        ("halfling", "halfling-master-chef", 100_000, 1),
        ("gnome", "halfling-master-chef", 300_000, 1),
    ],
)
def test_some_teams_get_better_terms(race, key, cost, limit):
    offer = market.inducement_offers(BB2025, team(race))[key]
    assert offer.cost == cost
    assert offer.max == limit


@pytest.mark.parametrize(
    ("race", "choices", "code"),
    [
        ("human", {"inducements": {"keg": 3}}, "inducement_limit"),
        ("human", {"inducements": {"plague-doctor": 1}}, "not_for_this_team"),
        ("nurgle", {"inducements": {"wandering-apothecary": 1}}, "not_for_this_team"),
        ("orc", {"stars": ["Griff Oberwald"]}, "not_for_this_team"),
        ("shambling-undead", {"stars": ["morg-n-thorg"]}, "not_for_this_team"),
        ("human", {"stars": ["griff-oberwald", "morg-n-thorg", "grak"]}, "star_limit"),
        ("human", {"stars": ["josef-bugman"], "inducements": {"josef-bugman": 1}}, "star_on_staff"),
        ("human", {"mercenaries": [{"position": "human-lineman"}] * 4}, "mercenary_limit"),
        ("human", {"mercenaries": [{"position": "ogre"}] * 2}, "position_full"),
        ("human", {"mercenaries": [{"position": "human-lineman", "skill": "Dodge"}]}, "no_skill_access"),
        ("human", {"inducements": {"prayer": 2}, "dice": {"prayers": [10, 10]}}, "dice_needed"),
        ("human", {"prayers": ["Iron Man"]}, "wrong_prayers"),
        ("human", {"journeymen": ["ogre"]}, "not_a_lineman"),
    ],
)
def test_unlawful_inducements_are_refused(race, choices, code):
    with refused(code):
        favourite(race).buy("home", **choices)


def test_a_pair_of_stars_is_one_choice_but_two_places():
    game = favourite(size=13)
    assert game.buy("home", stars=["crumbleberry", "griff-oberwald"]).basket.total == 550_000
    assert len(game.lineup("home")) == 16
    with refused("squad_full"):
        favourite(size=14).buy("home", stars=["grak", "griff-oberwald"])


def test_a_mercenary_may_stand_in_for_an_absent_specialist():
    game = Game(team("human", {"position": "ogre", "misses_next_game": True}, rerolls=1, treasury=220_000))
    assert game.buy("home", mercenaries=[{"position": "ogre", "skill": "Guard"}]).basket.total == 220_000
    assert [skill for skill in game.lineup("home")[-1].skills if "Loner" in skill] == ["Loner (4+)"]


def test_riotous_rookies_come_on_top_of_sixteen():
    game = Game(team("ogre", size=16), team(rerolls=8))
    game.buy("home", inducements={"riotous-rookies": 1}, dice={"riotous-rookies": [3, 2]})
    assert len(game.lineup("home")) == 16 + 3 + 2 + 1


def test_the_coach_picks_the_kind_of_journeyman():
    game = Game(team("shambling-undead", size=9))
    game.buy("home", journeymen=["Zombie Lineman"])
    assert [player.profile.key for player in game.lineup("home")[9:]] == [
        "zombie-lineman",
        "skeleton-lineman",
    ]


def test_a_roof_fixes_the_weather():
    game = favourite(ground=1, facilities=["roof"])
    with refused("no_weather_roll"):
        game.gate(1, 1, weather=(6, 6))
    gate.set_conditions(TORSHOV, game.sheet, Conditions(), game.roller)
    assert game.sheet.gate.weather == "Perfect Conditions"


def test_a_free_inducement_counts_toward_its_limit():
    with refused("inducement_limit"):
        favourite(ground=1, facilities=["beer-stand"]).buy("home", inducements={"keg": 2})


@pytest.mark.parametrize(
    ("race", "key"),
    [
        ("human", "wandering-apothecary"),
        ("nurgle", "plague-doctor"),
        ("shambling-undead", "mortuary-assistant"),
    ],
)
def test_an_infirmary_gives_what_the_roster_may_have(race, key):
    game = favourite(race, ground=1, facilities=["infirmary"])
    assert [each.key for each in market.free_inducements(TORSHOV, game.sheet, "home")] == [key]
