import pytest

from tests.support.club import Club, browser_of, score
from tests.support.forms import submit

LINEMEN = [{"position": "human-lineman"}] * 11


def test_a_new_league_is_offered_the_torshov_rules(club):
    assert [each["id"] for each in club.boss.get("rulesets")] == [
        "torshov",
        "bb2025",
        "bb2020",
        "bb2016",
        "crp",
        "blitz-bowl",
    ]
    rules = club.boss.get(f"leagues/{club.boss.post('leagues', name='Other')['slug']}/rules")
    assert rules["home_grounds"] is True
    assert rules["handicaps"] is True


def test_the_settings_form_saves_a_new_version_for_this_league_alone(club):
    other, browser, page = Club(), browser_of(club.boss), f"/{club.path}/settings/rules/"
    changes = {
        "budget": "1,100k",
        "win": "2",
        "tie_breaks.0": "head_to_head",
        "tie_breaks.1": "",
        "home_grounds": "on",
    }
    assert submit(browser, page, changes).status_code == 302
    rules = club.boss.get(f"{club.path}/rules")
    assert rules["budget"] == 1_100_000
    assert rules["win"] == 2
    assert rules["home_grounds"] is True
    assert rules["handicaps"] is False
    assert rules["tie_breaks"] == ["head_to_head", "casualties_for"]
    assert club.league.rules_version == 2
    assert other.league.rules.draft.budget == 1_000_000


@pytest.mark.parametrize("part", ["rules/", "results/", "friendlies/", ""])
def test_saving_a_settings_form_untouched_changes_nothing(club, part):
    assert submit(browser_of(club.boss), f"/{club.path}/settings/{part}").status_code == 302
    assert club.league.version == 1


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"budget": 1_000_001}, "odd_gold", "budget"),
        ({"tie_breaks": ["luck"]}, "invalid", "tie_breaks.0"),
        ({"tie_breaks": ["wins", "wins"]}, "tie_break_twice", "tie_breaks"),
        ({"bonuses": ["style"]}, "unknown_choice", "bonuses"),
        ({"wni": 3}, "unknown_field", "wni"),
        (
            {"results": {"walkover": {"terms": {"gold_dice": "lots"}}}},
            "invalid",
            "results.walkover.terms.gold_dice",
        ),
    ],
)
def test_a_bad_setting_is_refused(club, changes, code, field):
    assert club.boss.refused(code, "patch", f"{club.path}/rules", **changes)["field"] == field


def test_a_new_budget_reprices_the_drafts(club):
    team = (
        f"teams/{club.boss.post('teams', league=club.slug, name='Ants', race='human', players=LINEMEN)['id']}"
    )
    club.rules(budget=1_100_000)
    assert club.boss.get(team)["treasury"] == 550_000
    club.rules(budget=500_000)
    assert "50k over the budget" in club.boss.get(team)["roster"]["missing"][0]
    club.boss.refused(
        "draft_incomplete", "post", "seasons", league=club.slug, name="One", teams=[club.boss.get(team)["id"]]
    )


@pytest.mark.slow
def test_an_open_match_keeps_the_rules_that_it_was_opened_under(club):
    ants, bees = club.team("Ants", fans=2, ground=3), club.team("Bees", fans=2)
    match = club.opened(ants, bees)
    club.rules(home_grounds=True)
    club.report(match, score(0, 0))
    assert club.boss.get(match)["rules_version"] == 1
    assert ants["treasury"] == 40_000
    club.close(match)
    club.play(ants, bees)
    assert ants["treasury"] == 40_000 + (9 * 5_000 + 10_000 + 30_000)
