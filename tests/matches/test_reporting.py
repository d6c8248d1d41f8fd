import pytest

from tests.support.club import GATE, browser_of, casualty, person, score, touchdown
from tests.support.forms import form_on, submit

MVPS = {"home": {"mvps": [{"player": 11}]}, "away": {"mvps": [{"player": 11}]}}


@pytest.mark.slow
def test_nothing_counts_until_the_report_is_confirmed(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)

    def standing():
        return club.points()["Ants"], ants.player(1)["spp"], ants["treasury"]

    ants.coach.post(f"{match}/events", **touchdown("home"))
    assert standing() == (0, 0, 20_000)
    ants.coach.post(f"{match}/submit", **MVPS)
    assert standing() == (0, 0, 20_000)
    bees.coach.post(f"{match}/confirm")
    assert standing() == (3, 3, 20_000 + 30_000 + 10_000 + 10_000)


@pytest.mark.slow
def test_two_coaches_events_both_survive_and_a_stale_edit_is_refused(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)
    seen, away = bees.coach.get(match)["version"], browser_of(bees.coach)
    casualty_page, finish_page = f"/{match}/new-event/?kind=casualty", f"/{match}/finish/"
    older_casualty, older_finish = away.get(casualty_page), away.get(finish_page)
    scored = ants.coach.post(f"{match}/events", **touchdown("home"))

    bees.coach.refused("stale", "post", f"{match}/events", version=seen, **casualty("away", 1, 2))
    submit(
        away,
        casualty_page,
        {"victim": f"home:{ants.player(2)['id']}", "outcome": "badly_hurt"},
        on=older_casualty,
    )
    assert [each["event"]["kind"] for each in ants.coach.get(match)["report"]["timeline"]] == [
        "touchdown",
        "casualty",
    ]

    edit_page = f"/{match}/events/{scored['id']}/"
    older_edit = away.get(edit_page)
    ants.coach.patch(f"{match}/events/{scored['id']}", player=4)
    refused = submit(away, edit_page, {"player": f"home:{ants.player(7)['id']}"}, on=older_edit)
    assert "It now reads: #4" in refused.text

    refused = submit(away, finish_page, {"away.mvps.0.player": "5"}, on=older_finish)
    assert "Someone changed this" in refused.text
    assert form_on(refused)["values"]["away.mvps.0.player"] == ["5"]
    assert submit(away, finish_page, on=refused).status_code == 302


@pytest.mark.slow
def test_an_event_sent_again_is_stored_once_even_after_its_undo_or_the_confirmation(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)
    for event_id in ("kept", "kept", "undone"):
        ants.coach.post(f"{match}/events", id=event_id, **touchdown("home"))
    for _ in range(2):
        bees.coach.delete(f"{match}/events/undone")
    ants.coach.post(f"{match}/events", id="undone", **touchdown("home"))
    ants.coach.post(f"{match}/submit")
    ants.coach.post(f"{match}/events", id="kept", **touchdown("home"))
    bees.coach.post(f"{match}/confirm")
    ants.coach.post(f"{match}/events", id="kept", **touchdown("home"))
    assert [event["id"] for event in club.events(match, "touchdown")] == ["kept"]


@pytest.mark.slow
def test_saving_again_raises_no_one_who_was_not_earned(club):
    rotters, bees = club.team("Rotters", "nurgle"), club.team("Bees")
    match = club.opened(rotters, bees)
    rush = {"id": "rush", **casualty("home", None, 1, "dead", cause="rush")}
    for _ in range(3):
        rotters.coach.post(f"{match}/events", **rush)
    assert len(club.boss.get(match)["report"]["home"]["lineup"]) == 11
    rotters.coach.refused("cannot_raise", "post", f"{match}/events", kind="raise", side="home", victim=1)

    rotters.coach.post(f"{match}/events", **casualty("home", 1, 2, "dead"))
    for _ in range(3):
        rotters.coach.post(f"{match}/events", id="claim", kind="raise", side="home", victim=2)
    rotters.coach.refused("raised_already", "post", f"{match}/events", kind="raise", side="home", victim=2)
    rotters.coach.post(f"{match}/submit")
    bees.coach.post(f"{match}/confirm")
    assert [player["status"] for player in rotters["roster"]["players"]] == ["rostered"] * 11 + ["recruit"]


