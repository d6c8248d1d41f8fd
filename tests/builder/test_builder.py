"""The public builder, the packs' pages and their API. The sums are the examples of tournaments.md."""

import html
import json
import re

import pytest

from rulebook import loader
from rulebook.tournament import loading
from tests.support.shared import shared

pytestmark = pytest.mark.django_db

#: Eleven linemen at 50k and two re-rolls at 50k come to 650k.
HUMANS = {"rules": "matched-play", "race": "human", "count.human-lineman": 11, "rerolls": 2}


def words(response):
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def case(pack_id, name):
    rosters = json.loads(shared(f"cases/packs/{pack_id}.json").read_text(encoding="utf-8"))
    return next(each for each in rosters if each["name"] == name)


def test_the_builder_shows_what_is_left_in_each_purse(client):
    page = words(
        client.get("/builder/", HUMANS | {"human-lineman.1.skill1": "Block", "inducements.bribe": 1})
    )
    assert "Team gold 400k left Skills 7 points left Players 11 This roster is legal." in page


def test_a_league_team_has_the_editions_budget(client):
    page = words(client.get("/builder/", HUMANS | {"rules": "bb2025"}))
    assert "Team gold 350k left Players 11 This roster is legal." in page


def test_the_shared_link_and_the_printout_hold_the_roster(client):
    given = {
        "name": "<b>Ants & Co",
        "human-lineman.2.name": "Åse",
        "captain": "human-lineman.2",
        "star1": "grak",
    }
    link = client.get("/builder/", HUMANS | given).context["link"]
    response = client.get(link.replace("/builder/", "/builder/print/"))
    assert "<b>Ants" not in response.text
    assert "Human · Matched Play" in words(response)
    assert "Player MA ST AG PA AV Skills" in words(response)
    assert "Åse Human Lineman Captain" in words(response)
    assert "Crumbleberry" in words(response)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"human-lineman.1.skill1": "Block", "human-lineman.1.skill2": "Tackle"}, "may have 1 at most"),
        ({"rules": "eurobowl-2026", "star1": "grak"}, "Human teams may have no stars."),
        ({"rules": "spike-2026", "inducements.wandering-apothecary": 1}, "This pack does not allow"),
        ({"rules": "spike-2026", "race": "slann"}, "does not admit Slann teams"),
        ({"human-lineman.1.skill1": "Flying"}, "Added skill: Select a valid choice"),
        ({"count.human-lineman": 99}, "less than or equal to 16"),
        ({"rerolls": "many"}, "Re-rolls: Enter a whole number"),
        ({"rules": "nonsense"}, "Rules: Select a valid choice"),
    ],
)
def test_nothing_in_a_link_is_dropped_without_a_word(client, changes, problem):
    page = words(client.get("/builder/", HUMANS | changes))
    assert problem in page
    assert "This roster is legal." not in page


@pytest.mark.parametrize("rules", [*loader.SHIPPED, *loading.shipped_ids()])
def test_the_builder_opens_under_all_rules(client, rules):
    assert "needs at least" in words(client.get("/builder/", {"rules": rules}))


@pytest.mark.parametrize(
    ("pack_id", "sentence"),
    [
        ("matched-play", "Each elite skill may be added to 4 players."),
        ("eurobowl-2026", "Tier 5 pays 100k."),
        ("world-cup-2027", "Stars who cost 200k or more in all are taxed 24 SPP."),
        ("spike-2026", "An elite skill costs 0.5 points more."),
        ("emerald-bowl-2026", "Tiers that add up to 7 give a pool of 50k."),
    ],
)
def test_a_pack_is_a_page_and_a_file(client, pack_id, sentence):
    assert sentence in words(client.get(f"/packs/{pack_id}/"))
    assert loading.read_pack(client.get(f"/packs/{pack_id}.yaml").getvalue()) == loading.load_pack(pack_id)


def test_an_unknown_pack_is_not_found(client):
    assert client.get("/packs/nonsense/").status_code == 404


def test_the_api_checks_a_roster(client):
    roster = case("matched-play", "mp-038") | {"cheerleaders": 6}
    answer = client.post("/api/v1/packs/matched-play/check/", roster, "application/json").json()
    assert not answer["legal"]
    assert [each["code"] for each in answer["problems"]] == ["team_gold"]
    assert answer["purses"][1]["spent"] == 8


def test_the_api_checks_a_squad(client):
    rosters = [case("emerald-bowl-2026", name) for name in ("eb26-009", "eb26-010")]
    address = "/api/v1/packs/emerald-bowl-2026/check-squad/"
    assert client.post(address, {"rosters": rosters}, "application/json").json()["legal"]
    rosters[1]["cheerleaders"] = 1
    answer = client.post(address, {"rosters": rosters}, "application/json").json()
    assert [each["code"] for each in answer["problems"]] == ["squad_pool"]
