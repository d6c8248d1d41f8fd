"""Small things that a coach reads."""

import re

import pytest

from interface.templatetags.look import crest
from tests.support.club import Club, browser_of, touchdown
from tests.support.forms import submit


@pytest.mark.parametrize(
    ("name", "initials"),
    [("Sønner av Grünerløkka", "SG"), ("Sons of the North", "SN"), ("red sox", "RS"), ("Red sox", "RS")],
)
def test_a_crest_skips_small_words(name, initials):
    assert f">{initials}</text>" in crest(name, "#ffffff")


def test_a_refused_form_does_not_claim_to_have_kept_a_password(client, db):
    refused = client.post("/accounts/signup/", {"username": "ann", "password1": "short"}).text
    assert "Fill in again: Password. The rest is still here." in " ".join(refused.split())


def test_a_teams_own_statistics_do_not_name_it_under_each_player(club, rivals):
    club.play(*rivals, [touchdown("home")])
    page = browser_of(club.boss).get(f"/{rivals[0].path}/stats/").text
    assert "#1 Human Lineman" in page
    assert "<small>Ants" not in page


def test_gold_beside_a_result_is_named_as_the_inducement_bill(club):
    ants, bees = club.team("Ants", size=12, treasury=50_000), club.team("Bees")
    match = club.opened(ants, bees)
    ants.coach.put(f"{match}/home/preparation", inducements={"keg": 1})
    club.report(match)
    page = browser_of(ants.coach).get(f"/{ants.path}/").text
    assert re.search(r'−50k\s*<br>\s*<span\s+class="hint"\s*>for inducements', page)


def test_a_taken_number_is_refused_under_its_row(club, rivals):
    ants = rivals[0]
    field = f"players.{ants.player(2)['id']}.number"
    refused = submit(browser_of(ants.coach), f"/{ants.path}/names/", {field: 1}).text
    assert re.search(
        rf'</div>\s*<ul class="errorlist" id="id_{field}_error"><li>#1 Human Lineman already', refused
    )


def test_the_fees_of_disposable_players_are_left_out_of_value_unless_a_league_counts_them(db):
    club = Club("bb2016")
    ogres = club.team("Ogres", "ogre", [{"position": "ogre"}], size=10)
    value = 140_000 + ogres["fans"] * 10_000
    assert ogres["team_value"] == value
    assert ogres["current_value"] == value
    assert sum(line["amount"] for line in ogres["roster"]["with_journeymen"]["lines"]) == value
    club.house_rules(value={"free_skill": None})
    assert ogres["team_value"] == value + 9 * 20_000
    assert club.faults() == []