@pytest.mark.parametrize(("every_cause", "points"), [(False, 1), (True, 2)])
def test_a_casualty_that_earns_no_spp_still_injures(club, rivals, every_cause, points):
    ants, bees = rivals
    club.rules(bonuses=["casualties"], bonus_counts_all_casualties=every_cause)
    hurt = [
        casualty("home", 1, victim, "seriously_hurt", cause=cause)
        for victim, cause in ((1, "block"), (2, "block"), (3, "crowd"))
    ]
    club.play(ants, bees, hurt)
    assert ants.player(1)["spp"] == 4
    assert [player["number"] for player in bees["roster"]["players"] if player["misses_next_game"]] == [
        1,
        2,
        3,
    ]
    assert club.points()["Ants"] == points


@pytest.mark.slow
def test_a_mercenary_scores_once_has_one_loner_and_leaves(club):
    ants, bees = club.team("Ants", size=15, treasury=400_000), club.team("Bees")
    match = club.opened(ants, bees)
    ogre = {"position": "ogre"}
    ants.coach.refused(
        "squad_full", "put", f"{match}/home/preparation", mercenaries=[ogre, {"position": "human-lineman"}]
    )
    ants.coach.put(f"{match}/home/preparation", mercenaries=[ogre])
    ants.coach.post(f"{match}/events", **touchdown("home", 90))
    report = ants.coach.put(f"{match}/home/preparation", mercenaries=[ogre])["report"]
    assert [each["text"] for each in report["timeline"]] == ["#90 Mercenary"]
    assert [skill for skill in report["home"]["lineup"][-1]["starting_skills"] if "Loner" in skill] == [
        "Loner (4+)"
    ]
    ants.coach.refused("player_has_events", "put", f"{match}/home/preparation")
    ants.coach.post(f"{match}/submit")
    assert bees.coach.post(f"{match}/confirm")["home"]["touchdowns"] == 1
    assert len(ants["roster"]["players"]) == 15
    assert ants["treasury"] == 400_000 - 170_000 + 40_000


def test_a_result_by_team_never_lands_silently_in_the_return_fixture(club, rivals):
    ants, bees = rivals
    club.season(ants, bees, legs=2)
    first = club.boss.all("matches", round=1)[0]
    scores = [
        {"team": first["away"]["team"], "touchdowns": 2},
        {"team": first["home"]["team"], "touchdowns": 1},
    ]
    assert (
        "round 2" in ants.coach.refused("which_fixture", "post", "matches/by-teams", scores=scores)["message"]
    )
    landed = ants.coach.post("matches/by-teams", scores=scores, match=first["id"])
    assert landed["round"] == 1
    assert landed["home"]["touchdowns"] == 1
    assert landed["away"]["touchdowns"] == 2


