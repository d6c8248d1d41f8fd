import pytest

from teams.models import Player, Team
from teams.queries import folded, live_entries
from teams.services import journal
from tests.support.club import browser_of, casualty, conflicts, score, touchdown
from tests.support.forms import submit

pytestmark = pytest.mark.slow


def edit(club, match, kind, **changes):
    """Start a correction that changes the first event of this kind, or with no changes removes it."""
    club.boss.post(f"{match}/draft")
    path = f"{match}/events/{club.events(match, kind)[0]['id']}"
    club.boss.patch(path, **changes) if changes else club.boss.delete(path)
    return f"{match}/correction"


def add(club, match, event):
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", **event)
    return f"{match}/correction"


def undo(club, revision):
    return club.resolve(f"corrections/{revision['id']}/undo")


def first_teams_differences(preview):
    found = preview["teams"][0]["differences"]
    return [{name: each[name] for name in ("what", "before", "after")} for each in found]


def codes(club, correction, **asked):
    return [each["codes"] for each in conflicts(club.boss.post(f"{correction}/preview", **asked))]


def test_a_reset_takes_back_gold_fans_and_a_death(club, rivals):
    ants, bees = rivals
    before = ants.books(), bees.books()
    match = club.play(ants, bees, [*score(2, 0), casualty("away", 1, 5, "dead")], home={"fans_change": 1})
    assert ants["treasury"] == 80_000
    assert ants["fans"] == 3
    assert ants.player(5)["gone"] == "dead"
    played, report = (ants.books(), bees.books()), club.boss.get(match)["report"]

    revision = club.resolve(f"{match}/correction", action="reset")
    assert (ants.books(), bees.books()) == before
    assert club.boss.get(match)["status"] == "scheduled"
    assert club.boss.get(match)["round"] == 1
    assert club.points()["Ants"] == 0

    undo(club, revision)
    assert (ants.books(), bees.books()) == played
    assert club.boss.get(match)["report"] == report
    assert club.points()["Ants"] == 3


def test_a_reset_match_can_be_played_again_and_then_not_be_brought_back(club, rivals):
    match = club.play(*rivals, score(1, 0), close=False)
    revision = club.resolve(f"{match}/correction", action="reset")
    assert club.play(*rivals, score(0, 2)) == match
    assert club.points() == {"Bees": 3, "Ants": 0}
    club.boss.refused("changed_since", "post", f"corrections/{revision['id']}/undo/preview")


@pytest.fixture
def first_of_three(club, rivals):
    """Number 4 scored twice in round 1, and took Block after round 2."""
    ants, bees = rivals
    first = club.play(ants, bees, [touchdown("home", 4)] * 2)
    second = club.play(ants, bees, close=False)
    ants.coach.post(f"{ants.at(4)}/advance", skill="Block")
    club.close(second)
    club.play(ants, bees)
    return first


@pytest.mark.parametrize(("decision", "skills", "spp"), [("void", [], 3), ("stand", ["Block"], 0)])
def test_moving_an_old_touchdown_asks_about_the_skill_that_it_paid_for(
    club, rivals, first_of_three, decision, skills, spp
):
    ants, _ = rivals
    before = ants.books()
    correction = edit(club, first_of_three, "touchdown", player=7)
    preview = club.boss.post(f"{correction}/preview")
    assert [(each["entry"], each["codes"]) for each in conflicts(preview)] == [
        ("#4 Human Lineman gained Block", ["spp_never_earned"])
    ]
    assert {"what": "#7 Human Lineman: unspent SPP", "before": "0", "after": "3"} in first_teams_differences(
        preview
    )
    club.boss.refused("undecided_conflict", "post", correction, token=preview["token"])
    assert ants.books() == before

    revision = club.resolve(correction, decision)
    assert ants.player(4)["gained_skills"] == skills
    assert ants.player(4)["spp"] == spp
    assert ants.player(7)["spp"] == 3
    assert len(club.boss.all("entries", kind="covered", is_live=True)) == (decision == "stand")
    redone = undo(club, revision)
    assert ants.books() == before
    undo(club, redone)
    assert ants.player(4)["gained_skills"] == skills
    assert ants.player(4)["spp"] == spp


def test_an_old_sheet_shows_the_roster_of_its_day(club, rivals, first_of_three):
    then = club.boss.get(first_of_three)["report"]["home"]["lineup"][3]
    assert then["number"] == 4
    assert then["gained_skills"] == []
    assert then["spp"] == 0
    assert ">Block</a></b>" not in browser_of(club.boss).get(f"/{first_of_three}/").text
    assert ">Block</a></b>" in browser_of(club.boss).get(f"/{rivals[0].path}/").text


