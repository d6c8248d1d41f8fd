"""The worked examples of the Second Season's rule sheet, and the rulings on its traits."""

import pytest

from rulebook.dice import Tray
from rulebook.match.ending import result
from rulebook.match.pre_match import gate
from rulebook.team import hiring
from rulebook.team.advancing import advancement, skills
from rulebook.team.between_seasons import recovery, redraft
from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from rulebook.team.value import team_value
from tests.support import pitch
from tests.support.pitch import BB2020, Game, listed, new_id, numbered, refused, worth


def team(*args, **kwargs):
    return pitch.team(*args, rules=BB2020, **kwargs)


def advance(state, number=1, **order):
    return pitch.advance(BB2020, state, number, **order)


def game(home=None, away=None):
    return Game(home, away, BB2020)


def test_1_a_draft():
    players = ["Blitzer"] * 4 + ["Thrower", "Catcher"] + ["Lineman"] * 5
    state = fold(
        draft.draft(BB2020, listed("Human", players, rerolls=3, apothecary=True, fans=4), new_id).effects
    )
    assert state.treasury == 35_000
    assert team_value(BB2020, state).total == 935_000


@pytest.fixture
def example():
    absent = [
        {"position": "Blitzer", "misses_next_game": True},
        {"position": "Lineman", "skills": ["Block"], "misses_next_game": True},
        {"position": "Blitzer", "skills": ["Guard"], "retired": True},
    ]
    a = worth(BB2020, 1_240_000, treasury=120_000, fans=3)
    made = game(a, worth(BB2020, 1_250_000, "human", *absent, size=12, treasury=80_000, fans=1)).gate(
        2, 1, (1, 2)
    )
    made.buy("home", inducements={"keg": 1})
    made.buy("away", inducements={"wandering-apothecary": 1, "weather-mage": 1}, dice={"prayers": [12]})
    return made


def test_2_the_pre_game(example):
    purse = example.purse("away")
    assert gate.attendance(BB2020, example.sheet) == 7
    assert example.sheet.gate.weather == "Very Sunny"
    assert purse.value.total == 1_090_000
    assert purse.petty_cash.total == 200_000
    assert purse.budget == 200_000
    assert example.after("home").treasury == 70_000
    assert example.after("away").treasury == 80_000
    assert example.sheet.away.prayers == ["Necessary Violence"]
    with refused("wrong_prayers"):
        example.buy("away", inducements={"bribe": 2}, prayers=["Stiletto"])


def test_3_winnings_and_fans(example):
    for side in ["home"] * 3 + ["away"]:
        example.event("touchdown", side, 4)
    example.finish()
    assert [example.step("winnings", side).treasury for side in ("home", "away")] == [135_000, 125_000]
    assert example.step("fans", "home", dice={"fans": 3}).fans == 4
    assert example.step("fans", "away", dice={"fans": 1}).fans == 1


@pytest.mark.parametrize(
    ("order", "gain", "left", "value"),
    [
        ({"purchase": "random_primary", "dice": {"skill": [4, 5]}}, "Tackle", 15, 60_000),
        ({"skill": "Block"}, "Block", 12, 70_000),
        (
            {"purchase": "random_secondary", "category": "S", "dice": {"skill": [6, 5, 1, 5]}},
            "Guard",
            12,
            70_000,
        ),
        ({"skill": "Dodge"}, "Dodge", 6, 90_000),
        ({"characteristic": "st", "dice": {"characteristic": 15}}, "+ST", 0, 130_000),
    ],
)
def test_4_spp_and_advancement(order, gain, left, value):
    match = game(team("human", {"position": "Lineman", "spp": 6}))
    for kind in ("touchdown", "casualty", "casualty", "deflection"):
        match.event(kind, "home", 1)
    state = match.finish(home={"mvps": [{"player": 1}]}).after("home")
    assert numbered(state, 1).spp == 18
    assert advancement.must_advance(BB2020, numbered(state, 1))
    player = numbered(advance(state, **order), 1)
    assert player.advancements[0].label == gain
    assert player.spp == left
    assert player.value == value
    assert not advancement.must_advance(BB2020, player)


def hurt(race, player, **event):
    match = game(away=team(race, player, apothecary=BB2020.race(race).apothecary))
    match.event("casualty", "home", 1, victim=1, **event)
    return numbered(match.after("away"), 1), numbered(match.after("home"), 1)


