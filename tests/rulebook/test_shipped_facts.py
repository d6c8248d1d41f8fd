"""Each shipped edition against the published roster facts."""

import pytest

from rulebook import loader
from rulebook.schema.ruleset import find_position
from tests.support.pitch import TORSHOV, refused
from tests.support.shared import shared_rows

EDITIONS = ("bb2025", "bb2020", "bb2016", "crp")


@pytest.fixture(params=EDITIONS)
def rules(request):
    return loader.load(request.param)


def facts(rules, name):
    return shared_rows(f"facts/{rules.id}/{name}.csv")


def words(cell):
    return sorted(filter(None, cell.split(";")))


def stats(row):
    return {key: int(row[key]) for key in ("ma", "st", "ag", "pa", "av") if row[key]}


def test_every_team(rules):
    rows = facts(rules, "teams")
    assert len(rows) == len(rules.races)
    for row in rows:
        race = rules.race(row["team"])
        options, alignments = (
            race.choices[key].options if key in race.choices else {} for key in ("league", "alignment")
        )
        assert race.reroll_cost == int(row["reroll_cost"])
        assert race.apothecary == (row["apothecary"] == "yes")
        assert sorted([*race.leagues, *options]) == words(row["leagues"])
        assert sorted(alignments) == words(row["choose_one_of"])
        by_league = [f"{rule} ({league})" for league, granted in options.items() for rule in granted]
        assert sorted(race.special_rules + by_league) == words(row["special_rules"])
        assert race.group_limits.get("Big Guy") == (int(row["max_big_guys"]) if row["max_big_guys"] else None)
        assert str(race.tier or "") == row["tier"]


def test_every_position(rules):
    rows = facts(rules, "positions")
    assert len(rows) == sum(len(race.positions) for race in rules.races.values())
    for row in rows:
        position = find_position(rules.race(row["team"]), row["position"])
        assert position.max == int(row["max"])
        assert position.cost == int(row["cost"])
        assert position.stats == stats(row)
        assert position.lineman == (row["is_lineman"] == "yes")
        assert (position.group or "") == row["limit_group"]
        for field in ("skills", "primary", "secondary", *(["keywords"] if row["keywords"] else [])):
            assert sorted(getattr(position, field)) == words(row[field])


def test_every_star(rules):
    rows = facts(rules, "stars")
    assert len(rows) == len(rules.stars)
    for row in rows:
        star = rules.star(row["star"])
        assert star.cost == int(row["cost"] or 0)
        assert star.stats == stats(row)
        assert sorted(star.skills) == words(row["skills"])
        anyone = [f"Any except {name}" for name in star.not_for] or ["Any"]
        assert (sorted(star.plays_for) or anyone) == words(row["plays_for"])
        assert (rules.stars[star.pair_with].name if star.pair_with else "") == row["pair_with"]


def test_every_skill_and_its_place_in_the_random_table(rules):
    rows = facts(rules, "skills")
    assert len(rows) == len(rules.skills)
    for row in rows:
        skill = rules.skill(row["skill"])
        category = rules.skill_categories.get(skill.category)
        # The facts of the two older editions lack this pair, which their books have.
        pair = {"Leap": {"Ball & Chain"}, "Ball & Chain": {"Leap"}}.get(skill.key, set())
        assert skill.elite == (row["elite"] == "yes")
        assert set(skill.incompatible_with) == {*words(row["incompatible_with"]), *pair}
        assert row["category"] in ([category.name] if category else ["Trait", "Extraordinary"])
        if row["random_roll"]:
            assert category.random_order.index(skill.key) + 1 == int(row["random_roll"])


def test_torshov_is_the_third_season_with_its_two_options_on():
    switched = loader.parse(
        loader.document("bb2025", {"grounds": {"enabled": True}, "handicap": {"enabled": True}})
    )
    own = {"id", "name", "description"}
    assert TORSHOV.model_dump(exclude=own) == switched.model_dump(exclude=own)
    assert loader.SHIPPED[0] == "torshov"


@pytest.mark.parametrize(
    ("override", "place"),
    [
        ({"draft": {"budget": -1}}, "draft.budget"),
        ({"draft": {"bugdet": 1}}, "draft.bugdet"),
        (
            {"races": {"orc": {"positions": {"troll": {"skills": ["Flying"]}}}}},
            "races.orc.positions.troll.skills",
        ),
        ({"weather": {"table": [{"up_to": 5, "name": "Fog"}]}}, "weather"),
    ],
)
def test_a_faulty_ruleset_is_refused_with_the_place_of_the_fault(override, place):
    with refused("faulty_ruleset") as caught:
        loader.parse(loader.document("bb2025", override))
    assert caught.value.field == place