def test_the_pages_take_a_commissioner_from_the_edit_to_the_undo(club, rivals, first_of_three):
    ants, _ = rivals
    browser, match = browser_of(club.boss), first_of_three
    browser.post(f"/{match}/correct/")
    submit(
        browser,
        f"/{match}/events/{club.events(match, 'touchdown')[0]['id']}/",
        {"player": f"home:{ants.player(7)['id']}"},
    )
    page = submit(browser, f"/{match}/finish/", {"home.mvps.0.player": "7"}).url
    undecided = submit(browser, page, {"save": ""})
    (decision,) = undecided.context["form"].errors
    unseen = submit(browser, page, {"save": "", decision: "void", "reason": "Misread shirt"}, on=undecided)
    assert "change the outcome" in unseen.text
    saved = submit(browser, page, {"save": ""}, on=unseen)
    assert ants.player(7)["spp"] == 7
    assert "It was voided" in browser.get(saved.url).text
    submit(browser, f"{saved.url}undo/", {"save": ""})
    assert ants.player(7)["spp"] == 0
    assert ants.player(4)["gained_skills"] == ["Block"]


def test_a_cover_goes_away_when_a_later_correction_makes_it_needless(club, rivals, first_of_three):
    ants, _ = rivals
    club.resolve(edit(club, first_of_three, "touchdown", player=7), "stand")
    club.resolve(edit(club, first_of_three, "touchdown", player=4))
    assert ants.player(4)["spp"] == 0
    assert club.boss.all("entries", kind="covered", is_live=True) == []


def test_undoing_an_old_death_deletes_nothing_and_flags_the_seventeenth_player(club):
    ants, bees = club.team("Ants", size=16, treasury=50_000), club.team("Bees")
    first = club.play(ants, bees, [casualty("away", 1, 5, "dead")], close=False)
    club.step_to(first, "home", "hiring")
    ants.coach.post(f"{ants.path}/hire", position="human-lineman", name="Spare")
    club.close(first)
    later = [club.play(ants, bees, [touchdown("home", 5)]) for _ in range(2)]
    correction = edit(club, first, "casualty", result="badly_hurt")
    assert codes(club, correction) == [["squad_full", "position_full"]]
    before, revision = ants.books(), club.resolve(correction, "stand")
    assert [club.boss.get(match)["status"] for match in later] == ["confirmed"] * 2
    assert len(ants["roster"]["players"]) == 17
    assert ants.player(5)["name"] == "Spare"
    assert ants.player(5)["spp"] == 6
    undo(club, revision)
    assert ants.books() == before


def test_a_later_match_stands_even_if_its_player_should_have_been_dead(club, rivals):
    ants, bees = rivals
    first = club.play(ants, bees)
    club.play(ants, bees, [touchdown("home", 5)])
    correction = add(club, first, casualty("away", 1, 5, "dead"))
    preview = club.boss.post(f"{correction}/preview")
    (conflict,) = conflicts(preview)
    assert conflict["codes"] == ["player_gone"]
    assert conflict["can_void"] is False
    club.boss.refused(
        "match_stands", "post", correction, token=preview["token"], decisions={conflict["key"]: "void"}
    )
    club.resolve(correction)
    assert ants.player(5)["gone"] is None
    assert ants.player(5)["spp"] == 3
    assert bees.player(1)["spp"] == 2
    assert "Adjusted so that this stands" in club.boss.all(f"{club.path}/log", kind="adjustment")[0]["text"]


def test_a_correction_keeps_its_dice_and_asks_for_those_newly_needed(club):
    ants, bees = club.team("Ants", fans=2, treasury=50_000), club.team("Bees", fans=2)
    match = club.play(ants, bees)
    correction = add(club, match, touchdown("home"))
    preview = club.boss.post(f"{correction}/preview")
    needed = [
        "steps.home.fans.dice.fans",
        "steps.home.expensive_mistakes.dice.mistakes",
        "steps.away.fans.dice.fans",
    ]
    assert [each["field"] for each in preview["rolls_needed"]] == needed
    club.boss.refused("dice_needed", "post", correction, token=preview["token"])

    browser, page = browser_of(club.boss), f"/{match}/preview/edit/"
    assert list(submit(browser, page, {needed[0]: "7"}).context["form"].errors) == [needed[0]]
    asked = submit(browser, page, dict(zip(needed, "511", strict=True)))
    complete = submit(browser, page, {"steps.home.expensive_mistakes.dice.minor": "3"}, on=asked)
    submit(browser, page, {"save": ""}, on=complete)
    assert ants["fans"] == 3
    assert ants["treasury"] == 70_000
    assert bees["fans"] == 1
    assert club.points()["Ants"] == 3

    club.resolve(add(club, match, touchdown("home")))
    assert ants["fans"] == 3
    assert ants["treasury"] == 80_000
    club.resolve(f"{match}/correction", steps={"home": {"fans": {"dice": {"fans": 1}}}})
    assert ants["fans"] == 2


