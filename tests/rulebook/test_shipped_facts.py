"""The shipped Third Season ruleset against the published roster facts."""

import pytest

from rulebook import loader
from rulebook.schema.ruleset import find_position
from tests.support.pitch import BB2025, TORSHOV, refused
from tests.support.shared import shared_rows


def words(cell):
    return sorted(filter(None, cell.split(";")))


def stats(row):
    return {key: int(row[key]) for key in BB2025.characteristics if row[key]}


def test_every_team():
    rows = shared_rows("facts/bb2025/teams.csv")
    assert len(rows) == len(BB2025.races) == 31
    for row in rows:
        race = BB2025.race(row["team"])
        leagues = race.leagues or list(race.choices["league"].options)
        assert (race.reroll_cost, race.apothecary) == (int(row["reroll_cost"]), row["apothecary"] == "yes")
        assert sorted(leagues) == words(row["leagues"])
        options = race.choices["league"].options if "league" in race.choices else {}
        by_league = [f"{rule} ({league})" for league, granted in options.items() for rule in granted]
        assert sorted(race.special_rules + by_league) == words(row["special_rules"])
        assert race.group_limits.get("Big Guy") == (int(row["max_big_guys"]) if row["max_big_guys"] else None)


def test_every_position():
    rows = shared_rows("facts/bb2025/positions.csv")
    assert len(rows) == sum(len(race.positions) for race in BB2025.races.values())
    for row in rows:
        position = find_position(BB2025.race(row["team"]), row["position"])
        assert (position.max, position.cost, position.stats) == (
            int(row["max"]),
            int(row["cost"]),
            stats(row),
        )
        for field in ("skills", "primary", "secondary", "keywords"):
            assert sorted(getattr(position, field)) == words(row[field])


def test_every_star():
    rows = shared_rows("facts/bb2025/stars.csv")
    assert len(rows) == len(BB2025.stars)
    for row in rows:
        star = BB2025.star(row["star"])
        assert (star.cost, star.stats, sorted(star.skills)) == (
            int(row["cost"] or 0),
            stats(row),
            words(row["skills"]),
        )


def test_every_skill_and_its_place_in_the_random_table():
    rows = shared_rows("facts/bb2025/skills.csv")
    assert len(rows) == len(BB2025.skills)
    for row in rows:
        skill = BB2025.skill(row["skill"])
        assert (skill.elite, sorted(skill.incompatible_with)) == (
            row["elite"] == "yes",
            words(row["incompatible_with"]),
        )
        if row["random_roll"]:
            category = BB2025.skill_categories[skill.category]
            assert (category.name, category.random_order.index(skill.key) + 1) == (
                row["category"],
                int(row["random_roll"]),
            )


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
