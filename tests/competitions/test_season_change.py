import pytest

from tests.support.club import browser_of, casualty, conflicts, score, touchdown
from tests.support.forms import submit

pytestmark = pytest.mark.slow


def finish(club, **change):
    return club.boss.post(f"seasons/{club.season_id}/finish", **change)


def everyone(team):
    return [player["id"] for player in team["roster"]["players"]]


def test_an_agents_fee_is_no_part_of_value_and_an_injury_outlasts_the_break(club):
    ants, bees = club.team("Ants", players=[{"skills": ["Catch"]}]), club.team("Bees")
    last = club.play(
        ants, bees, [{"kind": "casualty", "side": "away", "victim": 1, "lasting": "smashed_knee"}]
    )
    report = club.boss.get(last)["report"]
    finish(club, redraft=True)
    offer = ants.coach.get(f"{ants.path}/redraft")
    # 30k of winnings, 20k for the fixture and 10k for the draw. Only a retired player rolls for a
    # characteristic.
    assert offer["budget"] == 1_060_000
    assert offer["prices"][ants.player(1)["id"]] == 110_000
    assert offer["rolls"] == []
    opener = club.fixture(ants, bees)
    ants.coach.refused("team_busy", "post", f"{opener}/open")

    for team in (ants, bees):
        team.coach.put(f"{team.path}/redraft", keep=everyone(team), staff={"rerolls": 2}, fans=3)
    player = ants.player(1)
    assert player["value"] == 90_000
    assert player["stats"]["ma"]["value"] == 5
    assert player["is_available"] is True
    assert ants["treasury"] == 1_060_000 - 110_000 - 700_000 - 100_000 - 10_000
    assert ants["team_value"] == 690_000
    assert ants["fans"] == 3
    assert ants.coach.post(f"{opener}/open")["report"]["home"]["absent"] == []
    assert club.boss.get(last)["report"] == report


def test_the_pages_lead_from_the_last_match_through_prizes_and_recovery_to_a_new_team(club):
    ants, bees = (
        club.team(
            "Ants", players=[{"injuries": ["NI"], "captain": True}], apothecary=True, ground=1, fund=50_000
        ),
        club.team("Bees"),
    )
    club.play(ants, bees, score(1, 0))
    boss, page = browser_of(club.boss), f"/seasons/{club.season_id}/finish/"
    # 40k of winnings, the 100k prize, 20k for the fixture and 20k for the win.
    assert "1,180k" in boss.get(page).text
    assert submit(boss, page, {"finish": "", "cap": "1150k"}).status_code == 302

    coach = browser_of(ants.coach)
    assert "Redraft Ants" in coach.get("/").text
    recovery, first, second = (
        coach.get(f"/{ants.path}/redraft/").url,
        ants.player(1)["id"],
        ants.player(2)["id"],
    )
    builder = submit(coach, recovery, {f"dice.{first}-1": "3"}).url
    assert "over its budget" in submit(coach, builder, {"staff.rerolls": "7"}).text
    submit(
        coach,
        builder,
        {f"keep.{second}": "", "hire.human-blitzer": "1", "captain": "human-blitzer", "staff.rerolls": "2"},
    )
    assert ants.player(1)["injuries"] == []
    assert ants.player(1)["captain"] is False
    assert ants.player(2)["gained_skills"] == ["Pro"]
    assert ants["treasury"] == 1_150_000 - 700_000 - 85_000 - 100_000 - 50_000
    assert ants["ground"] == 1
    assert ants["fund"] == 50_000
    assert ants["roster"]["staff_counts"]["Re-rolls"] == 3
    assert ants["team_value"] == 585_000 + 150_000 + 50_000
    assert bees["treasury"] == 90_000

    submit(coach, builder, {f"keep.{second}": "on", "hire.human-blitzer": "0", "captain": ""})
    assert ants.player(2)["id"] == second
    assert ants["treasury"] == 230_000
    assert len(everyone(ants)) == 11


def test_the_trophy_lasts_one_season_and_counts_toward_eight(club):
    ants, bees = club.team("Ants", rerolls=7, treasury=100_000), club.team("Bees")
    club.play(ants, bees)
    finish(club, podium=[ants.id])
    assert ants["team_value"] == 950_000
    assert ants["treasury"] == 230_000
    assert ants["phase"] == "free"
    club.boss.refused("staff_full", "post", f"{ants.path}/staff", item="rerolls")
    club.play(ants, bees)
    finish(club)
    assert ants["team_value"] == 900_000