def test_gold_that_was_never_won_is_a_conflict_for_that_matchs_own_purchase(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(3, 0), close=False)
    club.step_to(match, "home", "hiring")
    ants.coach.post(f"{ants.path}/hire", position="human-blitzer")
    correction = edit(club, match, "touchdown")
    assert codes(club, correction) == [["gold_never_won"]]
    club.resolve(correction, "void")
    assert ants["treasury"] == 80_000
    assert len(ants["roster"]["players"]) == 11
    assert ants["step"] == "hiring"


def test_a_stale_preview_is_refused(club, rivals):
    match = club.play(*rivals, score(2, 0))
    correction = edit(club, match, "touchdown")
    club.boss.refused("preview_first", "post", correction)
    token = club.boss.post(f"{correction}/preview")["token"]
    club.boss.refused("stale", "post", correction, token=token, action="reset")
    club.boss.post(f"{rivals[1].path}/adjust", kind="gold", amount=5000, reason="Meanwhile")
    club.boss.refused("stale", "post", correction, token=token)


def test_a_draft_counts_for_nothing_and_is_only_for_commissioners(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 0))
    ants.coach.refused("not_a_commissioner", "post", f"{match}/draft")
    ants.coach.refused("not_a_commissioner", "post", f"{match}/correction/preview", action="reset")
    edit(club, match, "touchdown")
    ants.coach.refused("already_confirmed", "post", f"{match}/events", **touchdown("home"))
    assert [
        club.boss.get(path)["report"]["home"]["score"]["touchdowns"] for path in (match, f"{match}/draft")
    ] == [2, 1]
    club.boss.delete(f"{match}/draft")
    assert club.boss.post(f"{match}/correction/preview")["differences"] == []


def test_a_correction_can_be_undone_after_its_post_match_has_gone_on(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 0), close=False)
    revision = club.resolve(edit(club, match, "touchdown"))
    club.step_to(match, "home", fans=6)
    undo(club, revision)
    assert ants["treasury"] == 80_000
    assert ants["fans"] == 3
    assert ants["phase"] == "free"
    assert bees["step"] == "fans"


def test_a_match_whose_rosters_a_correction_overtook_is_confirmed_from_a_preview(club, rivals):
    ants, bees = rivals
    first = club.play(ants, bees)
    second = club.opened(ants, bees)
    club.resolve(add(club, first, casualty("away", 1, 5, "dead")))
    club.report(second, [touchdown("home", 5)], by=ants.coach)
    bees.coach.refused("needs_preview", "post", f"{second}/confirm")
    club.resolve(f"{second}/correction", action="confirm")
    assert ants.player(5)["spp"] == 3
    assert ants.player(5)["gone"] is None
    assert ants["step"] == "fans"


def test_undoing_a_kept_journeyman_lets_them_go(club):
    ants, bees = club.team("Ants", size=10, treasury=20_000), club.team("Bees")
    match = club.play(ants, bees, close=False)
    club.step_to(match, "home", "hiring")
    kept = ants.coach.post(f"{ants.at(11)}/keep")
    club.close(match)
    ants.coach.refused("not_a_commissioner", "post", f"entries/{kept['id']}/undo")
    club.resolve(f"entries/{kept['id']}/undo")
    assert len(ants["roster"]["players"]) == 10
    assert ants["treasury"] == 50_000


def test_a_finished_season_must_be_reopened_first(club, rivals):
    match = club.play(*rivals, score(1, 0))
    club.boss.post(f"seasons/{club.season_id}/finish")
    club.boss.refused("season_finished", "post", f"{match}/correction/preview", action="reset")
    club.boss.post(f"seasons/{club.season_id}/reopen")
    club.resolve(f"{match}/correction", action="reset")
    assert club.points() == {"Ants": 0, "Bees": 0}


def test_a_voided_hiring_leaves_no_free_player_even_if_they_played_later(club, rivals):
    ants, bees = rivals
    first = club.play(ants, bees, score(2, 0), close=False)
    club.step_to(first, "home", "hiring")
    ants.coach.post(f"{ants.path}/hire", position="human-catcher")
    club.close(first)
    later = [club.play(ants, bees, [touchdown("home", 12)]) for _ in range(2)]
    club.resolve(edit(club, first, "touchdown"), "void", roll_missing=True)
    assert len(ants["roster"]["players"]) == 11
    assert ants["team_value"] == 550_000
    assert [club.boss.get(match)["home"]["touchdowns"] for match in later] == [1, 1]


