"""The worked examples of the Competition Rules Pack and the 2016 edition, and the NAF's clarifications."""

import pytest

from rulebook.dice import Dice, Tray
from rulebook.match.ending import result
from rulebook.match.pre_match import gate
from rulebook.team import hiring
from rulebook.team.advancing import advancement, skills
from rulebook.team.between_seasons import recovery, redraft
from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from rulebook.team.value import team_value
from tests.support import pitch
from tests.support.pitch import BB2016, CRP, Game, listed, new_id, numbered, refused, with_rules, worth

BOOK = with_rules(CRP, petty_cash={"mechanic": "declared"})


def team(*args, **kwargs):
    return pitch.team(*args, rules=CRP, **kwargs)


def drafted():
    players = ["Blitzer"] * 4 + ["Thrower"] + ["Catcher"] * 2 + ["Lineman"] * 4
    return fold(draft.draft(CRP, listed("Human", players, rerolls=3, fans=2, cheerleaders=1), new_id).effects)


def test_1_a_draft():
    assert team_value(CRP, drafted()).total == 950_000
    assert drafted().treasury == 50_000


def test_2_petty_cash_by_the_book():
    game = Game(worth(CRP, 1_400_000, treasury=120_000), worth(CRP, 1_150_000, treasury=60_000), BOOK)
    game.buy("home", declared=100_000, inducements={"bribe": 1})
    purse = game.buy(
        "away", declared=50_000, inducements={"wizard": 1, "keg": 2}, mercenaries=[{"position": "Lineman"}]
    )
    assert purse.petty_cash.total == 300_000
    assert purse.budget == 350_000
    assert purse.basket.total == 330_000
    assert game.after("home").treasury == 20_000
    assert game.after("away").treasury == 30_000
    with refused("not_enough_gold"):
        game.buy("home", declared=100_000, inducements={"wizard": 1})


def test_the_nafs_example_of_inducements():
    game = Game(worth(CRP, 1_340_000, treasury=100_000), worth(CRP, 1_200_000, "orc", treasury=60_000), CRP)
    assert game.purse("away").petty_cash.total == 140_000
    game.buy("home", inducements={"wandering-apothecary": 1})
    assert game.purse("away").petty_cash.total == 240_000
    game.buy("away", inducements={"bribe": 2})
    assert game.purse("home").petty_cash.total == 0
    game.buy("away", inducements={"bribe": 3})
    assert game.purse("home").petty_cash.total == 60_000
    game.buy("home", inducements={"wandering-apothecary": 1, "keg": 1})
    assert game.after("home").treasury == 0
    assert game.after("away").treasury == 0
    with refused("not_enough_gold"):
        game.buy("home", inducements={"wandering-apothecary": 1, "keg": 2})


def test_what_each_team_has_paid_stays_paid_when_the_other_answers():
    game = Game(worth(CRP, 1_100_000, treasury=200_000), worth(CRP, 1_000_000, treasury=100_000), CRP)
    for side, bribes, paid in (
        ("away", 2, [0, 100_000]),
        ("home", 1, [0, 100_000]),
        ("home", 2, [100_000, 100_000]),
        ("away", 3, [100_000, 100_000]),
    ):
        game.buy(side, inducements={"bribe": bribes})
        assert [game.purse(each).from_treasury for each in ("home", "away")] == paid


def test_3_gate_winnings_and_fan_factor():
    game = Game(team(fans=5), team(fans=1), CRP).gate([2, 6], [3, 2]).score(2, 1).finish()
    assert gate.crowd(CRP, game.sheet) == 19_000
    assert [gate.fame(CRP, game.sheet, side) for side in ("home", "away")] == [2, 0]
    first = game.step("winnings", "home", dice={"winnings": 2})
    assert game.step("winnings_reroll", "home", first, dice={"winnings_reroll": 1}).treasury == 40_000
    assert game.winnings("away", winnings=5) == 50_000
    with refused("unknown_choice"):
        game.step("winnings_reroll", "away", choice="reroll")
    assert game.step("fans", "home", dice={"fans": [1, 2, 2]}).fans == 5
    assert game.step("fans", "away", dice={"fans": [1, 1]}).fans == 1