def test_an_unplayed_fixture_pays_only_its_winner_and_fans_can_be_kept(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    club.boss.post(f"{match}/report", result="walkover", conceder="away", home={"dice": {"winnings": 1}})
    club.close(match)
    outlook = club.boss.post(f"seasons/{club.season_id}/finish/preview", redraft=True)
    assert [sum(line["amount"] for line in team["redraft_budget"]["lines"]) for team in outlook["teams"]] == [
        1_070_000,
        1_020_000,
    ]
    finish(club, redraft=True, keeps_fans=True)
    assert bees.coach.put(f"{bees.path}/redraft", keep=everyone(bees))["fans"] == 2


@pytest.mark.parametrize(
    ("listed", "code"),
    [
        ({"keep": []}, "too_few_players"),
        ({"hire": [{"position": "troll"}, {"position": "ogre"}]}, "group_full"),
        ({"staff": {"rerolls": 8}}, "over_budget"),
        ({"fans": 4}, "fans_limit"),
        ({"choices": {"alignment": "Favoured of Nurgle"}}, "choice_is_final"),
        ({"keep": ["nobody"]}, "unknown_player"),
    ],
)
def test_an_unlawful_redraft_is_refused(club, listed, code):
    chosen = club.team("Chosen", "chaos-chosen", choices={"alignment": "Favoured of Khorne"})
    club.play(chosen, club.team("Bees"))
    finish(club, redraft=True)
    chosen.coach.refused(code, "put", f"{chosen.path}/redraft", **{"keep": everyone(chosen), **listed})


def test_a_redraft_is_the_coachs_own_and_closes_with_the_next_match(club, rivals):
    ants, bees = rivals
    club.play(ants, bees)
    ants.coach.refused("no_redraft", "put", f"{ants.path}/redraft")
    ants.coach.refused("not_a_commissioner", "post", f"seasons/{club.season_id}/finish", redraft=True)
    club.boss.refused("bad_podium", "post", f"seasons/{club.season_id}/finish", podium=[ants.id, ants.id])
    finish(club, redraft=True)
    bees.coach.refused("not_your_team", "put", f"{ants.path}/redraft", keep=everyone(ants))
    club.boss.refused("redrafting", "post", f"{ants.path}/hire", position="human-lineman")
    for team in rivals:
        team.coach.put(f"{team.path}/redraft", keep=everyone(team))
    club.play(ants, bees)
    ants.coach.refused("no_redraft", "put", f"{ants.path}/redraft", keep=everyone(ants))


def test_a_redraft_stands_when_its_season_is_reopened_and_corrected(club):
    ants, bees = club.team("Ants", size=12, fans=2), club.team("Bees")
    match = club.play(
        ants, bees, [touchdown("home"), casualty("away", 1, 12, "dead")], home={"fans_change": 1}
    )
    season = f"seasons/{club.season_id}"
    finish(club, podium=[ants.id], redraft=True)
    saved = ants.coach.put(f"{ants.path}/redraft", keep=everyone(ants), fans=3)

    def outcome(team):
        return team["treasury"], team["fans"], team["team_value"], everyone(team)

    club.boss.post(f"{season}/reopen")
    club.boss.post(f"{match}/draft")
    club.boss.delete(f"{match}/events/{club.events(match, 'casualty')[0]['id']}")
    for event in (touchdown("home", 2), casualty("away", None, 5, "dead", cause="crowd")):
        club.boss.post(f"{match}/events", **event)
    revision = club.resolve(f"{match}/correction", steps={"home": {"fans": {"change": 0}}})
    assert [each["can_void"] for each in conflicts(revision["preview"])] == [False]
    assert outcome(ants) == outcome(saved)
    assert ants.player(2)["spp"] == 3
    club.boss.refused("already_ended", "post", f"{season}/finish", podium=[ants.id])
    assert finish(club)["is_finished"] is True
    assert ants["trophies"] == 1
    assert bees["phase"] == "redraft"


def test_a_match_reported_again_after_the_redraft_lands_in_its_own_season(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees)
    played_at = club.boss.get(match)["played_at"]
    finish(club, redraft=True)
    for team in rivals:
        team.coach.put(f"{team.path}/redraft", keep=everyone(team))
    club.boss.post(f"seasons/{club.season_id}/reopen")
    club.resolve(f"{match}/correction", action="reset")
    club.boss.refused("after_the_season", "post", f"{match}/report")
    club.report(match, [casualty("home", None, 5, "seriously_hurt", cause="crowd")], played_at=played_at)
    club.resolve(f"{match}/correction", action="confirm")
    assert bees.player(5)["is_available"] is True
    assert club.boss.all("entries", kind="covered", is_live=True) == []
