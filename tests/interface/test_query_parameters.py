import pytest
from drf_spectacular.generators import SchemaGenerator

from interface.api import parameters


def test_a_misspelt_filter_is_refused_with_the_nearest(club):
    error = club.boss.refused("unknown_field", "get", "matches", team_id=1)
    assert error["field"] == "team_id"
    assert "Did you mean team?" in error["message"]


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("leagues/{}", {"page": 1}),
        ("leagues/{}/log", {"is_public": "true"}),
        ("exports/{}/results", {"seasons": 1}),
        ("stats/players", {"league": "test-league", "coach": 1}),
        ("references/bb2025", {"query": "Block"}),
    ],
)
def test_an_endpoint_takes_only_its_own_parameters(club, path, query):
    assert club.boss.refused("unknown_field", "get", path.format(club.slug), **query)["field"] == [*query][-1]


def test_a_write_with_a_parameter_does_nothing(club):
    response = club.boss.client.patch(f"/api/v1/{club.path}/?dry_run=1", {"name": "Oslo"})
    assert response.status_code == 400
    assert club.league.name == "Test League"


def test_a_switch_is_true_or_false(club):
    club.boss.refused("invalid", "get", "matches", is_friendly="yes")
    assert club.boss.get("matches", is_friendly="False", format="json")["count"] == 0


def test_a_method_that_an_address_lacks_is_still_told_so(club):
    assert club.boss.client.put("/api/v1/matches/?team=1").status_code == 405
    assert club.boss.client.head("/api/v1/matches/?team=1").status_code == 200


@pytest.mark.slow
@pytest.mark.django_db
def test_every_parameter_in_the_schema_is_taken():
    generator = SchemaGenerator()
    paths = generator.get_schema(public=True)["paths"]
    for path, _regex, method, callback in generator.endpoints:
        described = paths.get(generator.coerce_path(path, method, generator.create_view(callback, method)))
        if described:
            listed = described[method.lower()].get("parameters", [])
            wanted = {each["name"] for each in listed if each["in"] == "query"}
            assert set(parameters._types_of_parameters(callback, method)) == wanted, path
