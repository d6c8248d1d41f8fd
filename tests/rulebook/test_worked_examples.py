"""The worked examples of the Third Season rules and of the Torshov rules, figure for figure."""

import pytest

from rulebook.dice import Tray
from rulebook.match.ending import result
from rulebook.match.pre_match import gate
from rulebook.ratings.handicaps import handicap_for
from rulebook.schema.standings import Table
from rulebook.season import games, table
from rulebook.team import grounds, hiring
from rulebook.team.advancing import advancement
from rulebook.team.advancing.advancement import AdvancementOrder
from rulebook.team.between_seasons import off_season, recovery, redraft
from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from rulebook.team.grounds import BuildingOrder
from rulebook.team.value import current_value, team_value
from tests.support.pitch import BB2025, TORSHOV, Game, listed, new_id, numbered, team


def advanced(state, player, **asked):
    order = AdvancementOrder(**asked)
    return fold(advancement.advance(BB2025, state, player.id, order, Tray(order.dice)).effects, state)


def test_drafting_a_human_team():
    players = [{"position": "human-blitzer", "captain": True}, "human-blitzer", "human-thrower", "ogre"]
    players += ["human-catcher"] * 2 + ["human-lineman"] * 5
    drafted = fold(
        draft.draft(BB2025, listed("human", players, rerolls=3, apothecary=True, fans=3), new_id).effects
    )
    assert drafted.treasury == 5_000
    assert team_value(BB2025, drafted).total == 985_000
    assert numbered(drafted, 1).has("Pro")
    assert numbered(drafted, 1).value == 85_000


@pytest.fixture
def game():
    first = team("human", "ogre", size=16, rerolls=7, treasury=120_000, fans=3)
    absent = [
        {"position": "human-blitzer", "misses_next_game": True},
        {"position": "human-lineman", "skills": ["Tackle"], "misses_next_game": True},
        {"position": "human-blitzer", "skills": ["Frenzy"], "retired": True},
    ]
    second = team("human", *absent, "ogre", size=12, rerolls=8, apothecary=True, treasury=80_000, fans=1)
    assert current_value(BB2025, first).total == 1_240_000
    assert team_value(BB2025, second).total == 1_250_000
    made = Game(first, second).gate(2, 1, weather=(5, 6))
    made.buy("home", inducements={"keg": 1})
    bought = {"sports-wizard": 1, "keg": 1, "team-mascot": 1, "prayer": 2}
    made.buy("away", inducements=bought, dice={"prayers": [10, 10, 4]})
    return made


def test_the_pre_game_sequence(game):
    assert [gate.fan_factor(BB2025, game.sheet, side).total for side in ("home", "away")] == [5, 2]
    assert gate.attendance(BB2025, game.sheet) == 7
    assert game.sheet.gate.weather == "Pouring Rain"
    assert sum(player.status == "journeyman" for player in game.lineup("away")) == 2
    purse = game.purse("away")
    assert purse.value.total == 1_090_000
    assert purse.petty_cash.total == 200_000
    assert purse.budget == 250_000
    assert purse.basket.total == 245_000
    assert game.after("home").treasury == 70_000
    assert game.after("away").treasury == 35_000
    assert game.sheet.away.prayers == ["Perfect Passing", "Iron Man"]


def test_winnings_fans_and_points(game):
    for side, touchdowns, casualties in (("home", 3, 2), ("away", 1, 3)):
        for kind in ["touchdown"] * touchdowns + ["casualty"] * casualties:
            game.event(kind, side, 5)
    game.finish(home={"stalled": True})
    assert game.winnings("home") == 65_000
    assert game.step("winnings", "home").treasury == 135_000
    assert game.winnings("away") == 55_000
    assert game.step("winnings", "away").treasury == 90_000
    assert game.step("fans", "home", dice={"fans": [3]}).fans == 4
    assert game.step("fans", "away", dice={"fans": [1]}).fans == 1

    bonuses = {key: {**bonus.model_dump(), "enabled": True} for key, bonus in BB2025.table.bonuses.items()}
    sides = [
        games.SideResult(side, each.touchdowns, each.casualties)
        for side, each in result.scores(BB2025, game.sheet).items()
    ]
    rows = table.standings(Table(bonuses=bonuses), {"home": "A", "away": "B"}, [games.TableGame(*sides)])
    assert [(row.name, row.points) for row in rows] == [("A", 4), ("B", 1)]