@pytest.mark.slow
def test_illegal_requests_are_refused_and_change_nothing(club):
    ants, bees = (
        club.team("Ants", players=[{"misses_next_game": True}], size=14, treasury=40_000),
        club.team("Bees", treasury=90_000),
    )
    cats, match = club.team("Cats"), club.opened(ants, bees)
    refused = ants.coach.refused
    assert (
        "can spend 40k"
        in refused("not_enough_gold", "put", f"{match}/home/preparation", inducements={"keg": 1})["message"]
    )
    refused("not_your_treasury", "put", f"{match}/away/preparation", inducements={"sports-wizard": 1})
    assert (
        "out injured"
        in refused("player_absent", "post", f"{match}/events", **touchdown("home", 1))["message"]
    )
    refused("unknown_player", "post", f"{match}/events", kind="touchdown", player=cats.player(1)["id"])
    assert (
        refused("impossible_die", "put", f"{match}/conditions", dice={"home_fans": 4})["field"]
        == "dice.home_fans"
    )
    refused(
        "impossible_die",
        "post",
        f"{match}/events",
        kind="casualty",
        side="home",
        victim=1,
        dice={"casualty": 17},
    )
    refused("not_your_team", "patch", bees.path, name="Losers")
    refused("not_your_team", "post", f"{bees.at(1)}/fire")
    cats.coach.refused("not_your_match", "post", f"{match}/events", **touchdown("home", 2))
    person().refused("not_a_member", "post", f"{match}/submit")
    refused("team_busy", "post", f"{club.fixture(ants, cats)}/open")
    refused("not_submitted", "post", f"{match}/confirm")
    ants.coach.post(f"{match}/submit")
    assert refused("already_submitted", "post", f"{match}/submit")["status"] == 409
    refused("own_report", "post", f"{match}/confirm")
    bees.coach.post(f"{match}/confirm")
    bees.coach.refused("already_confirmed", "post", f"{match}/confirm")
    refused("already_confirmed", "post", f"{match}/events", **touchdown("home", 2))
    refused("not_your_team", "post", f"{match}/away/post-match", step="hiring")


def test_rosters_lock_for_the_fixture_and_an_unlock_is_seen_by_both(club):
    ants, bees = club.team("Ants", size=14), club.team("Bees", size=12)
    match = club.opened(ants, bees)
    bees.coach.refused("roster_locked", "post", f"{bees.at(12)}/fire")
    club.boss.refused("roster_locked", "post", f"{bees.path}/adjust", kind="gold", amount=5000, reason="Gift")
    assert bees.coach.get(match)["report"]["away"]["purse"]["budget"] == 100_000
    bees.coach.refused("not_a_commissioner", "post", f"{match}/unlock", reason="Please")
    club.boss.post(f"{match}/unlock", reason="A firing was forgotten")
    for team in (ants, bees):
        assert "A firing was forgotten" in browser_of(team.coach).get(f"/{match}/").text
    bees.coach.post(f"{bees.at(12)}/fire")
    assert bees.coach.post(f"{match}/open")["report"]["away"]["purse"]["budget"] == 150_000


def test_cancelling_releases_rosters_and_gold_but_keeps_the_servers_rolls(club):
    ants, bees = club.team("Ants", size=12, treasury=50_000), club.team("Bees")
    match = club.fixture(ants, bees)
    ants.coach.post(f"{match}/open")
    rolled = ants.coach.put(f"{match}/conditions")["report"]["rolls"]
    ants.coach.put(f"{match}/home/preparation", inducements={"keg": 1})
    assert bees.coach.post(f"{match}/cancel")["status"] == "scheduled"
    assert ants["phase"] == "free"
    assert ants["treasury"] == 50_000
    ants.coach.post(f"{match}/open")
    ants.coach.refused(
        "already_rolled",
        "put",
        f"{match}/conditions",
        dice={"home_fans": rolled["faces"]["home_fans"][0] % 3 + 1},
    )
    assert ants.coach.post(f"{match}/kick-off")["report"]["rolls"] == rolled
    ants.coach.post(f"{match}/events", **touchdown("away"))
    ants.coach.refused("has_events", "post", f"{match}/cancel")


def test_an_apothecary_can_be_called_after_seeing_the_servers_roll(club):
    ants, bees = club.team("Ants"), club.team("Bees", apothecary=True)
    match = club.opened(ants, bees)
    first = ants.coach.post(f"{match}/events", kind="casualty", side="home", player=1, victim=1)
    second = bees.coach.patch(f"{match}/events/{first['id']}", apothecary=True)
    assert second["rolls"]["faces"]["casualty"] == first["rolls"]["faces"]["casualty"]
    assert "apothecary" in second["rolls"]["by_server"]


@pytest.mark.slow
def test_a_missed_game_is_served_by_the_next_match(club, rivals):
    ants, bees = rivals
    club.play(ants, bees, [casualty("home", 1, 1, "serious_injury")])
    second = club.play(ants, bees)
    away = club.boss.get(second)["report"]["away"]
    assert [p["number"] for p in away["absent"]] == [1]
    assert away["lineup"][-1]["status"] == "journeyman"
    assert bees.player(1)["is_available"] is True
    assert bees.player(1)["record"]["games"] == 1
    assert len(bees["roster"]["players"]) == 11


