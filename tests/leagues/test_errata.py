"""A league that copied its book before a correction takes it with its next match."""

import pytest

from rulebook import loader
from rulebook.house.errata import corrected, errata
from tests.support.club import Club
from tests.support.pitch import BB2020, BB2025, BLITZ, CRP, with_rules

WITHOUT_LEAP = ["Diving Tackle", "Frenzy", "Kick-Off Return", "Pass Block", "Shadowing"]
FIRST_CRP = {
    "errata": 0,
    "skills": {"Leap": {"incompatible_with": None}, "Ball & Chain": {"incompatible_with": WITHOUT_LEAP}},
    "raising": {"nurgles_rot": {"race": None}},
}


def test_every_book_counts_every_correction():
    assert {loader.load(each).errata for each in loader.SHIPPED} == {len(errata())}


@pytest.mark.parametrize(
    ("book", "faults"),
    [
        (BB2025, {"stars": {key: {"keywords": None} for key in BB2025.stars}}),
        (BB2020, {"raising": {"plague_ridden": {"race": None}}}),
        (CRP, FIRST_CRP),
        (BLITZ, {"advancement": {"experienced_at": None}}),
    ],
)
def test_an_early_copy_becomes_the_book(book, faults):
    assert corrected(with_rules(book, **{**faults, "errata": 0}), book)[0] == book


def test_a_house_rule_outlasts_a_correction_of_the_same_place():
    own = with_rules(BB2025, errata=0, stars={"grak": {"keywords": ["Troll"]}, "dribl": {"keywords": None}})
    stars = corrected(own, BB2025)[0].stars
    assert stars["grak"].keywords == ["Troll"]
    assert stars["dribl"].keywords == ["Skink", "Special"]


def test_a_correction_that_names_what_the_league_took_out_is_passed_over():
    early = loader.document("bb2020", {"errata": 0, "raising": {"plague_ridden": {"race": None}}})
    early["races"]["plague"] = early["races"].pop("nurgle")
    rules, made = corrected(loader.parse(early), BB2020)
    assert rules.raising["plague_ridden"].race is None
    assert made == []
    assert rules.errata == BB2020.errata


@pytest.mark.slow
def test_the_next_match_brings_the_corrections_once(db):
    club = Club("crp")
    ants, bees = club.team("Ants"), club.team("Bees")
    club.house_rules(**FIRST_CRP, draft={"budget": 1_100_000})
    differences = club.boss.get(f"{club.path}/ruleset/differences")["differences"]
    assert [each["place"] for each in differences] == ["draft.budget"]
    assert club.league.rules_version == 2

    match = club.fixture(ants, bees)
    ants.coach.post(f"{match}/open")
    assert club.boss.get(match)["rules_version"] == 3
    assert club.league.rules == with_rules(CRP, draft={"budget": 1_100_000})
    line = club.league.log.get(text__key="rules_saved", text__params__number=3)
    assert line.actor is None
    assert "Rotter" in str(line.text)
    assert "Leap" in str(line.text)

    club.house_rules(skills=FIRST_CRP["skills"])
    club.boss.post(f"{club.fixture(club.team('Cats'), club.team('Dogs'))}/open")
    assert club.league.rules.skills["Leap"].incompatible_with == []
