"""The options that fit over any edition, against the worked examples of their rule sheets."""

import pytest

from rulebook.dice import Tray
from rulebook.match.pre_match import gate, market, prayers
from rulebook.team import grounds, hiring
from rulebook.team.advancing import advancement
from rulebook.team.between_seasons import recovery
from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from rulebook.team.value import team_rating, team_value
from tests.support.pitch import (
    BB2020,
    BB2025,
    CRP,
    Game,
    advance,
    listed,
    new_id,
    numbered,
    refused,
    team,
    with_rules,
    worth,
)  # fmt: skip

RATED = with_rules(CRP, "team-rating")
DEATH_ZONE = with_rules(BB2020, "death-zone")
STANDS = with_rules(CRP, "stands")
SEVENS = with_rules(CRP, "sevens")


def rated_138():
    players = [
        {"position": "Lineman", "spp": 3},
        {"position": "Blitzer", "spp": 84, "skills": ["Guard"], "misses_next_game": True},
    ]
    players += ["Blitzer"] * 3 + ["Catcher"]
    return team(
        "human",
        *players,
        size=14,
        rules=CRP,
        rerolls=3,
        fans=7,
        apothecary=True,
        cheerleaders=2,
        treasury=40_000,
    )


def test_team_rating():
    assert sum(player.profile.cost for player in rated_138().roster) == 880_000
    assert team_rating(RATED, rated_138()).total == 138


def test_the_handicap_table():
    game = Game(rated_138(), worth(CRP, 1_910_000, fans=11), RATED)
    assert game.purse("home").handicap_results_due == 3
    assert game.purse("home").petty_cash.total == 0
    game.buy("home", dice={"handicaps": [15, 16, 54, 23]})
    assert game.sheet.home.handicaps == ["Inspiration", "Bribe the Ref", "Bad Press"]
    assert prayers.fans_in_play(RATED, game.sheet, "away") == 6
    inspired = numbered(game.finish(home={"mvps": [{"player": 1}, {"player": 11}]}).after("home"), 1)
    assert inspired.spp == 8
    assert advancement.must_advance(RATED, inspired)


@pytest.mark.parametrize(("gap", "due"), [(10, 0), (11, 1), (26, 2), (75, 3), (100, 4), (101, 5)])
def test_the_number_of_handicap_results(gap, due):
    game = Game(team(rules=CRP), team(rules=CRP, treasury=gap * 10_000), RATED)
    assert game.purse("home").handicap_results_due == due
    assert game.purse("away").handicap_results_due == 0


def side(**more):
    state = team(rules=BB2020, **{name: more.pop(name) for name in ("fans", "treasury") if name in more})
    return state.model_copy(update=more)


def test_a_winner_becomes_resident_for_its_winnings():
    game = Game(side(fans=4), rules=DEATH_ZONE).gate(1, 1, stadium="ice").score(1, 0).finish()
    paid = game.step("winnings", "home")
    declined = game.step("residency", "home", paid, choice="if_free", dice={"residency": 5})
    state = game.step("residency", "home", paid, choice="even_for_winnings", dice={"residency": 5})
    assert declined.stadium == ""
    assert declined.treasury == 45_000
    assert state.stadium == "ice"
    assert state.treasury == 0
    with refused("unknown_choice"):
        game.step("residency", "away", choice="if_free")


@pytest.mark.parametrize(
    ("die", "choice", "home", "left"),
    [(5, "1", "ice", 0), (5, "0", "", 30_000), (4, "1", "ice", 30_000), (6, "1", "", 30_000)],
)
def test_a_resident_that_loses_may_be_evicted(die, choice, home, left):
    game = Game(side(fans=4, treasury=30_000, stadium="ice"), rules=DEATH_ZONE).score(0, 1)
    state = game.step("eviction", "home", choice=choice, dice={"eviction": die})
    assert state.stadium == home
    assert state.treasury == left