@pytest.mark.parametrize(
    ("rules", "pick", "die"),
    [
        ({"mvp_nominees": 3}, [4, 9, 2], 2),
        ({"mvp_nominees": 6}, [1, 2, 3, 4, 5, 9], 6),
        ({"mvp_method": "random"}, [], 9),
    ],
)
def test_the_league_sets_how_the_mvp_is_drawn(club, rivals, rules, pick, die):
    club.rules(**rules, results={"played": {"terms": {"mvps": 2}}})
    ants, bees = rivals
    match = club.opened(ants, bees)
    code = "wrong_nominees" if pick else "no_nominees"
    ants.coach.refused(code, "post", f"{match}/events", kind="mvp", side="home", nominees=[1, 2])
    club.report(match, home={"mvps": [{"nominees": pick, "dice": {"mvp": die}}] * 2})
    assert ants.player(9)["spp"] == 8


def test_a_write_up_is_markdown_and_never_markup(club, rivals):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    club.report(match, score(1, 0), by=ants.coach, conditions=GATE)
    bees.coach.refused("not_your_team", "put", f"{match}/home/write-up", text="They cheated")
    submit(
        browser_of(ants.coach),
        f"/{match}/write-up/home/",
        {"text": "**Glory** <script>x</script> [a](javascript:x)"},
    )
    page = browser_of(bees.coach).get(f"/{match}/").text
    assert "<strong>Glory</strong> &lt;script&gt;" in page
    assert 'href="javascript' not in page
    assert club.boss.get(match)["status"] == "submitted"


def test_an_event_by_a_player_who_is_out_is_taken_but_pointed_out(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)
    both_down = [casualty("away", 2, 1, "dead"), casualty("home", 1, 2)]
    for event in (touchdown("home"), *both_down, touchdown("home")):
        ants.coach.post(f"{match}/events", **event)
    doubt = "#1 Human Lineman was already out of the match (Dead)."
    assert f"Touchdown: {doubt}" in browser_of(ants.coach).get(f"/{match}/finish/").text
    timeline = ants.coach.post(f"{match}/submit", **MVPS)["report"]["timeline"]
    assert [each["doubt"] for each in timeline[:4]] == ["", "", "", doubt]
    assert f"Touchdown: {doubt}" in browser_of(bees.coach).get(f"/{match}/").text


def test_a_casualty_that_no_opponent_caused_is_the_victims_own_doing(club, rivals):
    """Only a block earns SPP, and a report from paper has no order to doubt."""
    hurt = [
        casualty("home", 1, 1),
        casualty("home", 1, 2, cause="foul"),
        casualty("home", None, 3, cause="rush"),
    ]
    match = club.play(*rivals, [*hurt, touchdown("away")], close=False)
    timeline = club.boss.get(match)["report"]["timeline"]
    assert [(each["by_side"], each["is_uncounted"], each["doubt"]) for each in timeline[:4]] == [
        ("home", False, ""),
        ("home", True, ""),
        ("away", True, ""),
        ("away", False, ""),
    ]


def test_editing_a_casualty_shows_its_roll_and_only_what_applies_to_the_victim(club):
    ants, dead = club.team("Ants"), club.team("Dead", "shambling-undead")
    match, browser = club.opened(ants, dead), browser_of(ants.coach)
    human, skeleton = (
        ants.coach.post(f"{match}/events", **casualty(side, 2, 1, None)) for side in ("away", "home")
    )
    page = browser.get(f"/{match}/events/{human['id']}/")
    assert f"Casualty roll: {human['rolls']['faces']['casualty'][0]}," in page.text
    assert "Regeneration" not in page.text
    assert "dice.regeneration" in form_on(browser.get(f"/{match}/events/{skeleton['id']}/"))["names"]