@pytest.mark.parametrize(("rules", "more"), [(BOOK, {"declared": 50_000}), (CRP, {})])
def test_4_a_draw_with_expenses(rules, more):
    game = Game(worth(CRP, 1_880_000, fans=9, treasury=50_000), team(fans=6), rules).gate([3, 3], [3, 3])
    game.buy("home", inducements={"keg": 1}, **more)
    state = game.finish().step("winnings", "home", dice={"winnings": 3})
    assert state.treasury == 50_000
    assert game.step("spiralling_expenses", "home", state).treasury == 30_000
    assert game.step("fans", "home", dice={"fans": [4, 3]}).fans == 8
    assert game.step("fans", "away", dice={"fans": [5, 3]}).fans == 7


@pytest.mark.parametrize(
    ("value", "left"), [(1_740_000, 25), (1_750_000, 15), (1_890_000, 15), (1_900_000, 5), (2_050_000, 0)]
)
def test_expenses_rise_in_steps_and_never_overdraw(value, left):
    game = Game(worth(CRP, value, treasury=25_000), rules=CRP)
    assert game.step("spiralling_expenses", "home").treasury == left * 1000


def test_5_two_improvements_at_once():
    game = Game(team("human", {"position": "Blitzer", "spp": 5}), rules=CRP).score(2, 0)
    game.event("casualty", "home", 1)
    state = pitch.advance(
        CRP, game.finish(home={"mvps": [{"player": 1}]}).after("home"), 1, dice={"characteristic": [5, 5]}
    )
    assert numbered(state, 1).offer.characteristics == ["ma", "av"]
    state = pitch.advance(CRP, state, 1, skill="Dodge")
    assert advancement.must_advance(CRP, numbered(state, 1))
    with refused("not_rolled"):
        pitch.advance(CRP, state, 1, skill="Leap", dice={"characteristic": [5, 6]})
    player = numbered(pitch.advance(CRP, state, 1, characteristic="ag", dice={"characteristic": [5, 6]}), 1)
    assert player.spp == 18
    assert player.value == 160_000
    assert skills.title(CRP, player) == "Veteran"
    assert not advancement.must_advance(CRP, player)


def test_6_casualties():
    game = Game(away=team(apothecary=True), rules=CRP)
    game.event("casualty", "home", 1, victim=1, dice={"casualty": [6, 3], "apothecary": 54})
    victim = numbered(game.after("away"), 1)
    assert victim.stat(CRP, "ma") == 5
    assert victim.misses_next_game is True
    assert victim.value == 50_000
    assert team_value(CRP, game.after("away")).total == 550_000
    assert numbered(game.after("home"), 1).spp == 2

    game = Game(away=team("nurgle"), rules=CRP)
    game.event("casualty", "home", 1, victim=1, dice={"casualty": 52, "second": 55})
    victim = numbered(game.after("away"), 1)
    assert victim.niggling_injuries == 1
    assert victim.stat(CRP, "av") == 7
    assert victim.misses_next_game is True

    game = Game(worth(CRP, 1_000_000), team("khemri", "Tomb Guardian"), CRP)
    game.buy("away", inducements={"igor": 1})
    game.event(
        "casualty",
        "home",
        1,
        victim=1,
        dice={"casualty": 61, "second": 47, "regeneration": 3, "regeneration_reroll": 5},
    )
    assert numbered(game.after("away"), 1).is_available is True
    assert numbered(game.after("home"), 1).spp == 2


def test_a_d68_has_48_results_and_no_seven_for_its_tens():
    assert len(Dice.parse("D68").totals) == 48
    with refused("impossible_die"):
        Game(rules=CRP).event("casualty", "home", 1, victim=1, dice={"casualty": [7, 1]})


def test_a_characteristic_stays_within_two_of_the_positions():
    game = Game(away=team("human", {"position": "Lineman", "injuries": ["-MA", "-MA"]}), rules=CRP)
    game.event("casualty", "home", victim=1, result="smashed_hip")
    assert numbered(game.after("away"), 1).stat(CRP, "ma") == 4
    fast = {"position": "Lineman", "skills": ["+MA", "+MA"], "spp": 31}
    state = team("human", fast, {**fast, "injuries": ["-MA"]})
    with refused("characteristic_limit"):
        pitch.advance(CRP, state, 1, characteristic="ma")
    assert numbered(pitch.advance(CRP, state, 2, characteristic="ma"), 2).stat(CRP, "ma") == 8