def test_a_stadium_is_bought_by_instalments_and_sold():
    game = Game(rules=DEATH_ZONE)
    state = game.step("stadium", "home", side(treasury=290_000, stadium="ice"), choice="instalments_2")
    assert state.treasury == 150_000
    assert state.stadium_fund == 100_000
    state = game.step("stadium", "home", state, choice="buy")
    assert state.treasury == 0
    assert state.stadium_fund == 0
    assert state.owns_stadium is True
    state = game.step("stadium", "home", state, choice="sell", dice={"sale": 3, "proceeds": [4, 5]})
    assert state.treasury == 190_000
    assert state.stadium == ""
    assert state.owns_stadium is False


@pytest.mark.parametrize(("die", "sponsors"), [(9, ["ongoing"]), (8, [])])
def test_finding_a_sponsor(die, sponsors):
    game = Game(side(fans=3), rules=DEATH_ZONE).score(2, 0)
    for cause in ("block", "foul", "crowd"):
        game.event("casualty", "home", cause=cause)
    assert game.step("new_sponsor", "home", choice="ongoing", dice={"sponsor": die}).sponsors == sponsors


def test_a_host_gets_a_fan_and_the_visitor_gold():
    game = Game(away=side(stadium="apothecaries", owns_stadium=True), rules=DEATH_ZONE)
    game.gate(1, 1, roll_off=2, stadium="away").score(1, 0)
    assert [gate.fan_factor(DEATH_ZONE, game.sheet, each).total for each in ("home", "away")] == [2, 3]
    assert game.purse("home").budget == 50_000
    assert game.purse("away").budget == 0
    assert [each.key for each in market.held_inducements(DEATH_ZONE, game.sheet, "home")] == [
        "wandering-apothecary"
    ]
    assert [game.winnings("away", takings=die) for die in (1, 3)] == [15_000, 0]


def test_attributes_that_touch_the_books():
    def at(stadium, **dice):
        return Game(side(treasury=100_000), rules=DEATH_ZONE).gate(1, 1, stadium=stadium, **dice)

    assert at("exposure", exposure=4).winnings("away") == 20_000 + 40_000
    assert at("stalls").winnings("home", stadium=2) == 20_000 + 20_000
    assert at("rabble").winnings("home") == 30_000
    assert at("fickle").finish(home={"fans_left": 1}, away={"fans_left": 1}).winnings("home") == 10_000
    assert at("spectacle", spectacle=[2, 6]).buy("away", stars=["Akhorne the Squirrel"]).from_treasury == 0
    studio = Game(worth(BB2020, 700_000), rules=DEATH_ZONE).gate(1, 1, stadium="studio")
    assert studio.buy("away", stars=["Akhorne the Squirrel"], dice={"discounts": 3}).basket.total == 50_000


def test_sponsors_pay_and_take():
    game = Game(side(sponsors=["ongoing", "farblast"], fans=4), rules=DEATH_ZONE).gate(1, 1)
    assert game.winnings("home", sponsor_1=3) == 35_000 + 30_000 - 20_000
    state = game.step("sponsor_dues", "home", dice={"risk_1": 1, "player_1": 7})
    assert [player.number for player in state.roster if player.misses_next_game] == [7]
    rolls = Tray({"sponsor-1": [5], "sponsor-2": [4]})
    change = recovery.recover(recovery.ailments(DEATH_ZONE, state, []), recovery.RecoveryInput(), rolls)
    assert fold(change.effects, state).sponsors == ["ongoing"]


def test_the_insurers_bill():
    game = Game(
        team("human", "Blitzer", rules=BB2020).model_copy(update={"sponsors": ["star-insurance"]}),
        rules=DEATH_ZONE,
    )
    game.event("casualty", "away", victim=1, result="dead")
    assert game.step("sponsor_dues", "home", dice={"claim": 2}).treasury == 45_000
    state = game.step("sponsor_dues", "home", dice={"claim": 1, "bill": [3, 2], "debtors": 1, "debtor_1": 1})
    assert state.treasury == 0
    assert state.sponsors == []
    assert state.lost_sponsors == ["star-insurance"]
    assert len(state.available) == 9