@pytest.mark.parametrize(
    ("roll", "pick", "spp", "value"),
    [
        (
            {"purchase": "random_primary", "category": "G", "dice": {"skill": [2, 1, 5, 4]}},
            {"skill": "Block"},
            12,
            80_000,
        ),
        (
            {"purchase": "random_primary", "category": "G", "dice": {"skill": [2, 1, 5, 4]}},
            {"skill": "Tackle"},
            12,
            70_000,
        ),
        (None, {"skill": "Dodge"}, 5, 100_000),
        (
            {"purchase": "characteristic", "dice": {"characteristic": [7]}},
            {"characteristic": "st"},
            1,
            110_000,
        ),
        ({"purchase": "characteristic", "dice": {"characteristic": [1]}}, {"skill": "Guard"}, 1, 80_000),
    ],
)
def test_spp_and_advancement_of_an_orc_lineman(roll, pick, spp, value):
    game = Game(team("orc", {"position": "orc-lineman", "spp": 3}))
    for kind in ("touchdown", "casualty", "casualty"):
        game.event(kind, "home", 1)
    state = game.finish(home={"mvps": [{"player": 1}]}).after("home")
    orc = numbered(state, 1)
    assert orc.spp == 15
    assert advancement.must_advance(BB2025, orc)

    orc = numbered(advanced(advanced(state, orc, **roll) if roll else state, orc, **pick), 1)
    assert orc.spp == spp
    assert orc.value == value
    assert not advancement.must_advance(BB2025, orc)
    assert orc.has(pick["skill"]) if "skill" in pick else orc.stat(BB2025, "st") == 4


def test_a_lasting_injury_with_a_niggle_an_apothecary_and_getting_even():
    game = Game(
        team("orc", "orc-blitzer"),
        team("human", {"position": "human-lineman", "injuries": ["NI"]}, apothecary=True),
    )
    event = game.event(
        "casualty",
        "home",
        1,
        victim=1,
        dice={"casualty": [12], "apothecary": [14], "lasting": [5]},
        keep="first",
    )
    victim = numbered(game.step("injuries", "away", dice={event.victim: [4]}), 1)
    assert "Dead" in str(event.working[1])
    assert victim.stat(BB2025, "ag") == 4
    assert victim.misses_next_game is True
    assert victim.value == 50_000
    assert victim.gained_skills == ["Hatred (Orc)"]


def test_decay_adds_one_to_the_casualty_roll():
    assert (
        Game(away=team("nurgle")).event("casualty", "home", 1, victim=1, dice={"casualty": [8]}).result
        == "seriously_hurt"
    )


def test_a_reduction_that_cannot_be_applied_is_only_a_missed_game():
    game = Game(away=team("ogre"))
    game.event("casualty", "home", 1, victim=1, dice={"casualty": [13], "lasting": [6]})
    gnoblar = numbered(game.after("away"), 1)
    assert gnoblar.stat(BB2025, "st") == 1
    assert gnoblar.injuries == []
    assert gnoblar.misses_next_game is True


def test_regeneration_cancels_the_casualty_but_not_the_spp():
    game = Game(away=team("shambling-undead"))
    event = game.event("casualty", "home", 1, victim=1, dice={"regeneration": [4]})
    assert event.regenerated is True
    assert event.rolls.faces == {"regeneration": [4]}
    assert numbered(game.after("home"), 1).spp == 2
    assert numbered(game.after("away"), 1).is_available is True


def test_purchases_and_a_minor_incident():
    game = Game(team(size=10, treasury=420_000))
    game.score(0, 0).event("touchdown", "home", 11)
    state = game.finish().after("home")
    value_before = team_value(BB2025, state).total
    state = advanced(state, numbered(state, 11), skill="Tackle")
    state = fold(hiring.change_staff(BB2025, state, "rerolls", 1).effects, state)
    state = fold(hiring.keep(BB2025, state, numbered(state, 11).id).effects, state)
    assert state.treasury == 250_000
    assert team_value(BB2025, state).total - value_before == 120_000
    assert not numbered(state, 11).has("Loner")
    assert (
        game.step("expensive_mistakes", "home", state, dice={"mistakes": [2], "minor": [3]}).treasury
        == 220_000
    )


@pytest.mark.parametrize(
    ("treasury", "dice", "left"),
    [
        (305_000, {"mistakes": [1]}, 150_000),
        (520_000, {"mistakes": [1], "catastrophe": [3, 4]}, 70_000),
        (95_000, {}, 95_000),
    ],
)
def test_other_expensive_mistakes(treasury, dice, left):
    assert Game(team(treasury=treasury)).step("expensive_mistakes", "home", dice=dice).treasury == left


