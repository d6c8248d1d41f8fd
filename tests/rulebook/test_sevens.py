"""Sevens as Death Zone has it for 2020, and Spike! Journal 22 for 2025."""

from fractions import Fraction

import pytest

from rulebook import loader
from rulebook.dice import Tray
from rulebook.house.presets import presets
from rulebook.match.events import sidelined
from rulebook.match.pre_match import market
from rulebook.odds import casualty
from rulebook.odds.rollers import chances_of
from rulebook.post_match import STEPS, PostMatchSide, steps_of
from rulebook.team import hiring
from rulebook.team.advancing import advancement
from rulebook.team.between_seasons import recovery, redraft
from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from tests.support.pitch import (
    BB2020,
    BB2025,
    TORSHOV,
    Game,
    advance,
    listed,
    new_id,
    numbered,
    refused,
    team,
    with_rules,
)  # fmt: skip

DEATH_ZONE, SPIKE = with_rules(BB2020, "sevens"), with_rules(BB2025, "sevens")
both = pytest.mark.parametrize("rules", [DEATH_ZONE, SPIKE], ids=["2020", "2025"])
SKILLED = {"position": "Lineman", "skills": ["Block", "Tackle"]}


def seven(rules, *players, race="human", **rest):
    return team(race, *players, size=7, rules=rules, **rest)


def game(rules, *players, **rest):
    return Game(seven(rules, *players, **rest), seven(rules), rules)


def picked(match, number, state=None):
    state = state or match.after("home")
    return match.step("training", "home", state, choice=numbered(state, number).id)


@pytest.mark.parametrize("book", [BB2020, BB2025, TORSHOV], ids=lambda book: book.id)
def test_a_draft_with_one_of_everything_leaves_10k(book):
    rules = with_rules(book, "sevens")
    one = listed(
        "Human", ["Lineman"] * 7, rerolls=1, apothecary=True, assistant_coaches=1, cheerleaders=1, fans=2
    )
    state = fold(draft.draft(rules, one, new_id).effects)
    assert state.treasury == 10_000
    assert draft.obstacles(rules, state) == []


@pytest.mark.parametrize(("rules", "price"), [(DEATH_ZONE, 120_000), (SPIKE, 100_000)])
def test_an_orc_re_roll(rules, price):
    drafted = draft.draft(rules, listed("Orc", ["Orc Lineman"] * 7, rerolls=1), new_id)
    assert fold(drafted.effects).treasury == 250_000 - price


def test_what_cannot_be_bought_or_dropped_later():
    with refused("only_at_draft"):
        hiring.change_staff(DEATH_ZONE, seven(DEATH_ZONE, treasury=500_000), "rerolls", 1)
    state = team(size=9, rules=SPIKE, treasury=100_000, cheerleaders=1)
    assert hiring.change_staff(SPIKE, state, "rerolls", 1).gold == -100_000
    with refused("no_firing"):
        hiring.fire(SPIKE, state, numbered(state, 1).id)
    with refused("cannot_drop"):
        hiring.change_staff(SPIKE, state, "cheerleaders", -1)


@both
def test_an_absent_specialist_is_still_one_of_the_four(rules):
    state = seven(rules, "Blitzer", "Blitzer", "Catcher", "Catcher", treasury=200_000)
    numbered(state, 1).misses_next_game = True
    with refused("too_many_specialists"):
        hiring.hire(rules, state, hiring.Signing(position="Thrower"), new_id())
    assert [p.skills for p in Game(state, rules=rules).lineup("home") if p.status == "journeyman"] == [
        ["Loner (5+)"]
    ]


def test_a_player_with_the_lineman_keyword_is_no_specialist_in_2025():
    state = seven(SPIKE, "Blitzer", "Blitzer", "Catcher", "Catcher", treasury=30_000)
    assert hiring.hire(SPIKE, state, hiring.Signing(position="Halfling Hopeful"), new_id()).gold == -30_000


