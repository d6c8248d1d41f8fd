from random import Random

import pytest

from rulebook.team.drafting import draft
from rulebook.team.effects import fold
from tests.support.pitch import BB2025, listed, new_id, refused, team
from torshov.demo.drafting import random_draft

LINEMEN = ["human-lineman"] * 11
CAPTAIN = {"position": "human-lineman", "captain": True}


@pytest.mark.parametrize(
    ("race", "players", "rest", "code"),
    [
        ("human", ["halfling-hopeful"] * 3 + ["human-lineman"] * 14, {}, "squad_full"),
        ("human", ["human-blitzer"] * 3, {}, "position_full"),
        ("chaos-chosen", ["troll", "minotaur"], {}, "group_full"),
        ("ogre", [], {"rerolls": 9}, "staff_full"),
        ("human", [], {"cheerleaders": 7}, "staff_full"),
        ("nurgle", [], {"apothecary": True}, "no_apothecary"),
        ("human", [], {"fans": 4}, "fans_limit"),
        ("human", [], {"fans": 0}, "fans_limit"),
        ("human", LINEMEN, {"rerolls": 8, "apothecary": True, "fans": 2}, "over_budget"),
        ("human", [{"position": "ogre", "captain": True}], {}, "cannot_be_captain"),
        ("human", [CAPTAIN, CAPTAIN], {}, "cannot_be_captain"),
        ("nurgle", [{"position": "rotter", "captain": True}], {}, "cannot_be_captain"),
        ("human", [{"position": "ogre", "skills": ["Guard"]}], {}, "not_a_rookie_team"),
        ("human", [], {"treasury": 5000}, "not_a_rookie_team"),
        (
            "human",
            [{"position": "ogre", "number": 1}, {"position": "human-lineman", "number": 1}],
            {},
            "number_taken",
        ),
        ("human", ["Griff Oberwald"], {}, "unknown_position"),
        ("norse", [], {"choices": {"league": "Badlands Brawl"}}, "unknown_choice"),
    ],
)
def test_a_draft_that_breaks_a_limit_is_refused(race, players, rest, code):
    with refused(code):
        draft.draft(BB2025, listed(race, players, **rest), new_id)


def test_a_draft_may_spend_the_budget_to_the_last_coin():
    assert (
        fold(
            draft.draft(BB2025, listed("human", LINEMEN, rerolls=8, apothecary=True), new_id).effects
        ).treasury
        == 0
    )


@pytest.mark.parametrize(
    ("race", "players", "code"),
    [
        ("human", LINEMEN[:10], "too_few_players"),
        (
            "snotling",
            ["snotling-lineman"] * 6 + ["fun-hoppa", "stilty-runna"] * 2 + ["pump-wagon"],
            "too_many_minor",
        ),
        ("chaos-chosen", ["beastman-lineman"] * 11, "choice_missing"),
    ],
)
def test_an_unfinished_draft_says_what_it_lacks(race, players, code):
    checked = draft.check_draft(BB2025, listed(race, players), new_id)
    assert checked.problems == []
    assert [each.code for each in checked.missing] == [code]


@pytest.mark.parametrize("race", BB2025.races)
def test_every_race_has_a_lawful_draft(race):
    checked = draft.check_draft(BB2025, random_draft(BB2025, race, Random(1)), new_id)
    assert checked.problems == []
    assert checked.missing == []


def test_norse_in_the_chaos_clash_are_favoured_of_khorne():
    assert "Favoured of Khorne" in team("norse", choices={"league": "Chaos Clash"}).affiliations(BB2025)
    assert "Favoured of Khorne" not in team("norse", choices={"league": "Old World Classic"}).affiliations(
        BB2025
    )


def test_a_misspelt_name_gets_a_suggestion():
    with refused("unknown_position") as caught:
        draft.draft(BB2025, listed("human", ["Human Blitser"]), new_id)
    assert caught.value.field == "players.0.position"
    assert "Did you mean Human Blitzer?" in caught.value.message
