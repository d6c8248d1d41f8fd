import re

import pytest

from tests.support.club import browser_of, casualty, score
from tests.support.forms import submit

pytestmark = pytest.mark.slow


def hurt(side, count, cause="block"):
    return [casualty(side, None, None, cause=cause)] * count


def stage_of(club, *teams, legs=1, **scoring):
    stage = f"stages/{club.boss.get(club.season(*teams, legs=legs))['stages'][0]}"
    if scoring:
        club.boss.patch(f"{stage}/scoring", **scoring)
    return stage


def fixture_in(stage, match):
    return f"{stage}/fixtures/{match.split('/')[1]}"


def run_of(club, scores, **scoring):
    """Return the Ants' row after these games, against three opponents in turn."""
    ants, *others = [club.team(name) for name in ("Ants", "Bees", "Cats", "Dogs")]
    stage_of(club, ants, *others, legs=2, **scoring)
    for place, (own, theirs) in enumerate(scores):
        events = [{"kind": "touchdown", "side": side} for side in ["home"] * own + ["away"] * theirs]
        club.play(ants, others[place % 3], events, home={"mvps": [{"player": place + 1}]})
    return club.table()["Ants"]


def test_bonuses_are_capped_in_each_match_and_each_match_shows_its_points(club, rivals):
    ants, bees = rivals
    stage = stage_of(club, ants, bees, legs=2)
    rows = {
        f"bonuses.{place}.{name}": value
        for place, counts in enumerate(("touchdowns", "casualties"))
        for name, value in (("counts", counts), ("each", "on"), ("cap", "3"))
    }
    assert submit(browser_of(club.boss), f"/{stage}/scoring/", {"win": "10", **rows}).status_code == 302
    won = club.play(ants, bees, [{"kind": "touchdown", "side": "home"}] * 5 + hurt("home", 4))
    club.play(bees, ants, score(1, 0))
    row = club.table()["Ants"]
    assert row["points"] == 16
    assert [game["points"] for game in row["games"]] == [16, 0]
    assert "<span>Ants</span><b>16</b>" in browser_of(ants.coach).get(f"/{won}/").text


def test_docked_points_show_their_reason_and_leave_the_record_alone(club, rivals):
    ants, bees = rivals
    stage = stage_of(club, ants, bees)
    match = club.play(ants, bees, score(1, 0))
    ants.coach.refused("not_a_commissioner", "post", f"{stage}/awards", team=ants.id, points=5, reason="Mine")
    submit(
        browser_of(club.boss), f"/{stage}/awards/", {"team": ants.id, "points": "-2", "reason": "Late roster"}
    )
    club.resolve(f"{match}/correction")
    row = club.table()["Ants"]
    assert row["points"] == 1
    assert row["wins"] == 1
    assert row["played"] == 1
    assert row["working"]["lines"][-1] == {"label": "Late roster", "amount": -2}
    assert "Ants −2: Late roster" in browser_of(bees.coach).get(f"/{club.path}/").text
    club.boss.delete(f"{stage}/awards/{club.boss.all(f'{stage}/awards')[0]['id']}")
    assert club.points()["Ants"] == 3


def test_a_joker_doubles_one_result_and_a_second_is_refused(club, rivals):
    ants, bees = rivals
    stage = stage_of(club, ants, bees, legs=2, jokers=1)
    first, second = club.fixture(ants, bees), club.fixture(bees, ants)
    bees.coach.refused("not_your_team", "post", f"{fixture_in(stage, first)}/joker", team=ants.id)
    submit(browser_of(ants.coach), f"/{first}/", {"play": ants.id})
    ants.coach.refused("no_joker", "post", f"{fixture_in(stage, second)}/joker", team=ants.id)
    club.play(ants, bees, score(1, 0))
    ants.coach.refused(
        "already_open", "post", f"{fixture_in(stage, first)}/joker", team=ants.id, played=False
    )
    club.play(bees, ants, score(0, 1))
    assert club.points()["Ants"] == 9


def test_bonuses_for_touchdowns_a_shut_out_and_casualties_that_earned_spp(club, rivals):
    ants, bees = rivals
    club.rules(
        draw=2,
        loss=1,
        bonuses=["touchdowns", "shut_out", "casualties"],
        results={"conceded": {"conceder": {"points": 0}}},
    )
    club.season(ants, bees, legs=2)
    club.play(ants, bees, [*score(3, 0), *hurt("home", 3), *hurt("away", 2), *hurt("away", 1, "crowd")])
    assert club.points() == {"Ants": 6, "Bees": 1}
    club.play(bees, ants, result="conceded", conceder="away")
    assert club.points() == {"Ants": 6, "Bees": 1 + 4}


def test_a_ranking_formula_orders_the_table(club):
    formula = "(10 * td_difference + 1750 * wins + 1000 * draws + 500 * losses) / (games + 2)"
    row = run_of(club, [(2, 0), (2, 0), (1, 0), (1, 1), (0, 1)], formula=formula)
    assert row["td_difference"] == 4
    assert row["score"] == 970
    assert row["rank"] == 1
    assert re.search(r">\s*970\s*</td>", browser_of(club.boss).get(f"/{club.path}/").text)


def test_only_the_best_three_results_count(club):
    row = run_of(club, [(1, 0), (1, 0), (0, 0), (0, 1), (1, 0)], best_of=3)
    assert row["points"] == 9
    assert row["played"] == 5
    assert [game["counts"] for game in row["games"]] == [True, True, False, False, True]