def test_a_concession():
    skills = ["Block", "Tackle", "Fend", "Kick"]
    veterans = [{"position": "human-lineman", "skills": skills[:count]} for count in (3, 4)]
    game = Game(team(fans=1), team("human", *veterans, fans=4)).gate(1, 1).score(1, 1)
    game.finish(result="conceded", conceder="away", home={"awarded_touchdowns": [2]})
    assert [each.touchdowns for each in result.scores(BB2025, game.sheet).values()] == [2, 0]
    assert game.winnings("home") == 90_000
    assert game.winnings("away") == 0
    assert [numbered(game.after("home"), number).spp for number in (1, 2, 11)] == [3, 3, 8]
    assert sum(player.spp for player in game.after("away").roster) == 0
    assert game.step("fans", "away", dice={"deserters": [2]}).fans == 2
    first, second = (numbered(game.after("away"), number).id for number in (1, 2))
    state = game.step("quitting", "away", dice={first: [2], second: [5]})
    assert state.players[first].gone == "quit"
    assert state.players[second].gone is None


def test_low_cost_linemen():
    ogres = [{"position": "ogre-blocker", "misses_next_game": True}, *["ogre-blocker"] * 3]
    state = team("ogre", *ogres, {"position": "gnoblar-lineman", "skills": ["Sprint"]}, rerolls=3)
    assert team_value(BB2025, state).total == 895_000
    assert Game(state).purse("home").value.total == 650_000


@pytest.mark.parametrize(
    ("neutral", "factors", "winnings"), [(False, [7, 3], [120_000, 70_000]), (True, [5, 3], [70_000, 60_000])]
)
def test_the_gate_at_a_home_ground(neutral, factors, winnings):
    game = (
        Game(team(fans=3, ground=2, facilities=["stalls"]), team(fans=2), TORSHOV, neutral=neutral)
        .gate(2, 1)
        .score(2, 1)
        .finish()
    )
    assert [gate.fan_factor(TORSHOV, game.sheet, side).total for side in ("home", "away")] == factors
    assert [game.winnings("home", **({} if neutral else {"stalls": [2]})), game.winnings("away")] == winnings


def test_the_redraft():
    scarred = {"position": "human-lineman", "injuries": ["NI", "NI"], "skills": ["Hatred (Orc)"]}
    rested = {"position": "human-lineman", "injuries": ["-MA"], "retired": True}
    blitzer = {"position": "human-blitzer", "skills": ["Guard", "Frenzy"], "seasons": 1}
    state = team("human", scarred, rested, blitzer, apothecary=True, treasury=65_000)
    state = fold(off_season.end_season(state, "One", heals=True).effects, state)
    ailments = recovery.ailments(BB2025, state, [numbered(state, 2).id])
    dice = {each.roll.name: [die] for each, die in zip(ailments, (3, 2, 3, 3), strict=True)}
    state = fold(recovery.recover(ailments, recovery.RecoveryInput(), Tray(dice)).effects, state)
    assert numbered(state, 1).niggling_injuries == 1
    assert numbered(state, 1).traits == ["Hatred (Orc)"]
    assert numbered(state, 2).stat(BB2025, "ma") == 6
    assert numbered(state, 2).injuries == []

    terms = redraft.Terms(played=8, won=4, drawn=2, cap=None, keeps_fans=False)
    assert redraft.funds(BB2025, state, terms).total == 1_325_000
    terms.cap = BB2025.off_season.redraft.cap
    assert redraft.funds(BB2025, state, terms).total == 1_300_000
    assert redraft.return_price(BB2025, numbered(state, 3)) == 175_000
    assert numbered(state, 3).value == 135_000


def test_building():
    def built(state, **order):
        return fold(grounds.build(TORSHOV, state, BuildingOrder(**order)).effects, state)

    state = built(team(treasury=130_000), deposit=100_000)
    assert Game(rules=TORSHOV).step("expensive_mistakes", "home", state).treasury == 30_000
    state.treasury = 95_000
    state = built(state, tier=1)
    assert state.treasury == 45_000
    assert state.fund == 0
    assert grounds.upgrade_price(TORSHOV, state, 2) == 50_000
    assert team_value(TORSHOV, state).total == 550_000


def test_petty_cash_with_a_free_keg_and_a_handicap():
    host = team(size=16, rerolls=8, ground=1, facilities=["beer-stand"])
    game = Game(host, team(size=14, rerolls=8), TORSHOV)
    assert game.purse("home").value.total == 1_225_000
    assert game.purse("away").petty_cash.total == 125_000

    game.sheet.home.handicap = handicap_for(TORSHOV.handicap, 0.35)
    purse = game.buy("home", inducements={"keg": 1})
    assert purse.handicap == 50_000
    assert purse.from_treasury == 0
    assert game.purse("away").petty_cash.total == 125_000
