"""Prize skills, adjustments of value, and injuries that lower it."""

import json

import pytest

from rulebook.team.advancing import advancement
from rulebook.team.between_seasons import redraft
from rulebook.team.correcting import adjustments
from rulebook.team.effects import fold
from rulebook.team.value import current_value, team_value
from tests.support.club import Club, browser_of
from tests.support.forms import submit
from tests.support.pitch import BB2020, BB2025, CRP, numbered, refused, team, with_rules
from tests.support.shared import shared

LAME = with_rules(BB2025, value={"per_lost_point": {"ma": 10_000}})


def adjusted(rules, state, **order):
    asked = adjustments.Adjustment(reason="Cup", player=numbered(state, 1).id, **order)
    return fold(adjustments.adjust(rules, state, asked).effects, state)


@pytest.mark.parametrize("skill", ["Fan Favourite", "Claw"])
def test_a_prize_outside_a_players_access_adds_30k_and_delays_no_improvement(skill):
    state = team("human", {"position": "Lineman", "spp": 6}, rules=CRP)
    won = adjusted(CRP, state, kind="add_skill", skill=skill)
    player = numbered(won, 1)
    assert player.gained_skills == [skill]
    assert player.worth(CRP) == 80_000
    assert team_value(CRP, won).total == 580_000
    assert advancement.must_advance(CRP, player)
    with refused("skill_held"):
        adjusted(CRP, won, kind="add_skill", skill=skill)
    assert adjusted(CRP, won, kind="remove_skill", skill=skill) == state


def test_a_skill_within_access_is_an_advancement_unless_it_is_a_prize():
    both = [
        adjusted(CRP, team(rules=CRP), kind="add_skill", skill="Block", prize=each) for each in (False, True)
    ]
    assert [(len(p.advancements), p.worth(CRP)) for p in (numbered(each, 1) for each in both)] == [
        (1, 70_000),
        (0, 70_000),
    ]


def test_a_prize_cannot_clash_with_a_skill():
    with refused("skill_conflict"):
        adjusted(CRP, team("goblin", "Fanatic", rules=CRP), kind="add_skill", skill="Frenzy")


@pytest.mark.parametrize(("amount", "code"), [(-55_000, "value_limit"), (1234, "odd_gold"), (0, "required")])
def test_an_impossible_change_of_value_is_refused(amount, code):
    with refused(code):
        adjusted(BB2025, team(), kind="value", amount=amount)


def test_a_lost_point_lowers_every_value_and_the_price_at_a_redraft():
    hurt = {"position": "Lineman", "injuries": ["-MA", "-AV", "NI"]}
    state = team("human", hurt, {**hurt, "misses_next_game": True})
    assert [team_value(rules, state).total for rules in (BB2025, LAME)] == [550_000, 530_000]
    assert current_value(LAME, state).total == 490_000
    assert redraft.return_price(LAME, numbered(state, 1)) == 40_000


def test_a_cheap_lineman_never_counts_as_less_than_nothing():
    rules = with_rules(BB2020, value={"per_lost_point": {"ma": 10_000}})
    state = team("snotling", {"position": "Snotling Lineman", "injuries": ["-MA", "-MA"]}, rules=rules)
    assert numbered(state, 1).worth(rules) == 0
    assert team_value(rules, state).total == 0


def test_the_reported_house_rule_reaches_an_injury_from_before(club):
    ants = club.team("Ants", players=[{"injuries": ["-MA"]}])
    club.house_rules(**json.loads(shared("cases/reports/injury-lowers-value/rules.json").read_text()))
    assert ants.player(1)["value"] == 40_000
    assert ants["team_value"] == 540_000
    assert club.faults() == []


def test_a_prize_and_a_change_of_value_from_the_page(db):
    club = Club("crp")
    ants, browser = club.team("Ants"), browser_of(club.boss)
    page, given = f"/{ants.path}/adjust/?kind=", {"player": ants.player(1)["id"], "reason": "Cup"}
    submit(browser, f"{page}add_skill", {"skill": "Fan Favourite", **given})
    submit(browser, f"{page}value", {"amount": "-20k", **given})
    assert ants.player(1)["value"] == 60_000
    assert ants["team_value"] == 560_000
    assert club.faults() == []
    assert "Fan Favourite</td>" in browser.get(f"/{ants.at(1)}/").text