def test_7_journeymen():
    game = Game(drafted(), rules=CRP)
    game.event("casualty", "away", victim=11, result="dead")
    game.event("casualty", "away", victim=6, result="seriously_hurt")
    state = game.gate([1, 1], [6, 6]).score(0, 1).finish().step("winnings", "home", dice={"winnings": 4})
    with refused("not_enough_gold"):
        hiring.change_staff(CRP, state, "rerolls", 1)
    following = Game(fold(hiring.change_staff(CRP, state, "apothecary", 1).effects, state), rules=CRP)
    assert following.purse("home").value.total == 980_000
    assert following.sheet.home.team.treasury == 40_000
    assert following.buy("home", fewer_journeymen=2).value.total == 880_000
    assert len(following.lineup("home")) == 9


def test_a_journeyman_who_has_improved_is_kept_at_the_list_price():
    (player, *_others) = team("human", {"position": "Lineman", "skills": ["Block"]}).roster
    player.status = "journeyman"
    assert hiring.keeping_price(CRP, player) == 50_000


def test_8_a_concession():
    veterans = [{"position": "Lineman", "spp": spp} for spp in (51, 80, 50)]
    game = Game(team(fans=5), team("human", *veterans, fans=4), CRP).gate([3, 3], [3, 3])
    game.event("touchdown", "away", 5)
    game.finish(result="conceded", conceder="away")
    assert [result.touchdowns(CRP, game.sheet, side) for side in ("home", "away")] == [2, 1]
    assert game.winnings("home", winnings=4, their_winnings=3) == 90_000
    assert game.winnings("away") == 0
    assert sum(player.spp for player in game.after("home").roster) == 10
    assert game.step("fans", "away").fans == 3
    first, second = (numbered(game.after("away"), number).id for number in (1, 2))
    state = game.step("quitting", "away", dice={first: 3, second: 4})
    assert [numbered(state, number).gone for number in (1, 2, 3)] == ["quit", None, None]


@pytest.mark.parametrize(
    ("treasury", "dice", "left"),
    [
        (340_000, {"mistakes": 1}, 170_000),
        (340_000, {"mistakes": 3, "minor": 2}, 320_000),
        (420_000, {"mistakes": 1, "catastrophe": [3, 4]}, 70_000),
        (90_000, {}, 90_000),
    ],
)
def test_9_expensive_mistakes_in_2016(treasury, dice, left):
    state = pitch.team(rules=BB2016, treasury=treasury)
    assert Game(rules=BB2016).step("expensive_mistakes", "home", state, dice=dice).treasury == left


def test_10_a_redraft_in_2016():
    veteran = {"position": "Blitzer", "skills": ["Dodge", "+AG"], "seasons": 3}
    state = pitch.team("human", veteran, veteran, rules=BB2016, treasury=60_000)
    terms = redraft.Terms(played=10, won=5, drawn=1, touchdowns=14, casualties=17, cap=None, keeps_fans=False)
    assert redraft.funds(BB2016, state, terms).total == 1_315_000
    dice = Tray({f"{player.id}-retires": [die] for player, die in zip(state.roster, (2, 3), strict=False)})
    state = fold(
        recovery.recover(recovery.ailments(BB2016, state, []), recovery.RecoveryInput(), dice).effects, state
    )
    assert [redraft.return_price(BB2016, player) for player in state.roster[:2]] == [220_000, 160_000]


def test_the_dead_can_be_mvp_and_a_stars_award_is_wasted():
    game = Game(away=worth(CRP, 1_000_000), rules=CRP)
    game.buy("home", stars=["Griff Oberwald"])
    game.event("casualty", "home", victim=11, result="dead")
    game.finish(home={"mvps": [{"player": 90}]})
    assert sum(player.spp for player in game.after("home").roster) == 0
    assert numbered(game.after("away"), 11).spp == 5


def test_a_final_pays_double_and_has_no_petty_cash_or_stars():
    game = Game(team(treasury=400_000), worth(CRP, 1_000_000), CRP, is_final=True).gate([3, 3], [3, 3])
    assert game.purse("home").petty_cash.total == 0
    with refused("no_hires"):
        game.buy("home", stars=["Griff Oberwald"])
    assert game.score(1, 0).finish().winnings("home", winnings=4) == 100_000


def test_in_2016_a_treasury_gives_the_opponent_nothing():
    game = Game(worth(BB2016, 1_100_000, treasury=100_000), worth(BB2016, 1_000_000, treasury=50_000), BB2016)
    game.buy("home", inducements={"bribe": 1})
    assert game.purse("away").petty_cash.total == 100_000
    assert game.purse("away").budget == 150_000
