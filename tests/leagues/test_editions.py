"""Each edition through the pages, side by side on one site."""

import ast
from pathlib import Path

import pytest

from rulebook import loader
from tests.support.club import Club, browser_of, casualty, score, touchdown
from tests.support.forms import submit
from tests.support.shared import ROOT

pytestmark = pytest.mark.django_db


def through_the_post_match(browser, team):
    for _step in range(15):
        if team["phase"] != "post_match":
            return
        assert submit(browser, f"/{team.path}/post-match/", {"step": team["step"]}).status_code == 302
    pytest.fail(f"stuck at {team['step']}")


@pytest.mark.slow
def test_every_edition_is_played_through_its_pages_on_one_site():
    clubs = [Club(ruleset) for ruleset in loader.SHIPPED]
    for club in clubs:
        for preset in ("death-zone", *(["team-rating"] if club.league.ruleset == "bb2016" else [])):
            club.boss.post(f"{club.path}/ruleset/presets", preset=preset)
        boss, race = browser_of(club.boss), "hume" if club.league.ruleset == "blitz-bowl" else "human"
        ants, bees = club.team("Ants", race, size=10), club.team("Bees", race, rerolls=4)
        match = club.fixture(ants, bees)
        boss.post(f"/{match}/open/")
        assert submit(boss, f"/{match}/pre-match/", {"stadium": "stalls"}).status_code == 302
        assert submit(boss, f"/{match}/pre-match/home/", {"inducements.keg": 0}).status_code == 302
        boss.post(f"/{match}/pre-match/", {"kick_off": ""})
        submit(boss, f"/{match}/new-event/?kind=touchdown", {"player": f"home:{ants.player(1)['id']}"})
        submit(boss, f"/{match}/new-event/?kind=weather", {"weather": "Blizzard"})
        for page in ("report", "print", "from-paper", "pre-match"):
            assert boss.get(f"/{match}/{page}/").status_code in (200, 302)
        mvps = {"home.mvps.0.player": "2", "away.mvps.0.player": "2"}
        assert submit(boss, f"/{match}/finish/", mvps).status_code == 302
        club.boss.post(f"{match}/confirm")
        assert "Blizzard" in boss.get(f"/{match}/").text
        for team in (ants, bees):
            if any(player["must_advance"] for player in team["roster"]["players"]):
                club.boss.post(f"{match}/{'home' if team is ants else 'away'}/post-match/close")
            through_the_post_match(boss, team)
            assert ("gil" in boss.get(f"/{team.path}/").text) == (race == "hume")
        assert club.points() == {"Ants": 3, "Bees": 0}
        assert ants["treasury"] > 0
        assert club.faults() == []


@pytest.mark.slow
def test_no_code_names_an_edition():
    ids = set(loader.SHIPPED) - {"torshov"}
    packages = [each for each in ROOT.iterdir() if (each / "__init__.py").exists() and each.name != "tests"]
    naming = {
        path.relative_to(ROOT)
        for package in packages
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ids
    }
    assert naming == {Path("rulebook/loader.py")}


def test_a_seventh_fan_adds_no_value():
    club = Club("bb2020")
    ants, bees = club.team("Ants", fans=6), club.team("Bees")
    match = club.play(ants, bees, score(1, 0), close=False)
    club.boss.post(f"{match}/home/post-match", step="fans", dice={"fans": 6})
    assert ants["fans"] == 7
    assert ants["team_value"] == 550_000


