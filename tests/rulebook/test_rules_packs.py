"""Rules packs, against the verdicts in ../shared/cases/packs and the sums in rules/tournaments.md."""

import json
from functools import cache

import pytest
import yaml

from rulebook.errors import RuleError
from rulebook.tournament import loading
from rulebook.tournament.roster import TournamentList
from rulebook.tournament.squads import squad_problems
from rulebook.tournament.verdict import check_roster
from tests.support.shared import shared, shared_rows

#: These are our codes for the rules that the cases name otherwise.
CODES = {
    "skill_repeated": {"skill_held"},
    "skill_access": {"no_skill_access"},
    "apothecary": {"no_apothecary"},
    "position_limit": {"position_full"},
    "big_guy_limit": {"group_full"},
    "too_many_players": {"squad_full"},
    "stars_before_eleven": {"stars_before_minimum"},
    "secret_weapon_bribes": {"star_caps_inducement"},
    "stack_limit": {"stack_limit", "skills_per_player"},
}


@cache
def cases(pack_id):
    rosters = json.loads(shared(f"cases/packs/{pack_id}.json").read_text(encoding="utf-8"))
    return {each.pop("name"): each for each in rosters}


def checked(pack_id, name, **changes):
    return check_roster(loading.load_pack(pack_id), TournamentList(**cases(pack_id)[name] | changes))


def codes(problems):
    return {each.code for each in problems}


@pytest.mark.parametrize("pack_id", loading.shipped_ids())
def test_each_roster_breaks_only_the_rule_that_its_case_names(pack_id):
    for row in shared_rows(f"cases/packs/{pack_id}.expected.csv"):
        found = codes(checked(pack_id, row["name"]).problems)
        assert bool(found) == (row["legal"] == "no"), row
        assert found <= CODES.get(row["broken_rule"], {row["broken_rule"]}), row


@pytest.mark.parametrize("pack_id", ["emerald-bowl-2026", "world-cup-2027"])
def test_each_squad_breaks_only_the_rule_that_its_case_names(pack_id):
    for row in shared_rows(f"cases/packs/{pack_id}.squads.csv"):
        verdicts = [checked(pack_id, name) for name in row["rosters"].split(";")]
        assert codes(squad_problems(loading.load_pack(pack_id), verdicts)) == {row["broken_rule"]} - {""}, row


@pytest.mark.parametrize(
    ("pack_id", "name", "spent"),
    [
        ("matched-play", "mp-038", [1_130_000, 8]),
        ("eurobowl-2026", "euro-121", [1_130_000, 240_000, 30_000]),
        ("world-cup-2027", "wc-051", [1_160_000, 60]),
        ("spike-2026", "spike-004", [1_170_000, 10]),
        ("emerald-bowl-2026", "eb26-009", [1_150_000, 180_000, 180_000]),
    ],
)
def test_the_worked_examples_spend_their_sums(pack_id, name, spent):
    assert [purse.spent for purse in checked(pack_id, name).purses_in_use] == spent


def test_an_overspend_says_by_how_much():
    (problem,) = checked("eurobowl-2026", "euro-121", cheerleaders=1).problems
    assert problem.message == "Flowing funds: it spends 40k, which is 10k more than 30k."


@pytest.mark.parametrize("name", ["Lucien and Valen Swift", "valen swift & lucien swift"])
def test_a_pair_may_be_written_as_one_name(name):
    verdict = checked("eurobowl-2026", "euro-121", stars=[name])
    assert verdict.problems == []
    assert verdict.purses.team.spent == 1_130_000


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"stars": ["Wilhelm Chaney", "Wilhelm Chaney"]}, "star_twice"),
        ({"fans": 4}, "fans_limit"),
        ({"package": 2}, "unknown_package"),
        ({"fund": 50_000}, "has_a_past"),
        ({"players": [{"position": "Zombie Lineman", "injuries": ["niggling"]}]}, "has_a_past"),
        ({"stars": ["Josef Bugman"], "inducements": {"josef-bugman": 1}}, "inducement_not_with_star"),
    ],
)
def test_what_the_cases_leave_out_is_refused_too(changes, code):
    assert code in codes(checked("matched-play", "mp-038", **changes).problems)


def test_a_choice_of_packages_is_not_guessed():
    assert codes(checked("spike-2026", "spike-004", package=None).problems) == {"unknown_package"}


def test_a_squad_needs_its_size():
    alone = [checked("emerald-bowl-2026", "eb26-009")]
    assert codes(squad_problems(loading.load_pack("emerald-bowl-2026"), alone)) == {"squad_size"}


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("[Ogre]", "[Ogres of Doom]", "no race called “Ogres of Doom”"),
        ("[Ogre]", "[Ogre, Orc]", "named twice: orc"),
        ("number: 7", "number: 6", "named twice: tier 6"),
        ("{5: 50000,", "{9: 50000,", "a tier that is not there: 9"),
        ("Roxanna Darknail", "Zolcath the Zoat", "named twice: zolcath-the-zoat"),
        ("skill_unit: gold", "skill_unit: points", "priced in gold"),
        ("primary: 20000", "primary: 0.3", "a multiple of 0.5"),
        ("bar_stacks", "bars_stack", "no such setting"),
        ("ruleset: bb2025", "ruleset: [bb2025]", "it must be one of"),
    ],
)
def test_a_faulty_pack_names_its_cause(before, after, cause):
    text = loading.shipped_file("eurobowl-2026").read_text(encoding="utf-8")
    with pytest.raises(RuleError, match=cause):
        loading.read_pack(text.replace(before, after).encode())


@pytest.mark.parametrize("pack_id", loading.shipped_ids())
def test_a_pack_reads_back_from_its_own_json(pack_id):
    pack = loading.load_pack(pack_id)
    assert loading.parse_pack(yaml.safe_load(pack.model_dump_json())) == pack
