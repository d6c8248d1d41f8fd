from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.api import everything_stored
from tests.support.club import browser_of, casualty, conflicts, score
from tests.support.forms import form_on, submit

pytestmark = pytest.mark.slow

REPORT = {
    "conditions.dice.home_fans": "2",
    "conditions.dice.away_fans": "2",
    "conditions.weather": "Blizzard",
    "touchdowns.0.player": "home:4",
    "touchdowns.5.player": "home:",
    "touchdowns.1.player": "away:2",
    "casualties.1.player": "home:4",
    "casualties.1.victim": "away:7",
    "casualties.1.outcome": "smashed_knee",
    "others.0.player": "away:3",
    "home.mvps.0.player": "4",
    "away.mvps.0.player": "3",
    "home.fans_change": "1",
    "away.winnings": "45k",
}


def days_ago(days):
    return (timezone.now() - timedelta(days=days)).isoformat()


def test_one_coach_reports_both_sides_with_outcomes_and_no_dice(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    evening = f"{days_ago(7)[:10]}T19:30"
    sent = submit(browser_of(ants.coach), f"/{match}/from-paper/", {**REPORT, "played_at": evening})
    assert sent.status_code == 302
    assert "Winnings noted as 45k" in browser_of(bees.coach).get(f"/{match}/").text
    confirmed = bees.coach.post(f"{match}/confirm")
    assert confirmed["played_at"] == f"{evening}:00Z"
    assert confirmed["report"]["weather"] == "Blizzard"
    assert ants["treasury"] == 20_000 + 70_000
    assert ants["fans"] == 3
    assert ants.player(4)["spp"] == 3 + 2 + 4
    assert bees["treasury"] == 65_000
    assert bees.player(3)["spp"] == 5
    assert bees.player(7)["stats"]["ma"]["value"] == 5


def test_one_bad_field_is_named_and_all_other_input_is_kept(club, rivals):
    page, browser = f"/{club.fixture(*rivals)}/from-paper/", browser_of(rivals[0].coach)
    for field, value in [
        ("conditions.dice.away_fans", "4"),
        ("casualties.1.apothecary", "on"),
        ("away.winnings", "44k"),
        ("away.fans_change", "1"),
    ]:
        before, sent = everything_stored(), {**REPORT, field: value}
        refused = submit(browser, page, sent)
        assert refused.status_code == 400
        assert list(refused.context["form"].errors) == [field]
        assert {name: form_on(refused)["values"][name][0] for name in sent} == sent
        assert everything_stored() == before


def test_a_star_can_be_picked_once_the_player_lists_are_updated(club):
    ants, bees = club.team("Ants"), club.team("Bees", rerolls=6)
    match, browser = club.fixture(ants, bees), browser_of(club.boss)
    updated = submit(
        browser, f"/{match}/from-paper/", {"home.preparation.stars.0": "griff-oberwald", "refresh": ""}
    )
    assert updated.status_code == 200
    assert club.boss.get(match)["status"] == "scheduled"
    submit(browser, f"/{match}/from-paper/", {"touchdowns.0.player": "home:90"}, on=updated)
    assert club.boss.get(match)["report"]["timeline"][0]["text"] == "#90 Griff Oberwald"
    assert club.points() == {"Ants": 3, "Bees": 0}


def test_a_concession_from_the_page_gives_two_mvps_and_the_awarded_touchdown(club, rivals):
    ants, bees = rivals
    picks = {
        "home.mvps.0.player": "2",
        "home.mvps.1.player": "2",
        "home.awarded_touchdowns.0": "3",
    }
    sent = {"touchdowns.0.player": "home:1", "ending": "conceded:away", **picks}
    submit(browser_of(club.boss), f"/{club.fixture(ants, bees)}/from-paper/", sent)
    assert [ants.player(number)["spp"] for number in (1, 2, 3, 4)] == [3, 8, 3, 0]
    assert bees.player(1)["spp"] == 0


def test_a_paper_report_cannot_overwrite_logged_events_or_be_from_the_future(club, rivals):
    ants, bees = rivals
    ants.coach.refused(
        "impossible_time", "post", f"{club.fixture(ants, bees)}/report", played_at=days_ago(-1)
    )
    match = club.opened(ants, bees)
    bees.coach.post(f"{match}/events", kind="touchdown", side="away")
    ants.coach.refused("has_events", "post", f"{match}/report", events=score(1, 0))


def test_a_late_report_uses_the_rosters_of_its_day_and_goes_through_the_preview(club, rivals):
    ants, bees = rivals
    cats = club.team("Cats", fans=2)
    club.play(ants, bees, [casualty("away", 1, 5, "dead")], played_at=days_ago(2))
    late = club.fixture(ants, cats)
    events = [
        {"kind": "touchdown", "side": "home", "player": 5},
        casualty("away", None, 2, "seriously_hurt", cause="crowd"),
    ]
    club.report(late, events, by=cats.coach, played_at=days_ago(9), home={"fans_change": 0})
    ants.coach.refused("needs_preview", "post", f"{late}/confirm")

    preview = club.boss.post(f"{late}/correction/preview", action="confirm")
    assert [(each["codes"], each["decision"]) for each in conflicts(preview)] == [
        (["injured_player_played"], "stand")
    ]
    club.resolve(f"{late}/correction", action="confirm")
    assert ants.player(5)["spp"] == 3
    assert ants.player(5)["gone"] == "dead"
    assert ants.player(2)["is_available"] is True
    assert ants["treasury"] == 20_000 + 50_000 + 40_000
    assert ants["phase"] == "free"
    assert cats["phase"] == "post_match"
    played = [entry["summary"] for entry in club.boss.all("entries", team=ants.id, kind="played")]
    assert played == ["Drew 0–0 with Bees", "Won 1–0 against Cats"]


def test_the_running_score_follows_the_form_and_saves_nothing(club, rivals):
    """A concession gives the other side two touchdowns to nil, at least."""
    page, browser = f"/{club.fixture(*rivals)}/from-paper/", browser_of(club.boss)
    before = everything_stored()
    for ending, shown in (("played:", "2–1"), ("conceded:home", "0–2")):
        assert shown in browser.post(page, {**REPORT, "ending": ending}, headers={"HX-Request": "true"}).text
    assert everything_stored() == before


def test_a_casualty_by_a_team_mate_needs_a_cause_other_than_a_block(club, rivals):
    match, browser = club.fixture(*rivals), browser_of(club.boss)
    sent = {**REPORT, "casualties.1.player": "away:1"}
    refused = submit(browser, f"/{match}/from-paper/", sent)
    assert "Both play for Bees, but “Block”" in refused.text
    assert "#1 Human Lineman · Bees" in refused.text
    submit(browser, f"/{match}/from-paper/", {**sent, "casualties.1.cause": "thrown_player"})
    assert rivals[1].player(7)["stats"]["ma"]["value"] == 5
    assert rivals[1].player(1)["spp"] == 0


@pytest.mark.parametrize(
    ("typed", "at_fault"),
    [
        ({"others.1.kind": "completion"}, "others.1.player"),
        ({"others.9.kind": "interception"}, "others.9.player"),
        ({"casualties.0.cause": "foul"}, "casualties.0.victim"),
        ({"casualties.5.apothecary": "on"}, "casualties.5.victim"),
        ({"casualties.0.outcome": "dead"}, "casualties.0.victim"),
        ({"casualties.0.outcome": "dead", "casualties.0.player": "home:1"}, "casualties.0.victim"),
        ({"home.preparation.mercenaries.1.skill": "Block"}, "home.preparation.mercenaries.1.position"),
        ({"home.mvps.1.player": "2"}, "home.mvps.1.player"),
        ({"home.awarded_touchdowns.0": "2"}, "home.awarded_touchdowns.0"),
        ({"home.mvps.0.nominees": list("123456")}, "home.mvps.0.player"),
    ],
)
def test_what_cannot_go_into_the_report_is_refused_and_shown(club, rivals, typed, at_fault):
    match = club.fixture(*rivals)
    refused = submit(browser_of(rivals[0].coach), f"/{match}/from-paper/", {**REPORT, **typed})
    assert refused.status_code == 400
    assert club.boss.get(match)["status"] == "scheduled"
    form = refused.context["form"]
    assert list(form.errors) == [at_fault]
    spare = [field.name for group in form.event_groups() for row in group["spare"] for field in row]
    assert at_fault not in spare