def test_major_sponsors_change_advancement():
    state = team("human", {"position": "Lineman", "spp": 18}, rules=BB2020)
    with refused("characteristic_limit"):
        advance(DEATH_ZONE, state.model_copy(update={"sponsors": ["mcmurtys"]}), 1, characteristic="ma")
    game = Game(state.model_copy(update={"sponsors": ["steelhelms"]}), rules=DEATH_ZONE)
    state = advance(
        DEATH_ZONE, game.after("home"), 1, purchase="random_secondary", category="A", dice={"skill": [1, 1]}
    )
    state = advance(DEATH_ZONE, state, 1, reroll=True, dice={"reroll": [1, 4]})
    player = numbered(game.step("sponsor_dues", "home", state, dice={numbered(state, 1).id: [1, 1]}), 1)
    assert player.gained_skills == ["Dodge"]
    assert player.misses_next_game is True
    assert player.niggling_injuries == 1


def test_stands_add_fans_and_cost_the_difference():
    """This follows the example of "Take Your Seats Please"."""
    state, seen = team(rules=CRP, fans=6, treasury=300_000), []
    for tier in (2, 3, 4):
        change = grounds.build(STANDS, state, grounds.BuildingOrder(tier=tier))
        state = fold(change.effects, state)
        seen.append((-change.gold, state.fans))
    assert seen == [(150_000, 7), (50_000, 8), (100_000, 9)]
    left_out = with_rules(CRP, "stands", grounds={"counts_in_value": False})
    assert team_value(STANDS, state).total - team_value(left_out, state).total == 300_000
    for race, tier in (("goblin", 4), ("wood-elf", 2), ("human", 1)):
        with refused("not_for_this_team"):
            grounds.build(STANDS, team(race, rules=CRP, treasury=300_000), grounds.BuildingOrder(tier=tier))


def test_sevens_in_an_edition_that_has_none_of_its_own():
    seven = listed("Human", ["Blitzer"] * 2 + ["Catcher"] * 2 + ["Lineman"] * 3, rerolls=1)
    state = fold(draft.draft(SEVENS, seven, new_id).effects)
    assert state.treasury == 600_000 - 470_000 - 100_000
    assert draft.obstacles(SEVENS, state) == []
    state.treasury = 500_000

    def hire(position):
        return fold(hiring.hire(SEVENS, state, hiring.Signing(position=position), new_id()).effects, state)

    with refused("too_many_specialists"):
        hire("Thrower")
    numbered(state, 1).misses_next_game = True
    assert [player.status for player in Game(state, rules=SEVENS).lineup("home")].count("journeyman") == 1
    for position in ("Thrower", "Lineman", "Lineman", "Lineman"):
        state = hire(position)
    with refused("squad_full"):
        hire("Lineman")
    numbered(state, 5).spp_earned = numbered(state, 8).spp_earned = 6
    assert [numbered(advance(SEVENS, state, 5, skill=name), 5).value for name in ("Wrestle", "Block")] == [
        60_000
    ] * 2
    with refused("banned"):
        advance(SEVENS, state, 8, skill="Leader")
    with refused("star_limit"):
        Game(state, rules=SEVENS).buy("away", stars=["Mighty Zug"])


@pytest.mark.parametrize(
    "winnings",
    [{"base": 10_000}, {"mechanic": "formula", "formula": "(roll + fame + 1 + won + drew) * 10000"}],
)
def test_a_bank_rule_and_other_winnings(winnings):
    rules = with_rules(CRP, value={"bank_threshold": 150_000}, winnings=winnings)
    assert team_value(rules, team(rules=CRP, treasury=200_000)).total == 550_000 + 50_000
    assert (
        Game(team(rules=CRP, fans=1), rules=rules)
        .gate([3, 3], [3, 3])
        .score(1, 0)
        .winnings("home", winnings=4)
        == 70_000
    )


def test_a_value_cap_refuses_a_purchase_and_a_grant_comes_after_the_draft():
    rules = with_rules(BB2025, value={"cap": 600_000}, draft={"grant": 40_000})
    state = fold(draft.draft(rules, listed("Human", ["Lineman"] * 12), new_id).effects)
    assert state.treasury == 440_000
    with refused("over_the_cap"):
        hiring.change_staff(rules, state, "cheerleaders", 1)