@pytest.mark.parametrize(
    ("rules", "offers"),
    [
        (
            DEATH_ZONE,
            "temp-agency-cheerleader 2 30, part-time-assistant-coach 1 30, keg 2 50, desperate-measure 5 50, "
            "special-play 5 100, extra-team-training 8 150, bribe 3 100, wandering-apothecary 2 100, "
            "halfling-master-chef 1 300",
        ),
        (
            SPIKE,
            "temp-agency-cheerleader 2 15, part-time-assistant-coach 2 15, keg 2 50, prayer 2 5, "
            "extra-team-training 6 125, bribe 2 100, wandering-apothecary 1 100, halfling-master-chef 1 300, "
            "desperate-measure 5 50",
        ),
    ],
    ids=["2020", "2025"],
)
def test_the_inducements_of_a_human_team(rules, offers):
    found = market.inducement_offers(rules, seven(rules))
    assert {f"{key} {each.max} {each.cost // 1000}" for key, each in found.items()} == set(offers.split(", "))
    assert [each.roll for each in rules.prayers.table.values()] == [*range(1, 9)]
    assert rules.star_hire.max == 0


@both
@pytest.mark.parametrize(
    ("given", "result", "is_out"),
    [
        ({"dice": {"casualty": [6, 4]}}, "badly_hurt", True),
        ({"dice": {"casualty": [6, 5]}}, "seriously_hurt", True),
        ({"dice": {"casualty": [6, 6]}}, "dead", True),
        ({"dice": {"casualty": [6, 6], "apothecary": [4]}}, "badly_hurt", False),
        ({"result": "dead", "dice": {"apothecary": [4]}}, "badly_hurt", False),
        ({"result": "dead", "dice": {"apothecary": [3]}}, "dead", True),
        ({"result": "badly_hurt", "dice": {"apothecary": [3]}}, "badly_hurt", True),
    ],
)
def test_the_injury_roll_and_the_apothecary(rules, given, result, is_out):
    match = game(rules, apothecary=True)
    event = match.event("casualty", "away", 1, victim=1, **given)
    assert event.result == result
    assert (event.victim in sidelined.put_out_by(rules, match.sheet)) == is_out


@both
def test_a_nine_is_a_casualty_only_for_a_stunty_player(rules):
    match = game(rules, "Halfling Hopeful")
    assert match.event("casualty", "away", 1, victim=1, dice={"casualty": [4, 5]}).result == "badly_hurt"
    with refused("no_casualty"):
        match.event("casualty", "away", 1, victim=2, dice={"casualty": [4, 5]})
    assert sum(match.event("casualty", "away", 1, victim=2).rolls.faces["casualty"][-2:]) >= 10


def test_the_odds_of_a_casualty_are_those_of_ten_eleven_and_twelve():
    given = {"regeneration": 0, "apothecary": 0}
    chances = chances_of(lambda roller: casualty.roll_casualty(SPIKE, given, "rolled", 0, roller)[1])
    assert chances == {"Badly Hurt": Fraction(3, 6), "Seriously Hurt": Fraction(2, 6), "Dead": Fraction(1, 6)}


@both
def test_there_are_no_spp_and_no_mvp_but_deeds_are_counted(rules):
    match = Game(seven(rules, race="black-orc"), seven(rules), rules).gate([1], [1]).score(1, 0).finish()
    scorer = numbered(match.after("home"), 1)
    assert scorer.spp_earned == 0
    assert scorer.record["touchdown"] == 1
    assert match.sheet.of_kind("mvp") == []
    with refused("not_picked"):
        advance(rules, match.after("home"), 1, skill="Dodge")


def test_a_picked_player_rolls_a_primary_skill_in_2020():
    match = game(DEATH_ZONE, "Lineman", SKILLED)
    order = {"category": "G", "dice": {"skill": [1, 2]}}
    first, later = (numbered(advance(DEATH_ZONE, picked(match, n), n, **order), n) for n in (1, 2))
    assert first.gained_skills == ["Dauntless"]
    assert first.value == 60_000
    assert later.advancements[-1].value == 20_000
    assert not advancement.affordable(DEATH_ZONE, first)