def test_5_casualties():
    victim, _ = hurt(
        "human", {"position": "Lineman", "injuries": ["NI"]}, dice={"casualty": 12, "apothecary": 8}
    )
    assert victim.misses_next_game is True
    assert len(victim.injuries) == 1
    victim, _ = hurt("nurgle", "Rotter Lineman", dice={"casualty": 9})
    assert victim.misses_next_game is True
    assert victim.niggling_injuries == 1
    victim, _ = hurt("ogre", "Gnoblar Lineman", dice={"casualty": 13, "lasting": [6, 3]})
    assert victim.stat(BB2020, "st") == 1
    assert victim.stat(BB2020, "ma") == 4
    assert victim.misses_next_game is True
    victim, blocker = hurt("shambling-undead", "Zombie Lineman", dice={"casualty": 16, "regeneration": 4})
    assert victim.is_available is True
    assert blocker.spp == 2
    with refused("void_injury"):
        hurt("ogre", "Gnoblar Lineman", lasting="dislocated_shoulder")


def test_6_purchases_and_expensive_mistakes():
    state = team(
        "human", {"position": "Lineman", "skills": [{"name": "Tackle", "random": True}]}, treasury=420_000
    )
    numbered(state, 1).status = "journeyman"
    before = team_value(BB2020, state).total
    state = fold(hiring.change_staff(BB2020, state, "rerolls", 1).effects, state)
    state = fold(hiring.keep(BB2020, state, numbered(state, 1).id).effects, state)
    assert state.treasury == 260_000
    assert team_value(BB2020, state).total - before == 110_000
    for treasury, dice, left in (
        (260_000, {"mistakes": 2, "minor": 3}, 230_000),
        (305_000, {"mistakes": 1}, 155_000),
        (520_000, {"mistakes": 1, "catastrophe": [3, 4]}, 70_000),
        (95_000, {}, 95_000),
    ):
        assert game().step("expensive_mistakes", "home", team(treasury=treasury), dice=dice).treasury == left


def test_7_a_concession():
    veterans = [
        {"position": "Lineman", "skills": ["Block", "Fend", "Kick", "Pro"][:count]} for count in (3, 4)
    ]
    match = game(team(fans=1), team("human", *veterans, fans=4)).gate(1, 1).score(1, 1)
    match.finish(result="conceded", conceder="away", home={"awarded_touchdowns": [2, 2]})
    assert [result.touchdowns(BB2020, match.sheet, side) for side in ("home", "away")] == [3, 0]
    assert match.winnings("home") == 100_000
    assert match.winnings("away") == 0
    assert [numbered(match.after("home"), number).spp for number in (2, 11)] == [6, 4]
    assert match.step("fans", "away", dice={"deserters": 2}).fans == 2
    first, second = (numbered(match.after("away"), number).id for number in (1, 2))
    state = match.step("quitting", "away", dice={first: 2, second: 5})
    assert state.players[first].gone == "quit"
    assert state.players[second].gone is None


def test_8_low_cost_linemen():
    gnoblar = {"position": "Gnoblar Lineman", "skills": [{"name": "Sprint", "random": True}]}
    state = team("ogre", gnoblar, *["Gnoblar Lineman"] * 6, *["Ogre Blocker"] * 4, rerolls=3)
    for player in state.roster[7:]:
        player.profile = player.profile.model_copy(update={"cost": 100_000})
    rules = pitch.with_rules(BB2020, races={"ogre": {"reroll_cost": 60_000}})
    state.roster[-1].misses_next_game = True
    assert team_value(rules, state).total == 590_000
    assert Game(state, rules=rules).purse("home").value.total == 490_000


def test_9_a_redraft():
    blitzer = {"position": "Blitzer", "skills": ["Guard", "Tackle"], "injuries": ["NI", "NI"], "seasons": 2}
    state = team(
        "human",
        blitzer,
        {"position": "Lineman", "injuries": ["-MA"]},
        treasury=15_000,
        fans=5,
        apothecary=True,
    )
    first, second = state.roster[:2]
    terms = redraft.Terms(played=8, won=4, drawn=2, friendlies=1, cap=1_300_000, keeps_fans=False)
    assert redraft.funds(BB2020, state, terms).total == 1_295_000
    assert redraft.return_price(BB2020, first) == 165_000
    again = redraft.RedraftList(keep=[player.id for player in state.roster], staff={"apothecary": 1})
    state = fold(redraft.redraft(BB2020, state, terms, again, new_id).effects, state)
    dice = Tray({f"{first.id}-1": [3], f"{first.id}-2": [2], f"{second.id}-1": [3]})
    change = recovery.recover(recovery.ailments(BB2020, state, [second.id]), recovery.RecoveryInput(), dice)
    first, second = fold(change.effects, state).roster[:2]
    assert state.fans == 5
    assert first.value == 125_000
    assert first.niggling_injuries == 1
    assert second.stat(BB2020, "ma") == 6
    assert second.niggling_injuries == 1