def test_roster_figures_break_ties_and_stay_as_they_were_when_the_season_ends(club):
    ants, bees = club.team("Ants", fans=3), club.team("Bees", fans=3, size=12)
    stage_of(club, ants, bees, tie_breaks=["fans", "squad_size"])
    club.play(ants, bees)
    club.boss.post(f"seasons/{club.season_id}/finish")
    club.boss.post(f"{ants.path}/adjust", kind="fans", amount=1, reason="A parade")
    assert [(name, row["placed_by"]) for name, row in club.table().items()] == [
        ("Bees", "squad_size"),
        ("Ants", "squad_size"),
    ]
    club.boss.post(f"seasons/{club.season_id}/reopen")
    assert club.table()["Ants"]["rank"] == 2
    assert club.table()["Ants"]["placed_by"] == "squad_size"


def test_a_coin_toss_settles_everything_and_stays(club):
    stage_of(
        club,
        *(club.team(name) for name in "ABCDE"),
        tie_breaks=["coin_toss"],
        zones={"promotion": 1, "play_offs": 2, "relegation": 1},
    )
    table = club.table()
    assert [(row["rank"], row["zone"]) for row in table.values()] == list(
        enumerate(["promotion", "play_offs", "play_offs", None, "relegation"], start=1)
    )
    assert list(club.table()) == list(table)


def test_the_leagues_own_counters_and_causes_can_earn_points(club, rivals):
    ants, bees = rivals
    browser = browser_of(club.boss)
    submit(browser, f"/{club.path}/settings/rules/", {"counted": "Fouls, Minutes saved"})
    bonuses = {
        "time": {"counts": "minutes_saved", "each": True},
        "dirty": {"counts": "all_casualties", "causes": ["foul", "crowd"], "at_least": 2, "points": 100},
    }
    stage_of(club, ants, bees, bonuses=bonuses)
    match = club.opened(ants, bees)
    for event in hurt("home", 1, "foul") + hurt("home", 1, "crowd") + hurt("away", 2):
        club.boss.post(f"{match}/events", **event)
    club.boss.refused("unknown_choice", "post", f"{match}/submit", home={"counters": {"beers": 3}})
    submit(browser, f"/{match}/finish/", {"away.counters.minutes_saved": "20"})
    club.boss.post(f"{match}/confirm")
    assert club.points() == {"Ants": 101, "Bees": 21}
    club.boss.refused("counter_in_use", "patch", f"{club.path}/rules", counters=["Fouls"])


def test_a_fixture_can_have_its_own_points_and_a_final_fixes_the_places(club, rivals):
    ants, bees = rivals
    cats = club.team("Cats")
    stage = stage_of(club, ants, bees, cats)
    club.boss.put(fixture_in(stage, club.play(ants, bees, score(1, 0))), win=10)
    final = club.play(cats, bees, score(1, 0))
    submit(browser_of(club.boss), f"/{final}/scoring/", {"decides_place": "1"})
    assert [(name, row["points"], row["placed_by"]) for name, row in club.table().items()] == [
        ("Cats", 3, "final"),
        ("Bees", 0, "final"),
        ("Ants", 10, None),
    ]
    club.boss.refused("place_taken", "put", fixture_in(stage, club.fixture(ants, cats)), decides_place=2)


def test_a_stage_counts_its_own_games_by_its_own_scoring_until_it_follows_the_league(club, rivals):
    ants, bees = rivals
    club.play(ants, bees, score(1, 0))
    stage = stage_of(club, ants, bees, win=5, awarded_touchdowns_count=False)
    club.boss.post(f"{club.fixture(ants, bees)}/report", result="walkover", conceder="home")
    club.rules(win=2)
    assert club.points() == {"Bees": 5, "Ants": 0}
    assert club.table()["Bees"]["td_for"] == 0
    club.boss.delete(f"{stage}/scoring")
    assert club.points()["Bees"] == 2
    assert club.table()["Bees"]["td_for"] == 2


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"formula": "wins ** 99"}, "bad_formula", "formula"),
        ({"tie_breaks": ["formula"]}, "required", "tie_break_formula"),
        ({"margins": [{"lead": 0, "points": 1}]}, "bad_margin", "margins.0.lead"),
        ({"bonuses": {"b": {"counts": "style", "each": True}}}, "unknown_choice", "bonuses.b.counts"),
        ({"bonuses": {"b": {"counts": "touchdowns"}}}, "bad_bonus", "bonuses.b.each"),
        ({"best_of": 0}, "invalid", "best_of"),
    ],
)
def test_bad_scoring_is_refused(club, rivals, changes, code, field):
    assert club.boss.refused(code, "patch", f"{stage_of(club, *rivals)}/scoring", **changes)["field"] == field


@pytest.mark.parametrize("formula", ["1e308", "-1e308", "1e999", "1e999 - 1e999", "9" * 200])
def test_a_huge_formula_is_refused_and_a_stored_one_breaks_nothing(club, rivals, formula):
    club.play(*rivals, score(1, 0))
    stage = club.league.seasons.get().stage
    club.boss.refused("bad_formula", "patch", f"stages/{stage.pk}/scoring", formula=formula)
    club.boss.refused("bad_formula", "patch", f"{club.path}/ruleset", table={"tie_break_formula": formula})
    stage.own_scoring = {"formula": formula}
    stage.save()
    pages = [f"/{club.path}/export/tables.{kind}" for kind in ("csv", "xlsx")]
    pages += [f"/stages/{stage.pk}/", f"/api/v1/stages/{stage.pk}/table/"]
    assert {browser_of(club.boss).get(page).status_code for page in pages} == {200}