@both
def test_a_drawn_player_learns_a_secondary_skill(rules):
    match = game(rules, "Lineman", SKILLED)
    for number, value in ((1, 20_000), (2, 30_000)):
        state = match.step("training", "home", dice={"player": [number]})
        assert advancement.must_advance(rules, numbered(state, number))
        with refused("wrong_purchase"):
            advance(rules, state, number, skill="Fend")
        assert numbered(advance(rules, state, number, skill="Dodge"), number).advancements[-1].value == value


def test_a_d3_picks_among_three_named_skills_in_2025():
    state, die = picked(game(SPIKE), 1), {"skill": [2]}
    player = numbered(advance(SPIKE, state, 1, candidates=["Fend", "Block", "Tackle"], dice=die), 1)
    assert player.gained_skills == ["Block"]
    assert player.value == 60_000
    for wrong in (
        ["Block", "Block", "Fend"],
        ["Block", "Fend"],
        ["Block", "Fend", "Pro"],
        ["Block", "Fend", "Dodge"],
    ):
        with refused("wrong_candidates"):
            advance(SPIKE, state, 1, candidates=wrong, dice=die)


@pytest.mark.parametrize(("rules", "may_learn"), [(DEATH_ZONE, [2, 3, 4, 5, 6, 7]), (SPIKE, [3, 4, 5, 6, 7])])
def test_who_may_learn_after_casualties(rules, may_learn):
    match = game(rules)
    for victim, result in ((1, "dead"), (2, "badly_hurt")):
        match.event("casualty", "away", 1, victim=victim, result=result)
    state = match.after("home")
    options = STEPS["training"].options(PostMatchSide(rules, match.sheet, "home", state))
    assert [state.players[key].number for key in options if key in state.players] == may_learn


@pytest.mark.parametrize(("die", "gone"), [(2, "quit"), (3, None)])
def test_a_skilled_player_may_turn_professional_before_the_new_skill_in_2020(die, gone):
    match = game(DEATH_ZONE, SKILLED)
    wanted = numbered(match.after("home"), 1).id
    assert match.step("scouts", "home", dice={wanted: [die]}).players[wanted].gone == gone
    steps = steps_of(DEATH_ZONE, match.sheet)
    assert steps.index("scouts") < steps.index("training")


def test_an_offer_is_matched_at_the_players_value_which_rises_by_15k_in_2025():
    match = game(SPIKE, SKILLED, treasury=100_000)
    wanted = numbered(match.after("home"), 1).id
    state = match.step("scouts", "home", dice={wanted: [2]})
    kept = match.step("hiring", "home", fold(hiring.keep(SPIKE, state, wanted).effects, state))
    assert kept.treasury == 20_000
    assert kept.players[wanted].value == 95_000
    assert len(kept.roster) == 7
    left = match.step("hiring", "home", state).players[wanted]
    assert left.gone == "quit"
    assert left.status == "rostered"


@pytest.mark.parametrize(("treasury", "budget"), [(40_000, 670_000), (200_000, 750_000)])
def test_the_redraft_of_2025(treasury, budget):
    state = seven(SPIKE, SKILLED, SKILLED, treasury=treasury)
    terms = redraft.Terms(played=6, won=3, drawn=1, cap=SPIKE.off_season.redraft.cap, keeps_fans=False)
    assert redraft.funds(SPIKE, state, terms).total == budget
    calls = recovery.ailments(SPIKE, state, [])
    dice = {each.roll.name: [die] for each, die in zip(calls, (1, 2), strict=True)}
    after = fold(recovery.recover(calls, recovery.RecoveryInput(dice=dice), Tray(dice)).effects, state)
    assert [player.number for player in after.roster] == [2, 3, 4, 5, 6, 7]


def test_the_preset_fits_over_house_rules_and_over_itself():
    own = with_rules(
        BB2025,
        inducements={"bribe": None, "cake": {"max": 1, "cost": 5000}},
        grounds={"facilities": {"referees-lounge": None}},
        stadiums=None,
    )
    for _time in range(2):
        own = loader.parse(loader.merge(loader.document_of(own), presets(own, BB2025)["sevens"].changes))
    assert "bribe" not in own.inducements
    assert own.inducements["cake"].banned is True
    assert own.advancement == SPIKE.advancement