def test_a_prayer_for_one_drive_ends_with_a_touchdown_or_at_half_time():
    match = game()
    for kind, more in (
        ("casualty", {}),
        ("prayer", {"prayer": "Necessary Violence"}),
        ("casualty", {}),
        ("touchdown", {}),
        ("casualty", {}),
        ("prayer", {"dice": {"prayers": 13}}),
        ("casualty", {"cause": "foul"}),
        ("half_time", {}),
        ("casualty", {"cause": "foul"}),
    ):
        match.event(kind, "home", {"casualty": 1, "touchdown": 2}.get(kind), **more)
    assert numbered(match.after("home"), 1).spp == 2 + 3 + 2 + 2 + 0
    match.event("casualty", "home", 3, prayed=True)
    assert numbered(match.after("home"), 3).spp == 3


def test_a_kicked_team_mate_earns_nothing_and_a_ball_and_chain_block_earns_spp():
    match = game(team("goblin", "Fanatic", "Trained Troll"))
    match.event("casualty", "home", 1)
    match.event("team_mate_kick", "home", 2)
    assert [numbered(match.after("home"), number).spp for number in (1, 2)] == [2, 0]


def test_an_eaten_team_mate_is_gone_whatever_the_apothecary_does():
    match = game(team("goblin", "Trained Troll", apothecary=True))
    with refused("fixed_result"):
        match.event("casualty", "away", victim=2, cause="eaten", apothecary=True)
    match.event("casualty", "away", victim=2, cause="eaten")
    assert numbered(match.after("home"), 2).gone == "dead"


@pytest.mark.parametrize(
    ("race", "killer", "cause", "position", "price"),
    [
        ("nurgle", "Pestigor", "foul", "Rotter Lineman", 35_000),
        ("shambling-undead", "Mummy", "crowd", "Zombie Lineman", 0),
        ("vampire", "Thrall Lineman", "block", "Thrall Lineman", 0),
    ],
)
def test_the_dead_are_raised(race, killer, cause, position, price):
    match = game(team(race, killer))
    match.event("casualty", "home", 1, victim=1, cause=cause, result="dead")
    match.event("raise", "home", victim=1)
    (guest,) = match.after("home").guests
    assert guest.profile.name == position
    assert hiring.keeping_price(BB2020, guest) == price


def test_only_a_wandering_apothecary_treats_a_journeyman():
    own, hired = (game(team(size=10, apothecary=True), team(rerolls=3)) for _each in range(2))
    with refused("cannot_treat"):
        own.event("casualty", "away", victim=11, result="badly_hurt", apothecary=True)
    hired.buy("home", inducements={"wandering-apothecary": 1})
    assert (
        hired.event("casualty", "away", victim=11, dice={"casualty": 16, "apothecary": 1}).result
        == "badly_hurt"
    )


def test_a_star_whom_both_teams_hire_plays_for_neither():
    match = game(team(rerolls=1, treasury=100_000))
    for side in ("home", "away"):
        match.buy(side, stars=["Akhorne the Squirrel"])
    assert len(match.lineup("home")) == 11
    assert len(match.lineup("away")) == 11
    assert match.after("home").treasury == 20_000


def test_excluded_skills_cannot_be_chosen_and_are_rolled_again():
    state = team("goblin", {"position": "Fanatic", "spp": 12}, {"position": "Pogoer", "spp": 6})
    for number, barred in (
        (1, ["Diving Tackle", "Frenzy", "Grab", "Leap", "Multiple Block", "On the Ball", "Shadowing"]),
        (2, ["Leap"]),
    ):
        problems = {
            skills.skill_problem(BB2020, numbered(state, number), BB2020.skill(name)).code for name in barred
        }
        assert problems == {"skill_conflict"}
    # Leap and then Sprint; Grab, Multiple Block and then Guard; Catch, with No Hands, and then Dodge.
    assert numbered(advance(state, 2, purchase="random_primary", dice={"skill": [4, 1, 4, 5]}), 2).has(
        "Sprint"
    )
    assert numbered(advance(state, purchase="random_primary", dice={"skill": [1, 4, 4, 2, 1, 5]}), 1).has(
        "Guard"
    )
    rolled = advance(state, purchase="random_secondary", category="A", dice={"skill": [1, 1, 1, 4]})
    assert numbered(rolled, 1).gained_skills == ["Dodge"]


def test_pile_driver_may_be_rolled_again_for_a_ball_and_chain():
    state = advance(
        team("goblin", {"position": "Fanatic", "spp": 3}), purchase="random_primary", dice={"skill": [4, 3]}
    )
    assert numbered(advance(state, skill="Pile Driver"), 1).gained_skills == ["Pile Driver"]
    assert numbered(advance(state, reroll=True, dice={"reroll": [1, 5]}), 1).gained_skills == ["Guard"]