@pytest.mark.slow
def test_a_report_from_paper_under_the_competition_rules():
    club = Club("crp")
    ants, bees = club.team("Ants", players=[{"spp": 3}], fans=5), club.team("Bees", "nurgle", fans=1)
    match, boss = club.fixture(ants, bees), browser_of(club.boss)
    paper = {
        "conditions.dice.home_fans": "26",
        "conditions.dice.away_fans": "3 2",
        "touchdowns.0.player": "home:1",
        "casualties.0.player": "home:2",
        "casualties.0.victim": "away:1",
        "casualties.0.outcome": "serious_injury",
        "casualties.0.second_result": "concussion",
        "home.dice.winnings": "2",
        "home.dice.winnings_reroll": "1",
        "away.dice.winnings": "5",
        "home.mvps.0.player": "11",
        "away.mvps.0.player": "11",
    }
    assert submit(boss, f"/{match}/from-paper/", paper).status_code == 302
    assert bees["treasury"] == 50_000
    assert len(bees.player(1)["injuries"]) == 2
    ants.coach.refused("must_advance", "post", f"{match}/home/post-match", step="advancement")
    submit(boss, f"/{ants.at(1)}/advance/", {"purchase": "improvement", "dice.characteristic": "66"})
    submit(boss, f"/{ants.at(1)}/advance/", {"purchase": "improvement", "gain": "+st"})
    ants.coach.post(f"{match}/home/post-match", step="advancement")
    assert ants["treasury"] == 40_000
    assert ants["step"] == "fans"
    assert ants.player(1)["value"] == 100_000
    assert ants.player(1)["spp"] == 6

    club.boss.post(f"{match}/draft")
    club.boss.delete(f"{match}/events/{club.events(match, 'touchdown')[0]['id']}")
    club.resolve(f"{match}/correction", decide="void", roll_missing=True)
    # A draw has no second roll: (2 + 2) x 10k + 10k.
    assert ants["treasury"] == 50_000
    assert ants.player(1)["value"] == 50_000
    assert club.faults() == []


def test_prayers_are_drawn_at_kick_off_but_never_for_a_report_from_paper():
    club = Club("bb2020")
    teams = [club.team(name, rerolls=rerolls) for name, rerolls in (("A", 0), ("B", 2), ("C", 0), ("D", 2))]
    live = club.opened(*teams[:2])
    assert club.boss.put(f"{live}/home/preparation")["report"]["home"]["prayers"] == []
    club.boss.post(f"{live}/kick-off")
    paper = club.play(*teams[2:], close=False)
    assert [len(club.boss.get(match)["report"]["home"]["prayers"]) for match in (live, paper)] == [2, 0]


@pytest.mark.slow
def test_in_the_second_season_recovery_comes_after_paying():
    club = Club("bb2020")
    ants, bees = club.team("Ants", players=[{"injuries": ["NI"]}], fans=5), club.team("Bees")
    club.play(ants, bees, [touchdown("home"), casualty("home", 1, 1)])
    club.boss.post(f"seasons/{club.season_id}/finish", redraft=True)
    browser = browser_of(ants.coach)
    assert ants.coach.get(f"{ants.path}/redraft")["rolls"] == []
    assert submit(browser, f"/{ants.path}/redraft/", {"staff.apothecary": 1}).url == f"/{ants.path}/recovery/"
    assert ants["phase"] == "redraft"
    submit(browser, f"/{ants.path}/recovery/", {f"dice.{ants.player(1)['id']}-1": "3"})
    assert ants["phase"] == "free"
    assert ants["fans"] == 5
    assert ants.player(1)["injuries"] == []
    assert club.faults() == []
    ants.coach.refused("no_redraft", "get", f"{ants.path}/redraft")


@pytest.mark.slow
def test_the_competition_rules_have_no_redraft():
    club = Club("crp")
    ants, bees = club.team("Ants"), club.team("Bees")
    club.season(ants, bees)
    club.boss.post(f"{club.fixture(ants, bees)}/report", result="walkover", conceder="away")
    for side in ("home", "away"):
        club.boss.post(f"matches/{ants['match_id'] or bees['match_id']}/{side}/post-match/close")
    club.boss.refused("no_redraft", "post", f"seasons/{club.season_id}/finish", redraft=True)
    submit(browser_of(club.boss), f"/seasons/{club.season_id}/finish/", {"finish": ""})
    assert ants["phase"] == "free"
    assert ants["trophies"] == 1
    assert ants["treasury"] == 0
    assert ants["team_value"] == 600_000


def test_a_correction_through_the_api_keeps_to_the_league_s_currency(db):
    club = Club("blitz-bowl")
    match = club.play(club.team("Ants", "hume"), club.team("Bees", "hume"), conditions={}, close=False)
    club.boss.post(f"{match}/home/post-match/close")
    preview = club.boss.post(f"{match}/correction/preview", action="reset")
    assert any("gil" in each["before"] for each in preview["teams"][0]["differences"])
    club.boss.post(f"{match}/correction", action="reset", token=preview["token"])
    assert club.boss.get(match)["status"] == "scheduled"
