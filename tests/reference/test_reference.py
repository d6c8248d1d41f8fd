import re
from html import unescape

import pytest
from django.test import Client

from rulebook import loader
from tests.support.api import Api
from tests.support.club import Club, browser_of, person

pytestmark = pytest.mark.django_db


def names(found):
    return [each["name"] for each in found]


def links(page):
    return {
        unescape(name): unescape(href)
        for href, name in re.findall(r'class="skill" href="(.*?)".*?>(.*?)<', page.text)
    }


@pytest.mark.parametrize("ruleset_id", loader.SHIPPED)
def test_a_ruleset_s_page_is_public_and_names_all_that_it_has(ruleset_id):
    rules, page = loader.load(ruleset_id), unescape(Client().get(f"/rules/{ruleset_id}/").text)
    listed = [
        *rules.skills.values(),
        *rules.races.values(),
        *rules.stars.values(),
        *rules.inducements.values(),
    ]
    assert [each.name for each in [*listed, *rules.weather.table] if each.name not in page] == []


def test_the_skirmish_pack_has_traits_and_no_teams():
    assert "skirmish" in [each["id"] for each in Api().get("references")]
    found = Api().get("references/skirmish")
    assert len(found["skills"]) == 11
    assert found["teams"] == []
    assert "Drag Force" in Client().get("/rules/skirmish/skills/drag/").text
    assert Client().get("/rules/chess/").status_code == 404


def test_an_entry_has_what_the_ruleset_says_of_it():
    grab, loner = (Api().get(f"references/bb2020/skills/{name}") for name in ("grab", "Loner"))
    assert grab["category"] == "Strength"
    assert grab["compulsory"] is False
    assert "Frenzy" in grab["excludes"]
    assert loner["category"] == "Trait"
    assert loner["compulsory"] is True
    assert loner["positions"]["Human"] == ["Ogre"]
    assert "Morg 'n' Thorg" in [name.replace("’", "'") for name in loner["stars"]]


def test_a_table_has_the_span_of_each_row():
    tables = {each["name"]: each["rows"] for each in Api().get("references/bb2020")["tables"]}
    assert [row[0] for row in tables["Casualty table"]] == ["1–6", "7–9", "10–12", "13–14", "15–16"]
    assert [row[0] for row in tables["Weather"]] == ["2", "3", "4–10", "11", "12"]


def test_a_search_finds_any_spelling_and_puts_the_name_first():
    assert names(Api().get("references/bb2020", q="BONEHEAD")["skills"])[0] == "Bone Head"
    assert names(Api().get("references/crp", q="throw-in")["topics"])
    for asked in ("gfi", "go for it"):
        assert Client().get("/rules/bb2025/", {"q": asked}).context["best"].name == "Rush"
    assert Api().get("references/bb2025", q="gfi")["skills"] == []
    assert "Skaven" in names(Api().get("references/bb2020", q="gutter runner")["teams"])
    assert "Nothing here has “&lt;zzz&gt;”" in Client().get("/rules/crp/", {"q": "<zzz>"}).text
    Api().refused("too_long", "get", "references/crp", q="x" * 101)


def test_a_calculator_answers_rolls_and_refuses_in_the_api():
    path = "references/bb2020/odds/really-stupid"
    found = Api().get(path, helped="true")
    assert [each["fraction"] for each in found["chances"]] == ["5/6", "1/6"]
    assert found["inputs"]["helped"]["value"] == 1
    rolled = Api().get(f"{path}/roll")
    assert (rolled["throws"][0]["faces"][0] >= 4) == (rolled["outcome"] == found["chances"][0]["outcome"])
    assert Api().refused("out_of_range", "get", "references/bb2020/odds/loner", target=7)["field"] == "target"
    assert Api().send("get", "references/bb2020/odds/nothing").status_code == 404


def test_a_calculator_works_without_scripts_and_keeps_refused_input():
    path = "/rules/bb2020/odds/harm/"
    # 21 throws of 36 are under 8.
    assert "7/12" in Client().get(path, {"sent": 1, "armour_value": 8}).text
    refused = Client().get(path, {"sent": 1, "armour_value": 40, "claws": "on"})
    assert refused.status_code == 400
    assert "from 3 to 11" in refused.text
    assert re.search(r'name="claws"[^>]* checked', refused.text)
    assert 'value="40"' in refused.text


def test_a_league_s_reference_follows_its_house_rules(club):
    own = {"Lucky <b>": {"category": "G", "summary": "Wins <i>ties</i>."}, "🎲": {"category": "G"}}
    club.house_rules(skills={**own, "Guard": {"banned": True}}, casualties={"regeneration": {"target": 6}})
    path = f"league-references/{club.slug}"
    assert Api().get(f"{path}/skills/guard")["banned"]
    assert Api().get(f"{path}/skills/lucky-b")["house_rule"] == "Wins <i>ties</i>."
    assert "6+" in Api().get(f"{path}/skills/regeneration")["summary"]
    assert Api().get(f"{path}/odds/regeneration")["chances"][0]["fraction"] == "1/6"
    assert Api().get(f"{path}/odds/regeneration", rules_version=1)["chances"][0]["fraction"] == "1/2"
    roster = Client().get("/" + club.team("Ants", players=[{"skills": list(own)}]).path + "/")
    assert "Wins &lt;i&gt;ties" in Client().get(links(roster)["Lucky <b>"]).text
    assert "the league’s own" in Client().get(links(roster)["🎲"]).text


def test_a_house_rule_s_huge_dice_are_refused_and_not_followed(club):
    club.house_rules(casualties={"dice": "9D99", "results": {"dead": {"up_to": 999}}})
    Api().refused("too_many_ways", "get", f"league-references/{club.slug}/odds/harm")
    assert "too many to work out" in Client().get(f"/{club.path}/reference/skills/claws/").text


def test_a_private_league_s_reference_is_its_own():
    club = Club(is_public=False)
    for path in ("reference", "reference/v1", "reference/skills/block", "reference/odds/harm"):
        assert browser_of(person()).get(f"/{club.path}/{path}/").status_code == 404
        assert browser_of(club.boss).get(f"/{club.path}/{path}/").status_code == 200
    assert person().send("get", f"league-references/{club.slug}").status_code == 404


def test_a_skill_opens_with_the_player_s_own_number_and_a_match_s_own_rules(club):
    ants, bees = club.team("Ants", players=["ogre"]), club.team("Bees")
    match, coach = club.opened(ants, bees), browser_of(ants.coach)
    club.house_rules(skills={"Loner": {"summary": "Never a re-roll."}})
    then, now = (
        coach.get(links(coach.get(f"/{page}/"))["Loner (3+)"]).text for page in (f"{match}/report", ants.path)
    )
    assert "Never a re-roll." not in then
    assert "Never a re-roll." in now
    assert re.search(r'name="target" value="3"', now)
