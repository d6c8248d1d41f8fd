"""From an empty site to a second-round match, through the API alone."""

import pytest
from django.core.cache import cache
from drf_spectacular.validation import validate_schema
from rest_framework.test import APIClient

from tests.support.api import Api
from tests.support.club import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_a_league_runs_through_the_api():
    cache.clear()
    host, guest = (
        Api(token=Api().post("accounts", username=name, password=PASSWORD)["token"])
        for name in ("host", "guest")
    )
    league = host.post("leagues", name="Bot League")["slug"]
    guest.post(f"invitations/{host.post('invitations', league=league)['code']}/accept")
    humans = host.post(
        "teams",
        league=league,
        name="Ants",
        race="Human",
        rerolls=2,
        fans=3,
        players=[{"position": "Human Lineman"}] * 11,
    )
    orcs = guest.post(
        "teams",
        league=league,
        name="Bees",
        race="Orc",
        rerolls=3,
        fans=2,
        players=[{"position": "Orc Lineman"}] * 11,
    )
    assert humans["treasury"] == 340_000
    assert orcs["treasury"] == 265_000
    host.post(f"teams/{orcs['id']}/approval")
    season = (
        f"seasons/{host.post('seasons', league=league, name='One', teams=[humans['id'], orcs['id']])['id']}"
    )
    host.post(f"{season}/draw", legs=2)
    first, second = host.all(f"{season}/fixtures")
    match, team = f"matches/{first['id']}", f"teams/{humans['id']}"
    if first["home"]["team"] != humans["id"]:
        guest.post(f"{match}/venue", swap=True)

    host.post(f"{match}/open")
    report = host.put(f"{match}/conditions", dice={"home_fans": 2, "away_fans": 1, "weather": [3, 4]})[
        "report"
    ]
    assert report["attendance"] == 8
    assert report["home"]["purse"]["petty_cash"]["lines"][0]["amount"] == 80_000
    assert "keg" in [ware["key"] for ware in host.get(f"{match}/home/offers")["inducements"]]
    host.put(f"{match}/home/preparation", inducements={"keg": 1})
    scorer = humans["roster"]["players"][0]["id"]
    for _ in range(2):
        host.post(f"{match}/events", kind="touchdown", player=scorer)
    guest.post(f"{match}/events", kind="casualty", side="away", player=1, victim=5, dice={"casualty": 9})
    host.post(f"{match}/submit", home={"mvps": [{"player": 2}]}, away={"mvps": [{"player": 2}]})
    guest.post(f"{match}/confirm")

    steps = f"{match}/home/post-match"
    assert host.get(team)["treasury"] == 340_000 + 40_000 + 20_000 + 10_000
    hurt = host.post(steps, step="fans", dice={"fans": 3})["rolls"][0]["name"]
    host.post(steps, step="injuries", dice={hurt: 4})
    host.post(f"players/{scorer}/advance", skill="Block")
    for step in ("advancement", "hiring"):
        host.post(steps, step=step)
    host.post(f"{team}/build", tier=1)
    host.post(f"{team}/build", deposit=200_000)
    assert host.post(steps, step="building")["step"] is None
    while step := guest.get(f"{match}/away/post-match")["step"]:
        guest.post(f"{match}/away/post-match", step=step)

    after = Api().get(team)
    assert [after[field] for field in ("treasury", "fund", "ground", "fans", "team_value")] == [
        60_000,
        200_000,
        1,
        4,
        680_000,
    ]
    assert Api().get(f"players/{hurt}")["gained_skills"] == ["Hatred (Orc)"]
    assert [(row["name"], row["points"]) for row in Api().get(f"{season}/table")["rows"]] == [
        ("Ants", 3),
        ("Bees", 0),
    ]
    report = guest.post(f"matches/{second['id']}/open")["report"]
    ants = report["home"] if report["home"]["name"] == "Ants" else report["away"]
    assert ants["lineup"][0]["gained_skills"] == ["Block"]
    assert ants["lineup"][-1]["status"] == "journeyman"


@pytest.mark.slow
def test_the_schema_is_valid_and_declares_the_error_format(client, capsys):
    schema = client.get("/api/v1/schema/?format=json").json()
    validate_schema(schema)
    assert all(
        "4XX" in operation["responses"] for path in schema["paths"].values() for operation in path.values()
    )
    assert capsys.readouterr().err == ""


def test_lists_are_paged_and_filtered(club, rivals):
    first = Api().get("players", team=rivals[0].id, page_size=4)
    assert first["count"] == 11
    assert len(first["results"]) == 4
    assert "page=2" in first["next"]
    assert Api().refused("invalid", "get", "players", team="x")["field"] == "team"


@pytest.mark.parametrize(
    "body",
    ["{", "[]", '{"name": "a\\u0000b"}', '{"name": "\\ud800"}', "[" * 100_000, '{"name": NaN}'],
    ids=range(6),
)
def test_a_body_that_cannot_be_read_gets_the_one_error_format(club, body):
    response = club.boss.client.post("/api/v1/leagues/", body, content_type="application/json")
    assert response.status_code == 400
    assert response.json()["errors"][0]["code"] == "parse_error"


def test_every_fault_of_shape_is_listed(club):
    errors = club.boss.send("post", "teams", league=club.slug, race=1, rerolls=True, nmae="Ants").json()[
        "errors"
    ]
    assert {each["field"]: each["code"] for each in errors} == {
        "race": "invalid",
        "rerolls": "invalid",
        "name": "required",
        "nmae": "unknown_field",
    }


def test_an_unknown_address_and_a_missing_token_get_the_one_error_format():
    assert APIClient().get("/api/v1/nothing/").json()["errors"][0]["code"] == "not_found"
    assert Api().refused("not_authenticated", "post", "leagues", name="Mine")["status"] == 401