def test_a_reset_leaves_no_journeyman_behind_and_warns_that_standing_is_a_gift(club):
    ants, bees = club.team("Ants", size=10), club.team("Bees")
    match = club.play(ants, bees, [touchdown("home", 11)], close=False)
    club.step_to(match, "home", "advancement")
    ants.coach.post(f"{ants.at(11)}/advance", skill="Block")
    club.close(match)
    revision = club.resolve(f"{match}/correction", "stand", action="reset")
    assert len(ants["roster"]["players"]) == 10
    assert "is a gift" in revision["preview"]["warnings"][0]


def test_a_played_match_can_be_corrected_into_a_concession(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(1, 0))
    club.boss.post(f"{match}/draft")
    club.boss.put(f"{match}/ending", result="conceded", conceder="home")
    steps = {"home": {"fans": {"change": -1}}, "away": {"expensive_mistakes": {"dice": {"mistakes": 6}}}}
    club.resolve(f"{match}/correction", steps=steps, roll_missing=True)
    assert club.points() == {"Bees": 3, "Ants": 0}
    assert ants["treasury"] == 20_000
    assert ants.player(1)["spp"] == 0
    assert bees["treasury"] == 100_000


def test_a_reset_match_reported_again_for_its_own_time_pays_only_once(club, rivals, first_of_three):
    ants, _ = rivals
    before, played_at = (ants["treasury"], ants.player(4)["spp"]), club.boss.get(first_of_three)["played_at"]
    club.resolve(f"{first_of_three}/correction", "stand", action="reset")
    noted = {"home": {"fans_change": 0}, "away": {"fans_change": 0}}
    club.report(first_of_three, [touchdown("home", 4)] * 2, played_at=played_at, **noted)
    club.resolve(f"{first_of_three}/correction", action="confirm")
    assert (ants["treasury"], ants.player(4)["spp"]) == before


@pytest.fixture
def played_by_one_never_hired(club, rivals):
    """Number 12 scored in this match, and then his hiring was undone."""
    ants, bees = rivals
    first = club.play(ants, bees, score(2, 0), close=False)
    club.step_to(first, "home", "hiring")
    hired = ants.coach.post(f"{ants.path}/hire", position="human-catcher", name="Swift")
    club.close(first)
    match = club.play(ants, bees, [touchdown("home", 12)])
    club.resolve(f"entries/{hired['id']}/undo")
    return match


def test_undoing_a_reset_brings_back_a_player_who_was_never_hired(club, rivals, played_by_one_never_hired):
    ants, _ = rivals
    before, (cover,) = ants.books(), club.boss.all("entries", kind="covered", is_live=True)
    undo(club, club.resolve(f"{played_by_one_never_hired}/correction", action="reset"))
    assert Player.objects.get(name="Swift").state.record == {"games": 1, "touchdown": 1}
    assert ants.books() == before
    assert club.boss.all("entries", kind="covered", is_live=True) == [cover]


def test_verify_sees_a_lost_cover_and_a_correction_mends_it(club, rivals, played_by_one_never_hired):
    team = Team.objects.get(pk=rivals[0].id)
    team.entries.filter(kind="covered").update(is_live=False)
    journal.store(club.league.rules, team, folded(live_entries(team)))
    (fault,) = club.faults()
    assert "lacks its covering adjustment: #12 Swift would never have joined" in fault
    club.resolve(f"{played_by_one_never_hired}/correction", roll_missing=True)
    assert Player.objects.get(name="Swift").state.spp == 3


def test_a_new_name_is_no_reason_to_cover_a_match_again(club, rivals, played_by_one_never_hired):
    Player.objects.filter(name="Swift").update(name="Slow")
    first = club.boss.all("matches", status="confirmed")[0]
    assert codes(club, f"matches/{first['id']}/correction") == []


def test_the_preview_shows_a_shirt_that_changes(club):
    ants, bees = club.team("Ants", treasury=50_000), club.team("Bees")
    match = club.play(ants, bees, [casualty("away", 1, 5, "dead")], close=False)
    club.step_to(match, "home", "hiring")
    ants.coach.post(f"{ants.path}/hire", position="human-lineman", name="Spare")
    revision = club.resolve(edit(club, match, "casualty", result="badly_hurt"))
    shirt = {"what": "#5 Human Lineman: shirt number", "before": "5", "after": "12"}
    assert shirt in first_teams_differences(revision["preview"])
    assert ants.player(5)["name"] == "Spare"
    assert ants.player(12)["name"] == ""
